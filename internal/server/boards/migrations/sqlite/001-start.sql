-- Ids and hashes are in hex, and times in Unix milliseconds.

-- One row, with the server's identity and the last numbers that it gave out.
CREATE TABLE server (
    id          TEXT NOT NULL,
    address     TEXT NOT NULL,
    last_player INTEGER NOT NULL,
    last_score  INTEGER NOT NULL
);
INSERT INTO server (id, address, last_player, last_score) VALUES ('', '', 0, 0);

CREATE TABLE players (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    banned     INTEGER NOT NULL,
    created_at INTEGER NOT NULL
);

CREATE TABLE tokens (
    hash   TEXT PRIMARY KEY,
    player INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- term is empty until the score is archived.
CREATE TABLE scores (
    id         INTEGER PRIMARY KEY,
    player     INTEGER NOT NULL,
    run_id     TEXT NOT NULL,
    board      TEXT NOT NULL,
    options    TEXT NOT NULL,
    score      INTEGER NOT NULL,
    summary    TEXT NOT NULL,
    term       TEXT NOT NULL,
    hidden     INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    file       BLOB NOT NULL,
    UNIQUE (player, run_id)
);

-- Each player's best on each ladder. The score is negated so that one ascending
-- comparison of (minus_score, score_id) finds a page.
CREATE TABLE bests (
    player      INTEGER NOT NULL,
    ladder      TEXT NOT NULL,
    minus_score INTEGER NOT NULL,
    score_id    INTEGER NOT NULL,
    PRIMARY KEY (player, ladder)
) WITHOUT ROWID;
CREATE INDEX bests_by_rank ON bests (ladder, minus_score, score_id);

-- How many of a ladder's bests fall in each range of scores; see tally.go.
CREATE TABLE tallies (
    ladder  TEXT NOT NULL,
    node    INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ladder, node)
) WITHOUT ROWID;

CREATE TABLE terms (
    name       TEXT PRIMARY KEY,
    ended_at   INTEGER NOT NULL,
    last_score INTEGER NOT NULL
);

-- The ids of deleted players who were banned, and of their runs that may not be
-- sent again.
CREATE TABLE barred (
    id TEXT PRIMARY KEY
) WITHOUT ROWID;
