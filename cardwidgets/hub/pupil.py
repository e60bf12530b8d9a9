"""One pupil's server. All of this runs under the pupil's own account."""

import os
import pwd
from contextlib import suppress

from traitlets.config import Config

from cardwidgets.errors import UserError
from cardwidgets.progress import journal
from cardwidgets.server import configure


def configure_pupil(config: Config) -> None:
    """Serve the pupil's own copy of the lessons, landing on the live start page."""
    configure(config, language=os.environ.get("CARDSCHOOL_LANG"), live=True)
    if not journal().learner.name:  # So that the class report has one, even if none is typed.
        account, full_name = os.environ["JUPYTERHUB_USER"], ""
        with suppress(KeyError):
            full_name = pwd.getpwnam(account).pw_gecos.split(",")[0].strip()
        with suppress(UserError):  # The pupil may have given that name to another learner.
            journal().rename(full_name or account)
    journal().close()
