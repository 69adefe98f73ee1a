-- The players whose games the server keeps. revision rises with each change to their items.
CREATE TABLE kept_players (
    player   BIGINT PRIMARY KEY,
    secret   TEXT COLLATE "C" NOT NULL,
    code     TEXT COLLATE "C" NOT NULL UNIQUE,
    revision BIGINT NOT NULL,
    -- Any revision between these two was made before the player was kept afresh, or was undone by loading a backup.
    lost_after  BIGINT NOT NULL,
    lost_before BIGINT NOT NULL
);

-- revision is the player's when the item was written. An item of size 0 marks a removal.
CREATE TABLE kept_items (
    player   BIGINT NOT NULL,
    name     TEXT COLLATE "C" NOT NULL,
    revision BIGINT NOT NULL,
    hash     TEXT COLLATE "C" NOT NULL,
    size     BIGINT NOT NULL,
    value    BYTEA,
    PRIMARY KEY (player, name)
);
