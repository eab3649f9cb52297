"""Sends the only mail that Quizkeep has: a link for choosing a new password."""

from dataclasses import dataclass
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import unquote, urlsplit

import aiosmtplib

from quizkeep.pack.words import Words

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


@dataclass(frozen=True)
class Mailer:
    smtp_url: str
    sender: str
    """An address. The game's name is put before it, unless it has a name."""
    public_url: str
    words: Words

    async def send_reset_link(self, address: str, language: str, code: str) -> None:
        """The player's name is left out: whoever typed the address chose it, and the address may be a stranger's."""
        language = self.words.languages.nearest(language)
        sender_name, sender_address = parseaddr(self.sender)
        user, _, domain = sender_address.partition("@")
        mail = EmailMessage()
        mail["From"], mail["To"] = Address(sender_name or self.words.game, user, domain), address
        mail["Subject"] = " ".join(self.words.text("mail.reset.subject", language).split())
        mail["Date"] = formatdate(usegmt=True)
        mail["Message-ID"] = make_msgid(domain=domain or user)
        mail["Auto-Submitted"] = "auto-generated"
        link = f"{self.public_url.rstrip('/')}/#/reset/{code}"
        mail.set_content(self.words.text("mail.reset.body", language, link=link))
        await self._send(mail)

    async def _send(self, mail: EmailMessage) -> None:
        server = urlsplit(self.smtp_url)
        implicit_tls = server.scheme == "smtps"
        await aiosmtplib.send(
            mail,
            hostname=server.hostname,
            port=server.port,
            username=unquote(server.username) if server.username else None,
            password=unquote(server.password) if server.password else None,
            use_tls=implicit_tls,
            # The link opens the account, so it must not leave this machine unencrypted.
            start_tls=not implicit_tls and server.hostname not in _LOOPBACK,
            timeout=15,
        )
