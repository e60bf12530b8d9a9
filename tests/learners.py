"""What tests need of a journal, and no page does."""

from cardwidgets.progress import summaries


def counts_by_rule(journal):
    return journal._read(None, summaries.counts_by_rule)


def counts_by_name(journal):
    return {each.name: journal.count(learner=each.id) for each in journal.learners()}


def make_default(journal, learner):
    """Takes an id, and returns its learner. An earlier release did this, and its data shows it."""
    known = journal.find(learner)
    journal._database.write(lambda db: db.execute("UPDATE current SET learner = ?", (known.id,)))
    return known
