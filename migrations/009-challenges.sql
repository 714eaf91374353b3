-- How each race against a friend's line has ended. Only the first row of each challenge counts.
CREATE TABLE challenges (
    id        INTEGER PRIMARY KEY,
    profile   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    challenge TEXT NOT NULL,   -- the code, and the time of the game that was raced
    friend    TEXT NOT NULL,   -- the key of the name
    result    INTEGER NOT NULL CHECK (result IN (-1, 0, 1)) -- 1 is a win
) STRICT;

CREATE INDEX challenges_by_friend ON challenges (profile, friend, challenge, id);
