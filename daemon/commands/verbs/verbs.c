#include "daemon/commands/verbs/verbs.h"

#include "daemon/game/partners.h"
#include "daemon/home/members.h"
#include "rules/core/referee/additions/additions.h"

#include <string.h>

enum { BARE = TAKES_NOTHING };
#define RULING TAKES_NUMBER | TAKES_SEAT, "argument arguments", .in_play = true, .of_campaign = true

#define EDITING .in_play = true, .of_turn = true, .sees_all = true

static bool in_a_campaign(const Request *request, Strings words)
{
    (void)words;
    return request->game && request->game->position->rules->war;
}

static bool is_outside(const Request *request, Strings words)
{
    return !request->game || (words.count && strchr(words.items[0], '@'));
}

static bool opens_with(Strings words, const char *among)
{
    return words.count && str_among(words.items[0], among);
}

/* "1", "argument 1" or a seat. */
static bool names_an_argument(const Request *request, Strings words)
{
    return in_a_campaign(request, words) && words.count &&
           (is_digit(words.items[0][words.items[0][0] == '#']) ||
            opens_with(words, "argument arguments") ||
            referee_seat(request->office->arena, request->game->position, words.items[0]) >= 0);
}

/* Outside a debate, "Support france" is no command. */
static bool answers_an_argument(const Request *request, Strings words)
{
    return names_an_argument(request, words) &&
           (request->game->row.hearing || is_digit(*words.items[0]));
}

static bool opens_with_turn(const Request *request, Strings words)
{
    return in_a_campaign(request, words) &&
           (opens_with(words, "turn") || (words.count > 1 && opens_with(words, "every each") &&
                                          str_among(words.items[1], "turn")));
}

static bool has_a_condition(const Request *request, Strings words)
{
    LIST_EACH (const char *, word, words)
        if (str_among(*word, "holds takes falls meets enters reaches"))
            return in_a_campaign(request, words);
    return false;
}

/* "Fact is, I was away" is not one. */
static bool states_a_fact(const Request *request, Strings words)
{
    return in_a_campaign(request, words) && words.count && !opens_with(words, "is was of");
}

static bool has_words(const Request *request, Strings words)
{
    return in_a_campaign(request, words) && words.count;
}

static bool gives_a_result(const Request *request, Strings words)
{
    bool decided = false;
    LIST_EACH (const char *, word, words)
        decided |= str_among(*word, "winner draw drawn");
    return decided && request->game &&
           (request->game->link.campaign || in_a_campaign(request, words));
}

