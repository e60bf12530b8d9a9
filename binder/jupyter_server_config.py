"""Binder's server: the live start page first, in a session that keeps nothing."""

import os

from cardwidgets.server import configure

os.environ["CARDSCHOOL_EPHEMERAL"] = "1"
configure(get_config(), live=True)  # noqa: F821 (Jupyter provides it)
