-- A time of 0 means none.

ALTER TABLE game ADD COLUMN options TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(options));
ALTER TABLE game ADD COLUMN undone INTEGER NOT NULL DEFAULT 0; -- where ROLLFORWARD goes
ALTER TABLE game ADD COLUMN fixed_rolls TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN in_review INTEGER NOT NULL DEFAULT 0; -- the newest awaits APPROVE
ALTER TABLE game ADD COLUMN process INTEGER NOT NULL DEFAULT 0;   -- PROCESS was given

ALTER TABLE game ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN slipped INTEGER NOT NULL DEFAULT 0; -- seconds added for late reports
ALTER TABLE game ADD COLUMN remind_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN grace_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN grace_restarts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN stopped TEXT NOT NULL DEFAULT ''
    CHECK (stopped IN ('', 'umpire', 'missed', 'dispute', 'trouble'));
ALTER TABLE game ADD COLUMN stopped_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN stopped_until INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seat ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;  -- in a row
ALTER TABLE seat ADD COLUMN offered INTEGER NOT NULL DEFAULT 0; -- open to TAKEOVER
ALTER TABLE seat ADD COLUMN away_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN away_used INTEGER NOT NULL DEFAULT 0; -- seconds
ALTER TABLE seat ADD COLUMN draw_turn INTEGER NOT NULL DEFAULT 0; -- when it last offered a draw
ALTER TABLE seat ADD COLUMN dispute_turn INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seat_offered ON seat (game) WHERE offered;

CREATE TABLE observer (
    game INTEGER NOT NULL REFERENCES game,
    address TEXT NOT NULL,
    PRIMARY KEY (game, address)
) STRICT;
CREATE INDEX observer_by_address ON observer (address);

-- What players are told, and can ask for again: overrides, missed turns, changes of seat.
CREATE TABLE log (
    game INTEGER NOT NULL REFERENCES game,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    entry INTEGER, -- if given, it is kept back until that entry is published
    news TEXT NOT NULL CHECK (json_valid(news)),
    state TEXT NOT NULL CHECK (state IN ('new', 'told', 'void')),
    PRIMARY KEY (game, number),
    FOREIGN KEY (game, entry) REFERENCES entry
) STRICT;
CREATE INDEX log_new ON log (game, number) WHERE state = 'new';
