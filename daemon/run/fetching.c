#include "daemon/run/fetching.h"

#include "base/os/calendar.h"
#include "base/os/file.h"
#include "daemon/home/members.h"
#include "daemon/letters/reply_keys.h"
#include "daemon/mail/inbox.h"
#include "db/mail/mail_in.h"

enum { KEPT_OF_OVERSIZED = 256 * 1024 };

static void keep(const Office *office, Bytes raw, bool oversized, bool delivered)
{
    if (oversized && raw.size > KEPT_OF_OVERSIZED)
        raw.size = KEPT_OF_OVERSIZED;
    const char *fingerprint = digest_hex(office->arena, mail_fingerprint(raw));
    db_store_mail(office->db, fingerprint,
                  &(MailInRow){.received_at = office->now,
                               .oversized = oversized,
                               .raw = raw,
                               .delivered = delivered});
}

void fetching_deliver(const Office *office, Bytes raw)
{
    keep(office, raw, raw.size > MAIL_MOST_BYTES, true);
}

typedef struct {
    const Office *office;
    int64_t since; /* mail from before then is not taken */
    bool writing;
} Sink;

static void begin_writing(Sink *sink)
{
    if (!sink->writing)
        db_begin(sink->office->db);
    sink->writing = true;
}

static void commit(void *context)
{
    Sink *sink = context;
    if (sink->writing)
        db_commit(sink->office->db);
    sink->writing = false;
}

/* The later of the two, since either the server's clock or the sender's can be slow. */
static int64_t time_of(const Arrival *arrival, const MailHeaders *headers)
{
    int64_t arrived = arrival->arrived ? arrival->arrived : headers->received;
    return arrived > headers->date ? arrived : headers->date;
}

static bool is_known(const Office *job, const char *address)
{
    return members_have(job, address) || db_games_of(job->db, job->arena, address).count;
}

static bool has_own_inbox(const Office *job)
{
    return str_eq(transport_maildir(job->arena, &job->config->inbox),
                  path_join(job->arena, job->config->home, "inbox"));
}

/* Was it in the mailbox before the home was made? Where the times are too close to tell, a player
 * has the benefit of the doubt, and so has the inbox that was made with the home. */
static bool is_older_than_home(const Office *job, const Arrival *arrival,
                               const MailHeaders *headers, int64_t made_at)
{
    int64_t came = time_of(arrival, headers), surely = made_at - MINUTE;
    if (!came || came > made_at || came < surely)
        return came && came < surely;
    return has_own_inbox(job)
               ? headers->date && headers->date < surely && !is_known(job, headers->from)
               : came < made_at || !is_known(job, headers->from);
}

static ArrivalFate store(void *context, const Arrival *arrival)
{
    Sink *sink = context;
    Office job = office_job(sink->office);
    MailHeaders headers = mail_read_headers(job.arena, arrival->raw);
    bool keyed = key_find(&job, &headers, NULL).token;
    ArrivalFate fate = keyed                                                      ? ARRIVAL_OURS
                       : arrival->in_junk                                         ? ARRIVAL_LEFT
                       : is_older_than_home(&job, arrival, &headers, sink->since) ? ARRIVAL_SPARED
                                                                                  : ARRIVAL_FOREIGN;
    if (fate < ARRIVAL_LEFT) {
        begin_writing(sink);
        keep(&job, arrival->raw, arrival->oversized, false);
    }
    office_end_job(&job);
    return fate;
}

static ArrivalFate store_again(void *context, const Arrival *arrival)
{
    Sink *sink = context;
    Office job = office_job(sink->office);
    MailHeaders headers = mail_read_headers(job.arena, arrival->raw);
    if (time_of(arrival, &headers) >= sink->since) {
        begin_writing(sink);
        keep(&job, arrival->raw, arrival->oversized, false);
    }
    office_end_job(&job);
    return ARRIVAL_LEFT;
}

static void remember(void *context, const char *place)
{
    Sink *sink = context;
    begin_writing(sink);
    db_remember_place(sink->office->db, place);
}

static bool remembers(void *context, const char *place)
{
    const Sink *sink = context;
    return db_remembers_place(sink->office->db, place);
}

bool fetching_run(const Office *office, Failure *failure)
{
    Sink sink = {office, db_home_value(office->db, "made_at")};
    bool whole = inbox_fetch(office->arena, &office->config->inbox, FROM_INBOX,
                             &(InboxSink){&sink, store, commit, remember, remembers}, failure);
    commit(&sink);
    return whole;
}

bool fetching_run_again(const Office *office, int64_t since, Failure *failure)
{
    Sink sink = {office, since};
    bool whole =
        inbox_fetch(office->arena, &office->config->inbox, FROM_HANDLED,
                    &(InboxSink){&sink, store_again, commit, remember, remembers}, failure);
    commit(&sink);
    return whole;
}
