"""The style sheets and scripts that panels need on a page."""

from pathlib import Path

from cardwidgets.game import games

HERE = Path(__file__).parent
STYLES = (HERE / "theme.css", HERE / "panel.css")
SCRIPTS = (HERE / "patch.js", HERE / "motion.js", HERE / "panel.js")


def every_file(pattern: str) -> list[Path]:
    """Every feature's style sheets or scripts, but for those of the hosts and of paper."""
    package = HERE.parent
    found = [path for path in package.rglob(pattern) if not path.is_relative_to(package / "hosts")]
    found = sorted(path for path in found if path.stem != "paper")
    # A game's own come last, so that they can overrule the shared ones.
    return sorted(found, key=lambda path: path.relative_to(package).parts[0] in games())
