ALTER TABLE results ADD COLUMN pace TEXT NOT NULL DEFAULT 'standard'
    CHECK (pace IN ('standard', 'easygoing', 'untimed'));

-- Only modes that rank by score have a pace.
DROP INDEX results_by_score;
CREATE INDEX results_by_score
    ON results (mode, league, pace, score DESC, ms, finished_at, id, profile);

-- A level's medal is for a win with no tool, which earlier ones may have been.
UPDATE results SET time_with_tools = ms + 10000 * coalesce((
    SELECT length(steps) - length(replace(replace(replace(steps,
        '{"hint"', '"hint"'), '{"bomb"', '"bomb"'), '{"refresh"', '"refresh"'))
    FROM records WHERE result = id
), 1) WHERE mode GLOB 'campaign-*';

-- With its trigger.
DROP VIEW earnings;

CREATE TABLE earlier_bests AS SELECT * FROM bests;
DROP TABLE bests;

CREATE TABLE bests (
    profile   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode      TEXT NOT NULL,
    score     INTEGER, -- of games that may be a best
    ms        INTEGER, -- of such games that were won
    moves     INTEGER, -- likewise
    any_score INTEGER NOT NULL,
    any_stars INTEGER NOT NULL,
    any_win   INTEGER NOT NULL,
    pace      TEXT NOT NULL DEFAULT 'standard',
    PRIMARY KEY (profile, mode, pace)
) STRICT, WITHOUT ROWID;

INSERT INTO bests SELECT *, 'standard' FROM earlier_bests WHERE profile IN (SELECT id FROM profiles);
DROP TABLE earlier_bests;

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
    won AS any_win,
    pace
FROM results;

CREATE TRIGGER improve_bests INSTEAD OF INSERT ON earnings BEGIN
    INSERT INTO bests VALUES (
        new.profile, new.mode, new.score, new.ms, new.moves, new.any_score, new.any_stars,
        new.any_win, new.pace
    )
    ON CONFLICT (profile, mode, pace) DO UPDATE SET
        score = coalesce(max(score, excluded.score), score, excluded.score),
        ms = coalesce(min(ms, excluded.ms), ms, excluded.ms),
        moves = coalesce(min(moves, excluded.moves), moves, excluded.moves),
        any_score = max(any_score, excluded.any_score),
        any_stars = max(any_stars, excluded.any_stars),
        any_win = max(any_win, excluded.any_win);
END;
