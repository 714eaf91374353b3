-- Made from the migrations by a test in src/store/tests/versions.rs.

CREATE TABLE profiles (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE, -- the name without case or Unicode form
    password_hash TEXT,                 -- Argon2id, as a PHC string
    wrong_guesses INTEGER NOT NULL DEFAULT 0,
    guessed_at    INTEGER NOT NULL DEFAULT 0
, avatar INTEGER NOT NULL DEFAULT 0, colour INTEGER NOT NULL DEFAULT 6, deleted_at INTEGER, given_name TEXT NOT NULL DEFAULT '', holds_name INTEGER NOT NULL DEFAULT 1, name_stamp INTEGER NOT NULL DEFAULT 0, portrait_stamp INTEGER NOT NULL DEFAULT 0, password_stamp INTEGER NOT NULL DEFAULT 0, presence_stamp INTEGER NOT NULL DEFAULT 0, is_erased INTEGER NOT NULL DEFAULT 0) STRICT;

CREATE TABLE login (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
, stays INTEGER NOT NULL DEFAULT 1) STRICT;

CREATE TABLE seen_deals (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    seed    INTEGER NOT NULL,
    PRIMARY KEY (profile, mode, seed)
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
, may_be_best INTEGER NOT NULL DEFAULT 1, ruling TEXT NOT NULL DEFAULT 'clean'
    CHECK (ruling IN ('clean', 'paused', 'assisted', 'repeat', 'unranked')), time_with_tools INTEGER NOT NULL DEFAULT 0, pace TEXT NOT NULL DEFAULT 'standard'
    CHECK (pace IN ('standard', 'easygoing', 'untimed'))) STRICT;

CREATE INDEX results_by_time ON results (mode, league, won, ms, finished_at, id, profile);

CREATE INDEX results_by_moves ON results (mode, league, won, moves, ms, finished_at, id, profile);

CREATE INDEX daily_wins ON results (profile, mode, daily_win) WHERE daily_win IS NOT NULL;

CREATE TABLE records (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    title  TEXT NOT NULL,
    look   TEXT NOT NULL,
    setup  TEXT NOT NULL,
    steps  TEXT NOT NULL -- [[at, action], ...]
) STRICT;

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

CREATE INDEX results_by_seed ON results (seed);

CREATE TABLE joins (
    profile INTEGER PRIMARY KEY,
    heir    INTEGER NOT NULL CHECK (heir > profile AND profile > 0)
) STRICT;

CREATE TABLE taken (
    item    ANY PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    stamp   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE choices (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    topic   TEXT NOT NULL,
    stamp   INTEGER NOT NULL,
    PRIMARY KEY (profile, topic)
) STRICT, WITHOUT ROWID;

CREATE TABLE dropped_games (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    seed    INTEGER NOT NULL,
    stamp   INTEGER NOT NULL,
    steps   TEXT NOT NULL, -- [[at, action], ...]
    PRIMARY KEY (profile, mode, seed, stamp)
) STRICT, WITHOUT ROWID;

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
, pauses INTEGER NOT NULL DEFAULT 0, begun_on TEXT) STRICT;

CREATE TABLE save_steps (
    save   INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 1
    at     INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (save, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE save_rivals (
    save   INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 1
    replay TEXT NOT NULL,    -- as in a record file
    PRIMARY KEY (save, number)
) STRICT;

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
    finished_at INTEGER NOT NULL, is_draw INTEGER NOT NULL DEFAULT 0,
    UNIQUE (lineup, entrants, profile, seat)
) STRICT;

CREATE INDEX matches_by_profile ON matches (profile, finished_at, id, won);

CREATE TABLE match_rivals (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    here      INTEGER, -- the rival's profile. No foreign key: the score outlives it.
    name      TEXT NOT NULL,
    bot       INTEGER, -- its strength
    is_beaten INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE match_records (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    record   TEXT NOT NULL -- the text of a record file
) STRICT;

CREATE TRIGGER keep_bests AFTER INSERT ON results BEGIN
    INSERT INTO earnings SELECT * FROM earnings WHERE id = new.id;
END;

CREATE TRIGGER keep_heirs_bests AFTER UPDATE OF profile ON results BEGIN
    INSERT INTO earnings SELECT * FROM earnings WHERE id = new.id;
END;

CREATE INDEX results_by_profile ON results (profile, mode, finished_at, id, won, ruling);

CREATE INDEX results_by_time_with_tools
    ON results (mode, league, won, time_with_tools, ms, finished_at, id, profile);

CREATE TABLE seen_boards (
    profile     INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (profile, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE INDEX seen_deals_by_seed ON seen_deals (profile, seed);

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

CREATE INDEX results_by_score
    ON results (mode, league, pace, score DESC, ms, finished_at, id, profile);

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

CREATE TABLE challenges (
    id        INTEGER PRIMARY KEY,
    profile   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    challenge TEXT NOT NULL,   -- the code, and the time of the game that was raced
    friend    TEXT NOT NULL,   -- the key of the name
    result    INTEGER NOT NULL CHECK (result IN (-1, 0, 1)) -- 1 is a win
) STRICT;

CREATE INDEX challenges_by_friend ON challenges (profile, friend, challenge, id);

CREATE TABLE sessions (
    id      INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    name    TEXT NOT NULL,   -- empty until it is given one
    stamp   INTEGER NOT NULL -- of the name
) STRICT;

CREATE INDEX sessions_by_profile ON sessions (profile, mode, id);

CREATE TABLE deleted_solves (
    solve INTEGER PRIMARY KEY REFERENCES solves ON DELETE CASCADE
) STRICT;

INSERT INTO profiles (id, name, name_key) VALUES (0, '', '');
