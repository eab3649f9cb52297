"""Hands a mail to the operator's SMTP server, and says why that failed without quoting anything secret."""

import asyncio
import contextlib
import re
import ssl
from base64 import b64encode
from dataclasses import dataclass, field
from email.message import EmailMessage
from enum import StrEnum, auto
from typing import Self
from urllib.parse import unquote, urlsplit

import aiosmtplib

_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_MAX_DETAIL_LENGTH = 300
_QUIT_TIMEOUT_S = 1


class Cause(StrEnum):
    """Why a mail was not sent. The runbook explains each of them."""

    CONNECTION = auto()
    TIMEOUT = auto()
    TLS = auto()
    CERTIFICATE = auto()
    LOGIN = auto()
    SENDER = auto()
    RECIPIENT = auto()
    MESSAGE = auto()


@dataclass
class NotSent(Exception):
    cause: Cause
    detail: str
    """What the server or the library said. It is safe to log."""
    is_final: bool = False
    """Whether the recipient was refused for good, so that another try is useless."""


@dataclass(frozen=True)
class SmtpServer:
    host: str
    port: int | None
    implicit_tls: bool
    user: str
    password: str = field(repr=False)
    timeout_s: float = 30
    """For a whole mail, because a server that answers each line slowly would never meet a limit for one line."""

    @classmethod
    def from_url(cls, url: str) -> Self:
        """Read the setting. An error never quotes it, because it holds a password."""
        malformed = ValueError(
            "its port must be a number, and any / ? # [ or ] in its user or password must be percent-encoded,"
            " such as %2F for /"
        )
        try:
            parts = urlsplit(url)
            port = parts.port
        except ValueError:
            raise malformed from None
        if parts.scheme not in ("smtp", "smtps") or not parts.hostname:
            raise ValueError("it must start with smtp:// or smtps://, and name a host")
        if "@" in parts.path + parts.query + parts.fragment:
            raise malformed
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        return cls(parts.hostname, port, parts.scheme == "smtps", user, password)

    @property
    def is_local(self) -> bool:
        return self.host in _LOOPBACK

    async def send(self, mail: EmailMessage, secret: str) -> None:
        """Send a mail that holds `secret`, or raise `NotSent`."""
        client = aiosmtplib.SMTP(
            hostname=self.host, port=self.port, use_tls=self.implicit_tls, start_tls=False, timeout=None
        )
        step = Cause.CONNECTION
        try:
            async with asyncio.timeout(self.timeout_s):
                await client.connect()
                # The mail opens an account, so it must not leave this machine unencrypted.
                if not self.implicit_tls and not self.is_local:
                    step = Cause.TLS
                    await client.starttls()
                if self.user:
                    step = Cause.LOGIN
                    await client.login(self.user, self.password)
                step = Cause.MESSAGE
                await client.send_message(mail)
            with contextlib.suppress(aiosmtplib.SMTPException):
                await client.quit(timeout=_QUIT_TIMEOUT_S)
        except TimeoutError:
            raise NotSent(Cause.TIMEOUT, f"no answer in {self.timeout_s:g} s, at the step: {step}") from None
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            mailbox_name = mail["To"].partition("@")[0]
            raise self._explained(error, step, secret, mailbox_name) from None
        finally:
            client.close()

    def _explained(self, error: Exception, step: Cause, *secrets: str) -> NotSent:
        cause, is_final = step, False
        match error, error.__cause__:
            case (ssl.SSLCertVerificationError(), _) | (_, ssl.SSLCertVerificationError()):
                cause = Cause.CERTIFICATE
            case (ssl.SSLError(), _) | (_, ssl.SSLError()):
                cause = Cause.TLS
            case aiosmtplib.SMTPRecipientsRefused(recipients=[refusal]), _:
                cause, is_final, error = Cause.RECIPIENT, refusal.code >= 500, refusal
            case aiosmtplib.SMTPNotSupported(), _ if step is Cause.MESSAGE:
                # The address is not ASCII, and the server lacks SMTPUTF8.
                cause, is_final = Cause.RECIPIENT, True
            case aiosmtplib.SMTPSenderRefused(), _:
                cause = Cause.SENDER
            case ConnectionError(), _:
                cause = Cause.CONNECTION
        is_reply = isinstance(error, aiosmtplib.SMTPResponseException)
        detail = " ".join(map(str, error.args[:2])) if is_reply else str(error)
        return NotSent(cause, self._redacted(detail, *secrets)[:_MAX_DETAIL_LENGTH], is_final)

    def _redacted(self, text: str, *secrets: str) -> str:
        """Remove addresses, these secrets and the password, because a server may quote whatever it was sent."""
        as_sent = [
            b64encode(each.encode()).decode() for each in (self.password, f"\0{self.user}\0{self.password}")
        ]
        for secret in filter(None, (self.password, *as_sent, *secrets)):
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "[hidden]", text, flags=re.IGNORECASE)
        return " ".join("[address]" if "@" in word else word for word in text.split())
