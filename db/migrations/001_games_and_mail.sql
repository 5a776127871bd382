-- Times are seconds since 1970. Addresses are bare and in lower case.

CREATE TABLE game (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    umpire TEXT,
    newest INTEGER NOT NULL,    -- entry numbers
    published INTEGER NOT NULL, -- 0 until the first reports are queued
    finished INTEGER NOT NULL,  -- as published
    trouble TEXT,               -- why it is set aside
    wake_at INTEGER             -- when it next needs looking at
) STRICT;
CREATE INDEX game_by_wake ON game (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX game_by_umpire ON game (umpire);

CREATE TABLE seat (
    game INTEGER NOT NULL REFERENCES game,
    number INTEGER NOT NULL, -- its place among the position's sides, from 0
    name TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

-- A seat with no address is played by the computer.
CREATE TABLE player (
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    address TEXT NOT NULL,
    PRIMARY KEY (game, seat, address),
    FOREIGN KEY (game, seat) REFERENCES seat
) STRICT;
CREATE INDEX player_by_address ON player (address);

CREATE TABLE entry (
    game INTEGER NOT NULL REFERENCES game,
    number INTEGER NOT NULL CHECK (number > 0),
    parent INTEGER CHECK (parent < number),
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL, -- the next to play from here
    made_at INTEGER NOT NULL,
    rules_version INTEGER NOT NULL,
    seed TEXT NOT NULL, -- these two are for the turn played from here
    secret_seed TEXT NOT NULL,
    played TEXT CHECK (played IS NULL OR json_valid(played)), -- a turn's orders and dice
    position TEXT NOT NULL, -- with the last turn's events and rolls
    PRIMARY KEY (game, number),
    FOREIGN KEY (game, parent) REFERENCES entry
) STRICT;
CREATE TRIGGER entry_is_never_changed BEFORE UPDATE ON entry
BEGIN SELECT RAISE(ABORT, 'history only grows'); END;
CREATE TRIGGER entry_is_never_deleted BEFORE DELETE ON entry
BEGIN SELECT RAISE(ABORT, 'history only grows'); END;

-- The entries that players have had reports of.
CREATE TABLE publication (
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, entry),
    FOREIGN KEY (game, entry) REFERENCES entry
) STRICT;

CREATE TABLE orders (
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    text TEXT NOT NULL,        -- canonical, one a line
    complete INTEGER NOT NULL, -- they end the seat's turn
    held INTEGER NOT NULL,     -- WAIT
    dated INTEGER NOT NULL,    -- the Date of the mail that gave them
    filed_at INTEGER NOT NULL,
    unfiled TEXT NOT NULL,     -- the good orders of a mail that was not taken
    dropped TEXT NOT NULL,     -- those that an umpire's edit made impossible
    receipt TEXT,              -- JSON: what a report must say if it replaces the receipt
    PRIMARY KEY (game, entry, seat),
    FOREIGN KEY (game, entry) REFERENCES entry,
    FOREIGN KEY (game, seat) REFERENCES seat
) STRICT;

CREATE TABLE reply_key (
    token TEXT PRIMARY KEY,
    role TEXT NOT NULL CHECK (role IN ('player', 'umpire', 'observer', 'member')),
    game INTEGER REFERENCES game,
    entry INTEGER,
    seat INTEGER NOT NULL, -- -1 for all but players
    address TEXT NOT NULL, -- of an observer or member; else empty
    one_time INTEGER NOT NULL,
    revoked INTEGER NOT NULL,
    FOREIGN KEY (game, entry) REFERENCES entry
) STRICT;
CREATE INDEX reply_key_by_holder ON reply_key (game, seat, entry, address);

CREATE TABLE draft (
    token TEXT PRIMARY KEY REFERENCES reply_key,
    kind TEXT NOT NULL CHECK (kind IN ('mail', 'address', 'challenge')),
    sender TEXT NOT NULL,
    text TEXT NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;

CREATE TABLE mail_in (
    id INTEGER PRIMARY KEY, -- in order of arrival
    fingerprint TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    oversized INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('new', 'done', 'set aside')),
    game INTEGER REFERENCES game,
    outcome TEXT
) STRICT;
CREATE INDEX mail_in_open ON mail_in (state, id) WHERE state <> 'done';

-- Apart, so that marking a mail done does not write its megabytes again.
CREATE TABLE mail_in_raw (
    id INTEGER PRIMARY KEY REFERENCES mail_in,
    raw BLOB NOT NULL
) STRICT;

-- Mail that stays on a server, and need not be fetched again.
CREATE TABLE mail_seen (
    place TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    game INTEGER REFERENCES game,
    entry INTEGER,
    seat INTEGER NOT NULL,
    purpose TEXT NOT NULL CHECK (purpose IN ('report', 'call', 'notice', 'answer')),
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    message_id TEXT NOT NULL UNIQUE,
    token TEXT,
    queued_at INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('queued', 'sent', 'refused', 'cancelled')),
    attempts INTEGER NOT NULL,
    halted INTEGER NOT NULL DEFAULT 0, -- times that the server stopped at this mail
    next_at INTEGER NOT NULL,
    sent_at INTEGER,
    error TEXT
) STRICT;
CREATE INDEX outbox_queued ON outbox (halted, purpose = 'answer', id) WHERE state = 'queued';
CREATE INDEX outbox_unsent_by_game ON outbox (game) WHERE state IN ('queued', 'refused');
CREATE INDEX outbox_by_recipient ON outbox (recipient, queued_at);
CREATE INDEX outbox_answers ON outbox (queued_at) WHERE purpose = 'answer' AND state <> 'cancelled';
CREATE INDEX outbox_by_sending ON outbox (sent_at) WHERE sent_at IS NOT NULL;

CREATE TABLE outbox_raw (
    id INTEGER PRIMARY KEY REFERENCES outbox,
    raw BLOB NOT NULL
) STRICT;

CREATE TABLE person (
    address TEXT PRIMARY KEY,
    zone TEXT,
    stopped INTEGER NOT NULL,  -- STOP
    bounce TEXT,               -- why mail to this address last failed for good
    fruitless INTEGER NOT NULL -- answers in a row to mails that achieved nothing
) STRICT;

-- When the inbox and the outbox last worked, and the like.
CREATE TABLE home (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT;
