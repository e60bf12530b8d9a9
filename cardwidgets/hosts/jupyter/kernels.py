"""How kernels are reached: over Unix sockets, not TCP ports, and from a page with no delay.

Jupyter picks free ports and binds them later. When several kernels start at once, two can get the
same port and one dies. A socket in a private folder is also closed to other accounts.
"""

import os
import shutil
import tempfile
import warnings
import weakref
from asyncio import Future

from jupyter_client.localinterfaces import localhost
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

# A socket's path may have only about 100 bytes, which also rules out Jupyter's runtime folder.
LONGEST_TEMP_FOLDER = 70
# On Windows, pyzmq tells the teacher's window of a thread that it adds, and then works as well.
warnings.filterwarnings("ignore", "Proactor event loop", RuntimeWarning)


class OverSockets:
    """The first base of any kernel manager. Where there can be no socket, it leaves TCP."""

    transport: str

    def _transport_default(self) -> str:
        fits = len(tempfile.gettempdirb()) <= LONGEST_TEMP_FOLDER
        return "ipc" if os.name == "posix" and fits else "tcp"

    def _ip_default(self) -> str:
        if self.transport == "tcp":
            return str(localhost())
        folder = tempfile.mkdtemp(prefix="cardschool-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return f"{folder}/kernel"


class SocketKernelManager(OverSockets, ServerKernelManager):
    pass


class UndelayedConnection(ZMQChannelsWebsocketConnection):
    """A click is answered by several small messages. TCP would hold the later ones back until the
    browser has acknowledged the first, which can take 40 ms or more."""

    def connect(self) -> Future[None] | None:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
