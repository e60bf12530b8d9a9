import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def files(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if not {"__pycache__", ".ipynb_checkpoints"} & set(path.parts)}


@pytest.mark.slow
def test_the_wheel_carries_every_file_and_serves_its_own_lessons(tmp_path):
    """Building fetches hatchling, so this needs the network."""
    source, site = tmp_path / "source", tmp_path / "site"
    for name in ("rules", "cardwidgets", "tutorials"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    (source / "tutorials/en/.ipynb_checkpoints").mkdir(exist_ok=True)
    (source / "tutorials/en/.ipynb_checkpoints/old.ipynb").touch()
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", site, source], check=True)

    lessons = {"tutorials" / path for path in files(ROOT / "tutorials")}
    assert files(site / "cardwidgets") == files(ROOT / "cardwidgets") | lessons
    assert files(site / "rules") == files(ROOT / "rules")
    assert not list(site.rglob(".ipynb_checkpoints"))
    script = (
        "from cardwidgets.hosts.jupyter.lessons import shipped_lessons; print(shipped_lessons())"
    )
    served = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site), "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert Path(served.strip()) == site / "cardwidgets/tutorials"
