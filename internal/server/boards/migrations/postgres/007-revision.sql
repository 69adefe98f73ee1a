-- revision changes with anything that a ladder shows, and never comes back; see revision.go.
-- A new score or player is not shown until it has a row in bests.
ALTER TABLE server ADD COLUMN revision TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE server SET revision = txid_current() || ' ' || extract(epoch FROM now());

-- The text is the same throughout a transaction, so a long one writes it only once.
-- It has the time, because a restored or promoted database may give out a transaction's number again.
CREATE FUNCTION revise() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    DECLARE
        fresh TEXT := txid_current() || ' ' || extract(epoch FROM now());
    BEGIN
        UPDATE server SET revision = fresh WHERE revision <> fresh;
        RETURN NULL;
    END $$;

CREATE TRIGGER bests_changed AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON bests
    FOR EACH STATEMENT EXECUTE FUNCTION revise();
CREATE TRIGGER scores_changed AFTER UPDATE OR DELETE OR TRUNCATE ON scores
    FOR EACH STATEMENT EXECUTE FUNCTION revise();
CREATE TRIGGER players_changed AFTER UPDATE OR DELETE OR TRUNCATE ON players
    FOR EACH STATEMENT EXECUTE FUNCTION revise();
