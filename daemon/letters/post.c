#include "daemon/letters/post.h"

#include "base/os/entropy.h"
#include "base/unicode.h"
#include "daemon/letters/reply_keys.h"
#include "daemon/letters/versions.h"
#include "daemon/letters/viewpoint.h"
#include "daemon/report/templates/marks.h"
#include "db/mail/people.h"

#include <stdio.h>
#include <string.h>

static int64_t queue(const Office *office, const Game *game, const Post *post, const char *key)
{
    Arena *arena = office->arena;
    const Config *config = office->config;
    Renderer renderer = renderer_for(office, game, post->to);
    json_add(arena, renderer.values, "key:s", key);
    const char *text = render_text(&renderer, post->template, post->values);
    size_t first = strcspn(text, "\n");
    const char *subject =
        unicode_one_line(arena, marks_plain(arena, str_slice(arena, text, first)), 120);
    const char *domain = strrchr(config->address, '@');
    Letter letter = {.from = config->address,
                     .from_name = config->name,
                     .to = post->to.address,
                     .subject = key ? str_printf(arena, "%s [%s]", str_trim(arena, subject), key)
                                    : subject,
                     .message_id = str_printf(arena, "%s%s", entropy_token(arena, 24), domain),
                     .references = post->thread,
                     .is_answer = post->purpose == PURPOSE_ANSWER,
                     .date = office->now};
    if (config->plus_addressing && key)
        letter.reply_to = str_printf(arena, "%.*s+%s%s", (int)(domain - config->address),
                                     config->address, key, domain);
    Contents contents = {post->to,
                         post->values,
                         text + first,
                         render_text(&renderer, "office/frame:foot", post->values),
                         renderer.view.position &&
                             (post->purpose == PURPOSE_REPORT || post->purpose == PURPOSE_CALL),
                         post->pictured,
                         post->scene};
    Extras extras = versions_add(office, game, &renderer, &contents, &letter);
    MailOutRow row = {.game = game ? game->row.id : 0,
                      .entry = game ? game_entry_for(game, post->to) : 0,
                      .seat = post->to.seat,
                      .purpose = post->purpose,
                      .recipient = letter.to,
                      .subject = letter.subject,
                      .message_id = letter.message_id,
                      .token = key,
                      .queued_at = office->now,
                      .keyed = post->keyed,
                      .receipt = post->receipt};
    return letter_queue(office, &row, &letter, &extras);
}

int64_t post_mail(const Office *office, const Game *game, const Post *post)
{
    if (db_person(office->db, office->arena, post->to.address).stopped)
        return 0;
    return queue(office, game, post,
                 post->key || post->keyless ? post->key : key_current(office, game, post->to));
}

void post_to_person(const Office *office, const char *address, const char *template,
                    const Json *values)
{
    post_mail(office, NULL,
              &(Post){{ROLE_MEMBER, SEAT_NOBODY, address}, template, values, PURPOSE_NOTICE});
}

void post_to_all(const Game *game, Readers readers, const char *template, const Json *values)
{
    LIST_EACH (Reader, reader, readers)
        post_mail(game->office, game, &(Post){*reader, template, values, PURPOSE_NOTICE});
}

void post_to_keeper(const Office *office, const Game *game, const char *template,
                    const Json *values, const char *except)
{
    Post post = {{ROLE_UMPIRE, SEAT_NOBODY, game ? game->row.umpire : NULL},
                 template,
                 values,
                 PURPOSE_NOTICE};
    if (post.to.address && !str_eq(post.to.address, except) && post_mail(office, game, &post))
        return;
    post.to = (Reader){ROLE_MEMBER, SEAT_NOBODY, office->config->host};
    if (post.to.address && !str_eq(post.to.address, except)) {
        queue(office, game, &post, NULL);
        return;
    }
    Renderer renderer = renderer_for(office, game, post.to);
    fprintf(stderr, "herald: %s", render_filled(&renderer, template, values));
}
