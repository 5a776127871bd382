-- A game that is one of a campaign's battles.
CREATE TABLE battle (
    game INTEGER PRIMARY KEY REFERENCES game,
    campaign INTEGER NOT NULL,
    entry INTEGER NOT NULL,  -- the campaign's, at which it opened
    number INTEGER NOT NULL, -- in the campaign's position
    state TEXT NOT NULL CHECK (state IN ('open', 'counted', 'void')),
    head INTEGER NOT NULL,   -- its own newest entry when it last ceased to be open
    paused INTEGER NOT NULL, -- with its campaign
    UNIQUE (campaign, entry, number),
    FOREIGN KEY (campaign, entry) REFERENCES entry
) STRICT;

-- The computer plays it, and its players get only the last report.
ALTER TABLE seat ADD COLUMN delegated INTEGER NOT NULL DEFAULT 0;

-- In a battle, the umpire has put someone here in place of the campaign's player.
ALTER TABLE seat ADD COLUMN stand_in INTEGER NOT NULL DEFAULT 0;

-- While it is not empty, orders are closed for the umpire to rate their arguments.
ALTER TABLE game ADD COLUMN hearing TEXT NOT NULL DEFAULT '' CHECK (hearing IN ('', 'open', 'done'));
ALTER TABLE game ADD COLUMN rulings TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(rulings));
