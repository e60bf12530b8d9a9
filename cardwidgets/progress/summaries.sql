-- These sum up `attempts`, and come out the same in whatever order the attempts arrive.

CREATE TABLE solved (
    learner TEXT, exercise TEXT,
    time REAL, tries INTEGER, id TEXT, outcome TEXT,  -- The first solution.
    found INTEGER,  -- How many of its tasks the learner has solved without being shown.
    PRIMARY KEY (learner, exercise)
) WITHOUT ROWID;

CREATE TABLE tallies (
    learner TEXT, rule TEXT, clean INTEGER, assisted INTEGER, wrong INTEGER, shown INTEGER,
    logged INTEGER,  -- Counted or not. It only rises, so a cache can tell that it is stale.
    PRIMARY KEY (learner, rule)
) WITHOUT ROWID;

CREATE TABLE days (
    learner TEXT, rule TEXT, day INTEGER, began REAL, rounds INTEGER, clean INTEGER,
    -- The memory after this day: NULL until it is asked for.
    stability REAL, difficulty REAL, accuracy REAL, due INTEGER,
    PRIMARY KEY (learner, rule, day)
) WITHOUT ROWID;

-- Unused. Version 2 has it, so a database without it would count as damaged.
CREATE TABLE digests (learner TEXT PRIMARY KEY, text TEXT) WITHOUT ROWID;
