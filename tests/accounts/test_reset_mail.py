"""Reset mail against real SMTP servers with TLS, which work, have a bad certificate, refuse or hang."""

import asyncio
import contextlib
import dataclasses
import re
import socket
from pathlib import Path

import pytest
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from quizkeep.pack import load_pack
from quizkeep.runtime.settings import StartError
from quizkeep_accounts.app import Settings
from quizkeep_accounts.players import Players
from quizkeep_accounts.sign_in import one_time_codes, reset_queue
from quizkeep_accounts.sign_in.reset_mail import Mailer
from quizkeep_accounts.social.names import Names
from quizkeep_accounts.social.word_list import WordList
from tests.accounts.callers import new_email
from tests.accounts.mailbox import PASSWORD, TLS_HOST, Mailbox
from tests.support.certificates import self_signed
from tests.support.stack import eventually

PUBLIC_URL = "https://play.example.com"
PACK = load_pack()
both_kinds_of_tls = pytest.mark.parametrize("scheme", ["smtp", "smtps"])


class Queue:
    """The queue in a real database, and what an operator sees of it."""

    def __init__(self, database):
        self.database, self.logs = database, []
        self._players = Players(database, Names(PACK, WordList.load(PACK, None)))

    async def add_player(self, language="en"):
        email = new_email()
        async with self.database.transaction() as db:
            player = await self._players.create(db, "", language)
            await db.execute(
                "UPDATE players SET email = $2, password_hash = 'unused' WHERE id = $1", player["id"], email
            )
            await reset_queue.add(db, email)
        return email

    async def send(self, url, pack=PACK, timeout_s=60):
        """Try the first waiting mail once, and return the causes of failure that were counted."""
        mailer = Mailer.from_settings(url, "", PUBLIC_URL, pack.words)
        mailer = dataclasses.replace(mailer, server=dataclasses.replace(mailer.server, timeout_s=timeout_s))
        await self.database.execute("UPDATE reset_letters SET due_at = now()")
        before = failures()
        with capture_logs() as self.logs:
            await reset_queue.send_due(self.database, mailer)
        causes = [cause for cause, count in failures().items() if count > before[cause]]
        assert {line["cause"] for line in self.logs} == set(causes)
        assert not re.search(rf"@|{re.escape(PASSWORD)}|/reset/\w", repr(self.logs))
        return causes

    async def waiting(self):
        return await self.database.fetchval("SELECT count(*) FROM reset_letters")


def failures():
    name = "quizkeep_reset_mail_failures_total"
    return {each.labels["cause"]: each.value for each in samples() if each.name == name}


def samples():
    return [sample for metric in REGISTRY.collect() for sample in metric.samples]


def mails(outcome):
    return REGISTRY.get_sample_value(f"quizkeep_reset_mails_{outcome}_total")


@pytest.fixture
async def queue(new_database):
    return Queue(await new_database("accounts"))


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    certificate = self_signed(tmp_path, TLS_HOST)
    monkeypatch.setenv("SSL_CERT_FILE", certificate.file)
    return certificate


@pytest.fixture
def new_mailbox(certificate):
    with contextlib.ExitStack() as exits:

        def start(scheme="smtp", certificate=certificate):
            mailbox = Mailbox(scheme, certificate, TLS_HOST)
            exits.callback(mailbox.stop)
            return mailbox

        yield start


@both_kinds_of_tls
async def test_a_mail_with_a_working_link_is_sent_over_tls_after_a_login(queue, new_mailbox, scheme):
    mailbox, email, sent = new_mailbox(scheme), await queue.add_player(), mails("sent")

    assert await queue.send(mailbox.url) == []

    [mail] = mailbox.mail_to(email)
    code = re.search(rf"{PUBLIC_URL}/#/reset/(\S+)", mail.get_content())[1]
    assert await one_time_codes.owner_of(queue.database, one_time_codes.RESET, code)
    assert mail["From"] == "Quizkeep <no-reply@play.example.com>"
    assert (mailbox.logins, await queue.waiting(), mails("sent")) == (1, 0, sent + 1)


async def test_the_example_packs_mail_is_hungarian_and_never_names_quizkeep(queue, new_mailbox):
    pack = load_pack(Path(__file__).parents[2] / "examples/pack")
    mailbox, email = new_mailbox(), await queue.add_player("hu")

    await queue.send(mailbox.url, pack)

    [mail] = mailbox.mail_to(email)
    assert mail["From"].addresses[0].display_name == pack.name
    assert mail["Subject"] == f"{pack.name}: válassz új jelszót"
    assert mail.get_content().startswith("Nyisd meg ezt a hivatkozást")
    assert "quizkeep" not in f"{mail.items()} {mail.get_content()}".lower()


@both_kinds_of_tls
@pytest.mark.parametrize(("flaw", "detail"), [("authority", "self-signed"), ("name", "mismatch")])
async def test_a_server_with_a_bad_certificate_gets_no_password(
    queue, new_mailbox, tmp_path_factory, monkeypatch, scheme, flaw, detail
):
    bad = self_signed(tmp_path_factory.mktemp("bad"), TLS_HOST if flaw == "authority" else "127.0.0.1")
    mailbox = new_mailbox(scheme, bad)
    if flaw == "name":
        monkeypatch.setenv("SSL_CERT_FILE", bad.file)
    await queue.add_player()

    assert await queue.send(mailbox.url) == ["certificate"]
    assert detail in queue.logs[0]["detail"]
    assert (mailbox.logins, await queue.waiting()) == (0, 1)


