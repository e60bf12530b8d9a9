"""Binder's server: the live start page first, in a session that keeps nothing."""

import os

from cardwidgets.server import configure

os.environ["CARDSCHOOL_EPHEMERAL"] = "1"
config = get_config()  # noqa: F821 (Jupyter provides it)
# The image's own command is `jupyter notebook`, which has a landing page of its own.
config.JupyterNotebookApp.default_url = configure(config, live=True).live_path
