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

INSERT INTO saves
SELECT profile, mode, seed, standing, ms, recency, title, look, setup FROM old_saves;

INSERT INTO save_steps
SELECT profile, mode, number, at, action FROM old_steps JOIN old_saves USING (profile, family);

DROP TABLE old_steps;
DROP TABLE old_saves;
