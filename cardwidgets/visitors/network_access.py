"""Which network the room is open to, if any. The teacher chooses, once for each network."""

from collections.abc import Callable
from contextlib import suppress

from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.formats import CHOSEN_NETWORKS
from cardwidgets.home import data_home
from cardwidgets.visitors.networks import Network

FILE = "networks.json"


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
