-- Moments (`*_at`) are milliseconds since 1970, UTC; `ms` and `at` are milliseconds of play.
-- A `mode` is a game code without its seed. Setups and actions are JSON, as in a record file.
-- Profiles and results take the microsecond of their making as id, so that no two databases give
-- one id to different things, and a backup can be merged in.

CREATE TABLE profiles (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE, -- the name without case or Unicode form
    password_hash TEXT,                 -- Argon2id, as a PHC string
    wrong_guesses INTEGER NOT NULL DEFAULT 0,
    guessed_at    INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Guest.
INSERT INTO profiles (id, name, name_key) VALUES (0, '', '');

-- Who stays logged in.
CREATE TABLE login (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
) STRICT;

CREATE TABLE seen_deals (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    seed    INTEGER NOT NULL,
    PRIMARY KEY (profile, mode, seed)
) STRICT, WITHOUT ROWID;

CREATE TABLE saves (
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    family   TEXT NOT NULL,
    mode     TEXT NOT NULL,
    seed     INTEGER NOT NULL,
    standing TEXT NOT NULL CHECK (standing IN ('first', 'repeat', 'unranked', 'void')),
    ms       INTEGER NOT NULL,
    recency  INTEGER NOT NULL, -- highest for the game that the profile played last
    title    TEXT NOT NULL,
    look     TEXT NOT NULL,
    setup    TEXT NOT NULL,
    PRIMARY KEY (profile, family)
) STRICT;

-- A row for each step, so that saving one never rewrites those before it.
CREATE TABLE save_steps (
    profile INTEGER NOT NULL,
    family  TEXT NOT NULL,
    number  INTEGER NOT NULL, -- from 1
    at      INTEGER NOT NULL,
    action  TEXT NOT NULL,
    PRIMARY KEY (profile, family, number),
    FOREIGN KEY (profile, family) REFERENCES saves ON DELETE CASCADE ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    profile     INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode        TEXT NOT NULL,
    seed        INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    ms          INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    stars       INTEGER NOT NULL,
    stage       INTEGER NOT NULL,
    repeat      INTEGER NOT NULL,
    league      TEXT CHECK (league IN ('clean', 'assisted')), -- NULL: on no leaderboard
    finished_at INTEGER NOT NULL,
    daily_win   TEXT -- the date, if this won a daily deal on its own day
) STRICT;

-- Each holds all that its query reads, so a long history costs one pass over a part of an index.
CREATE INDEX results_by_score ON results (mode, league, score DESC, ms, finished_at, id, profile);
CREATE INDEX results_by_time ON results (mode, league, won, ms, finished_at, id, profile);
CREATE INDEX results_by_moves ON results (mode, league, won, moves, ms, finished_at, id, profile);
CREATE INDEX results_by_profile ON results (profile, mode, finished_at, id, won, ms, league);
CREATE INDEX daily_wins ON results (profile, mode, daily_win) WHERE daily_win IS NOT NULL;

-- Apart from the results, which stay small enough to read in bulk.
CREATE TABLE records (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    title  TEXT NOT NULL,
    look   TEXT NOT NULL,
    setup  TEXT NOT NULL,
    steps  TEXT NOT NULL -- [[at, action], ...]
) STRICT;

-- What Home and the level map show, kept by the trigger below.
CREATE TABLE bests (
    profile   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode      TEXT NOT NULL,
    score     INTEGER, -- of games neither assisted nor repeated
    ms        INTEGER, -- of such games that were won
    moves     INTEGER, -- likewise
    any_score INTEGER NOT NULL,
    any_stars INTEGER NOT NULL,
    any_win   INTEGER NOT NULL,
    PRIMARY KEY (profile, mode)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER keep_bests AFTER INSERT ON results BEGIN
    INSERT INTO bests VALUES (
        new.profile,
        new.mode,
        CASE WHEN NOT (new.assisted OR new.repeat) THEN nullif(new.score, 0) END,
        CASE WHEN NOT (new.assisted OR new.repeat) AND new.won THEN new.ms END,
        CASE WHEN NOT (new.assisted OR new.repeat) AND new.won THEN new.moves END,
        new.score,
        new.stars,
        new.won
    )
    ON CONFLICT (profile, mode) DO UPDATE SET
        score = coalesce(max(score, excluded.score), score, excluded.score),
        ms = coalesce(min(ms, excluded.ms), ms, excluded.ms),
        moves = coalesce(min(moves, excluded.moves), moves, excluded.moves),
        any_score = max(any_score, excluded.any_score),
        any_stars = max(any_stars, excluded.any_stars),
        any_win = max(any_win, excluded.any_win);
END;
