-- What the judge said of each result. `repeat`, `league` and `may_be_best` follow from it.
ALTER TABLE results ADD COLUMN ruling TEXT NOT NULL DEFAULT 'clean'
    CHECK (ruling IN ('clean', 'paused', 'assisted', 'repeat', 'unranked'));
-- What the Daily ranks by: 10 s more for each hint, bomb and refresh.
ALTER TABLE results ADD COLUMN time_with_tools INTEGER NOT NULL DEFAULT 0;

DROP INDEX results_by_profile;

UPDATE results SET
    ruling = CASE
        WHEN league IS NULL THEN 'unranked'
        WHEN repeat THEN 'repeat'
        WHEN assisted THEN 'assisted'
        ELSE 'clean'
    END,
    may_be_best = may_be_best AND NOT (assisted OR repeat),
    -- Taking one character out of each tool's name counts them, even in a garbled log.
    time_with_tools = ms + 10000 * coalesce(iif(mode = 'classic' OR mode GLOB 'special-*', (
        SELECT length(steps) - length(replace(replace(replace(steps,
            '{"hint"', '"hint"'), '{"bomb"', '"bomb"'), '{"refresh"', '"refresh"'))
        FROM records WHERE result = id
    ), 0), 0);

CREATE INDEX results_by_profile ON results (profile, mode, finished_at, id, won, ruling);
CREATE INDEX results_by_time_with_tools
    ON results (mode, league, won, time_with_tools, ms, finished_at, id, profile);

-- With its trigger, and now with no rule of its own.
DROP VIEW earnings;

CREATE VIEW earnings AS
SELECT
    id,
    profile,
    mode,
    CASE WHEN may_be_best THEN nullif(score, 0) END AS score,
    CASE WHEN may_be_best AND won THEN ms END AS ms,
    CASE WHEN may_be_best AND won THEN moves END AS moves,
    score AS any_score,
    stars AS any_stars,
    won AS any_win
FROM results;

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

-- Of the board in hand, with the one that a kill would be. A game that has run has had one.
ALTER TABLE saves ADD COLUMN pauses INTEGER NOT NULL DEFAULT 0;
-- The local date.
ALTER TABLE saves ADD COLUMN begun_on TEXT;
UPDATE saves SET pauses = ms > 0;

-- A deal is also known by its board, whatever code gave it.
CREATE TABLE seen_boards (
    profile     INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (profile, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE INDEX seen_deals_by_seed ON seen_deals (profile, seed);

-- `won` is then NULL, as for a match that is unfinished.
ALTER TABLE matches ADD COLUMN is_draw INTEGER NOT NULL DEFAULT 0;

-- A match on one machine. Each round and each sitting has a new row, so steps are only ever added.
CREATE TABLE saved_matches (
    id      INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    here    INTEGER,          -- the profile of a second person at the screen
    lineup  INTEGER NOT NULL, -- as in `matches`
    record  TEXT NOT NULL,    -- the text of a record file, with the rounds that are over
    chosen  TEXT,             -- the map of the later rounds; NULL: any
    map     TEXT,             -- of the round in hand; NULL between rounds
    ms      INTEGER NOT NULL
) STRICT;

CREATE TABLE saved_match_steps (
    saved_match INTEGER NOT NULL REFERENCES saved_matches ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    step        TEXT NOT NULL,
    PRIMARY KEY (saved_match, seat, number)
) STRICT, WITHOUT ROWID;