// clang-format off
const Verb verbs[] = {
    {"CONFIRM CONFIRMED ACCEPT", FOR_ANYONE, PROOF_ADDRESS, NULL, BARE},
    {"GAME", FOR_ANYONE, PROOF_ADDRESS, NULL, TAKES_GAME},

    {"HELP COMMANDS SYNTAX INSTRUCTIONS", FOR_ANYONE, PROOF_ADDRESS, verb_help, BARE},
    {"GAMES", FOR_ANYONE, PROOF_ADDRESS, verb_games, BARE},
    {"RULES RULEBOOK", FOR_GAME, PROOF_ADDRESS, verb_rules, BARE},
    {"BRIEF", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_ANYTHING, NULL, SHAPE_TEXT, EDITING,
     .fits = has_words},
    {"STATUS BRIEF BRIEFING REPORT POSITION SITUATION SITREP BOARD PICTURE SCORE RESEND", FOR_GAME, PROOF_ADDRESS, verb_status, BARE},
    {"HISTORY", FOR_GAME, PROOF_ADDRESS, verb_history, BARE | TAKES_NUMBER, "turn"},
    {"LOG", FOR_GAME, PROOF_ADDRESS, verb_log, BARE},
    {"PREVIEW", FOR_PLAYER | FOR_UMPIRE, PROOF_ADDRESS, verb_preview, BARE, .in_play = true},
    {"HINT SUGGEST ADVICE", FOR_PLAYER, PROOF_ADDRESS, verb_hint, BARE, .in_play = true},
    {"GAZETTE", FOR_GAME, PROOF_ADDRESS, verb_gazette, BARE | TAKES_NUMBER, "turn",
     .of_campaign = true},
    {"STANDINGS", FOR_GAME, PROOF_ADDRESS, verb_consult, BARE, .of_campaign = true},
    {"FACTS", FOR_GAME, PROOF_ADDRESS, verb_consult, BARE, .of_campaign = true},
    {"AREAS", FOR_GAME, PROOF_ADDRESS, verb_consult, BARE, .of_campaign = true},
    {"BOOKS TRACKS SCHEDULE", FOR_GAME, PROOF_ADDRESS, verb_consult, BARE, .of_campaign = true},
    {"MAP", FOR_GAME, PROOF_ADDRESS, verb_map, BARE},

    {"WAIT", FOR_PLAYER, PROOF_CURRENT_KEY, verb_wait, BARE, .in_play = true},
    {"READY", FOR_PLAYER, PROOF_CURRENT_KEY, verb_ready, BARE, .in_play = true},
    {"SAY", FOR_PLAYER | FOR_UMPIRE, PROOF_RECENT_KEY, verb_say, TAKES_ANYTHING, NULL,
     SHAPE_TEXT},
    {"PRESS", FOR_PLAYER | FOR_UMPIRE, PROOF_RECENT_KEY, verb_press, BARE | TAKES_SEAT, NULL,
     SHAPE_BLOCK},
    {"DISPUTE", FOR_PLAYER, PROOF_RECENT_KEY, verb_dispute, BARE | TAKES_ANYTHING, NULL,
     SHAPE_TEXT},
    {"DRAW", FOR_PLAYER, PROOF_CURRENT_KEY, verb_draw, BARE, .in_play = true},
    {"RESIGN SURRENDER CONCEDE", FOR_PLAYER, PROOF_CONFIRMED, verb_resign, BARE, .in_play = true},
    {"DELEGATE", FOR_PLAYER, PROOF_RECENT_KEY, verb_delegate, BARE | TAKES_OPENER,
     "all battle battles my the this", .in_play = true},
    {"SUPPORT", FOR_PLAYER, PROOF_CURRENT_KEY, verb_voice, TAKES_ANYTHING, NULL, SHAPE_REASONED,
     .in_play = true, .fits = answers_an_argument},
    {"OPPOSE", FOR_PLAYER, PROOF_CURRENT_KEY, verb_voice, TAKES_ANYTHING, NULL, SHAPE_REASONED,
     .in_play = true, .fits = answers_an_argument},
    {"COUNTER", FOR_PLAYER, PROOF_CURRENT_KEY, verb_counter, TAKES_ANYTHING, NULL, SHAPE_REASONED,
     .in_play = true, .fits = answers_an_argument},
    {"RATE", FOR_PLAYER, PROOF_CURRENT_KEY, verb_rule, RULING, .fits = answers_an_argument},
    {"RESULT", FOR_PLAYER, PROOF_RECENT_KEY, verb_result, TAKES_ANYTHING, .in_play = true,
     .fits = gives_a_result},
    {"AWAY", FOR_PLAYER, PROOF_RECENT_KEY, verb_away, TAKES_NUMBER, "until till til",
     .in_play = true},
    {"ADDRESS", FOR_PLAYER, PROOF_CONFIRMED, verb_address, TAKES_ADDRESS},
    {"NEWKEY", FOR_GAME, PROOF_OLD_KEY, verb_newkey, BARE},
    {"ZONE", FOR_ANYONE, PROOF_OLD_KEY, verb_zone, TAKES_ZONE},
    {"FORMAT", FOR_ANYONE, PROOF_OLD_KEY, verb_format, TAKES_OPENER, "text plain html full json"},
    {"STOP UNSUBSCRIBE", FOR_ANYONE, PROOF_OLD_KEY, verb_stop, BARE},
    {"BEGIN FILL START", FOR_MEMBER | FOR_HOST, PROOF_OLD_KEY, verb_begin, TAKES_ANYTHING,
     .fits = fits_contest},
    {"START", FOR_ANYONE, PROOF_ADDRESS, verb_start, BARE},

    {"JOIN", FOR_GUEST, PROOF_ADDRESS, verb_join, TAKES_ANYTHING, .fits = fits_join},
    {"LEAVE", FOR_MEMBER, PROOF_CONFIRMED, verb_leave_club, TAKES_ANYTHING, .fits = fits_club},
    {"NAME", FOR_GUEST, PROOF_OLD_KEY, verb_own_name, TAKES_ANYTHING, .fits = fits_name},
    {"OFFERS", FOR_MEMBER, PROOF_OLD_KEY, verb_offers, 0, "on off"},
    {"MEMBERS", FOR_MEMBER | FOR_HOST, PROOF_ADDRESS, verb_members, BARE},
    {"RATINGS RANKINGS", FOR_GUEST | FOR_HOST, PROOF_ADDRESS, verb_ratings, BARE},
    {"RECORD", FOR_GUEST | FOR_HOST, PROOF_ADDRESS, verb_record, TAKES_ANYTHING, .fits = fits_record},
    {"LEAGUE LEAGUES TABLE", FOR_GUEST | FOR_HOST, PROOF_ADDRESS, verb_league, TAKES_ANYTHING,
     .fits = fits_league},
    {"ADMIT", FOR_HOST, PROOF_OLD_KEY, verb_admit, TAKES_ADDRESS},
    {"REFUSE", FOR_HOST, PROOF_OLD_KEY, verb_refuse_entry, TAKES_ADDRESS, .fits = is_outside},
    {"EXPEL", FOR_HOST, PROOF_CONFIRMED, verb_expel, TAKES_ADDRESS},
    {"DIGEST", FOR_HOST, PROOF_ADDRESS, verb_digest, BARE},

    {"LIST", FOR_MEMBER | FOR_HOST, PROOF_ADDRESS, verb_list, BARE},
    {"OPEN", FOR_MEMBER | FOR_HOST, PROOF_OLD_KEY, verb_open, TAKES_ANYTHING, .fits = fits_open},
    {"JOIN ENTER SIT", FOR_GUEST, PROOF_OLD_KEY, verb_enter, TAKES_ANYTHING, .fits = fits_entry},
    {"LEAVE", FOR_GUEST, PROOF_OLD_KEY, verb_withdraw, TAKES_ANYTHING, .fits = fits_withdrawal},
    {"CLOSE", FOR_MEMBER | FOR_HOST, PROOF_OLD_KEY, verb_close, TAKES_ANYTHING, .fits = fits_contest},
    {"RESERVE", FOR_MEMBER, PROOF_OLD_KEY, verb_reserve, TAKES_ANYTHING, .fits = fits_reserve},
    {"LEAVE", FOR_MEMBER, PROOF_OLD_KEY, verb_unreserve, TAKES_ANYTHING, .fits = fits_reserves},
    {"DECLINE", FOR_MEMBER, PROOF_OLD_KEY, verb_decline, TAKES_ANYTHING, .fits = fits_game},
    {"CHALLENGE", FOR_MEMBER, PROOF_OLD_KEY, verb_challenge, TAKES_ANYTHING, .fits = fits_challenge},
    {"CHECK", FOR_MEMBER, PROOF_ADDRESS, verb_check, BARE | TAKES_OPENER, "grid"},
    {"SIMULATE", FOR_MEMBER, PROOF_ADDRESS, verb_simulate, BARE | TAKES_ANYTHING},
    {"SAVE", FOR_MEMBER, PROOF_OLD_KEY, verb_save, TAKES_OPENER, "as"},
    {"UNSAVE", FOR_MEMBER, PROOF_OLD_KEY, verb_unsave, TAKES_ANYTHING},
    {"STARTGAME", FOR_MEMBER, PROOF_OLD_KEY, verb_start_game, TAKES_ANYTHING},
    {"OBSERVE", FOR_MEMBER, PROOF_OLD_KEY, verb_observe, TAKES_GAME},
    {"TAKEOVER", FOR_MEMBER, PROOF_OLD_KEY, verb_takeover, TAKES_GAME},
    {"LEAVE", FOR_OBSERVER, PROOF_OLD_KEY, verb_leave, BARE},

    {"PROCESS", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_process, BARE, "now", .in_play = true,
     .of_turn = true},
    {"PAUSE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_pause, BARE, .in_play = true},
    {"RESUME", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_resume, BARE},
    {"DEADLINE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_deadline, TAKES_NUMBER, "none off",
     .in_play = true},
    {"OPTION OPTIONS", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_option, BARE | TAKES_OPENER,
     OPTION_NAMES},
    {"ORDERS", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_orders_for, TAKES_SEAT, NULL, SHAPE_ORDERS, true,
     .of_turn = true, .sees_all = true},
    {"REPLACE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_replace, TAKES_SEAT},
    {"ANNOUNCE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_announce, BARE | TAKES_ANYTHING, NULL,
     SHAPE_PROSE},
    {"FINISH", FOR_UMPIRE, PROOF_CONFIRMED, verb_finish, BARE | TAKES_SEAT, "draw",
     .in_play = true},
    {"PLACE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_UNIT, EDITING},
    {"REMOVE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_UNIT, "fact track schedule project",
     EDITING},
    {"ADD", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_add, TAKES_SEAT | TAKES_UNIT,
     "seat army area track " ADDITIONS, EDITING},
    {"SET", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_SEAT | TAKES_UNIT,
     "table tables game track season seasons leader troop", EDITING},
    {"FACT", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_ANYTHING, NULL, SHAPE_TEXT, EDITING,
     .fits = states_a_fact},
    {"REVEAL", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_ANYTHING, EDITING,
     .fits = has_words},
    {"ON", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_ANYTHING, NULL, SHAPE_NESTED, EDITING,
     .fits = opens_with_turn},
    {"WHEN", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_edit, TAKES_ANYTHING, NULL, SHAPE_NESTED, EDITING,
     .fits = has_a_condition},
    {"EFFECT", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_effect, TAKES_ANYTHING, EDITING,
     .fits = has_words},
    {"QUIETLY", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_quietly, TAKES_OPENER},
    {"DICE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_dice, TAKES_NUMBER, "d3 d4 d6 d8 d10 d12 d20 d100",
     .in_play = true},
    {"LOAD", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_load, BARE, NULL, SHAPE_JSON, true,
     .of_turn = true, .sees_all = true},
    {"ROLL", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_roll, TAKES_UNIT, "none", .in_play = true,
     .of_turn = true, .sees_all = true},
    {"ROLLBACK", FOR_UMPIRE, PROOF_CONFIRMED, verb_rollback, BARE | TAKES_NUMBER | TAKES_GAME,
     "turn battle"},
    {"ROLLFORWARD", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_rollforward, BARE},
    {"AMEND", FOR_UMPIRE, PROOF_CONFIRMED, verb_amend, TAKES_SEAT | TAKES_NUMBER, "turn",
     SHAPE_ORDERS, .sees_all = true},
    {"REVIEW", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_review, 0, "on off"},
    {"APPROVE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_approve, BARE,
     .of_turn = true},
    {"NARRATE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_narrate, BARE | TAKES_ANYTHING, NULL,
     SHAPE_PROSE, .of_turn = true},
    
    {"RATE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_rule, RULING},
    {"VETO", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_rule, RULING},
    {"COMPETE", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_rule, RULING},
    {"IF", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_if, TAKES_ANYTHING, NULL, SHAPE_NESTED,
     .in_play = true, .sees_all = true, .fits = names_an_argument},
    {"PROJECT", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_project, RULING, .fits = names_an_argument},
    {"SAVING", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_saving, RULING, .fits = names_an_argument},
    {"RESULT", FOR_UMPIRE, PROOF_CURRENT_KEY, verb_result, TAKES_GAME | TAKES_NUMBER | TAKES_UNIT,
     "of for at winner draw", .in_play = true, .sees_all = true},
    {NULL},
};
// clang-format on

const char *verb_name(Arena *arena, const Verb *verb)
{
    return str_slice(arena, verb->words, strcspn(verb->words, " "));
}

bool verb_takes_reason(const Verb *verb)
{
    return verb->who == FOR_UMPIRE || verb->run == verb_rule;
}

void verb_fault(Request *request, const Statement *statement, const char *key, const char *fields,
                ...)
{
    Arena *arena = request->office->arena;
    Json *fault =
        verdict_fault(&request->verdict, statement ? &statement->place : NULL, key, "verb:s",
                      statement && statement->verb ? verb_name(arena, statement->verb) : NULL);
    va_list arguments;
    va_start(arguments, fields);
    json_merge(arena, fault, json_vpack(arena, fields, arguments));
    va_end(arguments);
}

void verb_refuse(Request *request, const Statement *statement, const Failure *failure)
{
    verb_fault(request, statement, "because", "reason:s asks:b", failure->message,
               str_ends(failure->message, "?"));
}

void verb_restate(Request *request, const Statement *statement)
{
    request->commands.items[request->commands.count - 1] =
        statement_text(request->office->arena, statement);
}

Seat verb_seat(Request *request, const Statement *statement, const char *name)
{
    Seat seat = referee_seat(request->office->arena, request->game->position, name);
    if (seat == SEAT_NOBODY)
        verb_fault(request, statement, "no_such_seat", "word:s", name);
    return seat;
}

Seat verb_seat_or_share(Request *request, const Statement *statement, const char *name)
{
    Arena *arena = request->office->arena;
    const Game *game = request->game;
    if (!strchr(name, '.'))
        return verb_seat(request, statement, name);
    /* Which armies another side has is a secret, though its shares are not. */
    Seat seat = partners_seat_named(game, name), viewer = game_viewer(game, request->sender);
    if (seat != SEAT_NOBODY &&
        (!game->position->rules->war || viewer == SEAT_UMPIRE || viewer == game_side(game, seat) ||
         game_seat_named(game, name) == seat))
        return seat;
    Strings known = {0};
    GAME_SEAT_EACH (each, game)
        LIST_PUSH(arena, known, game_seat(game, each)->name);
    verb_fault(request, statement, "no_such_share", "word:s known:j", name,
               json_strings(arena, known));
    return SEAT_NOBODY;
}

Strings verb_words(const Request *request, const Statement *statement, const char *fillers)
{
    Strings kept = {0};
    LIST_EACH (const char *, word, statement->words)
        if (!str_among(*word, fillers))
            LIST_PUSH(request->office->arena, kept, *word);
    return kept;
}

const char *verb_next_word(Arena *arena, const char **text, const char *fillers)
{
    static const char gaps[] = " :,;";
    const char *word;
    do {
        *text += strspn(*text, gaps);
        word = str_slice(arena, *text, strcspn(*text, gaps));
        *text += strlen(word);
    } while (*word && str_among(word, fillers));
    *text += strspn(*text, gaps);
    return word;
}

Json *verb_news(const Request *request, const Statement *statement, const char *fields, ...)
{
    Arena *arena = request->office->arena;
    va_list arguments;
    va_start(arguments, fields);
    Json *values = json_vpack(arena, fields, arguments);
    va_end(arguments);
    json_add(arena, values, "by:s because:s", request->sender.address,
             statement ? statement->because : NULL);
    return values;
}

const char *statement_text(Arena *arena, const Statement *statement)
{
    const char *name = verb_name(arena, statement->verb);
    Shape shape = statement->verb->shape;
    Text text = {.arena = arena};
    text_printf(&text, "%s%s%s%s", statement->quiet ? "QUIETLY " : "",
                statement->verb->run == verb_start_game ? "START GAME" : name,
                *statement->argument ? " " : "", statement->argument);
    LIST_EACH (const char *, line, statement->body)
        text_printf(&text, "\n%s", *line);
    if (shape == SHAPE_BLOCK || (shape == SHAPE_PROSE && !*statement->argument))
        text_printf(&text, "\nEND%s", name);
    if (statement->because)
        text_printf(&text, "\nBECAUSE %s", statement->because);
    return text_string(&text);
}

bool statement_has_text(const Statement *statement)
{
    Shape shape = statement->verb->shape;
    LIST_EACH (const char *, word, statement->words)
        if (shape == SHAPE_NESTED && str_among(*word, "fact fact: brief tell"))
            return true;
    return shape == SHAPE_TEXT || shape == SHAPE_REASONED;
}

bool statement_is_for(const Request *request, const Statement *statement)
{
    unsigned who = statement->verb->who;
    Reader sender = request->sender;
    return who & (FOR_ANYONE | FOR_GUEST) ||
           (sender.role != ROLE_MEMBER && who & 1U << sender.role) ||
           (who & (FOR_MEMBER | FOR_HOST) && request_is_hosts(request)) ||
           (who & FOR_MEMBER && members_have(request->office, sender.address));
}

const char *verb_nearest(Arena *arena, const char *line)
{
    Strings names = {0};
    for (const Verb *verb = verbs; verb->words; verb++)
        if (verb->who & FOR_UMPIRE && !verb->fits)
            LIST_PUSH(arena, names, verb_name(arena, verb));
    line = line_without_bullet(line);
    return str_nearest(verb_next_word(arena, &line, ""), names);
}
