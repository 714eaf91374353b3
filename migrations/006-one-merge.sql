-- What a merge needs to tell the later of two states. A *stamp* is a microsecond since 1970, like
-- an id. 0 is a change from before stamps were kept, and less than 0 is no knowledge at all.

-- `name` is what the profile is called here, where it may have had to take a number. It keeps that
-- name once it has been made, named or played here.
ALTER TABLE profiles ADD COLUMN given_name TEXT NOT NULL DEFAULT '';
ALTER TABLE profiles ADD COLUMN holds_name INTEGER NOT NULL DEFAULT 1;
ALTER TABLE profiles ADD COLUMN name_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD COLUMN portrait_stamp INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD COLUMN password_stamp INTEGER NOT NULL DEFAULT 0;
-- Of its deletion, or of its being brought back.
ALTER TABLE profiles ADD COLUMN presence_stamp INTEGER NOT NULL DEFAULT 0;
-- An erased profile keeps a row with no name, so that no old backup can undo its deletion.
ALTER TABLE profiles ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;

-- A password is known to have held until the last thing that happened in this database. That is
-- given in milliseconds, so that any change with a real stamp is later.
UPDATE profiles SET
    given_name = name,
    presence_stamp = coalesce(deleted_at * 1000, 0),
    password_stamp = iif(password_hash IS NULL, 0, max(
        1, id / 1000, guessed_at, coalesce((SELECT max(id) FROM results), 0) / 1000
    ));

UPDATE profiles SET (name_stamp, portrait_stamp, password_stamp) = (-1, -1, -1) WHERE is_stand_in;
ALTER TABLE profiles DROP COLUMN is_stand_in;

-- Profiles that turned out to be one person. The youngest is the heir, and the others have no row.
CREATE TABLE joins (
    profile INTEGER PRIMARY KEY,
    heir    INTEGER NOT NULL CHECK (heir > profile AND profile > 0)
) STRICT;

-- What profiles have taken over from Guest: the id of a result, a match or a solve, the code of
-- a save, or the key of a photo or a tile set. The heir's own id stands for the takeover itself.
CREATE TABLE taken (
    item    ANY PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    stamp   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Whatever is older than its profile was Guest's.
INSERT OR IGNORE INTO taken
SELECT id, profile, profile FROM (
    SELECT id, profile FROM results
    UNION ALL SELECT id, profile FROM matches
    UNION ALL SELECT id, profile FROM solves
) WHERE id < profile AND profile != 0;

-- When a profile last chose an option (`option:KEY`) or a new session (`session:MODE`).
CREATE TABLE choices (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    topic   TEXT NOT NULL,
    stamp   INTEGER NOT NULL,
    PRIMARY KEY (profile, topic)
) STRICT, WITHOUT ROWID;

-- Games that were replaced before their end, so that no backup brings them back.
CREATE TABLE dropped_games (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    seed    INTEGER NOT NULL,
    stamp   INTEGER NOT NULL,
    steps   TEXT NOT NULL, -- [[at, action], ...]
    PRIMARY KEY (profile, mode, seed, stamp)
) STRICT, WITHOUT ROWID;

-- A mode may have several saves: one for each daily deal and level, and those from elsewhere.
ALTER TABLE save_steps RENAME TO old_steps;
ALTER TABLE save_rivals RENAME TO old_rivals;
ALTER TABLE saves RENAME TO old_saves;

CREATE TABLE saves (
    id       INTEGER PRIMARY KEY, -- means nothing in another database
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode     TEXT NOT NULL,
    seed     INTEGER NOT NULL,
    standing TEXT NOT NULL CHECK (standing IN ('first', 'repeat', 'unranked', 'void')),
    ms       INTEGER NOT NULL,
    recency  INTEGER NOT NULL, -- highest for the game that was played last
    stamp    INTEGER NOT NULL, -- of its beginning or its last step
    title    TEXT NOT NULL,
    look     TEXT NOT NULL,
    setup    TEXT NOT NULL
) STRICT;

-- A row for each step, so that saving one never rewrites those before it.
CREATE TABLE save_steps (
    save   INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 1
    at     INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (save, number)
) STRICT, WITHOUT ROWID;

-- A whole copy, since a rival may come from a file, or from a profile that is deleted later.
CREATE TABLE save_rivals (
    save   INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 1
    replay TEXT NOT NULL,    -- as in a record file
    PRIMARY KEY (save, number)
) STRICT;

-- The clock serves as a stamp: it is earlier than any real one, and tells two states apart.
INSERT INTO saves
SELECT rowid, profile, mode, seed, standing, ms, recency, ms, title, look, setup FROM old_saves;

INSERT INTO save_steps
SELECT old_saves.rowid, number, at, action FROM old_steps JOIN old_saves USING (profile, mode);

INSERT INTO save_rivals
SELECT old_saves.rowid, number, replay FROM old_rivals JOIN old_saves USING (profile, mode);

DROP TABLE old_steps;
DROP TABLE old_rivals;
DROP TABLE old_saves;

-- A profile may have sat in two seats of a match, as Guest did at each of two computers.
DROP INDEX matches_by_profile;
ALTER TABLE match_rivals RENAME TO old_rivals;
ALTER TABLE match_records RENAME TO old_records;
ALTER TABLE matches RENAME TO old_matches;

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
    UNIQUE (lineup, entrants, profile, seat)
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

INSERT INTO matches SELECT * FROM old_matches;
INSERT INTO match_rivals SELECT * FROM old_rivals;
INSERT INTO match_records SELECT * FROM old_records;

DROP TABLE old_rivals;
DROP TABLE old_records;
DROP TABLE old_matches;

-- What each result earns. Inserting a row improves its profile's bests by it.
CREATE VIEW earnings AS
SELECT
    id,
    profile,
    mode,
    CASE WHEN counts THEN nullif(score, 0) END AS score,
    CASE WHEN counts AND won THEN ms END AS ms,
    CASE WHEN counts AND won THEN moves END AS moves,
    score AS any_score,
    stars AS any_stars,
    won AS any_win
FROM (SELECT *, may_be_best AND NOT (assisted OR repeat) AS counts FROM results);

CREATE TRIGGER improve_bests INSTEAD OF INSERT ON earnings BEGIN
    INSERT INTO bests VALUES (
        new.profile, new.mode, new.score, new.ms, new.moves, new.any_score, new.any_stars, new.any_win
    )
    ON CONFLICT (profile, mode) DO UPDATE SET
        score = coalesce(max(score, excluded.score), score, excluded.score),
        ms = coalesce(min(ms, excluded.ms), ms, excluded.ms),
        moves = coalesce(min(moves, excluded.moves), moves, excluded.moves),
        any_score = max(any_score, excluded.any_score),
        any_stars = max(any_stars, excluded.any_stars),
        any_win = max(any_win, excluded.any_win);
END;

DROP TRIGGER keep_bests;

CREATE TRIGGER keep_bests AFTER INSERT ON results BEGIN
    INSERT INTO earnings SELECT * FROM earnings WHERE id = new.id;
END;

CREATE TRIGGER keep_heirs_bests AFTER UPDATE OF profile ON results BEGIN
    INSERT INTO earnings SELECT * FROM earnings WHERE id = new.id;
END;
