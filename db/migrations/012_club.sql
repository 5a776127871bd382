-- Everyone who has played, umpired or asked to join. The id is in the name of one who has no other.
CREATE TABLE member (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE,
    standing TEXT NOT NULL DEFAULT 'guest'
        CHECK (standing IN ('guest', 'asking', 'refused', 'member', 'left')),
    since INTEGER NOT NULL DEFAULT 0, -- when he last came to that standing
    -- Anyone whom herald.conf lists is a member too, unless this is set.
    has_left INTEGER NOT NULL DEFAULT 0,
    wish TEXT,                        -- the name under which he asks to join
    name TEXT,
    folded TEXT UNIQUE,               -- the name, as names are compared
    quiet INTEGER NOT NULL DEFAULT 0, -- OFFERS OFF
    -- Of the turns in which he had a deadline. A missed one is not also late.
    turns INTEGER NOT NULL DEFAULT 0,
    late INTEGER NOT NULL DEFAULT 0,
    missed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX member_asking ON member (since) WHERE standing = 'asking';
INSERT OR IGNORE INTO member (address) SELECT address FROM player ORDER BY rowid;
CREATE TRIGGER player_is_known AFTER INSERT ON player BEGIN
    INSERT INTO member (address) VALUES (new.address) ON CONFLICT DO NOTHING;
END;

-- The turn in which it was last found without orders at the deadline.
ALTER TABLE seat ADD COLUMN overdue_turn INTEGER NOT NULL DEFAULT 0;
-- Those who resigned it or lost it by missing turns, parted by spaces.
ALTER TABLE seat ADD COLUMN quitters TEXT NOT NULL DEFAULT '';

-- Nobody in an older game was told that it might be shown to the world.
UPDATE game SET options = json_insert(options, '$.private', 'yes');

CREATE INDEX game_in_play ON game (name) WHERE NOT finished AND moved_to IS NULL;

-- How a game that is no campaign's battle ended. It outlasts the game, but not a rollback.
CREATE TABLE outcome (
    id INTEGER PRIMARY KEY,
    game INTEGER UNIQUE REFERENCES game ON DELETE SET NULL,
    origin INTEGER NOT NULL,   -- from its first seed, so that a copy of it is known for one
    entry INTEGER NOT NULL,
    at INTEGER NOT NULL,
    sequence INTEGER NOT NULL, -- orders those of one second
    title TEXT NOT NULL,
    winners TEXT NOT NULL,     -- the sides, one a line; none for a draw
    rated INTEGER NOT NULL
) STRICT;
CREATE INDEX outcome_by_origin ON outcome (origin);
CREATE INDEX outcome_in_order ON outcome (at, sequence);

CREATE TABLE placing (
    outcome INTEGER NOT NULL REFERENCES outcome ON DELETE CASCADE,
    team INTEGER NOT NULL,
    address TEXT NOT NULL,
    finish TEXT NOT NULL CHECK (finish IN ('won', 'drew', 'lost', 'quit')),
    PRIMARY KEY (outcome, team, address)
) STRICT, WITHOUT ROWID;
CREATE INDEX placing_by_address ON placing (address, finish);

CREATE TABLE reserve (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL,
    game INTEGER REFERENCES game ON DELETE CASCADE -- NULL for any
) STRICT;
CREATE UNIQUE INDEX reserve_once ON reserve (address, ifnull(game, 0));
CREATE INDEX reserve_by_game ON reserve (game);

-- Who has been offered a seat since it fell empty. An empty address stands for all the members.
CREATE TABLE seat_offer (
    game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    address TEXT NOT NULL,
    until INTEGER NOT NULL, -- it is kept for him until then
    PRIMARY KEY (game, seat, address)
) STRICT, WITHOUT ROWID;
INSERT INTO seat_offer SELECT game, number, '', 0 FROM seat WHERE offered;

-- What members can put their names to. A table is erased when its game starts.
CREATE TABLE contest (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    kind TEXT NOT NULL CHECK (kind IN ('table', 'league', 'knockout')),
    stage TEXT NOT NULL CHECK (stage IN ('open', 'playing', 'over')),
    owner TEXT,                -- NULL for the host
    title TEXT NOT NULL,
    umpire TEXT,
    options TEXT NOT NULL CHECK (json_valid(options)),
    places INTEGER NOT NULL,   -- the entrants with which a league begins
    at_once INTEGER NOT NULL,  -- the league games that a player may have
    closes_at INTEGER NOT NULL,
    scenario TEXT NOT NULL CHECK (json_valid(scenario)),
    map TEXT
) STRICT;

-- A league's player, or a table's chair.
CREATE TABLE entrant (
    contest INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    number INTEGER NOT NULL,
    chair TEXT,              -- a side, or a share such as red.Pritt
    address TEXT,            -- NULL for a chair that is free, and empty for the computer
    withdrawn INTEGER NOT NULL,
    told TEXT NOT NULL,      -- a digest of the last table that he was sent
    told_at INTEGER NOT NULL,
    forfeited INTEGER NOT NULL, -- the game by which he was withdrawn, or 0
    PRIMARY KEY (contest, number)
) STRICT;
CREATE INDEX entrant_by_address ON entrant (address);

-- A league's game, once it has been started.
CREATE TABLE fixture (
    contest INTEGER NOT NULL REFERENCES contest ON DELETE CASCADE,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    leg INTEGER NOT NULL,
    first INTEGER NOT NULL, -- entrants' numbers, by the scenario's order of sides
    second INTEGER NOT NULL,
    game INTEGER UNIQUE REFERENCES game ON DELETE SET NULL,
    score TEXT NOT NULL CHECK (score IN ('playing', 'first', 'second', 'draw', 'void')),
    PRIMARY KEY (contest, round, slot, leg)
) STRICT;
CREATE INDEX fixture_playing ON fixture (contest) WHERE score = 'playing';

-- The club's work that is waiting. The triggers below ask for it, so no way of changing a game can
-- leave the club behind.
CREATE TABLE chore (
    kind TEXT NOT NULL CHECK (kind IN
        ('result', 'seats', 'contest', 'digest', 'sweep', 'page', 'records', 'front')),
    subject INTEGER NOT NULL,         -- a game, a contest or 0
    at INTEGER NOT NULL,
    asked INTEGER NOT NULL DEFAULT 1, -- how often, so that none is lost while it is being done
    failed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX chore_by_time ON chore (at);

-- Inserting here asks for a chore. Those of the site are asked for only if `run` keeps one.
CREATE VIEW wanted AS SELECT kind, subject, at FROM chore;
CREATE TRIGGER chore_is_wanted INSTEAD OF INSERT ON wanted
WHEN new.kind NOT IN ('sweep', 'page', 'records', 'front')
    OR (SELECT value FROM home WHERE name = 'site')
BEGIN
    INSERT INTO chore (kind, subject, at) VALUES (new.kind, new.subject, new.at)
    ON CONFLICT DO UPDATE SET at = min(at, new.at), asked = asked + 1;
END;

CREATE TRIGGER game_is_imported AFTER INSERT ON game WHEN new.published BEGIN
    INSERT INTO wanted VALUES ('result', new.id, 1), ('page', new.id, 1), ('seats', new.id, 1);
END;
CREATE TRIGGER game_has_changed AFTER UPDATE OF published ON game
WHEN (old.published, old.options, old.moved_to) IS NOT (new.published, new.options, new.moved_to)
BEGIN
    INSERT INTO wanted SELECT 'page', new.id, 1
    UNION ALL SELECT 'result', new.id, 1 WHERE old.finished OR new.finished
    UNION ALL SELECT 'page', game, 1 FROM battle
        WHERE campaign = new.id AND (old.finished OR new.finished);
END;
CREATE TRIGGER game_is_deleted AFTER DELETE ON game BEGIN
    DELETE FROM chore WHERE subject = old.id AND kind IN ('result', 'seats', 'page');
    INSERT INTO wanted VALUES ('sweep', 0, 1);
END;
CREATE TRIGGER seat_has_changed AFTER UPDATE OF offered ON seat WHEN old.offered <> new.offered BEGIN
    INSERT INTO wanted VALUES ('seats', new.game, 1), ('page', new.game, 1);
END;

INSERT INTO wanted SELECT 'result', id, 1 FROM game WHERE finished;
