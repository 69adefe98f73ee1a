-- The runs whose scores their own players deleted, so that a device does not
-- take them for runs that never arrived.
CREATE TABLE deleted_runs (
    player INTEGER NOT NULL,
    run_id TEXT NOT NULL,
    PRIMARY KEY (player, run_id)
) WITHOUT ROWID;
