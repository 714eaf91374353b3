-- The session list of each sliding mode, until its player starts a new one. A finished solve has
-- a result too, which outlives the session. The id is the microsecond of the row's making.
CREATE TABLE solves (
    id      INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    seed    INTEGER NOT NULL,
    ending  TEXT NOT NULL CHECK (ending IN ('clean', 'paused', 'assisted', 'abandoned', 'repeat')),
    ms      INTEGER NOT NULL,
    moves   INTEGER NOT NULL
) STRICT;

CREATE INDEX solves_by_profile ON solves (profile, mode, id);
