CREATE TABLE learners (id TEXT PRIMARY KEY, name TEXT NOT NULL);

-- One row: who is learning now, in every kernel.
CREATE TABLE current (learner TEXT NOT NULL);

-- A learner who was combined with another. Open pages and old exports still use the old id.
CREATE TABLE aliases (id TEXT PRIMARY KEY, learner TEXT NOT NULL);

-- The newest version of a key is its value. Older ones are what an import would have overwritten.
CREATE TABLE remembered (learner TEXT NOT NULL, key TEXT NOT NULL, time REAL NOT NULL, text TEXT);
CREATE INDEX remembered_by_key ON remembered (learner, key, time);

CREATE TABLE attempts (
    learner TEXT NOT NULL,
    id TEXT NOT NULL,
    time REAL NOT NULL,
    exercise TEXT NOT NULL,
    round TEXT NOT NULL,
    rule TEXT NOT NULL,
    task TEXT NOT NULL,
    answer TEXT NOT NULL,
    correct INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    revealed INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    seconds REAL NOT NULL,
    context TEXT NOT NULL,
    outcome TEXT NOT NULL,     -- clean, assisted or wrong
    task_hash INTEGER,         -- NULL in a drill
    counted INTEGER NOT NULL,  -- 0 if this task of this exercise had been solved before
    UNIQUE (id, learner)
);
CREATE INDEX attempts_by_time ON attempts (learner, time, tries);
CREATE INDEX attempts_by_rule ON attempts (learner, rule, time, tries);
CREATE INDEX attempts_by_exercise ON attempts (learner, exercise, time, tries);
CREATE INDEX attempts_by_task ON attempts (learner, exercise, task_hash, time, tries)
    WHERE counted AND task_hash IS NOT NULL;

-- The rest sums up `attempts`, and comes out the same in whatever order they arrive.

CREATE TABLE solved (
    learner TEXT, exercise TEXT, time REAL, tries INTEGER, id TEXT, clean INTEGER,
    PRIMARY KEY (learner, exercise)
) WITHOUT ROWID;

CREATE TABLE tallies (
    learner TEXT, rule TEXT, clean INTEGER, assisted INTEGER, wrong INTEGER,
    revision INTEGER,  -- Rises with every change, so that a stale schedule is not stored.
    PRIMARY KEY (learner, rule)
) WITHOUT ROWID;

CREATE TABLE days (
    learner TEXT, rule TEXT, day INTEGER, began REAL, rounds INTEGER, clean INTEGER,
    -- The schedule after this day: NULL until it is asked for.
    stability REAL, difficulty REAL, accuracy REAL, due REAL,
    PRIMARY KEY (learner, rule, day)
) WITHOUT ROWID;

CREATE TRIGGER note_solution AFTER INSERT ON attempts WHEN new.outcome != 'wrong' BEGIN
    INSERT INTO solved
    VALUES (new.learner, new.exercise, new.time, new.tries, new.id, new.outcome = 'clean')
    ON CONFLICT (learner, exercise) DO UPDATE
    SET time = excluded.time, tries = excluded.tries, id = excluded.id, clean = excluded.clean
    WHERE (excluded.time, excluded.tries, excluded.id) < (time, tries, id);
END;

-- Inserting here adds an attempt to the sums `weight` times: 1, 0, or -1 to take it out again.
CREATE VIEW counting (learner, rule, time, tries, outcome, weight) AS SELECT 0, 0, 0, 0, 0, 0;

CREATE TRIGGER add_to_sums INSTEAD OF INSERT ON counting BEGIN
    INSERT INTO tallies VALUES (
        new.learner, new.rule, new.weight * (new.outcome = 'clean'),
        new.weight * (new.outcome = 'assisted'), new.weight * (new.outcome = 'wrong'), 0
    )
    ON CONFLICT (learner, rule) DO UPDATE
    SET clean = clean + excluded.clean, assisted = assisted + excluded.assisted,
        wrong = wrong + excluded.wrong, revision = revision + 1;

    INSERT INTO days (learner, rule, day, began, rounds, clean) VALUES (
        new.learner, new.rule, CAST(new.time / 86400 AS INTEGER), new.time,
        new.weight * (new.tries = 0), new.weight * (new.outcome = 'clean')
    )
    ON CONFLICT (learner, rule, day) DO UPDATE
    SET began = min(began, excluded.began), rounds = rounds + excluded.rounds,
        clean = clean + excluded.clean;

    UPDATE days SET due = NULL
    WHERE learner = new.learner AND rule = new.rule AND day >= CAST(new.time / 86400 AS INTEGER)
        AND due IS NOT NULL;
END;

CREATE TRIGGER count_attempt AFTER INSERT ON attempts BEGIN
    INSERT INTO counting
    VALUES (new.learner, new.rule, new.time, new.tries, new.outcome, new.counted);
END;

CREATE TRIGGER recount_attempt AFTER UPDATE OF counted ON attempts BEGIN
    INSERT INTO counting
    VALUES (new.learner, new.rule, new.time, new.tries, new.outcome, new.counted - old.counted);
END;
