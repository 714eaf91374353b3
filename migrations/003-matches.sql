-- Versus. A match has a row for each profile that sat in it, rewritten after every round. Its id
-- is the microsecond of its first writing.

CREATE TABLE matches (
    id          INTEGER PRIMARY KEY,
    profile     INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    lineup      INTEGER NOT NULL, -- the number that the host drew
    entrants    TEXT NOT NULL,    -- as in a record file
    seat        INTEGER NOT NULL, -- from 0
    place       INTEGER NOT NULL, -- from 1
    won         INTEGER,          -- NULL: unfinished
    mode        TEXT,             -- of the first round; NULL if it was given up with none played
    title       TEXT NOT NULL,
    -- These three only grow, so they tell the later of two states of a match.
    rounds      INTEGER NOT NULL,
    given_up    INTEGER NOT NULL, -- how many seats have
    finished_at INTEGER NOT NULL,
    UNIQUE (lineup, entrants, profile)
) STRICT;

CREATE INDEX matches_by_profile ON matches (profile, finished_at, id, won);

-- Each seat that the profile did better or worse than.
CREATE TABLE match_rivals (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    here      INTEGER, -- the rival's profile. No foreign key: the score outlives it.
    name      TEXT NOT NULL,
    bot       INTEGER, -- its strength
    is_beaten INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

-- Apart from the matches, which stay small enough to read in bulk.
CREATE TABLE match_records (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    record   TEXT NOT NULL -- the text of a record file
) STRICT;
