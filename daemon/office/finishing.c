#include "office/finishing.h"

#include "db/mail_out.h"
#include "office/chronicle.h"
#include "report/picture.h"

void finishing_plan(const Game *game, Reader reader, int64_t id, const Letter *letter,
                    const Extras *extras)
{
    Arena *arena = game->office->arena;
    if (!extras->scene && !extras->chronicle)
        return;
    Json *plan = json_pack(
        arena, "from:s from_name:s to:s reply_to:s subject:s message_id:s references:j date:l",
        letter->from, letter->from_name, letter->to, letter->reply_to, letter->subject,
        letter->message_id, json_strings(arena, letter->references), letter->date);
    json_add(arena, plan, "is_answer:b body:s html:s pictured_html:s scene:j caption:s",
             letter->is_answer, letter->body, letter->html, extras->html, extras->scene,
             extras->caption);
    LIST_EACH (Attachment, file, letter->attachments)
        json_push(
            json_list(arena, plan, "files"),
            json_pack(arena, "name:s type:s text:s", file->name, file->type, file->content.data));
    if (extras->chronicle)
        json_add(arena, plan, "game:l entry:l viewer:i", game->row.id, game_entry_for(game, reader),
                 game_viewer(game, reader));
    db_plan_finishing(game->office->db, id, json_print(arena, plan));
}

static Letter letter_of(Arena *arena, const Json *plan)
{
    Letter letter = {.from = json_get_string(plan, "from"),
                     .from_name = json_get_string(plan, "from_name"),
                     .to = json_get_string(plan, "to"),
                     .reply_to = json_get_string(plan, "reply_to"),
                     .subject = json_get_string(plan, "subject"),
                     .message_id = json_get_string(plan, "message_id"),
                     .references = json_get_strings(arena, plan, "references"),
                     .is_answer = json_get_bool(plan, "is_answer"),
                     .date = json_get_number(plan, "date", 0),
                     .body = json_get_string(plan, "body"),
                     .html = json_get_string(plan, "html")};
    JSON_EACH (file, json_get(plan, "files"))
        LIST_PUSH(arena, letter.attachments,
                  (Attachment){json_get_string(file, "name"), json_get_string(file, "type"),
                               str_bytes(json_get_string(file, "text"))});
    return letter;
}

static void attach_chronicle(const Office *office, const Json *plan, Letter *letter)
{
    db_begin_reading(office->db);
    const Game *game = game_load(office, json_get_number(plan, "game", 0));
    if (game) {
        const char *page = chronicle_page(game, json_get_number(plan, "entry", 0),
                                          (Seat)json_get_number(plan, "viewer", SEAT_NOBODY));
        LIST_PUSH(office->arena, letter->attachments,
                  (Attachment){str_printf(office->arena, "%s.html", game->row.name),
                               "text/html; charset=utf-8", str_bytes(page)});
    }
    db_commit(office->db);
}

static Bytes picture_of(Arena *arena, const Json *plan, Easel *easel)
{
    const Json *scene = json_get(plan, "scene");
    const char *caption = json_get_string(plan, "caption");
    const char *subject =
        str_printf(arena, "%s\n%s", json_print(arena, scene), caption ? caption : "");
    if (!str_eq(subject, easel->subject)) {
        arena_free(easel->arena);
        easel->arena = arena_new();
        easel->subject = str_copy(easel->arena, subject);
        easel->picture = picture_png(easel->arena, scene, caption);
    }
    return easel->picture;
}

void finishing_run(const Office *office, int64_t id, Easel *easel)
{
    Arena *arena = office->arena;
    const char *text = db_finishing_plan(office->db, arena, id);
    const Json *plan = text ? json_parse(arena, text, office->failure) : NULL;
    if (!plan) {
        db_finish_outgoing(office->db, id, (Bytes){0});
        return;
    }
    Letter letter = letter_of(arena, plan);
    if (json_get(plan, "scene"))
        letter.picture = picture_of(arena, plan, easel);
    if (letter.picture.size)
        letter.html = json_get_string(plan, "pictured_html");
    if (json_get(plan, "game"))
        attach_chronicle(office, plan, &letter);
    if (!failed(office->failure))
        db_finish_outgoing(office->db, id, mail_compose(arena, &letter));
}
