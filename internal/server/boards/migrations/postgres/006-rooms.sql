-- Live rooms. Package rooms gives each state its form. closes_at is when a room ends, or ended.
CREATE TABLE rooms (
    code       TEXT COLLATE "C" PRIMARY KEY,
    host       BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    closes_at  BIGINT NOT NULL,
    state      BYTEA NOT NULL
);
CREATE INDEX rooms_by_host ON rooms (host);
CREATE INDEX rooms_by_closing ON rooms (closes_at);

CREATE TABLE room_seats (
    code   TEXT COLLATE "C" NOT NULL,
    seat   BIGINT NOT NULL,
    player BIGINT NOT NULL,
    state  BYTEA NOT NULL,
    PRIMARY KEY (code, seat)
);
CREATE INDEX room_seats_by_player ON room_seats (player);

-- A run as far as it has been folded in from room_changes.
CREATE TABLE room_runs (
    code  TEXT COLLATE "C" NOT NULL,
    seat  BIGINT NOT NULL,
    round BIGINT NOT NULL,
    state BYTEA NOT NULL,
    PRIMARY KEY (code, seat, round)
);

-- The word lists that a room's host has sent.
CREATE TABLE room_lists (
    code   TEXT COLLATE "C" NOT NULL,
    hash   TEXT COLLATE "C" NOT NULL,
    packed BYTEA NOT NULL,
    PRIMARY KEY (code, hash)
);

-- The journal of recent moves and other changes, which every instance follows. It is short and is written many
-- times a second, so it has no index by room.
CREATE TABLE room_changes (
    id   BIGINT PRIMARY KEY,
    code TEXT COLLATE "C" NOT NULL,
    kind BIGINT NOT NULL,
    data BYTEA
);

-- When each process that serves rooms last said that it was alive.
CREATE TABLE room_instances (
    id      TEXT COLLATE "C" PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
