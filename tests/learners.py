"""Nothing in the course changes the default learner now, but an earlier release's data may have."""


def make_default(journal, learner):
    """Takes an id, and returns its learner."""
    known = journal.find(learner)
    journal._database.write(lambda db: db.execute("UPDATE current SET learner = ?", (known.id,)))
    return known
