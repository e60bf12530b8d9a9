"""What a table or a replay asks of the coach that it has."""

from htpy import Node

from cardwidgets.panel import Draft


class Coaching:
    """As it stands, no coach at all. A coach's `on_x` methods are offered the panel's events."""

    def parts(self) -> list[object]:
        return [self]

    def state(self) -> object:
        """Joins the panel's."""
        return ""

    def draft(self) -> Draft:
        """Joins the panel's."""
        return {}

    def forget(self) -> None:
        """The position has changed."""

    def draw_help(self) -> Node:
        """Among the panel's own controls."""
        return None

    def draw_afterwards(self) -> Node:
        """Beside the way on from a finished deal."""
        return None

    def draw(self) -> Node:
        """If anything, it takes the panel's place."""
        return None

    def draw_footer(self) -> Node:
        return None
