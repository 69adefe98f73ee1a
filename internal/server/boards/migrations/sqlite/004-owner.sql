-- name is empty until the owner gives one. owner_address is where a link to the owner's pages leads.
ALTER TABLE server ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE server ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE server ADD COLUMN owner_address TEXT NOT NULL DEFAULT '';

-- name_locked is 1 while the player has a name that the owner set.
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;

-- The hashes of the keys that let the owner in. kind is 'link' or 'session'.
CREATE TABLE owner_keys (
    hash       TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    local_only INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;
