"""What must hold of every notebook, in every language."""

import re
from collections import Counter

import pytest

from cardwidgets.course.catalogue import read_lesson
from cardwidgets.hosts.jupyter.notebooks import KERNELSPEC, WIDGET_VIEW
from cardwidgets.language import LANGUAGES
from cardwidgets.progress.attempt import DRILLS
from tests.lessons.course import (
    NAMES,
    PATHS,
    TUTORIALS,
    cells,
    english_in,
    exercises,
    is_aside,
    label,
    read,
    read_path,
    rules_taught,
    source,
    stored,
)

every_notebook = pytest.mark.parametrize("path", PATHS, ids=label)

START = 'class="cs-start" data-commandlinker-command="notebook:run-all-cells"'
LINK = re.compile(r"\]\(([^)]*)\)")


def links(notebook):
    return [link for cell in cells(notebook, "markdown") for link in LINK.findall(source(cell))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_notebook(language):
    assert NAMES
    assert sorted(path.stem for path in (TUTORIALS / language).glob("*.ipynb")) == NAMES


def without_words(code):
    """Questions and the labels of plots are prose too."""
    if not re.search(r"\b(question\(|plt\.|ExitQuiz\(\[)", code):
        return code
    return re.sub(r'r?"[^"]*"', lambda text: text[0] if "odds-" in text[0] else '""', code)


@every_notebook
def test_languages_differ_only_in_prose(path):
    def skeleton(notebook):
        code = [(without_words(source(cell)), is_aside(cell)) for cell in cells(notebook, "code")]
        kinds = [cell["cell_type"] for cell in notebook["cells"]]
        return code, kinds, notebook["metadata"]["cardschool"], sorted(links(notebook))

    assert skeleton(read_path(path)) == skeleton(read(path.stem))


@every_notebook
def test_links_lead_to_notebooks(path):
    for link in links(read_path(path)):
        target = path.parent / link.partition("#")[0]
        assert target.suffix == ".ipynb" and target.is_file(), link


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_lesson_links_back_to_the_map_and_on(name):
    avinas = "09 01 02 03 04 05 06 07 08 20 21 22 23 24 60 66 61 67 62 68 63 64 40"
    way = f"00 {avinas} 10 11 12 13 14 15 25 41 70 71 72".split()
    # Today comes before practice, and the Python track ends before the teacher's tournament.
    moved = {"54-today": "49", "98-python-sampling": "96z"}
    order = sorted(NAMES, key=lambda it: ([*way, it[:2]].index(it[:2]), moved.get(it, it)))
    at = order.index(name)
    neighbours = {order[0], order[at - 1], *order[at + 1 : at + 2]}
    if name in ("89-class-question", "90-quiz"):  # Pupils open these, after the teacher's.
        neighbours = {NAMES[0]}
    if name == "91-python-cards":  # The track begins here.
        neighbours.remove("90-quiz")
    footer = LINK.findall(source(read(name)["cells"][-1]))
    assert set(footer) == {f"{each}.ipynb" for each in neighbours}


@every_notebook
def test_a_notebook_opens_with_its_title_and_a_start_button(path):
    notebook = read_path(path)
    opening = source(notebook["cells"][0])
    assert opening.startswith(f"# {read_lesson(path).title}\n")
    assert START in opening
    assert notebook["metadata"]["kernelspec"] == KERNELSPEC


@pytest.mark.parametrize("name", NAMES)
def test_the_catalogue_finds_the_rules_and_exercises(name):
    notebook, lesson = read(name), read_lesson(TUTORIALS / "en" / f"{name}.ipynb")
    ids = [each[0] for each in exercises(notebook)]
    assert list(lesson.rules) == rules_taught(notebook)
    # A widget of another kind may add an id of its own.
    assert [each for each in lesson.exercises if each in ids] == ids


def test_exercise_ids_are_unique_and_are_not_those_of_drills():
    ids = Counter(each[0] for name in NAMES for each in exercises(read(name)))
    assert [each for each, uses in ids.items() if uses > 1 or each.startswith(DRILLS)] == []


@every_notebook
def test_outputs_are_stored_and_need_no_kernel(path):
    # nbval passes a notebook that was never run.
    notebook = read_path(path)
    assert "widgets" not in notebook["metadata"]
    assert any(cell["outputs"] for cell in cells(notebook, "code"))
    for cell in cells(notebook, "code"):
        assert cell["execution_count"], source(cell)
        assert not any(WIDGET_VIEW in output.get("data", {}) for output in cell["outputs"])
        assert not any(output["output_type"] == "error" for output in cell["outputs"])
        assert "<svg" not in stored(cell, "text/html"), "an untrusted notebook strips this"


@pytest.mark.parametrize("name", NAMES)
def test_cells_are_short_and_none_escapes_nbval(name):
    for cell in cells(read(name), "code"):
        assert len(source(cell).splitlines()) <= 10, source(cell)
        assert "nbval" not in f"{source(cell)}{cell['metadata']}".lower()


@pytest.mark.parametrize("name", NAMES)
def test_russian_notebooks_show_no_english(name):
    notebook = read(name, "ru")
    for cell in cells(notebook, "markdown"):
        assert (
            english_in(re.sub(r"```.*?```|`[^`]*`", "", LINK.sub("]", source(cell)), flags=re.S))
            == []
        )
    for cell in cells(notebook, "code"):
        # Where the learner writes code, a cell's own value is Python's, as in an aside.
        is_python = notebook["metadata"]["cardschool"].get("kernel") and not re.search(
            r"\b(check|show\.\w+|measure|league|BotTable|ClassTournament)\(", source(cell)
        )
        if not (is_aside(cell) or is_python):
            printed = "".join("".join(output.get("text", "")) for output in cell["outputs"])
            shown = stored(cell, "text/html") + stored(cell, "text/plain") + printed
            assert english_in(shown) == [], source(cell)


def test_english_is_noticed():
    assert english_in('<img alt="ace"> Д♣ Q♣ <code>x = len(y)</code> на Python') == ["Q♣", "ace"]
