"""Opening the room to a network, on the teacher's page."""

from htpy import Node, div, p

from cardwidgets.drawing.controls import bar, button
from cardwidgets.drawing.forms import fold
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel.panel import Event
from cardwidgets.visitors.network_access import NetworkAccess
from cardwidgets.visitors.networks import Network


class NetworkChoice:
    def __init__(self, access: NetworkAccess) -> None:
        self._access = access

    def on_network(self, event: Event) -> None:
        chosen = next((x for x in self._access.networks if _name(x) == event.value), None)
        if event.value and not chosen:
            raise UserError(_("This computer has left that network."))
        if not self._access.choose(chosen):
            raise UserError(_("Done, but the choice cannot be saved for next time."))

    def draw(self) -> Node:
        current = self._access.current
        clear = _(
            "Pupils' names, answers and the code cross that network unencrypted, so someone on "
            "it could read them or pose as a pupil. Your own pages stay on this computer. The "
            "choice is remembered for that network alone."
        )
        offers = [
            button(
                _("Open it to {network}", network=_name(each)),
                "network",
                _name(each),
                primary=each.is_default and not current,
            )
            for each in self._access.networks
            if not (current and each.continues(current))
        ]
        if current:
            title = _("The room is open to {network}", network=_name(current))
            shut = button(_("Close it to the network"), "network")
            return fold(title, "network", p[clear], bar(shut, offers))
        none = _("This computer is on no network. Join the pupils' Wi-Fi, or start a hotspot.")
        return div(".cs-note", data_key="network")[
            p[_("Only this computer can reach the room. Open it to the network that pupils use.")],
            [p[clear], bar(offers)] if offers else p[none],
        ]


def _name(network: Network) -> str:
    return f"{network.card} ({network.subnet})"
