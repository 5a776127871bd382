#include "daemon/cli/completion.h"

#include "daemon/game/game.h"
#include "daemon/home/library.h"
#include "rules/core/bot/computer.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Call call; /* what the finished words say */
    const Command *command;
    const char *word;
} Completion;

static void offer(const Completion *completion, const char *before, const char *candidate)
{
    const char *whole = str_printf(completion->call.arena, "%s%s", before, candidate);
    if (str_starts(whole, completion->word))
        puts(whole);
}

static void offer_all(const Completion *completion, const char *before, Strings candidates)
{
    LIST_EACH (const char *, candidate, candidates)
        offer(completion, before, *candidate);
}

static Strings game_names(const Call *call)
{
    Strings names = {0};
    Office office;
    if (!office_open(&office, call->arena, call->home, &(Failure){.arena = call->arena}))
        return names;
    LIST_EACH (GameId, id, db_games(office.db, call->arena))
        LIST_PUSH(call->arena, names, db_game(office.db, call->arena, *id).name);
    office_close(&office);
    return names;
}

static Strings seats_of_game(const Call *call, const char *name)
{
    Office office;
    Failure failure = {.arena = call->arena};
    if (!office_open(&office, call->arena, call->home, &failure))
        return (Strings){0};
    const Game *game = game_load_named(&office, name);
    office_close(&office);
    return game ? game->position->seats : (Strings){0};
}

/* Of the scenario or game that the line has named so far. */
static Strings seat_names(const Completion *completion)
{
    const Call *call = &completion->call;
    const char *scenario = call_value(call, "scenario");
    if (!scenario && !call->words.count)
        return (Strings){0};
    if (!scenario && str_starts(completion->command->usage, "NAME"))
        return seats_of_game(call, call->words.items[0]);
    const Position *position = library_load_or_file((Library){call->arena, call->home},
                                                    scenario ? scenario : call->words.items[0],
                                                    NULL, &(Failure){.arena = call->arena});
    return position ? position->seats : (Strings){0};
}

/* `form` is a piece of a usage line, such as "ID|FILE" or "SEAT=ADDR|bot". */
static void offer_form(const Completion *completion, const char *before, const char *form)
{
    const Call *call = &completion->call;
    if (str_starts(form, "SEAT=")) {
        const char *equals = strchr(completion->word + strlen(before), '=');
        if (!equals) {
            LIST_EACH (const char *, seat, seat_names(completion))
                offer(completion, before, str_printf(call->arena, "%s=", *seat));
            return;
        }
        before = str_slice(call->arena, completion->word, (size_t)(equals + 1 - completion->word));
        form += strlen("SEAT=");
    }
    LIST_EACH (const char *, choice, str_words(call->arena, form, "|")) {
        if (str_eq(*choice, "FILE"))
            puts(":files");
        else if (str_eq(*choice, "DIR"))
            puts(":folders");
        else if (str_eq(*choice, "ID"))
            offer_all(completion, before, library_ids((Library){call->arena, call->home}));
        else if (str_eq(*choice, "NAME"))
            offer_all(completion, before, game_names(call));
        else if (str_eq(*choice, "SEAT"))
            offer_all(completion, before, seat_names(completion));
        else if (str_eq(*choice, "LEVEL"))
            for (Level level = 0; level < LEVELS; level++)
                offer(completion, before, level_name(level));
        else if (!(*choice)[strspn(*choice, "abcdefghijklmnopqrstuvwxyz")])
            offer(completion, before, *choice);
    }
}

static void offer_value(const Completion *completion, const char *before, const char *flag)
{
    Strings usage = str_words(completion->call.arena, completion->command->usage, " \n[]");
    for (size_t i = 0; i + 1 < usage.count; i++)
        if (str_eq(usage.items[i], flag))
            offer_form(completion, before, usage.items[i + 1]);
}

static void offer_flags(const Completion *completion)
{
    Arena *arena = completion->call.arena;
    LIST_EACH (const char *, option, command_options(arena, completion->command))
        offer(completion, "--", str_slice(arena, *option, strcspn(*option, "=")));
    offer(completion, "--", "help");
}

static void offer_argument(Completion *completion, int count, char **finished)
{
    Call *call = &completion->call;
    const Command *command = completion->command;
    const char *word = completion->word, *last = count ? finished[count - 1] : "";
    /* The line is unfinished, so this may fail, but it keeps what it has read. */
    call_parse(call, command, count, finished);
    Strings declared = command_options(call->arena, command);
    bool wants_value = false;
    LIST_EACH (const char *, option, declared)
        if (str_starts(last, "--") &&
            str_starts(*option, str_printf(call->arena, "%s=", last + strlen("--"))))
            wants_value = true;
    /* With a scenario, the name is that of a game yet to be. */
    bool wants_word = !call->words.count && command->most_words &&
                      !(strings_have(declared, "scenario=") && str_starts(command->usage, "NAME"));
    size_t flag_size = strcspn(word, "=");

    if (wants_value)
        offer_value(completion, "", last);
    else if (str_starts(word, "--") && word[flag_size])
        offer_value(completion, str_slice(call->arena, word, flag_size + 1),
                    str_slice(call->arena, word, flag_size));
    else if (wants_word && *word != '-')
        offer_form(completion, "", str_words(call->arena, command->usage, " ").items[0]);
    else if (command->verbatim && call->words.count)
        puts(":files");
    else
        offer_flags(completion);
}

void completion_print(const Call *call, const Command *const *commands, size_t command_count,
                      int count, char **typed)
{
    Failure ignored = {.arena = call->arena};
    Completion completion = {{call->arena, call->home, .failure = &ignored}, NULL, typed[--count]};
    int at = call_take_home(&completion.call, count, typed);
    if (at > count || str_starts(completion.word, "--home=")) {
        puts(":folders");
        return;
    }
    if (at == count && *completion.word == '-')
        offer_all(&completion, "--", str_words(call->arena, "help home version", " "));
    for (size_t i = 0; i < command_count; i++) {
        if (at == count) {
            offer(&completion, "", commands[i]->name);
        } else if (str_eq(typed[at], commands[i]->name)) {
            completion.command = commands[i];
            offer_argument(&completion, count - at - 1, typed + at + 1);
        }
    }
}
