from uuid import uuid4

import pytest

from cardwidgets.progress import journal


@pytest.fixture(autouse=True)
def newcomer(course, monkeypatch):
    """The launcher is shared, so a test that plays needs a learner with no game and no settings."""
    monkeypatch.setenv("CARDSCHOOL_HOME", str(course.home))
    before = journal().learner.id
    journal().switch(journal().add_learner(f"Player {uuid4().hex[:8]}").id)
    yield
    journal().switch(before)
