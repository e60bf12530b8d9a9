"""The networks that this computer is on, read from the system's own tables. Nothing is sent."""

import re
import socket
import subprocess
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface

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
    """The default route's first. The others are often those of virtual machines and VPNs."""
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
                network = Network(
                    card, each.address, str(own.network), bool(router), hardware.get(router, "")
                )
                found.append(([*routers, ""].index(router), network))
    return [network for _rank, network in sorted(found, key=lambda pair: pair[0])]


def _ask(command: tuple[str, ...]) -> str:
    """Empty if the system will not say."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=5, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode("latin-1")
