-- The players whose games the server keeps. revision rises with each change to their items.
CREATE TABLE kept_players (
    player   INTEGER PRIMARY KEY,
    secret   TEXT NOT NULL,
    code     TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    -- Any revision between these two was made before the player was kept afresh, or was undone by loading a backup.
    lost_after  INTEGER NOT NULL,
    lost_before INTEGER NOT NULL
);

-- revision is the player's when the item was written. An item of size 0 marks a removal.
CREATE TABLE kept_items (
    player   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    revision INTEGER NOT NULL,
    hash     TEXT NOT NULL,
    size     INTEGER NOT NULL,
    value    BLOB,
    PRIMARY KEY (player, name)
);