@both_kinds_of_tls
async def test_nothing_is_sent_to_another_machine_without_tls(queue, new_mailbox, scheme):
    mailbox, email = new_mailbox(certificate=None), await queue.add_player()

    assert await queue.send(mailbox.url.replace("smtp", scheme)) == ["tls"]
    assert not mailbox.mail_to(email)


@both_kinds_of_tls
async def test_a_mail_waits_until_a_refused_login_is_mended(queue, new_mailbox, scheme):
    mailbox, email = new_mailbox(scheme), await queue.add_player()

    mailbox.password = "changed"
    assert await queue.send(mailbox.url) == ["login"]
    assert queue.logs[0]["detail"] == "535 Bad password [hidden]"

    mailbox.password = PASSWORD
    assert await queue.send(mailbox.url) == []
    assert len(mailbox.mail_to(email)) == 1


@pytest.mark.parametrize(
    ("command", "reply", "cause", "detail", "waiting"),
    [
        ("MAIL", "553 {address} is not yours", "sender", "553 [address] is not yours", 1),
        ("RCPT", "550 <{address}>: no such user", "recipient", "550 [address] no such user", 0),
        ("RCPT", "450 Greylisted", "recipient", "450 Greylisted", 1),
        ("DATA", "554 Spam: {link}", "message", f"554 Spam: {PUBLIC_URL}/#/reset/[hidden]", 1),
    ],
)
async def test_a_refusal_is_logged_in_the_servers_words(
    queue, new_mailbox, command, reply, cause, detail, waiting
):
    mailbox = new_mailbox()
    mailbox.refusals[command] = reply
    await queue.add_player()

    assert await queue.send(mailbox.url) == [cause]
    assert (queue.logs[0]["detail"], await queue.waiting()) == (detail, waiting)


@both_kinds_of_tls
async def test_a_server_that_hangs_in_a_mail_is_left_and_holds_no_connection(queue, new_mailbox, scheme):
    mailbox = new_mailbox(scheme)
    mailbox.hangs_at = "DATA"
    await queue.add_player()

    async def hangs_at_the_message():
        assert await queue.send(mailbox.url, timeout_s=1) == ["timeout"]
        return queue.logs[0]["detail"].endswith("message")

    await eventually(hangs_at_the_message)
    await eventually(lambda: mailbox.hanging == 0)


@both_kinds_of_tls
async def test_a_port_that_is_closed_is_told_from_one_that_never_greets(queue, scheme):
    await queue.add_player()
    with socket.socket() as server:
        server.bind((TLS_HOST, 0))
        url = f"{scheme}://{TLS_HOST}:{server.getsockname()[1]}"

        assert await queue.send(url) == ["connection"]
        server.listen()
        assert await queue.send(url, timeout_s=0.2) == ["timeout"]


async def test_a_mail_is_not_sent_twice_because_the_server_hangs_after_it(queue, new_mailbox):
    mailbox, email = new_mailbox(), await queue.add_player()
    mailbox.hangs_at = "QUIT"

    assert await queue.send(mailbox.url) == []
    assert (len(mailbox.mail_to(email)), await queue.waiting()) == (1, 0)


async def test_a_mail_is_dropped_after_its_last_try_and_a_new_request_starts_the_tries_again(
    queue, new_mailbox
):
    mailbox, email, dropped = new_mailbox(), await queue.add_player(), mails("dropped")
    mailbox.password = "changed"
    one_try_left = f"UPDATE reset_letters SET tries = {reset_queue.TRIES_PER_MAIL - 1}"

    await queue.database.execute(one_try_left)
    async with queue.database.transaction() as db:
        await reset_queue.add(db, email)
    await queue.send(mailbox.url)
    assert await queue.waiting() == 1

    await queue.database.execute(one_try_left)
    await queue.send(mailbox.url)
    assert (await queue.waiting(), mails("dropped")) == (0, dropped + 1)


async def test_mail_that_has_waited_an_hour_is_dropped(queue):
    await asyncio.gather(*(queue.add_player() for _ in range(3)))
    await queue.database.execute("UPDATE reset_letters SET requested_at = now() - interval '61 minutes'")
    await queue.add_player()
    dropped = mails("dropped")

    await reset_queue.prune(queue.database)

    assert (await queue.waiting(), mails("dropped")) == (1, dropped + 3)


@pytest.mark.parametrize(
    "password", ["hunter/2", "12/hunter", "/hunter", "hunter?2", "hunter#2", "[hunter]", "a@b/hunter"]
)
def test_a_password_that_is_not_percent_encoded_stops_the_start_and_is_not_shown(monkeypatch, password):
    monkeypatch.setenv("QUIZKEEP_SMTP_URL", f"smtp://user:{password}@mail.example.com:587")

    with pytest.raises(StartError, match=r"QUIZKEEP_SMTP_URL: .* percent-encoded") as error:
        Settings.from_environment()

    assert "hunter" not in str(error.value)


@pytest.mark.parametrize("sender", ["@example.com", "My Game <>"])
def test_a_sender_that_is_no_address_stops_the_start(sender):
    with pytest.raises(StartError, match="QUIZKEEP_MAIL_FROM"):
        Mailer.from_settings("smtp://mail.example.com", sender, PUBLIC_URL, PACK.words)


@pytest.mark.parametrize(
    ("host", "sender", "warnings"),
    [
        ("mail.example.com", "", 1),
        ("mail.example.com", "My Game", 1),
        ("mail.example.com", "Game <hi@example.com>", 0),
        ("localhost", "", 0),
    ],
)
def test_a_sender_without_a_real_domain_is_warned_of_if_the_mail_leaves_this_machine(host, sender, warnings):
    with capture_logs() as logs:
        Mailer.from_settings(f"smtp://{host}", sender, "http://127.0.0.1:8080", PACK.words)

    assert len(logs) == warnings
