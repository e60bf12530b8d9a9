"""Each pupil's server reads this, since the hub puts this folder on JUPYTER_CONFIG_PATH."""

from cardwidgets.hub.pupil import configure_pupil

configure_pupil(get_config())  # noqa: F821 (Jupyter provides it)
