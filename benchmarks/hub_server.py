"""The hub of hub/jupyterhub_config.py on loopback, with made-up accounts, for the benchmark."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

CONFIG = Path(__file__).parents[1] / "hub" / "jupyterhub_config.py"
PROXY = "configurable-http-proxy"
HOST = "127.0.0.1"
PATIENCE = 120  # seconds


@dataclass(frozen=True)
class Hub:
    process: psutil.Process
    folder: Path
    address: str
    password: str

    def home_of(self, pupil: str) -> Path:
        return self.folder / "homes" / pupil

    def server_of(self, pupil: str) -> psutil.Process:
        children = self.process.children()
        return next(each for each in children if each.environ().get("JUPYTERHUB_USER") == pupil)


@contextmanager
def running_hub(folder: Path, language: str = "en") -> Iterator[Hub]:
    """All that it writes is in `folder`, and all that it starts is ended."""
    public, private, proxy = (f"http://{HOST}:{port}" for port in _free_ports(3))
    password = secrets.token_hex(16)
    overrides = {
        "JupyterHub.log_level": "WARN",
        "JupyterHub.bind_url": public,
        "JupyterHub.hub_bind_url": private,
        "ConfigurableHTTPProxy.api_url": proxy,
        "ConfigurableHTTPProxy.log_level": "error",
        "ConfigurableHTTPProxy.command": [_proxy_command(folder)],
        "JupyterHub.authenticator_class": "dummy",
        "DummyAuthenticator.password": password,
        "Authenticator.allow_all": True,
        "JupyterHub.spawner_class": "simple",
        "SimpleLocalProcessSpawner.home_dir_template": str(folder / "homes" / "{username}"),
        "Spawner.args": ["--allow-root"],
    }
    config, log = folder / "config.py", folder / "hub.log"
    lines = [f"load_subconfig({str(CONFIG)!r})", *(f"c.{k} = {v!r}" for k, v in overrides.items())]
    config.write_text("\n".join(lines), encoding="utf-8")
    inherited = {name: text for name, text in os.environ.items() if "CARDSCHOOL_" not in name}
    with log.open("wb") as output:
        process = psutil.Popen(
            [sys.executable, "-m", "jupyterhub", "-f", str(config)],
            cwd=folder,
            env={**inherited, "CARDSCHOOL_LANG": language},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        _wait_for(public, process)
        yield Hub(process, folder, public, password)
    except Exception:
        print(log.read_text(encoding="utf-8", errors="replace")[-4000:], file=sys.stderr)
        raise
    finally:
        _stop(process)


def _proxy_command(folder: Path) -> str:
    if found := shutil.which(PROXY):
        return found
    install = ["npm", "install", "--silent", "--prefix", str(folder / "npm"), PROXY]
    subprocess.run(install, check=True, timeout=PATIENCE)
    return str(folder / "npm" / "node_modules" / ".bin" / PROXY)


def _free_ports(number: int) -> list[int]:
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server((HOST, 0))) for _ in range(number)]
        return [probe.getsockname()[1] for probe in probes]


def _wait_for(address: str, process: psutil.Popen) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), direct.open(f"{address}/hub/health", timeout=5):
            return
        time.sleep(0.3)
    raise RuntimeError("the hub did not start")


def _stop(process: psutil.Popen) -> None:
    with suppress(psutil.NoSuchProcess):
        family = [process, *process.children(recursive=True)]
        process.terminate()
        psutil.wait_procs([process], timeout=PATIENCE)
        for survivor in psutil.wait_procs(family, timeout=3)[1]:
            with suppress(psutil.NoSuchProcess):
                survivor.kill()
