#include "mail/transport/imap.h"

#include "mail/read.h"
#include "mail/transport/batch.h"
#include "mail/transport/folder.h"
#include "mail/transport/imap_session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef LIST(uint32_t) Uids;

enum { MOST_SESSIONS = 5 };

/* A server may hang up when asked for a mail that it cannot read, as Dovecot does. Later sessions
 * ask for one mail at a time, to find that one and go round it. */
typedef struct {
    bool wanted; /* the server has just hung up on a fetch */
    bool singly;
    Strings shunned; /* places */
    Failure cause;   /* of the first shunning */
} Detour;

/* The work on one selected folder. */
typedef struct {
    ImapSession *session;
    const InboxSink *sink;
    Detour *detour;
    const char *folder;
    const char *place; /* of a mail, but for its UID */
    bool in_junk, all_offered;
    bool stuck; /* a move was refused, so no more are tried */
    Failure *failure;
} Visit;

/* What the server said of one mail. */
typedef struct {
    uint32_t size;
    Bytes body;
} Answer;

static const char *place_of(const Visit *visit, Arena *arena, uint32_t uid)
{
    return str_printf(arena, "%s;UID=%" PRIu32, visit->place, uid);
}

static bool is_remembered(const Visit *visit, uint32_t uid)
{
    Arena *arena = arena_new();
    bool remembered = visit->sink->remembers(visit->sink->context, place_of(visit, arena, uid));
    arena_free(arena);
    return remembered;
}

