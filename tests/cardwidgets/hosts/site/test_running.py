"""Code cells on the site, as far as they need no browser."""

import json
from pathlib import Path

import nbformat
import pytest

from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.site import running
from cardwidgets.hosts.site.visit import SiteVisit
from cardwidgets.hosts.web.code_cells import learners_cells
from cardwidgets.hosts.web.pages import read_page
from cardwidgets.progress import journal

SAMPLE = Path(__file__).parents[3] / "samples" / "cell-code-v1.json"


def opened(learner=""):
    """A function that sends the page's Python a message and gives its reply; and the first."""
    news, address = [], f"https://school.test/?learner={learner or journal().learner.id}"
    opening = {"open": "en/lesson", "page": 1, "address": address, "coding": True}
    visit = SiteVisit(journal(), Path(), {}, lambda *it: news.append(it[0]), opening)

    def send(**message):
        list(visit.receive({"page": 1, "cell": 0, **message}))
        return news[-1]

    return send, send(**opening)


def test_code_is_its_learners_and_is_not_run_by_coming_back():
    ann, ben = journal().learner.id, journal().add_learner("Ben").id
    source = "import cardwidgets; cardwidgets.check('card-points', lambda card: 0)"
    opened(ann)[0](code="keep", name="a.0", source=source)
    assert [opened(each)[1]["saved"] for each in (ann, ben)] == [{"a.0": source}, {}]
    assert journal().count(learner=ann) == 0 and source.encode() in journal().export(learner=ann)
    opened(ann)[0](code="keep", name="a.0", source=None)
    assert opened(ann)[1]["saved"] == {}


def test_version_1_is_read_and_a_newer_one_is_not_written_over():
    journal().remember("code.lesson.a.0", SAMPLE.read_text("utf-8"))
    journal().remember("code.lesson.b.0", newer := '{"version": 2}')
    send, first = opened()
    assert first["saved"] == {"a.0": "def winner(trick, trump):\n    return 0\n"}
    assert "newer" in send(code="keep", name="b.0", source="1")["refusal"]
    assert journal().recall("code.lesson.b.0") == newer


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("print('<b>'); 1 + 1", "&lt;b&gt;"),
        ("from rules import parse_cards\nparse_cards('KH')[0]", "king of hearts"),
        ("def f():\n    return 1 / 0\nf()", "Line 2, in f:\n    return 1 / 0"),
        ("x = 1\nif x\n  pass", "Line 2:\n    if x"),
        ("while True: pass", "Line 1:\n    while True: pass\nIt ran for too long"),
        ("print('x' * 10**6)", "printed so much"),
        ("input()", "does not work here"),
        ("raise SystemExit", "ended the cell"),
        ("from cardwidgets import check\ncheck('card-points', lambda card: 0).passed", "False"),
    ],
)
def test_a_cell_shows(source, shown, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 0.2 if "while" in source else 60)
    assert shown in opened()[0](code="run", source=source)["html"]


def test_a_quiet_run_passes_over_what_the_site_lacks_and_over_the_last_line():
    send, _first = opened()
    source = "import not_on_the_site\nseen = [1]\n@staticmethod\ndef f(): pass\nseen.append(2)"
    assert not send(code="run", source=source, quiet=True, shows=True)["failed"]
    assert (
        "([1], &#39;staticmethod&#39;)" in send(code="run", source="seen, type(f).__name__")["html"]
    )


@pytest.mark.parametrize("name", [it.name for it in shipped_lessons().glob("en/9[1-689]-python*")])
def test_no_host_is_given_a_cell_of_the_track_to_run_by_itself(name):
    english, russian = (read_page(shipped_lessons() / code / name) for code in ("en", "ru"))
    assert not any("check(" in source for source in english.code.values())
    assert "Press Start, at" not in english.body
    nbformat.validate(nbformat.reads(russian.notebook, 4))
    names = [learners_cells(json.loads(page.notebook)["cells"]) for page in (english, russian)]
    assert list(names[0].values()) == list(names[1].values()) != []
