BEGIN TRANSACTION;
CREATE TABLE aliases (id TEXT PRIMARY KEY, learner TEXT NOT NULL);
INSERT INTO "aliases" VALUES('072c78e6a1cc49ce9781c34ef63ce2bf','5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47');
INSERT INTO "aliases" VALUES('76d3c65ebbf346c5901a6576f636875c','');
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
    outcome TEXT NOT NULL,     -- clean, assisted, shown or wrong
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
    -- The memory after this day: NULL until it is asked for.
    stability REAL, difficulty REAL, accuracy REAL, due INTEGER,
    PRIMARY KEY (learner, rule, day)
) WITHOUT ROWID;
INSERT INTO "days" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','avinas.trick-winner',19675,1700000000.5,1,0,0.212,6.4133,0.0,19676);
INSERT INTO "days" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','ging.card-points',19676,1700086400.0,1,1,2.3065,2.11810397045901588342e+00,0.25,19678);
CREATE TABLE digests (learner TEXT PRIMARY KEY, text TEXT) WITHOUT ROWID;
CREATE TABLE learners (id TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "learners" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','Рута');
CREATE TABLE remembered (learner TEXT NOT NULL, key TEXT NOT NULL, time REAL NOT NULL, text TEXT);
INSERT INTO "remembered" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','pack',1700000100.0,'four-colour');
CREATE TABLE solved (
    learner TEXT, exercise TEXT,
    time REAL, tries INTEGER, id TEXT, outcome TEXT,  -- The first solution.
    found INTEGER,  -- How many of its tasks the learner has solved without being shown.
    PRIMARY KEY (learner, exercise)
) WITHOUT ROWID;
INSERT INTO "solved" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','quiz',1700086400.0,0,'a3','clean',1);
INSERT INTO "solved" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','trick-winner-1',1700000012.0,1,'a2','assisted',1);
CREATE TABLE tallies (
    learner TEXT, rule TEXT, clean INTEGER, assisted INTEGER, wrong INTEGER, shown INTEGER,
    logged INTEGER,  -- Counted or not. It only rises, so a cache can tell that it is stale.
    PRIMARY KEY (learner, rule)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','avinas.trick-winner',0,1,1,0,2);
INSERT INTO "tallies" VALUES('5f1c0e6a9d2b4c7e8a3f6b1d0c9e2a47','ging.card-points',1,0,0,0,1);
CREATE INDEX remembered_by_key ON remembered (learner, key, time);
CREATE INDEX attempts_by_time ON attempts (learner, time, tries);
CREATE INDEX attempts_by_rule ON attempts (learner, rule, time, tries);
CREATE INDEX attempts_by_exercise ON attempts (learner, exercise, time, tries);
CREATE INDEX attempts_by_task ON attempts (learner, exercise, task_hash, time, tries)
    WHERE counted AND task_hash IS NOT NULL;
COMMIT;
PRAGMA user_version = 2;
