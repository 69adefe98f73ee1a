-- Live rooms. Package rooms gives each state its form. closes_at is when a room ends, or ended.
CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    host       INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    closes_at  INTEGER NOT NULL,
    state      BLOB NOT NULL
);
CREATE INDEX rooms_by_host ON rooms (host);
CREATE INDEX rooms_by_closing ON rooms (closes_at);

CREATE TABLE room_seats (
    code   TEXT NOT NULL,
    seat   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    state  BLOB NOT NULL,
    PRIMARY KEY (code, seat)
);
CREATE INDEX room_seats_by_player ON room_seats (player);

-- A run as far as it has been folded in from room_changes.
CREATE TABLE room_runs (
    code  TEXT NOT NULL,
    seat  INTEGER NOT NULL,
    round INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (code, seat, round)
);

-- The word lists that a room's host has sent.
CREATE TABLE room_lists (
    code   TEXT NOT NULL,
    hash   TEXT NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (code, hash)
);

-- The journal of recent moves and other changes, which every instance follows. It is short and is written many
-- times a second, so it has no index by room.
CREATE TABLE room_changes (
    id   INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    kind INTEGER NOT NULL,
    data BLOB
);

-- When each process that serves rooms last said that it was alive.
CREATE TABLE room_instances (
    id      TEXT PRIMARY KEY,
    seen_at INTEGER NOT NULL
);
