"""The rules, and what the engine refuses, in the learner's words."""


def sentences(*texts: str | None) -> str:
    return " ".join(filter(None, texts))
