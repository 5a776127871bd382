/* Puts one reader's view of a game into words. It is given the view and never the state, so
 * nothing that it writes can hold a secret. */
#ifndef HERALD_LETTERS_RENDER_H
#define HERALD_LETTERS_RENDER_H

#include "daemon/report/templates/templates.h"
#include "rules/core/referee/edit.h"

/* What every template about a game may see, from render.c and viewpoint.c, in the form of shape.h.
 */
#define RENDERER_VALUES                                                                            \
    "title:s rules:s turn:i played_turn:i last_turn:i winner:s seats:[s] first_seat:s "            \
    "opponents:[s] waiting:[s] you:s your_move:b you_won:b umpire:b victors:[s] shared_victory:b " \
    "is_campaign:b at_war:b herald:s address:s is_umpire:b is_observer:b is_member:b game:s "      \
    "has_umpire:b in_review:b stopped:s set_aside:b deadline:s grace_until:s stopped_until:s "     \
    "by_fights:b hearing:s hints:b campaign:s void:b allowed_until:s has_debate:b press_copied:b " \
    "is_private:b is_host:b club:s site_url:s has_site:b"

typedef struct {
    Arena *arena;
    Templates *templates;
    View view;            /* with a NULL position, for a mail that is about no game */
    Json *values;         /* that every template sees */
    int64_t after_battle; /* if not 0, it tells only the events that followed that battle */
} Renderer;

/* `home` may be NULL. A template's fault sets the failure. */
Renderer renderer_new(Arena *arena, const char *home, View view, Failure *failure);

/* Renders a template, not yet filled to width. `extra` may be NULL. */
const char *render_text(const Renderer *renderer, const char *template, const Json *extra);
/* The same, filled to the width of a mail. */
const char *render_filled(const Renderer *renderer, const char *template, const Json *extra);

/* The values that the sections of office/battle need: the story, the map and the brief. */
Json *renderer_battle(const Renderer *renderer);
/* Is it among those that `after_battle` leaves? */
bool renderer_tells(const Renderer *renderer, const Json *event);
/* One event as the rule set's "events" or "working" words it, which may be not at all. */
const char *renderer_event(const Renderer *renderer, const char *file, const Json *event);
/* The view's events, one after another, as the rule set's "events" or "working" words them. */
const char *renderer_events(const Renderer *renderer, const char *file);
/* Only those that have an audience, or only those that are public. */
const char *renderer_events_for(const Renderer *renderer, bool audience);
/* Why an edit cannot be made, as a clause. */
const char *render_refusal(const Renderer *renderer, const EditRefusal *refusal);
/* Adds `faults` and `notes` to the values. */
void renderer_add_verdict(const Renderer *renderer, const Verdict *verdict, Json *values);
/* Adds the first lines as `name`, and how many more there are as `more_` and that name. */
void renderer_add_unread(const Renderer *renderer, UnreadLines lines, const char *name,
                         Json *values);

#endif
