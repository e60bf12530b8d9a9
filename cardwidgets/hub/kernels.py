"""Kernels that talk over Unix sockets, not TCP ports.

Jupyter picks free ports and binds them later. When a class signs in at once, two pupils' kernels
get the same port and one dies. A socket in a private folder is also closed to other accounts.
"""

import atexit
import shutil
import tempfile
from functools import cache
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager


class SocketKernelManager(ServerKernelManager):
    def _transport_default(self) -> str:
        return "ipc"

    def _ip_default(self) -> str:
        return f"{_socket_folder()}/{uuid4().hex[:8]}"


@cache
def _socket_folder() -> str:
    # Not Jupyter's runtime folder: a socket's path may have only about 100 bytes.
    folder = tempfile.mkdtemp(prefix="cardschool-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
