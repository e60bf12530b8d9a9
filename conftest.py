"""What notebooks and doctests need as much as tests/ does: a kernel and a home of their own."""

import gc
import os
import tempfile

from cardwidgets.server import use_course_files

pytest_plugins = ["tests.nbval_kernels"]
# nbval runs lessons, not the notebooks that tests keep as samples.
collect_ignore_glob = ["tests/*.ipynb"]


def pytest_configure(config):
    home = tempfile.TemporaryDirectory(prefix="cardschool-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ["CARDSCHOOL_HOME"] = home.name
    os.environ["CARDSCHOOL_RAISE"] = "1"
    for setting in ("CARDSCHOOL_LANG", "CARDSCHOOL_EPHEMERAL"):
        os.environ.pop(setting, None)
    use_course_files()
    gc.set_threshold(50_000)


def pytest_collection_finish():
    # Or an eighth of the time goes on searching thousands of collected tests for garbage.
    gc.freeze()
