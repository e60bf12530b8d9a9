"""The networks that this computer is on, and the one that the teacher has opened the room to."""

import re
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface

from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.formats import CHOSEN_NETWORKS
from cardwidgets.home import data_home

FILE = "networks.json"
LINUX = sys.platform == "linux"
ROUTES = ("ip", "-4", "route") if LINUX else ("netstat", "-rn")
NEIGHBOURS = ("ip", "-4", "neigh") if LINUX else ("arp", "-a" if sys.platform == "win32" else "-an")
# As Linux, macOS and Windows write it. A VPN overrides it with narrower routes, which do not match.
_DEFAULT_ROUTE = re.compile(
    r"^ *(?:default(?: via)?|0\.0\.0\.0 +0\.0\.0\.0) +(\d+(?:\.\d+){3})", re.M
)
_NEIGHBOUR = re.compile(r"(\d+(?:\.\d+){3}).* ([\da-f]{1,2}(?:[:-][\da-f]{1,2}){5})", re.I)


@dataclass(frozen=True)
class Network:
    card: str
    """The system's name for the connection, such as "Wi-Fi"."""
    address: str
    """This computer's."""
    subnet: str
    is_default: bool = False
    router: str = ""
    """Its hardware address, if known. It tells a school's 192.168.1.0/24 from a café's."""

    @property
    def identity(self) -> list[str]:
        return [self.card, self.subnet, self.router or self.address]

    def continues(self, earlier: "Network") -> bool:
        """The system may forget a quiet router for a while."""
        same_router = len({self.router, earlier.router} - {""}) < 2
        return (self.card, self.address) == (earlier.card, earlier.address) and same_router


def find_networks() -> list[Network]:
    """From the system's own tables, the default route's first: others are often VMs' and VPNs'."""
    import psutil  # The site, which draws the teacher's page too, has none.

    routers, neighbours = _DEFAULT_ROUTE.findall(_ask(ROUTES)), _ask(NEIGHBOURS)
    hardware = dict(_NEIGHBOUR.findall(neighbours))
    running = {name for name, card in psutil.net_if_stats().items() if card.isup}
    found = []
    for card, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if each.family != socket.AF_INET or card not in running:
                continue
            own = IPv4Interface(f"{each.address}/{each.netmask or 32}")
            router = next((one for one in routers if IPv4Address(one) in own.network), "")
            if not (own.ip.is_loopback or own.ip.is_link_local):
                place = card, each.address, str(own.network)
                network = Network(*place, bool(router), hardware.get(router, ""))
                found.append(([*routers, ""].index(router), network))
    return [network for _rank, network in sorted(found, key=lambda pair: pair[0])]


def _ask(command: tuple[str, ...]) -> str:
    """Empty if the system will not say."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=5, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode("latin-1")


class NetworkAccess:
    def __init__(self, serve: Callable[[Network | None], None]) -> None:
        """`serve` leaves the last network for this one, or raises `UserError` and stays."""
        self.networks: list[Network] = []
        self.current: Network | None = None
        self._serve, self._path = serve, data_home() / FILE
        self._chosen: list[list[str]] = []
        if self._path.exists():
            with CHOSEN_NETWORKS.reading(self._path.read_bytes(), FILE) as kept:
                self._chosen = list(kept["networks"])

    def update(self, networks: list[Network]) -> None:
        """Follow the computer as it joins and leaves networks."""
        self.networks = networks
        if current := self.current:
            same = next((each for each in networks if each.continues(current)), None)
            if same is None:
                self._move(None)
            elif same.router and not current.router:
                self.current = same
                self._remember(current, same)
        chosen = [each for each in networks if each.identity in self._chosen]
        if chosen and not self.current:
            with suppress(UserError):  # The teacher is told when they press its button.
                self._move(chosen[0])

    def choose(self, network: Network | None) -> bool:
        """Whether the choice could be stored. It holds either way."""
        before = self.current
        self._move(network)
        return self._remember(before, network)

    def _move(self, network: Network | None) -> None:
        self._serve(network)
        self.current = network

    def _remember(self, old: Network | None, new: Network | None) -> bool:
        """Any other network within reach is forgotten too, or the room would open to it next."""
        dropped = [each.identity for each in (old, *self.networks) if each]
        self._chosen = [each for each in self._chosen if each not in dropped]
        self._chosen += [new.identity] if new else []
        try:
            write_whole(self._path, CHOSEN_NETWORKS.write(networks=self._chosen).encode())
        except OSError:
            return False
        return True
