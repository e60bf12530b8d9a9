"""Mutation testing of `rules`, apart from the coach: do the tests notice a changed line?

    pip install -e ".[test,mutation]"
    python -m tools.mutate                                  # everything
    python -m tools.mutate rules.avinas.deal rules.ging     # some modules or packages

mutmut runs in a scratch copy, on every core at low priority. The command prints each mutant
that lived and a table by module, and fails if under 95% died. mutmut changes the code inside
functions; it leaves module-level constants alone.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parent.parent
TARGET = 0.95
DEAD = ("killed", "timeout")

# Timeouts are generous, so that a busy machine does not pass for an endless loop.
CONFIG = """\
[tool.mutmut]
source_paths = ["rules"]
only_mutate = {files}
also_copy = ["docs"]
pytest_add_cli_args_test_selection = ["tests/rules"]
pytest_add_cli_args = [
    "-p", "no:cacheprovider", "--tb=no", "-k", "not test_all_hands and not _mutmut_",
    # mutmut collects twice in one process; pytest would escape custom ids twice and lose the tests.
    "-o", "disable_test_id_escaping_and_forfeit_all_rights_to_community_support=true",
]
timeout_constant = 4.0
use_git_change_detection = false
"""


def module_name(file: Path) -> str:
    return ".".join(file.with_suffix("").parts)


def files_of(name: str) -> list[Path]:
    """The files of a module or package, relative to the repository."""
    files = sorted(file.relative_to(ROOT) for file in (ROOT / "rules").rglob("*.py"))
    return [
        file
        for file in files
        if "coach" not in file.parts and f"{module_name(file)}.".startswith(f"{name}.")
    ]


class _Undecorator(ast.NodeTransformer):
    """mutmut skips decorated functions, and many rules live in checked or cached ones."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
        if decorators == ["cache"]:
            # A cached answer would hide the mutant.
            node.decorator_list = []
        elif decorators in (["property"], ["checked"]):
            node.decorator_list = []
            return [node, *ast.parse(f"{node.name} = {decorators[0]}({node.name})").body]
        return [node]


def undecorated(source: str) -> str:
    return ast.unparse(_Undecorator().visit(ast.parse(source)))


def prepare(scratch: Path, files: list[Path]) -> None:
    shutil.copytree(ROOT / "rules", scratch / "rules", ignore=shutil.ignore_patterns("__pycache__"))
    for folder in ("tests/rules", "tests/samples", "docs"):
        if (ROOT / folder).exists():
            left_out = shutil.ignore_patterns("__pycache__", "*coach*")
            shutil.copytree(ROOT / folder, scratch / folder, ignore=left_out)
    shutil.copy(ROOT / "tests/conftest.py", scratch / "tests")
    for file in files:
        source = (ROOT / file).read_text(encoding="utf-8")
        (scratch / file).write_text(undecorated(source), encoding="utf-8")
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    config = CONFIG.format(files=[file.as_posix() for file in files])
    (scratch / "pyproject.toml").write_text(f"{project}\n{config}", encoding="utf-8")


def mutmut(scratch: Path, *arguments: str) -> str:
    done = subprocess.run(
        [sys.executable, "-m", "mutmut", *arguments],
        cwd=scratch,
        env={**os.environ, "PYTHONUTF8": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"mutmut {arguments[0]} failed:\n{done.stdout[-3000:]}")
    return done.stdout


def read_results(listing: str) -> dict[str, str]:
    """Each mutant's fate, from lines such as `rules.cards.x_left_of__mutmut_1: killed`."""
    lines = (line.strip().partition(": ") for line in listing.splitlines())
    return {name: fate for name, _, fate in lines if "__mutmut_" in name}


def score_table(fates: dict[str, str]) -> list[str]:
    modules: dict[str, Counter[str]] = {}
    for name, fate in sorted(fates.items()):
        modules.setdefault(name.rpartition(".")[0], Counter())[fate] += 1
    modules["all"] = Counter(fates.values())
    rows = [f"{'':28}{'mutants':>8}{'killed':>8}{'timeout':>8}{'dead':>8}"]
    for module, tally in modules.items():
        dead = sum(tally[fate] for fate in DEAD) / tally.total()
        rows.append(
            f"{module:28}{tally.total():8}{tally['killed']:8}{tally['timeout']:8}{dead:8.1%}"
        )
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("modules", nargs="*", default=["rules"], metavar="MODULE")
    names = parser.parse_args().modules
    if unknown := [name for name in names if not files_of(name)]:
        parser.error(f"{unknown[0]} is not a module of rules outside the coach")
    if not find_spec("mutmut"):
        parser.error('mutmut is missing: pip install -e ".[test,mutation]"')
    if sys.platform != "win32":
        os.nice(15)

    with tempfile.TemporaryDirectory(prefix="cardschool-mutants-") as folder:
        scratch = Path(folder)
        prepare(scratch, [file for name in names for file in files_of(name)])
        print(f"Testing mutants in {scratch}; all of rules takes about an hour.", flush=True)
        mutmut(scratch, "run", "--max-children", str(os.cpu_count() or 1))
        fates = read_results(mutmut(scratch, "results", "--all", "true"))
        alive = [name for name, fate in fates.items() if fate not in DEAD]
        for name in alive:
            diff = mutmut(scratch, "show", name).splitlines()
            changes = [line for line in diff if line.startswith(("- ", "+ ", "-def", "+def"))]
            print(f"{name}: {fates[name]}", *changes, sep="\n", flush=True)
    print(*score_table(fates), sep="\n")
    return int(len(fates) - len(alive) < TARGET * len(fates))


if __name__ == "__main__":
    sys.exit(main())
