"""An SMTP server on loopback that keeps what it is sent."""

import asyncio
import email
import email.policy
import socket
import ssl
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

USER, PASSWORD = "game@example.com", "s3cret/with?odd#signs"
TLS_HOST = "127.0.0.2"
"""An address on loopback that the service treats as another machine, so that it demands TLS."""


class Mailbox:
    def __init__(self, scheme="smtp", certificate=None, host="127.0.0.1"):
        """With a certificate, it demands a login, and with `smtp` also STARTTLS."""
        self._messages = []
        self.reject_once = set()
        self.refusals = {}
        """Replies by command. They may quote `{address}`, and at DATA also `{link}`."""
        self.hangs_at = None
        self.password, self.logins, self.hanging = PASSWORD, 0, 0
        with socket.create_server((host, 0)) as free:
            port = free.getsockname()[1]
        login = f"{quote(USER, safe='')}:{quote(PASSWORD, safe='')}@" if certificate else ""
        self.url = f"{scheme}://{login}{host}:{port}"
        options = self._tls_options(scheme, certificate) if certificate else {}
        self._server = Controller(self, host, port, server_hostname="mailbox", ready_timeout=60, **options)
        self._server.start()

    def _tls_options(self, scheme, certificate):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(certificate.file, certificate.key_file)
        if scheme == "smtps":
            # aiosmtpd counts only STARTTLS as TLS.
            return {"ssl_context": context, "authenticator": self._log_in, "auth_require_tls": False}
        return {"tls_context": context, "authenticator": self._log_in, "require_starttls": True}

    def _log_in(self, _server, _session, _envelope, _mechanism, given):
        self.logins += 1
        if (given.login.decode(), given.password.decode()) == (USER, self.password):
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 Bad password {given.password.decode()}")

    async def _reply(self, command, **quoted):
        if command == self.hangs_at:
            self.hanging += 1
            try:
                await asyncio.Event().wait()
            finally:
                self.hanging -= 1
        return self.refusals.get(command, "250 OK").format(**quoted)

    async def handle_MAIL(self, _server, _session, envelope, address, _options):
        envelope.mail_from = address
        return await self._reply("MAIL", address=address)

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        envelope.rcpt_tos.append(address)
        return await self._reply("RCPT", address=address)

    async def handle_DATA(self, _server, _session, envelope):
        [address] = envelope.rcpt_tos
        if address in self.reject_once:
            self.reject_once.remove(address)
            return "451 Try again later"
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        link = next(word for word in mail.get_content().split() if "://" in word)
        reply = await self._reply("DATA", address=address, link=link)
        if reply.startswith("250"):
            self._messages.append(mail)
        return reply

    async def handle_QUIT(self, *_):
        await self._reply("QUIT")
        return "221 Bye"

    def mail_to(self, address):
        return [mail for mail in self._messages if mail["To"] == address]

    def stop(self):
        self._server.stop()
