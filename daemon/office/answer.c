#include "office/answer.h"

#include "base/unicode.h"
#include "db/people.h"
#include "office/post.h"
#include "office/reply_keys.h"
#include "office/viewpoint.h"

/* A robot that answers everything never says anything useful, so it soon gets silence. */
enum {
    MOST_IDLE_IN_A_ROW = 4,
    MOST_FAILED_IN_A_ROW = 25,
    MOST_REFERENCES = 10,
    MOST_LINES_SHOWN = 40
};

typedef enum { OUTCOME_TAKEN, OUTCOME_IDLE, OUTCOME_REFUSED, OUTCOME_DRAFT, OUTCOME_WHICH } Outcome;

static const char *const outcomes[] = {"taken", "idle", "refused", "draft", "which"};

static Strings thread_of(Arena *arena, const MailHeaders *headers)
{
    Strings thread = {0};
    size_t count = headers->references.count;
    for (size_t i = count < MOST_REFERENCES ? count : MOST_REFERENCES; i-- > 0;)
        if (!strings_have(thread, headers->references.items[i]))
            LIST_PUSH(arena, thread, headers->references.items[i]);
    if (*headers->message_id)
        LIST_PUSH(arena, thread, headers->message_id);
    return thread;
}

/* How many more answers that person may have, this one included. The overall cap spares those
 * who hold a current key, so that one loop cannot silence the other players. */
static int64_t allowance(const Request *request, const PersonRow *person, Outcome outcome)
{
    const Office *office = request->office;
    const Config *config = office->config;
    int64_t since = office->now - DAY;
    int64_t left =
        config->answers_per_sender - db_answers_since(office->db, person->address, since);
    int64_t patience =
        (outcome == OUTCOME_IDLE ? MOST_IDLE_IN_A_ROW : MOST_FAILED_IN_A_ROW) - person->fruitless;
    if ((request->proof < PROOF_CURRENT_KEY || outcome == OUTCOME_IDLE) &&
        db_answers_since(office->db, NULL, since) >= config->answers_per_day)
        return 0;
    return outcome != OUTCOME_TAKEN && patience < left ? patience : left;
}

static void keep_receipt(const Request *request, const Post *post, int64_t mail)
{
    Arena *arena = request->office->arena;
    const Game *game = request->game;
    Teller teller = teller_for(request->office, game, post->to);
    OrdersRow row = game_orders(game, game->row.published, post->to.seat);
    row.receipt = json_print(arena, json_pack(arena, "mail:l address:s remarks:s thread:j", mail,
                                              post->to.address,
                                              tell(&teller, "office/answer:remarks", post->values),
                                              json_strings(arena, post->thread)));
    game_save_orders(game, game->row.published, post->to.seat, &row);
}

static void answer_one(const Request *request, const Sender *sender, Outcome outcome, Json *values,
                       Post post)
{
    const Office *office = request->office;
    PersonRow person = db_person(office->db, office->arena, post.to.address);
    int64_t left = allowance(request, &person, outcome);
    bool own = str_eq(sender->from, person.address);
    person.fruitless = outcome == OUTCOME_TAKEN && own ? 0 : person.fruitless + (left > 0);
    if (own)
        person.bounce = NULL;
    if (own &&
        (outcome == OUTCOME_TAKEN || (outcome != OUTCOME_IDLE && sender->proof > PROOF_ADDRESS)))
        person.stopped = false;
    db_save_person(office->db, &person);

    json_add(office->arena, values, "last_answer:b", left == 1);
    post.values = values;
    if (request->leaves)
        post.to = (Reader){ROLE_MEMBER, SEAT_NOBODY, post.to.address};
    int64_t mail = left > 0 ? post_mail(office, request->leaves ? NULL : request->game, &post) : 0;
    if (request->filed && !request->asks)
        keep_receipt(request, &post, mail);
    if (request->stops) {
        person.stopped = true;
        db_save_person(office->db, &person);
    }
}

