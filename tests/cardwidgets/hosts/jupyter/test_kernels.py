import asyncio
import gc
import os
import stat
import tempfile
from pathlib import Path
from unittest import mock

import pytest
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel
from traitlets.config import Config

from cardwidgets.hosts.jupyter.kernels import LONGEST_TEMP_FOLDER, SocketKernelManager
from cardwidgets.server import configure

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the sockets are Unix's")


@pytest.fixture(autouse=True)
def short_temp_folder(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/tmp")


def test_a_servers_kernels_use_private_sockets_and_no_port():
    config = Config()
    with mock.patch.dict(os.environ):
        configure(config)

    async def two_kernels():
        manager = AsyncMappingKernelManager(config=config)
        return [manager.pre_start_kernel("python3", {})[0] for _each in range(2)]

    first, second = asyncio.run(two_kernels())
    assert (first.transport, second.transport) == ("ipc", "ipc") and first.ip != second.ip
    assert stat.S_IMODE(Path(first.ip).parent.stat().st_mode) == 0o700


def test_the_folder_of_sockets_goes_with_its_kernel():
    manager = SocketKernelManager()
    folder = Path(manager.ip).parent
    assert folder.is_dir()
    del manager
    gc.collect()
    assert not folder.exists()


@pytest.mark.parametrize(("too_long_by", "transport"), [(0, "ipc"), (1, "tcp")])
def test_nbvals_kernel_starts_however_long_the_temp_folders_name(
    monkeypatch, too_long_by, transport
):
    with tempfile.TemporaryDirectory() as parent:
        folder = f"{parent}/".ljust(LONGEST_TEMP_FOLDER + too_long_by, "x")
        Path(folder).mkdir()
        monkeypatch.setattr(tempfile, "tempdir", folder)
        kernel = RunningKernel(CURRENT_ENV_KERNEL_NAME)
        try:
            assert kernel.is_alive() and kernel.km.transport == transport
        finally:
            kernel.stop()
