-- Ids are in hex, and times in Unix milliseconds.

CREATE TABLE profiles (
    id         TEXT PRIMARY KEY,
    secret     BLOB NOT NULL,
    name       TEXT NOT NULL,
    created_at INTEGER NOT NULL
);

CREATE TABLE prefs (
    profile TEXT NOT NULL,
    key     TEXT NOT NULL,
    value   TEXT NOT NULL,
    PRIMARY KEY (profile, key)
);

CREATE TABLE saves (
    profile  TEXT NOT NULL,
    game     TEXT NOT NULL,
    run_id   TEXT NOT NULL,
    score    INTEGER NOT NULL,
    caption  TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    file     BLOB NOT NULL,
    snapshot BLOB,
    PRIMARY KEY (profile, game)
);

CREATE TABLE results (
    id          TEXT PRIMARY KEY,
    run_id      TEXT NOT NULL,
    profile     TEXT NOT NULL,
    game        TEXT NOT NULL,
    board       TEXT NOT NULL,
    options     TEXT NOT NULL,
    course      TEXT NOT NULL,
    score       INTEGER NOT NULL,
    ticks       INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    summary     TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    file        BLOB NOT NULL
);
CREATE INDEX results_by_rank ON results (board, score DESC, finished_at, id);
CREATE INDEX results_by_profile ON results (profile, game, finished_at);

CREATE TABLE bests (
    profile TEXT NOT NULL,
    board   TEXT NOT NULL,
    score   INTEGER NOT NULL,
    PRIMARY KEY (profile, board)
);

CREATE TABLE assets (
    name TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

-- What waits to be sent to a server: a result or, with no result_id, the profile's name.
CREATE TABLE outbox (
    server    TEXT NOT NULL,
    queued_at INTEGER NOT NULL,
    profile   TEXT NOT NULL,
    result_id TEXT NOT NULL,
    PRIMARY KEY (server, queued_at, profile, result_id)
);

-- One row and one column: the device's best in Snake.
CREATE TABLE HIGH_SCORE (score INTEGER NOT NULL);
INSERT INTO HIGH_SCORE VALUES (0);
