-- Ids and hashes are in hex, and times in Unix milliseconds.
-- Text has the "C" collation, so that it sorts by its bytes as it does in SQLite.

-- One row, which counts the migrations that have been applied.
CREATE TABLE schema_version (
    version INTEGER
);
INSERT INTO schema_version (version) VALUES (0);

-- One row, with the server's identity and the last numbers that it gave out.
CREATE TABLE server (
    id          TEXT COLLATE "C" NOT NULL,
    address     TEXT COLLATE "C" NOT NULL,
    last_player BIGINT NOT NULL,
    last_score  BIGINT NOT NULL
);
INSERT INTO server (id, address, last_player, last_score) VALUES ('', '', 0, 0);

CREATE TABLE players (
    number     BIGINT PRIMARY KEY,
    id         TEXT COLLATE "C" NOT NULL UNIQUE,
    name       TEXT COLLATE "C" NOT NULL,
    banned     BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash   TEXT COLLATE "C" PRIMARY KEY,
    player BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

-- term is empty until the score is archived.
CREATE TABLE scores (
    id         BIGINT PRIMARY KEY,
    player     BIGINT NOT NULL,
    run_id     TEXT COLLATE "C" NOT NULL,
    board      TEXT COLLATE "C" NOT NULL,
    options    TEXT COLLATE "C" NOT NULL,
    score      BIGINT NOT NULL,
    summary    TEXT COLLATE "C" NOT NULL,
    term       TEXT COLLATE "C" NOT NULL,
    hidden     BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    file       BYTEA NOT NULL,
    UNIQUE (player, run_id)
);

-- Each player's best on each ladder. The score is negated so that one ascending
-- comparison of (minus_score, score_id) finds a page.
CREATE TABLE bests (
    player      BIGINT NOT NULL,
    ladder      TEXT COLLATE "C" NOT NULL,
    minus_score BIGINT NOT NULL,
    score_id    BIGINT NOT NULL,
    PRIMARY KEY (player, ladder)
);
CREATE INDEX bests_by_rank ON bests (ladder, minus_score, score_id);

-- How many of a ladder's bests fall in each range of scores; see tally.go.
CREATE TABLE tallies (
    ladder  TEXT COLLATE "C" NOT NULL,
    node    BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (ladder, node)
);

CREATE TABLE terms (
    name       TEXT COLLATE "C" PRIMARY KEY,
    ended_at   BIGINT NOT NULL,
    last_score BIGINT NOT NULL
);

-- The ids of deleted players who were banned, and of their runs that may not be
-- sent again.
CREATE TABLE barred (
    id TEXT COLLATE "C" PRIMARY KEY
);

-- No query calls these two functions. They are part of version 1 of the schema,
-- which is the same in every database.
CREATE FUNCTION unhex(text) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    AS $$ SELECT decode($1, 'hex') $$;
CREATE FUNCTION batch_rows(jsonb) RETURNS TABLE (value jsonb)
    LANGUAGE plpgsql IMMUTABLE ROWS 1
    AS $$ BEGIN RETURN QUERY SELECT jsonb_array_elements($1); END $$;
