ALTER TABLE person ADD COLUMN format TEXT NOT NULL DEFAULT 'html'
    CHECK (format IN ('html', 'text', 'json'));

-- Queued mail that is whole as it is, but has a picture or a chronicle still to be added.
CREATE TABLE outbox_unfinished (
    id INTEGER PRIMARY KEY REFERENCES outbox,
    plan TEXT NOT NULL
) STRICT;
