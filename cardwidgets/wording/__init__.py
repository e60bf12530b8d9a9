"""The rules, and what the engine refuses, in the learner's words."""

QUESTIONS = "question."
"""With a topic after it, what a teacher's questions are filed under, in place of a rule."""


def sentences(*texts: str | None) -> str:
    return " ".join(filter(None, texts))
