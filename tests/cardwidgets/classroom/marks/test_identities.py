from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwidgets.classroom import ClassCode, HandIns, Quiz
from cardwidgets.classroom.marks.decisions import Decisions
from cardwidgets.classroom.marks.identities import go_id
from cardwidgets.classroom.marks.report import hand_in_ids, reporting
from cardwidgets.exercises import parse_task
from cardwidgets.progress import Learner, Work
from cardwidgets.progress.export import write_export
from rules.steps import finish
from tests.classes import add, at, attempt, export, read_class_list, sit

QUIZ = Quiz(ClassCode(("avinas.card-points", "ging.card-points"), length=4))
EASY = parse_task("points | cards: A♥ K♠")
IDAS = read_class_list(b"Name,ID,Username\nIda Varnel,1001,ida\nIda Varnel,1002,ida2\n")
NINE, NOON = 1_800_000_000, 1_800_010_000


def paper(name, score=4, start=NINE, **more):
    return export(name, at(sit(QUIZ, name, range(4 - score)), start), **more)


def report_on(files, names=(), only="", **decided):
    hand_ins = HandIns()
    for name, data in files.items() if isinstance(files, dict) else enumerate(files):
        add(hand_ins, str(name), data)
    return finish(reporting(hand_ins, names, only, Decisions(**decided), {}))


def marks(report):
    """By listed pupil. A doubtful mark is a list."""
    found = {p.label: p for p in report.pupils if p.listed and QUIZ.id in p.counted}
    scores = {label: pupil.counted[QUIZ.id].score for label, pupil in found.items()}
    return {label: [score] if found[label].doubts else score for label, score in scores.items()}


def id_of(report, file):
    return next(m.hand_in.id for p in report.pupils for m in p.matches if m.hand_in.file == file)


@pytest.mark.parametrize(
    ("typed", "listed", "expected"),
    [
        (["Zoe Nunez"], ["Núñez, Zoë"], {"Núñez, Zoë": 4}),
        (["Lukasz Simkus"], ["Łukasz Šimkus"], {"Łukasz Šimkus": 4}),
        (["Пётр Иванов"], ["Иванов Петр Ильич", "Иванов Олег"], {"Иванов Петр Ильич": [4]}),
        (["Пётр Иванов"], ["Иванов П.", "Иванов О."], {"Иванов П.": [4]}),
        (["Ann Lee", "Mary Ann Lee"], ["Mary Ann Lee"], {"Mary Ann Lee": 3}),
        (["Ann Lee"], ["Mary Ann Lee", "Ann Lee"], {"Ann Lee": 4}),
        (["Li Wei", "Wei Li"], ["Wei Li", "Li Wei"], {"Li Wei": [4], "Wei Li": [3]}),
        (["Jose Ray", "José Ray"], ["José Ray", "Jose Ray"], {"Jose Ray": [4], "José Ray": [3]}),
        (["Ann"], ["Ann Lee", "Ann Ray"], {}),
        (["Ann", "Ann Ray"], ["Ann Lee", "Ann Ray"], {"Ann Lee": [4], "Ann Ray": 3}),
        (["Ann Lee", "Ann Ray"], ["Ann"], {}),
        (["Иванова Анна"], ["Иванов Антон"], {}),
        (["Pupil 2", "Pupil 1"], ["Pupil 1", "Pupil 2"], {"Pupil 2": 4, "Pupil 1": 3}),
        (["Ida Varnel", "Ida Varnel"], IDAS, {}),
        (["Ida Varnel (1002)"], IDAS, {"Ida Varnel (1002)": 4}),
        (["Ann Lee 2"], ["Ann Lee"] * 2, {"Ann Lee (2)": 4}),
    ],
)
def test_an_exact_match_comes_first_and_a_doubtful_one_says_so(typed, listed, expected):
    report = report_on([paper(name, 4 - n, NINE + 999 * n) for n, name in enumerate(typed)], listed)
    assert marks(report) == expected
    assert sum(pupil.overall.asked for pupil in report.pupils) == 4 * len(typed)


