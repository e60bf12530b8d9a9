"""Answers to tasks, and how to give them through a picker."""

from dataclasses import replace

from cardwidgets.exercises.task import Answer, Pick, selection


def candidates(task):
    """The right answer with one thing changed, in every way."""
    form, right = task.form(), task.answers()[0]
    either = form.pick is Pick.ONE and not form.preset
    for option in form.options:
        yield Answer(option) if either else replace(right, option=option, cards=_some(right, form))
    for card in form.cards:
        if form.pick is Pick.ONE:
            yield Answer("" if either else right.option, (card,))
        elif form.pick is Pick.MANY:
            yield selection(set(right.cards) ^ {card}, right.option)
        else:
            yield Answer(cards=(card, *(each for each in right.cards if each != card)))
    for index in range(len(form.numbers)):
        for step in (1, -1):
            numbers = list(right.numbers)
            numbers[index] += step
            yield replace(right, numbers=tuple(numbers))


def _some(right, form):
    return right.cards or form.cards[:1]


def wrong_answers(task):
    return [each for each in candidates(task) if not task.missing(each) and not task.is_right(each)]


def enter(driver, answer):
    """Give `answer` to the picker's present task, whatever was entered before."""
    round_ = driver.panel.round
    form = round_.task.form()
    if form.pick in (Pick.MANY, Pick.ORDER):
        driver.click("clear")
    if answer.option:
        driver.click("option", answer.option)
    for card in answer.cards:
        driver.click("card", card)
    for index, number in enumerate(answer.numbers):
        if not form.chips:
            driver.fill(f"number-{index}", number)
        while form.chips and (gap := number - round_.draft.numbers[index]):
            driver.click("chip", f"{index} {1 if gap > 0 else -1}")
    return driver if form.one_click else driver.click("check")
