-- A save for each mode, where a family of modes shared one. A saved race keeps its rivals.

ALTER TABLE save_steps RENAME TO old_steps;
ALTER TABLE saves RENAME TO old_saves;

CREATE TABLE saves (
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode     TEXT NOT NULL,
    seed     INTEGER NOT NULL,
    standing TEXT NOT NULL CHECK (standing IN ('first', 'repeat', 'unranked', 'void')),
    ms       INTEGER NOT NULL,
    recency  INTEGER NOT NULL, -- highest for the game that the profile played last
    title    TEXT NOT NULL,
    look     TEXT NOT NULL,
    setup    TEXT NOT NULL,
    PRIMARY KEY (profile, mode)
) STRICT;

-- A row for each step, so that saving one never rewrites those before it.
CREATE TABLE save_steps (
    profile INTEGER NOT NULL,
    mode    TEXT NOT NULL,
    number  INTEGER NOT NULL, -- from 1
    at      INTEGER NOT NULL,
    action  TEXT NOT NULL,
    PRIMARY KEY (profile, mode, number),
    FOREIGN KEY (profile, mode) REFERENCES saves ON DELETE CASCADE ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;

-- A whole copy, since a rival may come from a file, or from a profile that is deleted later.
CREATE TABLE save_rivals (
    profile INTEGER NOT NULL,
    mode    TEXT NOT NULL,
    number  INTEGER NOT NULL, -- from 1
    replay  TEXT NOT NULL,    -- as in a record file
    PRIMARY KEY (profile, mode, number),
    FOREIGN KEY (profile, mode) REFERENCES saves ON DELETE CASCADE ON UPDATE CASCADE
) STRICT;

-- OR IGNORE is for rows that come from a damaged file.
INSERT OR IGNORE INTO saves
SELECT profile, mode, seed, standing, ms, recency, title, look, setup FROM old_saves;

INSERT OR IGNORE INTO save_steps
SELECT profile, mode, number, at, action FROM old_steps JOIN old_saves USING (profile, family);

DROP TABLE old_steps;
DROP TABLE old_saves;

-- Set for a profile that was made anew, with no password, for the results of one lost to damage.
ALTER TABLE profiles ADD COLUMN is_stand_in INTEGER NOT NULL DEFAULT 0;

-- Cleared for a result that may set no best, however it was played.
ALTER TABLE results ADD COLUMN may_be_best INTEGER NOT NULL DEFAULT 1;

DROP TRIGGER keep_bests;

CREATE TRIGGER keep_bests AFTER INSERT ON results BEGIN
    INSERT INTO bests
    SELECT
        new.profile,
        new.mode,
        CASE WHEN counts THEN nullif(new.score, 0) END,
        CASE WHEN counts AND new.won THEN new.ms END,
        CASE WHEN counts AND new.won THEN new.moves END,
        new.score,
        new.stars,
        new.won
    FROM (SELECT new.may_be_best AND NOT (new.assisted OR new.repeat) AS counts)
    WHERE true
    ON CONFLICT (profile, mode) DO UPDATE SET
        score = coalesce(max(score, excluded.score), score, excluded.score),
        ms = coalesce(min(ms, excluded.ms), ms, excluded.ms),
        moves = coalesce(min(moves, excluded.moves), moves, excluded.moves),
        any_score = max(any_score, excluded.any_score),
        any_stars = max(any_stars, excluded.any_stars),
        any_win = max(any_win, excluded.any_win);
END;

-- A sliding puzzle's clock starts with the first slide, so a win in no time took only that one.
UPDATE results SET league = NULL, may_be_best = 0 WHERE mode GLOB 'slide-*' AND won AND ms = 0;

UPDATE bests SET (ms, moves) = (
    SELECT min(ms), min(moves) FROM results
    WHERE profile = bests.profile AND mode = bests.mode AND won AND league = 'clean'
)
WHERE mode GLOB 'slide-*' AND ms = 0;
