-- name is empty until the owner gives one. owner_address is where a link to the owner's pages leads.
ALTER TABLE server ADD COLUMN name TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE server ADD COLUMN closed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE server ADD COLUMN owner_address TEXT COLLATE "C" NOT NULL DEFAULT '';

-- name_locked is 1 while the player has a name that the owner set.
ALTER TABLE players ADD COLUMN name_locked BIGINT NOT NULL DEFAULT 0;

-- The hashes of the keys that let the owner in. kind is 'link' or 'session'.
CREATE TABLE owner_keys (
    hash       TEXT COLLATE "C" PRIMARY KEY,
    kind       TEXT COLLATE "C" NOT NULL,
    local_only BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
