"""A page's WebSocket to its kernel, which sends each message at once.

A click is answered by several small messages. TCP would hold the later ones back until the browser
has acknowledged the first, which can take 40 ms or more.
"""

from asyncio import Future

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class UndelayedConnection(ZMQChannelsWebsocketConnection):
    def connect(self) -> Future[None] | None:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
