"""Running a test where it has networks and disks of its own, which reach nothing outside."""

import os
import shutil
import subprocess
import sys
from functools import wraps
from pathlib import Path

import pytest

UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
INSIDE = "CARDSCHOOL_TEST_IN_NAMESPACE"


def run(*commands):
    assert os.environ.get(INSIDE)
    for command in commands:
        subprocess.run(command.split(), check=True)


def isolated(test):
    """It starts pytest again for this one test, in new namespaces that have only loopback."""

    @wraps(test)
    def outer(**fixtures):
        if os.environ.get(INSIDE):
            run("ip link set lo up")
            test(**fixtures)
            return
        trial = [*UNSHARE, "ip", "link", "add", "type", "veth"]
        if not shutil.which("unshare") or subprocess.run(trial, capture_output=True).returncode:
            pytest.skip("namespaces cannot be made here")
        name = f"{test.__code__.co_filename}::{test.__name__}"
        inner = subprocess.run(
            [*UNSHARE, sys.executable, "-m", "pytest", "-xq", "-p", "no:cacheprovider", name],
            cwd=Path(__file__).parents[1],
            env=os.environ | {INSIDE: "1"},
            capture_output=True,
            text=True,
        )
        assert inner.returncode == 0 and "1 passed" in inner.stdout, inner.stdout + inner.stderr

    return outer
