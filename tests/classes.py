"""Pupils' work and their files, made without a widget."""

import io
import zipfile
from dataclasses import replace
from itertools import count, product

from cardwidgets.classroom.lists.class_lists import ClassList
from cardwidgets.classroom.lists.pupils import unaccented
from cardwidgets.classroom.lists.rows import read_table
from cardwidgets.classroom.marks.decisions import Decisions
from cardwidgets.classroom.marks.hand_ins import uploaded
from cardwidgets.classroom.marks.marking import exercise_id, quiz_context
from cardwidgets.classroom.marks.report import reporting
from cardwidgets.exercises import format_answer, format_task
from cardwidgets.progress import Attempt, Learner, Work, new_id
from cardwidgets.progress.export import write_export
from rules.steps import finish
from tests.answers import wrong_answers

_clock = count(1_700_000_000)


def attempt(task, answer=None, **fields):
    """It always claims to be correct."""
    usual = {"exercise": "practice", "time": next(_clock), "correct": True}
    text = format_answer(answer or task.answers()[0])
    return Attempt(rule=task.rule, task=format_task(task), answer=text, **usual | fields)


def sit(quiz, name, wrong=(), take=0):
    """A whole quiz, with wrong answers to the questions whose indexes are in `wrong`."""
    context = quiz_context(quiz, name, new_id(), take)
    return [
        attempt(
            task,
            wrong_answers(task)[0] if number in wrong else None,
            exercise=exercise_id(quiz),
            context={**context, "number": number},
        )
        for number, task in enumerate(quiz.tasks(name, take))
    ]


def export(name, attempts=(), learner=None):
    return write_export([Work(Learner(learner or new_id(), name), tuple(attempts))])


def at(attempts, start):
    """The same answers, a minute apart from `start`."""
    return [replace(each, time=start + 60 * number) for number, each in enumerate(attempts)]


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def moodle_class(quiz, russian=False):
    """A list of 30 with two namesakes first, a zip of 28 hand-ins, and the marks by e-mail."""
    firsts, lasts = (
        ("Zoë", "Tomas", "Živilė", "Ann", "Mary Ann"),
        ("Lee", "Osk", "Núñez", "List", "Ray", "Berg"),
    )
    headings = '"First name","Last name","ID number","Email address",Groups'
    if russian:
        firsts, lasts = (
            ("Пётр", "Олег", "Илья", "Ян", "Лев"),
            ("Ли", "Оск", "Классен", "Орлов", "Ким", "Берг"),
        )
        headings = 'Имя,Фамилия,"Индивидуальный номер","Адрес электронной почты",Группы'
    names = [("Ида", "Варнель") if russian else ("Ida", "Varnel")] * 2
    names += list(product(firsts, lasts))[:28]
    rows, files, marks = [headings], {}, {}
    for number, (first, last) in enumerate(names):
        rows.append(f"{first},{last},{1001 + number},p{number}@example.org,7B")
        if number < 28:
            typed = unaccented(f"{last} {first}" if number % 3 == 2 else f"{first} {last}")
            wrong = range(number % quiz.length)
            answers = at(sit(quiz, typed, wrong), 1_800_000_000 + number)
            folder = f"{first} {last}_{1030 - number}_assignsubmission_file_"
            files[f"{folder}/work.json"] = export(typed, answers, f"learner{number}")
            marks[f"p{number}@example.org"] = quiz.length - len(wrong)
    return "\n".join(rows).encode("utf-8-sig"), zipped(files), marks


def read_class_list(data):
    return ClassList(read_table(data)).pupils()


def add(hand_ins, name, data):
    finish(hand_ins.reading([uploaded(name, data)]))


def build_report(hand_ins, class_list=(), only=""):
    return finish(reporting(hand_ins, class_list, only, Decisions(), {}))


def pages_of(sheets, reference=False):
    return finish(sheets.page_steps(reference))


def key_of(sheets):
    return finish(sheets.key_steps())
