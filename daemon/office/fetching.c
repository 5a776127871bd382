#include "office/fetching.h"

#include "db/mail_in.h"
#include "mail/inbox.h"
#include "office/reply_keys.h"

enum { KEPT_OF_OVERSIZED = 256 * 1024 };

void fetching_store(const Office *office, Bytes raw, bool oversized)
{
    if (oversized && raw.size > KEPT_OF_OVERSIZED)
        raw.size = KEPT_OF_OVERSIZED;
    const char *fingerprint = digest_hex(office->arena, mail_fingerprint(raw));
    db_store_mail(office->db, fingerprint,
                  &(MailInRow){.received_at = office->now, .oversized = oversized, .raw = raw});
}

typedef struct {
    const Office *office;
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

static ArrivalFate store(void *context, const Arrival *arrival)
{
    Sink *sink = context;
    Office job = office_job(sink->office);
    MailHeaders headers = mail_read_headers(job.arena, arrival->raw);
    bool keyed = key_find(&job, &headers, NULL).token;
    ArrivalFate fate = keyed ? ARRIVAL_OURS : arrival->in_junk ? ARRIVAL_LEFT : ARRIVAL_FOREIGN;
    if (fate != ARRIVAL_LEFT) {
        begin_writing(sink);
        fetching_store(&job, arrival->raw, arrival->oversized);
    }
    office_end_job(&job);
    return fate;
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
    Sink sink = {office, false};
    bool whole = inbox_fetch(office->arena, &office->config->inbox,
                             &(InboxSink){&sink, store, commit, remember, remembers}, failure);
    commit(&sink);
    return whole;
}
