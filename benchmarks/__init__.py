"""Speed, memory and playing strength. Run one with `python -m benchmarks.NAME`."""

import compileall
import os
import subprocess
import sys
from pathlib import Path

_TIMED = """import sys, time
from cardwidgets.cli import main
started = time.process_time()
code = main(sys.argv[1:])
print(time.process_time() - started)
sys.exit(code)"""


def compile_bytecode() -> None:
    """An installed package has its bytecode, as the libraries beside ours do."""
    for package in ("rules", "cardwidgets"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)


def time_command(folder: Path, *arguments: str) -> float:
    """The CPU seconds of `cardschool` in a fresh process, with a data folder inside `folder`."""
    apart = os.environ | {"CARDSCHOOL_HOME": str(folder / ".home")}
    command = [sys.executable, "-c", _TIMED, *arguments]
    return float(subprocess.check_output(command, cwd=folder, env=apart).split()[-1])
