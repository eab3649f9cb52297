"""Writes the only mail that Quizkeep has: a link for choosing a new password."""

from dataclasses import dataclass
from email.errors import MessageError
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import urlsplit

import structlog

from quizkeep.pack.words import Words
from quizkeep.runtime.settings import StartError
from quizkeep_accounts.sign_in.smtp import Cause, NotSent, SmtpServer

log = structlog.get_logger()


@dataclass(frozen=True)
class Mailer:
    server: SmtpServer
    sender: Address
    public_url: str
    words: Words

    @classmethod
    def from_settings(cls, smtp_url: str, mail_from: str, public_url: str, words: Words) -> "Mailer":
        server = SmtpServer.from_url(smtp_url)
        sender = _sender(mail_from or f"no-reply@{_domain_of(public_url)}", words.game)
        # Some servers replace the sender with their own, so this does not stop the service.
        if "." not in sender.domain and not server.is_local:
            log.warning(
                "most mail servers refuse this sender: set QUIZKEEP_MAIL_FROM", sender=sender.addr_spec
            )
        return cls(server, sender, public_url, words)

    async def send_reset_link(self, address: str, language: str, code: str) -> None:
        """The player's name is left out: whoever typed the address chose it, and the address may be a stranger's."""
        language = self.words.languages.nearest(language)
        mail = EmailMessage()
        try:
            mail["From"], mail["To"] = self.sender, address
        except ValueError:
            raise NotSent(Cause.RECIPIENT, "the address does not fit in a header", is_final=True) from None
        mail["Subject"] = " ".join(self.words.text("mail.reset.subject", language).split())
        mail["Date"] = formatdate(usegmt=True)
        mail["Message-ID"] = make_msgid(domain=self.sender.domain or self.sender.username)
        mail["Auto-Submitted"] = "auto-generated"
        link = f"{self.public_url.rstrip('/')}/#/reset/{code}"
        mail.set_content(self.words.text("mail.reset.body", language, link=link))
        await self.server.send(mail, secret=code)


def _domain_of(public_url: str) -> str:
    host = urlsplit(public_url).hostname or ""
    is_name = ":" not in host and any(map(str.isalpha, host))
    return host.encode("idna").decode() if is_name else "localhost"


def _sender(mail_from: str, game: str) -> Address:
    name, address = parseaddr(mail_from)
    user, _, domain = address.partition("@")
    try:
        if user:
            return Address(name or game, user, domain)
    except (ValueError, MessageError):
        pass
    raise StartError(
        "Bad setting QUIZKEEP_MAIL_FROM: it must be like no-reply@example.com or Name <no-reply@example.com>."
    )
