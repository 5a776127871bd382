-- A debate comes between the close of orders and the umpire's hearing. A CHECK cannot be changed,
-- so the column is made again.
ALTER TABLE game RENAME COLUMN hearing TO old_hearing;
ALTER TABLE game ADD COLUMN hearing TEXT NOT NULL DEFAULT ''
    CHECK (hearing IN ('', 'debate', 'debated', 'open', 'done'));
UPDATE game SET hearing = old_hearing;
ALTER TABLE game DROP COLUMN old_hearing;

-- The sides that have answered in the debate, parted by spaces.
ALTER TABLE game ADD COLUMN debaters TEXT NOT NULL DEFAULT '';
-- Of a campaign's battle: a side, and then the RESULT that it has sent for the other to confirm.
ALTER TABLE game ADD COLUMN claim TEXT NOT NULL DEFAULT '';
-- When the umpire was last reminded of a review or a dispute.
ALTER TABLE game ADD COLUMN nudged_at INTEGER NOT NULL DEFAULT 0;
-- An older game's review waits for its umpire for as long as it ever did.
UPDATE game SET options = json_insert(options, '$.patience', '0');
