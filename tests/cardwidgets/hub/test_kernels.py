import asyncio
import stat
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the hub is for Unix")


def test_a_pupils_kernel_uses_private_sockets_and_no_port(monkeypatch):
    from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
    from traitlets.config import Config

    from cardwidgets.hub import pupil

    monkeypatch.setenv("JUPYTERHUB_USER", "ann")
    monkeypatch.setattr(pupil, "configure", lambda *_arguments, **_options: None)
    config = Config()
    pupil.configure_pupil(config)

    async def two_kernels():
        manager = AsyncMappingKernelManager(config=config)
        return [manager.pre_start_kernel("python3", {})[0] for _each in range(2)]

    first, second = asyncio.run(two_kernels())
    assert (first.transport, second.transport) == ("ipc", "ipc") and first.ip != second.ip
    assert stat.S_IMODE(Path(first.ip).parent.stat().st_mode) == 0o700
