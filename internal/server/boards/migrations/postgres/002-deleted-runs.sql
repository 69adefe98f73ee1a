-- The runs whose scores their own players deleted, so that a device does not
-- take them for runs that never arrived.
CREATE TABLE deleted_runs (
    player BIGINT NOT NULL,
    run_id TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (player, run_id)
);
