"""Set up cardschool in an environment of its own, then open the course or test it.

python start.py [options of cardschool]
python start.py test [options of pytest]
"""

# Standard library only, in syntax that Python 3.6 reads, so that an old Python can explain itself.
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent


def environment_for(checkout: Path, platform: str) -> Path:
    """Outside the checkout where that is often in OneDrive or iCloud.

    There a package's files would pass Windows' limit on paths, or be hidden from Python by macOS.
    """
    if platform not in ("win32", "darwin"):
        return checkout / ".venv"
    return Path.home() / ".cardschool" / hashlib.sha256(os.fsencode(checkout)).hexdigest()[:8]


VENV = environment_for(ROOT, sys.platform)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "cardschool-unfinished"
PYTEST = [
    "--override-ini=testpaths=tutorials tests README.md docs",
    "--doctest-glob=*.md",
    "--nbval",
    "--nbval-current-env",
    # A file stays on one worker, since a notebook's cells share a kernel.
    # There is one more worker than two cores need, since a browser test often waits.
    "--numprocesses=3",
    "--dist=loadfile",
    "--no-loadscope-reorder",  # It would leave the browser's few, long tests until last.
    "-ra",
]


def succeeds(*command: object) -> bool:
    quiet = subprocess.DEVNULL
    try:
        return subprocess.call([str(word) for word in command], stdout=quiet, stderr=quiet) == 0
    except OSError:
        return False


def is_recent(python: object) -> bool:
    return succeeds(python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})")


def recent_python() -> str:
    """This Python if it will do, else a newer one on PATH."""
    if sys.version_info >= OLDEST_PYTHON:
        return sys.executable
    for minor in range(OLDEST_PYTHON[1], 20):
        python = shutil.which(f"python3.{minor}")
        if python and is_recent(python):
            return python
    sys.exit(
        f"cardschool needs Python 3.{OLDEST_PYTHON[1]} or newer, and this is "
        f"{sys.version.split()[0]}. Get it from https://www.python.org/downloads/"
    )


def create_environment() -> None:
    if subprocess.call([recent_python(), "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"Could not create {VENV}. On Debian and Ubuntu, install python3-venv first.")


def install(requirement: str) -> bool:
    # An interrupted pip can leave a package half written, and would then take it for installed.
    repair = ["--ignore-installed"] if UNFINISHED.exists() else []
    UNFINISHED.touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    failed = subprocess.call([*pip, *repair, "--editable", requirement], cwd=str(ROOT))
    # Python 3.11 reads .pth files in the locale's encoding, so the link must be plain ASCII,
    # whatever the checkout's folder is called. A relative one also survives a move.
    for link in VENV.glob("[Ll]ib/**/site-packages/*cardschool.pth"):
        if VENV.parent == ROOT:
            link.write_text(os.path.relpath(ROOT, link.parent) + "\n", encoding="ascii")
        else:
            link.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")
    if not failed:
        UNFINISHED.unlink()
        # pip compiles every package but an editable one, and each lesson's kernel imports ours.
        succeeds(PYTHON, "-m", "compileall", ROOT / "rules", ROOT / "cardwidgets")
    return not failed


def set_up(testing: bool) -> None:
    """Install what is missing. When nothing has changed, this needs no network."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest().encode()
    stamps = [VENV / "cardschool-course", VENV / "cardschool-tests"][: 1 + testing]
    works = is_recent(PYTHON)
    was_ready = works and stamps[-1].exists()
    if was_ready and stamps[-1].read_bytes() == wanted and not UNFINISHED.exists():
        return
    if not (works and succeeds(PYTHON, "-m", "pip", "--version")):
        was_ready = False
        create_environment()
    print(
        f"Installing cardschool in {VENV}. This needs the internet and a few minutes.", flush=True
    )
    if install(".[test]" if testing else "."):
        for stamp in stamps:
            stamp.write_bytes(wanted)
    elif was_ready:
        print("The update failed; going on with what is installed.", file=sys.stderr)
    else:
        sys.exit("The set-up failed: see pip's message. If it is the connection, try again.")


def run(*arguments: str) -> int:
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    with subprocess.Popen(command) as process:
        # Ctrl+C reaches the child too, which needs time to end its kernels.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return process.wait()


def main(*arguments: str) -> int:
    os.environ["PYTHONUTF8"] = "1"
    testing = arguments[:1] == ("test",)
    try:
        with ExitStack() as held:
            # A second start waits for the first's set-up, unless no lock is to be had.
            if sys.platform != "win32":
                import fcntl

                with suppress(OSError):
                    # NFS locks only a file that is open for writing.
                    lock = held.enter_context(Path(__file__).open("r+b"))
                    fcntl.flock(lock, fcntl.LOCK_EX)
            set_up(testing)
        if testing:
            os.chdir(ROOT)
            return run("pytest", *PYTEST, *arguments[1:])
        return run("cardwidgets.cli", *arguments)
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run the same command again to go on.")
    except OSError as error:
        sys.exit(f"Could not set up cardschool: {error}")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
