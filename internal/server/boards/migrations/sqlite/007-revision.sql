-- revision changes with anything that a ladder shows, and never comes back; see revision.go.
-- A new score or player is not shown until it has a row in bests.
ALTER TABLE server ADD COLUMN revision TEXT NOT NULL DEFAULT '';
UPDATE server SET revision = hex(randomblob(12));

CREATE TRIGGER bests_inserted AFTER INSERT ON bests
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
CREATE TRIGGER bests_updated AFTER UPDATE ON bests
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
CREATE TRIGGER bests_deleted AFTER DELETE ON bests
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
CREATE TRIGGER scores_updated AFTER UPDATE ON scores
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
CREATE TRIGGER scores_deleted AFTER DELETE ON scores
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
CREATE TRIGGER players_updated AFTER UPDATE ON players
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
CREATE TRIGGER players_deleted AFTER DELETE ON players
    BEGIN UPDATE server SET revision = hex(randomblob(12)); END;
