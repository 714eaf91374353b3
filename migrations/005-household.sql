-- An avatar is counted from 1, and Guest has none. A colour is counted from 0.
ALTER TABLE profiles ADD COLUMN avatar INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD COLUMN colour INTEGER NOT NULL DEFAULT 6;

-- Each keeps the colour that its place in the list gave it.
UPDATE profiles SET (avatar, colour) = (
    SELECT count(*) % 16 + 1, count(*) % 10 FROM profiles AS earlier
    WHERE earlier.id != 0 AND earlier.name_key < profiles.name_key
) WHERE id != 0;

-- Set while a deleted profile can still be brought back. Its name_key is then no name's.
ALTER TABLE profiles ADD COLUMN deleted_at INTEGER;

-- Whether the next start skips the password. It did for everyone until now.
ALTER TABLE login ADD COLUMN stays INTEGER NOT NULL DEFAULT 1;

-- A daily deal's seed is its date.
CREATE INDEX results_by_seed ON results (seed);