def test_one_decision_settles_two_namesakes_and_neither_reads_as_absent_before_it():
    files = [paper("Ida Varnel", 1), paper("Ida Varnel", 3, NOON)]
    before = report_on(files, IDAS)
    assert (before.missing, len(before.unsettled), len([*before.unplaced()])) == ([], 2, 1)
    after = report_on(files, IDAS, owners={id_of(before, "0"): "Ida Varnel (1002)"})
    assert marks(after) == {"Ida Varnel (1001)": [3], "Ida Varnel (1002)": 1}


@pytest.mark.parametrize(
    ("path", "listed", "expected"),
    [
        ("varnelida_LATE_1002_77_work.json", IDAS, {"Ida Varnel (1002)": 4}),
        ("Ida Varnel_1002_assignsubmission_file_/work.json", IDAS, {}),
        ("ida/work.json", IDAS, {}),
        (
            "Ida Varnel_8_assignsubmission_file_/work.json",
            read_class_list(
                b"Identifier,Full name\nParticipant 7,Ida Varnel\nParticipant 8,Ida Varnel"
            ),
            {"Ida Varnel (Participant 8)": 4},
        ),
        ("Tomas Osk_8_assignsubmission_file_/work.json", ["Tomas Osk"], {"Tomas Osk": [4]}),
        ("Tomas Osk/work.json", ["Tomas Osk", "Ida Varnel"], {"Ida Varnel": [4]}),
        ("Mary Ida Varnel/work.json", ["Ida Varnel", "Mary Ida Varnel"], {"Mary Ida Varnel": 4}),
    ],
)
def test_the_platforms_path_says_whose_a_file_is_only_when_it_really_does(path, listed, expected):
    assert marks(report_on({path: paper("Ida Varnel")}, listed)) == expected


@pytest.mark.parametrize("one_learner", [False, True], ids=["two files", "merged by an import"])
def test_two_goes_at_the_same_time_are_two_people(one_learner):
    first, second = at(sit(QUIZ, "Ann Lee"), NINE), at(sit(QUIZ, "Ann Lee", {0}), NINE + 5)
    work = [first + second] if one_learner else [first, second]
    files = [export("Ann Lee", each) for each in work]
    assert sorted(marks(report_on(files)).values()) == [[3], [4]]
    assert marks(report_on(files, ["Ann Lee"])) == {}


def test_the_teacher_can_split_and_join():
    files = [paper("Ann Lee", 2), paper("Ann Lee", 4, NOON), paper("Annie", 1, NOON + 999)]
    report = report_on(files)
    assert marks(report) == {"Ann Lee": [2], "Annie": 1}
    first, second, third = (id_of(report, file) for file in "012")
    assert sorted(marks(report_on(files, owners={second: second})).values()) == [1, 2, 4]
    for owners in ({third: first}, {third: first, first: third, second: first}):
        (pupil,) = report_on(files, owners=owners).pupils
        assert [go.score for go in pupil.goes[QUIZ.id]] == [2, 4, 1]


def test_a_namesakes_go_at_a_shared_computer_can_be_set_apart():
    files = [export("Ida Varnel", sit(QUIZ, "Ida Varnel", {0}) + sit(QUIZ, "Ida Varnel", take=1))]
    report = report_on(files, IDAS)
    retake = go_id(report.pupils[2].goes[QUIZ.id][1])
    owners = {id_of(report, "0"): "Ida Varnel (1001)", retake: "Ida Varnel (1002)"}
    assert list(marks(report_on(files, IDAS, owners=owners)).values()) == [3, 4]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("listed", "expected"),
    [((), {"Bo": 6}), (["Bo"], {"Bo": 6}), (["Ann", "Bo"], {"Ann": 5, "Bo": 1})],
)
def test_an_answer_counts_once_after_a_rename(listed, expected, order):
    before = [attempt(EASY), *sit(QUIZ, "Ann")]
    files = [export("Ann", before, "same"), export("Bo", [*before, attempt(EASY)], "same")]
    report = report_on(files[::order], listed)
    assert {pupil.name: pupil.overall.asked for pupil in report.pupils} == expected
    assert any(pupil.doubts for pupil in report.pupils) == (len(expected) == 1)


