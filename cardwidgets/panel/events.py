"""What a page reports."""

from collections.abc import Callable, Generator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from cardwidgets.panel.host import Message

T = TypeVar("T")
Work = Generator[None, None, T]
"""What a slow handler returns. The host may draw, or serve others, wherever it yields."""


class Upload(NamedTuple):
    name: str
    size: int
    data: bytes | None
    """None if the file is over the control's limit, and so was never sent."""


class Event(NamedTuple):
    value: str = ""
    """Of the control that was used."""
    fields: Mapping[str, str] = MappingProxyType({})
    """What every named control in the panel holds."""
    files: tuple[Upload, ...] = ()


Handler = Callable[[Event], Work[None] | None]


class Inbox:
    """One panel's messages: it gathers uploads, and tells a fresh event from a stale one."""

    def __init__(self) -> None:
        self._chunks: dict[int, bytearray] = {}
        self._last: tuple[object, ...] = ()

    def add_chunk(self, message: Message, buffers: Sequence[bytes]) -> None:
        if message["chunk"] == message["at"] == 0:
            self._chunks = {}  # Whatever an upload that was cut short left behind.
        self._chunks.setdefault(message["chunk"], bytearray())[message["at"] :] = buffers[0]

    def is_stale(self, message: Message, frame: int, state: str) -> bool:
        """A timer is good for one drawing, a click for one state, and neither is good twice."""
        if "auto" in message:
            return message.get("frame") != frame
        last = self._last
        self._last = message.get("frame"), message["action"], message.get("value")
        return ("frame" in message and last == self._last) or message.get("state", state) != state

    def event(self, message: Message) -> Event:
        files = tuple(
            Upload(it["name"], it["size"], bytes(self._chunks.pop(n, b"")) if it["sent"] else None)
            for n, it in enumerate(message.get("files", ()))
        )
        return Event(message.get("value", ""), message.get("fields", {}), files)
