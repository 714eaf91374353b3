-- A session holds the solves of its profile and mode from its own id on, up to the next session's.
-- The solves before the first row are a session too.
CREATE TABLE sessions (
    id      INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    name    TEXT NOT NULL,   -- empty until it is given one
    stamp   INTEGER NOT NULL -- of the name
) STRICT;

CREATE INDEX sessions_by_profile ON sessions (profile, mode, id);

-- A solve that is deleted keeps its row, so that no backup brings it back.
CREATE TABLE deleted_solves (
    solve INTEGER PRIMARY KEY REFERENCES solves ON DELETE CASCADE
) STRICT;

INSERT OR IGNORE INTO sessions SELECT stamp + 1, profile, substr(topic, 9), '', 0
FROM choices WHERE topic GLOB 'session:*' ORDER BY profile DESC;

DELETE FROM choices WHERE topic GLOB 'session:*';
