"""An SMTP server on loopback that keeps what it is sent."""

import email
import email.policy
import socket

from aiosmtpd.controller import Controller


class Mailbox:
    def __init__(self):
        self._messages = []
        self.reject_once = set()
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{port}"
        self._server = Controller(self, "127.0.0.1", port, server_hostname="mailbox", ready_timeout=60)
        self._server.start()

    async def handle_DATA(self, _server, _session, envelope):
        [address] = envelope.rcpt_tos
        if address in self.reject_once:
            self.reject_once.remove(address)
            return "451 Try again later"
        self._messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def mail_to(self, address):
        return [mail for mail in self._messages if mail["To"] == address]

    def stop(self):
        self._server.stop()
