"""The style sheets and scripts that panels need on a page."""

from pathlib import Path

from cardwidgets.panel.panel import Panel

HERE = Path(__file__).parent
STYLES = (HERE / "theme.css", HERE / "panel.css")
SCRIPTS = (HERE / "patch.js", HERE / "motion.js", HERE / "panel.js")


def styles_of(kind: type[Panel]) -> tuple[Path, ...]:
    """A subclass's own follow those of its bases."""
    added = (path for each in reversed(kind.__mro__) for path in vars(each).get("styles", ()))
    return (*STYLES, *dict.fromkeys(added))


def every_file(pattern: str) -> list[Path]:
    """Every feature's style sheets or scripts, but for those of the hosts and of paper."""
    package = HERE.parent
    found = (path for path in package.rglob(pattern) if not path.is_relative_to(package / "hosts"))
    return sorted(path for path in found if path.stem != "paper")