def test_a_quiz_stays_with_the_name_that_it_was_taken_under():
    assert marks(report_on([export("Bo", sit(QUIZ, "Ann"))], ["Ann", "Bo"])) == {"Ann": [4]}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("there", [Learner("ann", "Ann"), Learner("x", "A. L."), Learner("x")])
def test_an_answer_counts_once_beside_an_export_of_everyone(there, order):
    answers = (attempt(EASY), *sit(QUIZ, "Ann"))
    everyone = write_export([Work(there, answers), Work(Learner("bo", "Bo"), (attempt(EASY),))])
    report = report_on([export("Ann", answers, "ann"), everyone][::order])
    assert {pupil.name: pupil.overall.asked for pupil in report.pupils} == {"Ann": 5, "Bo": 1}


NAMES = st.sampled_from(["Ann", "Ann Lee", "Lee Ann", "Mary Ann Lee", "Bo", ""])
WORK = [at(sit(QUIZ, name), NINE + 100 * n) for n, name in enumerate(["Ann", "Ann Lee", "Bo"] * 2)]


@given(
    st.lists(st.tuples(NAMES, st.sets(st.integers(0, 5), min_size=1), st.sampled_from("xyz"))),
    st.lists(NAMES.filter(bool), max_size=3),
    st.data(),
)
def test_whatever_is_decided_every_answer_has_exactly_one_pupil(learners, listed, data):
    files = [export(name, [a for n in goes for a in WORK[n]], key) for name, goes, key in learners]
    pupils = report_on(files, listed).pupils
    keys = st.sampled_from(["gone", *hand_in_ids(pupils), *(pupil.key for pupil in pupils)])
    report = report_on(files, listed, owners=data.draw(st.dictionaries(keys, keys, max_size=3)))
    held = [key for p in report.pupils for match in p.matches for key in match.hand_in.attempts]
    assert sorted(held) == sorted({a.id for _, goes, _ in learners for n in goes for a in WORK[n]})


def three_goes():
    scores = ({0, 1}, (), {0})
    return [a for take, wrong in enumerate(scores) for a in sit(QUIZ, "Ann", wrong, take)]


@pytest.mark.parametrize(("counting", "score"), [("first", 2), ("best", 4), ("latest", 3)])
def test_the_teacher_chooses_which_go_counts_and_no_clock_reorders_takes(counting, score):
    given_up = sit(QUIZ, "Ann", take=3)[:1]
    backwards = [replace(a, time=NINE - a.context["take"] * 999) for a in three_goes() + given_up]
    files = [export("Ann", backwards)]
    assert marks(report_on(files, counting={QUIZ.id: counting})) == {"Ann": score}
    excepted = {"counting": {QUIZ.id: "best"}, "exceptions": {QUIZ.id: {"Ann": counting}}}
    assert marks(report_on(files, ["Ann"], **excepted)) == {"Ann": score}


def test_a_slow_clock_on_another_computer_is_in_doubt_until_the_teacher_picks_the_go():
    files = [paper("Ann", 1, NOON), paper("Ann", 4, NINE)]
    (ann,) = report_on(files, ["Ann"]).pupils
    goes = ann.goes[QUIZ.id]
    assert ann.doubts and "clocks" in ann.remarks(QUIZ.id)
    (ann,) = report_on(files, ["Ann"], exceptions={QUIZ.id: {"Ann": goes[1].id}}).pupils
    assert (ann.counted[QUIZ.id].score, ann.by_clocks) == (1, set())


def test_an_unfinished_retake_says_so():
    (ann,) = report_on([export("Ann", sit(QUIZ, "Ann") + sit(QUIZ, "Ann", take=1)[:1])]).pupils
    said = ann.remarks(QUIZ.id)
    assert said == "Retake: unfinished, 1 right with 1 of 4 answered."


@pytest.mark.parametrize(("take", "share"), [(1, (8, 9)), (0, (4, 5))])
def test_a_question_whose_answer_was_just_seen_is_not_right_first_time(take, share):
    own = Quiz(QUIZ.code, (parse_task("total | cards: 7♥ K♥"),))
    files = [export("Ann", sit(own, "Ann", {4})), export("Ann", sit(own, "Ann", take=take))]
    assert report_on(files).pupils[0].overall == share
