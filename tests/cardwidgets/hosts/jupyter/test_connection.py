import asyncio
import os
from socket import IPPROTO_TCP, TCP_NODELAY
from unittest import mock

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketHandler, websocket_connect
from traitlets.config import Config

from cardwidgets.server import configure


def test_a_kernels_messages_are_not_held_back_for_an_acknowledgement():
    config = Config()
    with mock.patch.dict(os.environ):
        configure(config)
    connection_class = ServerApp(config=config).kernel_websocket_connection_class

    class Channels(WebSocketHandler):
        def open(self):
            # Jupyter's own handler needs a whole server and a kernel.
            handler = mock.Mock(KernelWebsocketHandler, wraps=self)
            connection_class(websocket_handler=handler).connect()

        def on_message(self, _message):
            at_once = self.ws_connection.stream.socket.getsockopt(IPPROTO_TCP, TCP_NODELAY)
            self.write_message("at once" if at_once else "held back")

    async def ask():
        [listening] = bind_sockets(0, "127.0.0.1")
        server = HTTPServer(Application([("/", Channels)]))
        server.add_socket(listening)
        page = await websocket_connect(f"ws://127.0.0.1:{listening.getsockname()[1]}/")
        server.stop()
        await page.write_message("click")
        answer = await page.read_message()
        page.close()
        await page.read_message()
        return answer

    with mock.patch.object(ZMQChannelsWebsocketConnection, "connect") as connect_to_kernel:
        assert asyncio.run(ask()) == "at once"
    connect_to_kernel.assert_called_once_with()