static int ascending(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* `flag` is a MAILIMAP_SEARCH_KEY that takes no argument. */
static bool search(Visit *visit, Arena *arena, int flag, Uids *uids)
{
    struct mailimap_search_key key = {.sk_type = flag};
    clist *found = NULL;
    if (!imap_check(visit->session, mailimap_uid_search(visit->session->imap, NULL, &key, &found),
                    visit->failure, "cannot list the mail", NULL))
        return false;
    CLIST_EACH (cell, found)
        LIST_PUSH(arena, *uids, *(const uint32_t *)cell->data);
    if (found)
        mailimap_search_result_free(found);
    if (uids->count)
        qsort(uids->items, uids->count, sizeof *uids->items, ascending);
    return true;
}

static struct mailimap_set *new_set(const uint32_t *uids, size_t count)
{
    struct mailimap_set *set = mailimap_set_new_empty();
    for (size_t i = 0; i < count; i++)
        if (!set || mailimap_set_add_single(set, uids[i]) != MAILIMAP_NO_ERROR)
            out_of_memory();
    return set;
}

static void read_answer(Arena *arena, const struct mailimap_msg_att *mail, const uint32_t *uids,
                        size_t count, Answer *answers)
{
    uint32_t uid = 0;
    Answer said = {0};
    CLIST_EACH (cell, mail->att_list) {
        const struct mailimap_msg_att_item *item = cell->data;
        if (item->att_type != MAILIMAP_MSG_ATT_ITEM_STATIC)
            continue;
        const struct mailimap_msg_att_static *fact = item->att_data.att_static;
        if (fact->att_type == MAILIMAP_MSG_ATT_UID)
            uid = fact->att_data.att_uid;
        else if (fact->att_type == MAILIMAP_MSG_ATT_RFC822_SIZE)
            said.size = fact->att_data.att_rfc822_size;
        else if (fact->att_type == MAILIMAP_MSG_ATT_BODY_SECTION)
            said.body = (Bytes){fact->att_data.att_body_section->sec_body_part,
                                fact->att_data.att_body_section->sec_length};
    }
    /* The server may also speak of other mail, or of this one's flags alone. */
    const uint32_t *asked = bsearch(&uid, uids, count, sizeof uid, ascending);
    if (asked && said.size)
        answers[asked - uids].size = said.size;
    if (asked && said.body.data)
        answers[asked - uids].body =
            (Bytes){str_slice(arena, said.body.data, said.body.size), said.body.size};
}

static void fail_to_fetch(Visit *visit, uint32_t uid, Failure *failure)
{
    ImapSession *session = visit->session;
    visit->all_offered = wire_fail(
        session->wire, failure,
        str_printf(session->arena, "cannot fetch mail %" PRIu32 " in %s", uid, visit->folder),
        session->imap->imap_response, "if this lasts, move that mail elsewhere");
}

static void plan_detour(Visit *visit, uint32_t uid)
{
    Detour *detour = visit->detour;
    Arena *arena = visit->session->arena;
    if (detour->singly) {
        LIST_PUSH(arena, detour->shunned, place_of(visit, arena, uid));
        fail_to_fetch(visit, uid, &detour->cause);
    }
    detour->wanted = true;
}

/* libetpan takes a fetch that ends in NO for a success if any mail came with it, although that
 * mail may be cut short. */
static bool ended_in_ok(const mailimap *imap)
{
    const MMAPString *answer = imap->imap_stream_buffer;
    size_t start = answer->len ? answer->len - 1 : 0;
    while (start && answer->str[start - 1] != '\n')
        start--;
    const char *last_line = answer->str + start;
    return str_starts_any_case(last_line + strcspn(last_line, " "), " OK");
}

/* Asks for one thing, which this frees, of each mail. */
static bool ask(Visit *visit, Arena *arena, struct mailimap_fetch_att *wanted, const uint32_t *uids,
                size_t count, Answer *answers)
{
    struct mailimap_set *set = new_set(uids, count);
    struct mailimap_fetch_type *request = mailimap_fetch_type_new_fetch_att(wanted);
    if (!wanted || !request)
        out_of_memory();
    clist *mails = NULL;
    const Wire *wire = visit->session->wire;
    bool was_sound = !wire->trouble;
    bool ok =
        imap_ok(visit->session, mailimap_uid_fetch(visit->session->imap, set, request, &mails));
    if (ok && mails) {
        CLIST_EACH (cell, mails)
            read_answer(arena, cell->data, uids, count, answers);
        mailimap_fetch_list_free(mails);
    }
    if (was_sound && wire->trouble && !wire->timed_out)
        plan_detour(visit, uids[0]);
    mailimap_fetch_type_free(request);
    mailimap_set_free(set);
    return ok && ended_in_ok(visit->session->imap);
}

/* Adds the mails to the batch. After a refusal each is tried alone, to find the one at fault. */
static void fetch_bodies(Visit *visit, Batch *batch, const uint32_t *uids, size_t count,
                         bool oversized)
{
    ImapSession *session = visit->session;
    Answer answers[BATCH_MOST_MAILS] = {0};
    struct mailimap_fetch_att *body = mailimap_fetch_att_new_body_peek_section_partial(
        mailimap_section_new(NULL), 0, oversized ? OVERSIZED_BEGINNING : MAIL_MOST_BYTES + 1);
    if (ask(visit, batch->arena, body, uids, count, answers)) {
        /* A mail with no body has been removed meanwhile. */
        for (size_t i = 0; i < count; i++)
            if (answers[i].body.data)
                batch_add(batch,
                          (Fetched){.id = uids[i],
                                    .place = place_of(visit, batch->arena, uids[i]),
                                    .arrival = {answers[i].body, oversized, visit->in_junk}});
    } else if (count > 1 && !session->wire->trouble) {
        for (size_t i = 0; i < count; i++)
            fetch_bodies(visit, batch, uids + i, 1, oversized);
    } else {
        fail_to_fetch(visit, uids[0], visit->failure);
    }
}

static int flag_deleted(mailimap *imap, struct mailimap_set *set)
{
    struct mailimap_flag_list *flags = mailimap_flag_list_new_empty();
    if (!flags || mailimap_flag_list_add(flags, mailimap_flag_new_deleted()) != MAILIMAP_NO_ERROR)
        out_of_memory();
    struct mailimap_store_att_flags *change = mailimap_store_att_flags_new_add_flags_silent(flags);
    if (!change)
        out_of_memory();
    int result = mailimap_uid_store(imap, set, change);
    mailimap_store_att_flags_free(change);
    return result;
}

static int transfer(ImapSession *session, struct mailimap_set *set, const char *folder)
{
    if (imap_offers(session, "MOVE"))
        return mailimap_uid_move(session->imap, set, folder);
    int result = mailimap_uid_copy(session->imap, set, folder);
    if (result == MAILIMAP_NO_ERROR)
        result = flag_deleted(session->imap, set);
    if (result == MAILIMAP_NO_ERROR && imap_offers(session, "UIDPLUS"))
        result = mailimap_uid_expunge(session->imap, set);
    return result;
}

static bool move_to_handled(Visit *visit, const uint32_t *uids, size_t count)
{
    if (visit->stuck)
        return false;
    ImapSession *session = visit->session;
    const char *name = folder_handled(session->wire->transport);
    const char *problem = str_printf(
        session->arena, "mail is stored, but cannot move from %s to %s", visit->folder, name);
    const char *handled = NULL;
    if (session->imap->imap_selection_info->sel_perm == MAILIMAP_MAILBOX_READONLY)
        wire_fail(session->wire, visit->failure, problem, "the folder is read-only",
                  "give this user the right to change it");
    else
        handled = imap_make_folder(session, name, visit->failure);
    /* Each move would make it new mail again. */
    if (str_eq(handled, visit->folder)) {
        wire_fail(session->wire, visit->failure, problem, "they are one folder",
                  "change handled_folder");
        handled = NULL;
    }
    struct mailimap_set *set = new_set(uids, count);
    visit->stuck = !handled || !imap_check(session, transfer(session, set, handled), visit->failure,
                                           problem, "check the mailbox's quota and handled_folder");
    mailimap_set_free(set);
    return !visit->stuck;
}

/* Such a server can only expunge all flagged mail at once, so until then ours stays behind. */
static bool only_flags(const ImapSession *session)
{
    return !imap_offers(session, "MOVE") && !imap_offers(session, "UIDPLUS");
}

static void settle(Visit *visit, Batch *batch)
{
    batch_offer(batch, LEAVE_BY_MOVING);
    uint32_t leavers[BATCH_MOST_MAILS];
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++)
        if (batch->mails[i].leaves)
            leavers[count++] = (uint32_t)batch->mails[i].id;
    if (!count)
        return;
    /* After a dropped connection the mail is offered again, and the move tried again with it. */
    bool moved = move_to_handled(visit, leavers, count);
    if (moved ? only_flags(visit->session) : !visit->session->wire->trouble)
        batch_remember_leavers(batch);
}

