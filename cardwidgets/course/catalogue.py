"""The notebooks in a folder, as their cells and metadata describe them."""

import ast
import json
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cardwidgets.course.steps import Cell
from cardwidgets.game import games
from cardwidgets.language import LANGUAGES
from cardwidgets.panel import START_PAGE
from cardwidgets.wording.rulebook import is_strategy

FRIENDS_PAGE = "45-friends.ipynb"
PRACTICE_PAGE = "50-practice.ipynb"
TODAY_PAGE = "54-today.ipynb"
PUZZLE_PAGE = "65-puzzles.ipynb"
TEACHER_PAGE = "80-teacher.ipynb"
REPORT_PAGE = "87-class-report.ipynb"
QUESTION_PAGE = "89-class-question.ipynb"
QUIZ_PAGE = "90-quiz.ipynb"
FIRST_CARD = "first-card"  # The start page's own exercise.

# Each game has a path, named by its id. A lesson may also name a path of its own.
PATHS = ("traditional", "look-up", "play", "practise", "strategy", "odds", "teach", "python")
TRADITIONAL, LOOK_UP, PLAY, PRACTISE, STRATEGY_PATH, ODDS, TEACH, PYTHON = PATHS
OWN = "own"
"""The path of a teacher's lessons."""
EVERYONE, TEACHER = "everyone", "teacher"

# A notebook with no `path` was written when its first digit was its place, these aside.
_PLACED_OTHERWISE: dict[str, dict[str, Any]] = {
    PUZZLE_PAGE: {"path": PRACTISE},
    QUESTION_PAGE: {"audience": EVERYONE},
    QUIZ_PAGE: {"path": TEACH, "audience": EVERYONE},
    "97-python-class.ipynb": {"path": TEACH, "order": 98, "audience": EVERYONE},
}

_TITLE = re.compile(r"^# +(.+?)(?: +#+)?\s*$", re.MULTILINE)
_NUMBERED = re.compile(r"\d\d-")
_NUMBERED_LESSON = re.compile(r"\d\d(-[a-z]+)+(?<!-mine)")
_COPY = re.compile(r"(.+)-(Copy\d+|mine|new)(-\d+)?")


class Lesson(NamedTuple):
    file: str
    title: str
    rules: tuple[str, ...] = ()
    exercises: tuple[str, ...] = ()
    test: str = ""
    """The exercise id of the closing test that it holds."""
    game: str = ""
    """Its id, if it is about just one."""
    learnt: tuple[str, ...] = ()
    """What it teaches, where that is no rule."""
    path: str = ""
    """Where the map shows it."""
    order: float = 0
    for_teachers: bool = False
    """A room opens it to its teacher alone."""
    ruleset: str = ""
    """Its name, if the lesson is of use under just one."""
    opens_room: bool = False
    """Whether a room's teacher starts on it."""

    @property
    def name(self) -> str:
        return self.file.removeprefix("../").removesuffix(".ipynb")

    @property
    def on_the_way(self) -> bool:
        """Whether Continue and the lessons' next buttons lead through it."""
        return self.path not in (LOOK_UP, PLAY, PRACTISE, TEACH, PYTHON, OWN)

    @property
    def place(self) -> tuple[int, str, float, str]:
        """In the whole course."""
        known = (*games(), *PATHS, OWN, self.path)
        return known.index(self.path), self.path, self.order, self.file


def is_for_teachers(notebook: Path) -> bool:
    """Also of a page that is no lesson. One whose metadata cannot be read is the teacher's."""
    lesson = read_lesson(notebook, any_notebook=True)
    return lesson is None or lesson.for_teachers


def every_page(course: Path) -> list[Path]:
    """All that a site or a room serves, from a folder with one for each language."""
    return [path for code in LANGUAGES for path in sorted((course / code).glob("*.ipynb"))]


def notebooks_in(folder: Path) -> list[Path]:
    """Without the drafts and copies that Jupyter and upgrades make, such as "01-cards-Copy1"."""
    paths = {path.stem: path for path in sorted(folder.glob("[!.]*.ipynb"), key=str)}
    copies = {name for name in paths if (copy := _COPY.fullmatch(name)) and copy[1] in paths}
    drafts = {name for name in paths if re.fullmatch(r"Untitled\d*|update-[-\d]+", name)}
    return [path for name, path in paths.items() if name not in copies | drafts]


def read_course(folder: Path) -> tuple[Lesson, ...]:
    """In course order, without the start page. One beside the languages' folders is in each."""
    found = {path.stem: lesson for path in notebooks_in(folder) if (lesson := read_lesson(path))}
    numbered = list(filter(_NUMBERED_LESSON.fullmatch, found))
    copies = tuple(f"{name}-" for name in numbered)  # "01-cards-old"
    shipped = {name for name in numbered if not name.startswith(copies)} - {Path(START_PAGE).stem}
    lessons = [
        it
        for name, it in found.items()
        if name in shipped or it.path == OWN or not _NUMBERED.match(name)
    ]
    if folder.name in LANGUAGES:
        beside = filter(None, map(read_lesson, notebooks_in(folder.parent)))
        lessons += [it._replace(file=f"../{it.file}") for it in beside if it.name not in found]
    return tuple(sorted(lessons, key=lambda lesson: lesson.place))


