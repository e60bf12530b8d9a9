BEGIN TRANSACTION;
CREATE TABLE aliases (id TEXT PRIMARY KEY, learner TEXT NOT NULL);
INSERT INTO "aliases" VALUES('a223b120023b4b47b535dbc0814fe48d','5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47');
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
INSERT INTO "attempts" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','a1',1700000000.5,'trick-winner-1','r1','avinas.trick-winner','trump ♥; trick A♠ 10♠ Q♦ K♠','A♠',0,0,0,0,8.5,'{}','wrong',1907883461,1);
INSERT INTO "attempts" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','a2',1700000012.0,'trick-winner-1','r1','avinas.trick-winner','trump ♥; trick A♠ 10♠ Q♦ K♠','Q♦',1,1,0,1,11.5,'{}','assisted',1907883461,1);
INSERT INTO "attempts" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','a3',1700086400.0,'quiz','r2','ging.card-points','hand A♥ K♥ 10♥ 7♣','31',1,0,0,0,6.0,'{"question": 1, "sitting": 1}','clean',NULL,1);
CREATE TABLE current (learner TEXT NOT NULL);
INSERT INTO "current" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47');
CREATE TABLE days (
    learner TEXT, rule TEXT, day INTEGER, began REAL, rounds INTEGER, clean INTEGER,
    -- The schedule after this day: NULL until it is asked for.
    stability REAL, difficulty REAL, accuracy REAL, due REAL,
    PRIMARY KEY (learner, rule, day)
) WITHOUT ROWID;
INSERT INTO "days" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','avinas.trick-winner',19675,1700000000.5,1,0,0.212,6.4133,0.0,1700086400.5);
INSERT INTO "days" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','ging.card-points',19676,1700086400.0,1,1,2.3065,2.11810397045901588342e+00,0.25,1700259200.0);
CREATE TABLE learners (id TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "learners" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','Рута');
CREATE TABLE remembered (learner TEXT NOT NULL, key TEXT NOT NULL, time REAL NOT NULL, text TEXT);
INSERT INTO "remembered" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','pack',1700000100.0,'four-colour');
CREATE TABLE solved (
    learner TEXT, exercise TEXT, time REAL, tries INTEGER, id TEXT, clean INTEGER,
    PRIMARY KEY (learner, exercise)
) WITHOUT ROWID;
INSERT INTO "solved" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','quiz',1700086400.0,0,'a3',1);
INSERT INTO "solved" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','trick-winner-1',1700000012.0,1,'a2',0);
CREATE TABLE tallies (
    learner TEXT, rule TEXT, clean INTEGER, assisted INTEGER, wrong INTEGER,
    revision INTEGER,  -- Rises with every change, so that a stale schedule is not stored.
    PRIMARY KEY (learner, rule)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','avinas.trick-winner',0,1,1,1);
INSERT INTO "tallies" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','ging.card-points',1,0,0,0);
CREATE INDEX remembered_by_key ON remembered (learner, key, time);
CREATE INDEX attempts_by_time ON attempts (learner, time, tries);
CREATE INDEX attempts_by_rule ON attempts (learner, rule, time, tries);
CREATE INDEX attempts_by_exercise ON attempts (learner, exercise, time, tries);
CREATE INDEX attempts_by_task ON attempts (learner, exercise, task_hash, time, tries)
    WHERE counted AND task_hash IS NOT NULL;
CREATE TRIGGER note_solution AFTER INSERT ON attempts WHEN new.outcome != 'wrong' BEGIN
    INSERT INTO solved
    VALUES (new.learner, new.exercise, new.time, new.tries, new.id, new.outcome = 'clean')
    ON CONFLICT (learner, exercise) DO UPDATE
    SET time = excluded.time, tries = excluded.tries, id = excluded.id, clean = excluded.clean
    WHERE (excluded.time, excluded.tries, excluded.id) < (time, tries, id);
END;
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
COMMIT;
PRAGMA user_version = 1;
