"""Sends the only mail that Quizkeep has: a link for choosing a new password."""

from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import unquote, urlsplit

import aiosmtplib

_LOOPBACK = ("127.0.0.1", "::1", "localhost")

# The player's name is left out: whoever typed the address chose it, and the address may be a stranger's.
_TEXTS = {
    "en": (
        "Choose a new password",
        "Open this link within an hour to choose a new password:\n\n{link}\n\n"
        "If you did not ask for it, do nothing, and your password stays as it is.\n",
    ),
    "ro": (
        "Alege o parolă nouă",
        "Deschide acest link în cel mult o oră ca să alegi o parolă nouă:\n\n{link}\n\n"
        "Dacă nu ai cerut asta, nu trebuie să faci nimic: parola rămâne aceeași.\n",
    ),
    "ru": (
        "Выберите новый пароль",
        "Откройте эту ссылку в течение часа, чтобы выбрать новый пароль:\n\n{link}\n\n"
        "Если вы этого не просили, ничего делать не нужно: пароль останется прежним.\n",
    ),
}


@dataclass(frozen=True)
class Mailer:
    smtp_url: str
    sender: str
    public_url: str

    async def send_reset_link(self, address: str, language: str, code: str) -> None:
        subject, body = _TEXTS.get(language.partition("-")[0], _TEXTS["en"])
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Subject"] = self.sender, address, subject
        mail["Date"] = formatdate(usegmt=True)
        mail["Message-ID"] = make_msgid(domain=parseaddr(self.sender)[1].rpartition("@")[2])
        mail["Auto-Submitted"] = "auto-generated"
        mail.set_content(body.format(link=f"{self.public_url.rstrip('/')}/#/reset/{code}"))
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