def road(course: Sequence[Lesson], game: str, ruleset: str) -> list[Lesson]:
    """From a game's first deal, through its rules and its strategy, to its table."""
    lessons = [
        each
        for each in course
        if each.path in (game, TRADITIONAL, STRATEGY_PATH)
        and (each.game or next(iter(games()))) == game
        and each.ruleset in ("", ruleset)
    ]
    return lessons + [each for each in course if each.file == games()[game].table_page]


def way(course: Sequence[Lesson], ruleset: str) -> list[Lesson]:
    """Where Continue and the next buttons lead: each game's road, and then the other lessons."""
    roads = [each for game in games() for each in road(course, game, ruleset)]
    rest = [each for each in course if each.on_the_way and each.ruleset in ("", ruleset)]
    return [each for each in dict.fromkeys(roads + rest) if not each.for_teachers]


def neighbours(
    lesson: Lesson, folder: Path, ruleset: str = "basic"
) -> tuple[Lesson | None, Lesson | None]:
    """The lessons before and after it. A teacher's own lead only to one another."""
    course = read_course(folder)
    own = [each for each in course if each.path == OWN and not each.for_teachers]
    along = own if lesson.path == OWN else way(course, lesson.ruleset or ruleset)
    if lesson not in along:
        along = sorted([*along, lesson], key=lambda each: each.place)
    padded, at = [None, *along, None], along.index(lesson)
    return padded[at], padded[at + 2]


def read_lesson(path: Path, *, any_notebook: bool = False) -> Lesson | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _read_lesson(path.absolute(), any_notebook, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=512)
def _read_lesson(path: Path, any_notebook: bool, *_version: int) -> Lesson | None:
    """Remembered, since a room draws the map for a whole class at once."""
    try:
        notebook = json.loads(path.read_bytes())
        metadata, cells = notebook["metadata"], notebook.get("cells", ())
        about = metadata.get("cardschool", {})
        listed = [each for cell in cells for each in listed_in(cell)]
        if not (any_notebook or listed or "cardschool" in metadata):
            return None
        if not _NUMBERED.match(path.name) or not ("cardschool" in metadata or path.name[0] == "8"):
            # It may have begun as a copy of a shipped lesson, whose place it must not take.
            shipped = about.get("path") in (*games(), *PATHS)
            about = {"path": OWN} | about | ({"path": OWN, "order": math.inf} if shipped else {})
        elif "path" not in about:
            about = _by_number(path.name) | about

        def listing(kind: str) -> tuple[str, ...]:
            """Metadata can add what the cells do not show, and stands for them on the site."""
            found = (name for each, name in listed if each == kind)
            return tuple(dict.fromkeys((*found, *map(str, about.get(kind, ())))))

        named = (game for game in games() if game in (about["path"], *path.stem.split("-")))
        return Lesson(
            path.name,
            title_of(cells) or str(metadata.get("title", path.stem)),
            listing("rules"),
            listing("exercises"),
            str(about.get("test", "")),
            str(about.get("game", next(named, ""))),
            tuple(map(str, metadata.get("learnt", ()))),
            str(about["path"]),
            float(about.get("order", math.inf)),
            # A misspelt audience must not open a teacher's page to the class.
            about.get("audience", TEACHER if about["path"] == TEACH else EVERYONE) != EVERYONE,
            str(about.get("ruleset", TRADITIONAL if about["path"] == TRADITIONAL else "")),
            about.get("opens_room") is True,
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None  # Not a lesson, or a damaged one, which the next launch restores.


def _by_number(file: str) -> dict[str, Any]:
    number = int(re.match("[0-9]{0,2}", file)[0].ljust(2, "0"))  # type: ignore[index]
    path = (*list(games())[:2], *PATHS)[number // 10]
    first = any(file == game.first_page for game in games().values())
    order = number // 10 * 10 if first else number
    return {"path": path, "order": order} | _PLACED_OTHERWISE.get(file, {})


def lesson_on(rule: str, course: Sequence[Lesson]) -> Lesson | None:
    if is_strategy(rule):
        return next((lesson for lesson in course if lesson.file == PUZZLE_PAGE), None)
    return next((lesson for lesson in course if rule in lesson.rules), None)


def title_of(cells: Sequence[Cell]) -> str:
    texts = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    found = next(filter(None, map(_TITLE.search, texts)), None)
    return re.sub(r"\\(\W|_)", r"\1", found[1]) if found else ""


def listed_in(cell: Cell) -> Iterator[tuple[str, str]]:
    """Such as ("exercises", "two-aces"). Only an id that is written out can be seen."""
    ids = dict.fromkeys(("exercise", "question", "check", "rule"), "{}")
    for game in games().values():
        ids |= game.exercise_panels
    source = "".join(cell["source"])
    if cell["cell_type"] != "code" or not re.search(rf"\b({'|'.join(ids)}) *\(", source):
        return
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(re.sub(r"(?m)^[%!].*", "", source))):
            if not isinstance(node, ast.Call):
                continue
            owner, _dot, name = ast.unparse(node.func).rpartition(".")
            if name in ids and owner in ("", "show", "cardwidgets"):
                first = [*node.args, *(each.value for each in node.keywords), None][0]
                if isinstance(first, ast.Constant) or "{}" not in ids[name]:
                    kind = "rules" if name == "rule" else "exercises"
                    yield kind, ids[name].format(getattr(first, "value", None))