/* `count` is at most BATCH_MOST_MAILS. */
static void offer_some(Visit *visit, const uint32_t *uids, size_t count)
{
    Batch batch = batch_new(visit->sink);
    /* If the sizes are refused, the fetch itself will say why. */
    Answer sizes[BATCH_MOST_MAILS] = {0};
    ask(visit, batch.arena, mailimap_fetch_att_new_rfc822_size(), uids, count, sizes);
    for (size_t first = 0, end = 0; first < count; first = end) {
        bool oversized = sizes[first].size > MAIL_MOST_BYTES;
        size_t bytes = sizes[end++].size;
        while (end < count && bytes + sizes[end].size <= BATCH_MOST_BYTES)
            bytes += sizes[end++].size;
        fetch_bodies(visit, &batch, uids + first, end - first, oversized);
        settle(visit, &batch);
        batch_clear(&batch);
    }
    batch_free(&batch);
}

static void expunge_if_all_ours(Visit *visit)
{
    ImapSession *session = visit->session;
    Uids flagged = {0};
    if (!search(visit, session->arena, MAILIMAP_SEARCH_KEY_DELETED, &flagged) || !flagged.count)
        return;
    LIST_EACH (uint32_t, uid, flagged)
        if (!is_remembered(visit, *uid))
            return;
    imap_check(session, mailimap_expunge(session->imap), visit->failure,
               "cannot expunge handled mail", NULL);
}

static size_t next_few(size_t done, size_t count)
{
    return count - done < BATCH_MOST_MAILS ? count - done : BATCH_MOST_MAILS;
}