static const char *answer_all(const Request *request, const Sender *sender, const Mail *mail,
                              Outcome outcome, Json *values, const char *key)
{
    Arena *arena = request->office->arena;
    Post post = {.template = str_printf(arena, "office/answer:%s", outcomes[outcome]),
                 .purpose = PURPOSE_ANSWER,
                 .key = key,
                 .thread = thread_of(arena, &mail->headers)};
    /* A mail has one picture, which could not stand for two fields. */
    if (outcome == OUTCOME_TAKEN && request->pictured.count == 1 && !request->leaves)
        post.pictured = request->pictured.items;
    LIST_EACH (Part, part, sender->parts)
        json_push(json_list(arena, values, "parts"),
                  json_pack(arena, "name:s seat:s", part->name, part->seat_name));
    LIST_EACH (Reader, reader, sender->answer_to) {
        post.to = *reader;
        answer_one(request, sender, outcome, values, post);
    }
    return outcomes[outcome];
}

/* `shown` is the text as Herald read it and showed it; NULL while its game is unknown. */
static const char *keep_draft(const Request *request, const Sender *sender, const char *text,
                              const Json *shown)
{
    const Office *office = request->office;
    const Json *kept = json_pack(office->arena, "text:s shown:j doubtful:j", text, shown,
                                 json_strings(office->arena, request->reading.doubtful));
    if (sender->key.one_time &&
        db_draft(office->db, office->arena, sender->key.token).kind == DRAFT_MAIL)
        db_drop_draft(office->db, sender->key.token);
    return key_for_draft(
        office, request->game, request->sender,
        &(DraftRow){DRAFT_MAIL, sender->from, json_print(office->arena, kept), office->now});
}

const char *answer_mail(Request *request, const Sender *sender, const Mail *mail)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    Outcome outcome = request_is_refused(request)      ? OUTCOME_REFUSED
                      : request->doubt                 ? OUTCOME_DRAFT
                      : request->acts || request->asks ? OUTCOME_TAKEN
                                                       : OUTCOME_IDLE;
    Json *values = request_values(request);
    json_add(arena, values, "from:s stranger:b", *mail->headers.from ? mail->headers.from : NULL,
             !str_eq(sender->from, sender->answer_to.items[0].address));
    const char *key = NULL;
    if (outcome == OUTCOME_DRAFT) {
        Teller teller = teller_for(office, request->game, request->sender);
        json_add(arena, values, "doubt:s reason:s confirmable:b", request->doubt,
                 tell(&teller, str_printf(arena, "office/doubts:%s", request->doubt), values),
                 request->acts);
        key = request->acts
                  ? keep_draft(request, sender, str_join(arena, request->understood, "\n"),
                               json_get(values, "understood"))
                  : NULL;
    }
    /* A reply that is not CONFIRM leaves the draft to be confirmed by a reply to this answer too.
     */
    if (outcome == OUTCOME_IDLE && sender->key.one_time && sender->proof > PROOF_ADDRESS &&
        db_draft(office->db, arena, sender->key.token).text) {
        key = sender->key.token;
        json_add(arena, values, "draft_waits:b", true);
    }
    return answer_all(request, sender, mail, outcome, values, key);
}

const char *answer_ask_which(Request *request, const Sender *sender, const Mail *mail,
                             const char *text)
{
    Arena *arena = request->office->arena;
    Strings lines = str_words(arena, text, "\n"), kept = {0};
    Json *values = json_object(arena);
    LIST_EACH (const char *, line, lines) {
        if (str_starts_any_case(*line, "game ") || str_among(str_trim(arena, *line), "confirm"))
            continue;
        LIST_PUSH(arena, kept, *line);
        if (kept.count <= MOST_LINES_SHOWN)
            json_push(json_list(arena, values, "understood"),
                      json_string(arena, unicode_one_line(arena, *line, 200)));
    }
    return answer_all(request, sender, mail, OUTCOME_WHICH, values,
                      keep_draft(request, sender, str_join(arena, kept, "\n"), NULL));
}