static bool offer_folder(Visit visit)
{
    ImapSession *session = visit.session;
    Arena *arena = session->arena;
    Wire *wire = session->wire;
    Uids all = {0}, fresh = {0}, stored = {0};
    if (!imap_select(session, visit.folder, IMAP_TO_CHANGE, visit.failure) ||
        !search(&visit, arena, MAILIMAP_SEARCH_KEY_UNDELETED, &all))
        return false;
    visit.all_offered = true;
    visit.place = str_printf(arena, "%s %s/%s;UIDVALIDITY=%" PRIu32, wire->transport->user,
                             url_server(arena, &wire->url), visit.folder,
                             session->imap->imap_selection_info->sel_uidvalidity);
    LIST_EACH (uint32_t, uid, all) {
        Uids *kind = is_remembered(&visit, *uid) ? &stored : &fresh;
        if (!visit.detour->singly ||
            !strings_have(visit.detour->shunned, place_of(&visit, arena, *uid)))
            LIST_PUSH(arena, *kind, *uid);
    }
    size_t step = visit.detour->singly ? 1 : BATCH_MOST_MAILS;
    for (size_t done = 0; done < fresh.count && (visit.all_offered || !wire->trouble); done += step)
        offer_some(&visit, fresh.items + done, step == 1 ? 1 : next_few(done, fresh.count));
    /* An earlier move was refused. Only MOVE is safe to repeat: COPY could pile up copies. */
    if (!visit.in_junk && imap_offers(session, "MOVE"))
        for (size_t done = 0; done < stored.count; done += BATCH_MOST_MAILS)
            move_to_handled(&visit, stored.items + done, next_few(done, stored.count));
    if (!visit.in_junk && !visit.stuck && only_flags(session))
        expunge_if_all_ours(&visit);
    return visit.all_offered;
}

static bool offer_all(Arena *arena, const Transport *transport, const Url *url,
                      const InboxSink *sink, Detour *detour, Failure *failure)
{
    ImapSession *session = imap_open(arena, transport, url, NO_DESCRIPTOR, failure);
    if (!session)
        return false;
    Visit visit = {.session = session, .sink = sink, .detour = detour, .failure = failure};
    visit.folder = imap_inbox(session);
    bool all_offered = offer_folder(visit);
    visit.folder = imap_junk(session);
    visit.in_junk = true;
    if (visit.folder && !offer_folder(visit))
        all_offered = false;
    imap_close(session);
    return all_offered;
}

bool imap_fetch(Arena *arena, const Transport *transport, const Url *url, const InboxSink *sink,
                Failure *failure)
{
    Detour detour = {.wanted = true, .cause.arena = arena};
    Failure last = {0};
    bool all_offered = false;
    for (int sessions = 0; detour.wanted && sessions < MOST_SESSIONS; sessions++) {
        detour.wanted = false;
        detour.singly = sessions > 0;
        last = (Failure){.arena = arena};
        all_offered = offer_all(arena, transport, url, sink, &detour, &last);
    }
    if (failed(&detour.cause))
        return FAIL(failure, FAILURE_TEMPORARY, "%s; if this lasts, move that mail elsewhere",
                    detour.cause.message);
    if (failed(&last))
        failure_set(failure, last.kind, "%s", last.message);
    return all_offered;
}

bool imap_probe(Arena *arena, const Transport *transport, const Url *url, Failure *failure)
{
    ImapSession *session = imap_open(arena, transport, url, NO_DESCRIPTOR, failure);
    if (!session)
        return false;
    /* A fetch lets this pass, since some servers make the folder only for the first junk. */
    const char *junk = transport->junk_folder;
    bool ok = imap_select(session, imap_inbox(session), IMAP_TO_READ, failure) &&
              (!junk || !*junk || imap_find_folder(session, junk) ||
               FAIL(failure, FAILURE_CONFIG, "junk_folder = %s: no such folder; %s", junk,
                    imap_folders_told(session)));
    imap_close(session);
    return ok;
}
