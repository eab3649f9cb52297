"""Accounts on a stack with optional settings: two replicas, a mail server, an identity provider and tight limits."""

import asyncio
import json
import re
import stat
import time

import jwt
import pytest

from quizkeep.api.common.v1.access_pb2 import ROLE_ADMINISTRATOR, ROLE_OPERATOR, ROLE_SUPPORT
from quizkeep.runtime.clock import now_ms
from quizkeep_accounts.sign_in.recovery import MAILS_PER_HOUR
from tests.accounts.callers import PASSWORD, Caller, new_email, staff
from tests.accounts.identity_provider import CLIENT_ID, IdentityProvider, new_key
from tests.accounts.mailbox import Mailbox
from tests.support.refusals import outcome, refused
from tests.support.stack import Stack, eventually, new_id

NEW_PASSWORD = "staple of the café"


@pytest.fixture(scope="module")
def provider():
    provider = IdentityProvider()
    yield provider
    provider.stop()


@pytest.fixture(scope="module")
def mailbox():
    mailbox = Mailbox()
    yield mailbox
    mailbox.stop()


@pytest.fixture(scope="module")
def stack(new_stack_folder, tmp_path_factory, provider, mailbox):
    home = tmp_path_factory.mktemp("home")
    (home / "words.txt").write_text("turnip")
    issuers = {"acme": provider.issuer, "broken": f"{provider.issuer}/nowhere"}
    providers = {name: {"issuer": issuer, "client_ids": [CLIENT_ID]} for name, issuer in issuers.items()}
    stack = Stack(
        new_stack_folder(),
        "--replicas=accounts=2",
        QUIZKEEP_IDENTITY_PROVIDERS=json.dumps(providers),
        QUIZKEEP_SMTP_URL=mailbox.url,
        QUIZKEEP_WORD_LIST_FILE=str(home / "words.txt"),
        QUIZKEEP_MAX_FRIENDS="2",
        QUIZKEEP_MAX_BLOCKS="1",
        XDG_CONFIG_HOME=str(home),
    )
    stack.logins = home / "quizkeep" / "logins"
    with stack:
        yield stack


async def mailed_code(stack, mailbox, email, count=1):
    await eventually(lambda: len(mailbox.mail_to(email)) >= count)
    text = mailbox.mail_to(email)[-1].get_content()
    return re.search(rf"{re.escape(stack.url)}/#/reset/(\S+)", text)[1]


async def wait_for_outcome(call, expected):
    async def has_outcome():
        return await outcome(call()) == expected

    await eventually(has_outcome)


async def test_a_linked_identity_keeps_the_same_player_on_another_device(anyone, provider):
    ann, bob, subject = await anyone.guest(), await anyone.guest(), new_id()
    proof = {"provider": "acme", "id_token": provider.id_token(subject, nonce="n1"), "nonce": "n1"}

    for _ in range(2):
        assert (await ann.LinkIdentity(**proof)).account.identity_providers == ["acme"]

    assert (await anyone.SignInIdentity(**proof)).session.player_id == ann.id
    assert await outcome(bob.LinkIdentity(**proof)) == "IDENTITY_TAKEN"
    assert (
        await outcome(ann.LinkIdentity(provider="acme", id_token=provider.id_token("other")))
        == "IDENTITY_TAKEN"
    )
    await ann.UnlinkIdentity(provider="acme")
    assert (await anyone.SignInIdentity(**proof)).session.player_id != ann.id


async def test_a_new_identity_gets_one_player_who_cannot_unlink_their_only_way_in(anyone, provider):
    proof = {"provider": "acme", "id_token": provider.id_token(new_id()), "name": "Ida"}

    replies = await asyncio.gather(*(anyone.SignInIdentity(**proof) for _ in range(4)))

    assert len({reply.session.player_id for reply in replies}) == 1
    assert await outcome(anyone.signed_in(replies[0]).UnlinkIdentity(provider="acme")) == "LAST_CREDENTIAL"


async def test_an_id_token_must_be_the_providers_for_this_app_and_fresh(anyone, provider):
    flaws = [
        {"aud": "another-app"},
        {"iss": "https://issuer.example"},
        {"exp": int(time.time()) - 600},
        {"exp": None},
        {"sub": ""},
        {"key": new_key()},
        {"algorithm": "none"},
        {"algorithm": "HS256", "key": "a shared secret of thirty-two bytes"},
    ]
    for id_token in ["", "not.a.token", *(provider.id_token("ann", **flaw) for flaw in flaws)]:
        with refused("IDENTITY_INVALID"):
            await anyone.SignInIdentity(provider="acme", id_token=id_token)


async def test_a_nonce_is_compared_only_if_the_app_gives_one(anyone, provider):
    def sign_in(claim, given):
        id_token = provider.id_token("ann", nonce=claim)
        return outcome(anyone.SignInIdentity(provider="acme", id_token=id_token, nonce=given))

    assert await sign_in("added by an SDK", "") == "OK"
    assert await sign_in("another", "mine") == await sign_in(None, "mine") == "IDENTITY_INVALID"


async def test_a_provider_that_is_unknown_or_down_is_told_apart(anyone, provider):
    id_token = provider.id_token("ann")

    assert (await anyone.GetServerInfo()).identity_providers == ["acme", "broken"]
    assert not (await anyone.GetServerInfo()).sign_in_buttons
    assert await outcome(anyone.SignInIdentity(provider="other", id_token=id_token)) == "UNKNOWN_PROVIDER"
    assert await outcome(anyone.SignInIdentity(provider="broken", id_token=id_token)) == "TRY_AGAIN"


async def test_a_providers_new_key_is_picked_up(anyone, provider):
    await asyncio.gather(
        *(anyone.SignInIdentity(provider="acme", id_token=provider.id_token("a")) for _ in "1234")
    )

    provider.rotate_key()

    await wait_for_outcome(
        lambda: anyone.SignInIdentity(provider="acme", id_token=provider.id_token("a")), "OK"
    )


async def test_a_mailed_link_sets_a_password_once_and_signs_out_everyone_else(stack, anyone, mailbox):
    ann, stranger = await anyone.registered(language="ro"), new_email()
    mailbox.reject_once.add(ann.email)

    await anyone.RequestPasswordReset(email=stranger)
    await anyone.RequestPasswordReset(email=ann.email.upper())
    code = await mailed_code(stack, mailbox, ann.email)
    for _ in range(2):
        assert (await anyone.ResetPassword(code=code, new_password=NEW_PASSWORD)).session.player_id == ann.id

    assert [mail["Subject"] for mail in mailbox.mail_to(ann.email)] == ["Alege o parolă nouă"]
    assert not mailbox.mail_to(stranger)
    assert await outcome(anyone.ResetPassword(code=code, new_password=PASSWORD)) == "CODE_INVALID"
    assert await outcome(anyone.Refresh(refresh_token=ann.refresh_token)) == "SESSION_ENDED"
    assert await outcome(anyone.SignInEmail(email=ann.email, password=NEW_PASSWORD)) == "OK"
    logs = "".join(path.read_text() for path in stack.folder.logs.glob("accounts*"))
    assert "a reset link was not mailed" in logs
    assert not any(secret in logs for secret in (code, ann.email, NEW_PASSWORD))


async def test_a_mailed_link_unlinks_whoever_else_could_sign_in(stack, anyone, mailbox, provider):
    ann, intruder = await anyone.registered(), {"provider": "acme", "id_token": provider.id_token(new_id())}
    await ann.LinkIdentity(**intruder)

    await anyone.RequestPasswordReset(email=ann.email)
    await anyone.ResetPassword(code=await mailed_code(stack, mailbox, ann.email), new_password=NEW_PASSWORD)

    assert (await anyone.SignInIdentity(**intruder)).session.player_id != ann.id


async def test_reset_mails_are_limited_and_a_new_email_revokes_their_links(stack, anyone, mailbox):
    ann = await anyone.registered()
    async with stack.database() as db:
        queued = "SELECT count(*) FROM accounts.reset_letters WHERE player_id = $1"
        for count in range(1, MAILS_PER_HOUR + 1):
            await anyone.RequestPasswordReset(email=ann.email)
            code = await mailed_code(stack, mailbox, ann.email, count)
            await eventually(lambda: db.fetchval(f"SELECT ({queued}) = 0", ann.id))

        await anyone.RequestPasswordReset(email=ann.email)

        assert (await db.fetchval(queued, ann.id), len(mailbox.mail_to(ann.email))) == (0, MAILS_PER_HOUR)
    await ann.SetEmail(email=new_email(), password=PASSWORD)
    assert await outcome(anyone.ResetPassword(code=code, new_password=NEW_PASSWORD)) == "CODE_INVALID"


async def test_the_operators_word_list_and_limits_hold(anyone):
    ann, *others = [await anyone.guest() for _ in range(5)]

    asked = await asyncio.gather(*(outcome(ann.AddFriend(player_id=other.id)) for other in others))
    blocked = [await outcome(ann.BlockPlayer(player_id=others[index].id)) for index in (0, 0, 1)]

    assert sorted(asked) == ["OK", "OK", "TOO_MANY_FRIENDS", "TOO_MANY_FRIENDS"]
    assert blocked == ["OK", "OK", "TOO_MANY_BLOCKS"]
    assert await outcome(ann.UpdateAccount(name="Mr Turn1p")) == "NAME_NOT_ALLOWED"


async def test_a_ban_reaches_every_replica(stack, anyone, support):
    cheat = await anyone.guest()

    await support.BanPlayer(player_id=cheat.id, until_ms=now_ms() + 3_600_000, why="Cheating")

    for replica in (1, 2):
        straight = Caller(
            stack, cheat.token, url=f"http://127.0.0.1:{stack.process('accounts', replica).port}"
        )
        await wait_for_outcome(straight.GetAccount, "TOKEN_REVOKED")


async def test_maintenance_is_announced_then_under_way_then_over(stack, anyone):
    operator = staff(stack, ROLE_OPERATOR)

    await operator.SetMaintenance(message="Soon", starts_at_ms=now_ms() + 3_600_000)
    announced = (await anyone.GetServerInfo()).maintenance
    stack.run("maintenance", "start", "Back in a moment", "--for", 10)
    under_way = stack.json("maintenance", "show")["maintenance"]
    stack.run("maintenance", "end")
    stack.run("maintenance", "min-client", "1.4.0")

    assert (announced.active, announced.message) == (False, "Soon")
    assert (under_way["active"], under_way["message"]) == (True, "Back in a moment")
    info = await anyone.GetServerInfo()
    assert (info.HasField("maintenance"), info.min_client_version) == (False, "1.4.0")
    assert abs(info.server_time_ms - now_ms()) < 60_000
    assert await outcome(operator.SetMinClientVersion(version="latest")) == "INVALID_ARGUMENT"
    assert await outcome(operator.SetMaintenance(message="Late", expected_end_ms=1)) == "INVALID_ARGUMENT"


async def test_the_first_administrator_logs_in_and_appoints_others(stack, anyone, administrator):
    deployed = ("--url", stack.url)
    first = stack.json(
        "staff", "bootstrap", "boss@example.com", *deployed, "--secrets-dir", stack.folder.keyring.folder
    )
    stack.run("login", *deployed, "--code", first["code"], input=f"{PASSWORD}\n")
    [login] = stack.logins.iterdir()
    aged = json.loads(login.read_text()) | {"access_token": "expired", "expires_at_ms": "1"}
    login.write_text(json.dumps(aged))

    second = stack.json("staff", "add", "sam@example.com", "--role", "support", "--role", "editor", *deployed)

    assert second["member"]["roles"] == ["ROLE_SUPPORT", "ROLE_EDITOR"]
    assert stat.S_IMODE(login.stat().st_mode) == 0o600
    boss_id, refresh_token = first["member"]["staff_id"], json.loads(login.read_text())["refresh_token"]
    assert refresh_token != aged["refresh_token"]
    for change in ({"roles": [ROLE_SUPPORT]}, {"roles": [ROLE_ADMINISTRATOR], "disabled": True}):
        with refused("LAST_ADMINISTRATOR"):
            await administrator.UpdateStaffMember(staff_id=boss_id, why="Leaving", **change)

    stack.run("logout", *deployed)

    assert await outcome(anyone.RefreshStaff(refresh_token=refresh_token)) == "SESSION_ENDED"
    assert "quizkeep login" in stack.run("staff", "list", *deployed, check=False).stderr


async def test_a_new_key_signs_nobody_out_even_if_the_old_one_leaked(stack, anyone):
    def key_of(player):
        return jwt.get_unverified_header(player.token)["kid"]

    before = await anyone.guest()

    stack.run("keys", "rotate")

    after = await anyone.guest()
    assert key_of(after) != key_of(before)
    assert [await outcome(player.GetAccount()) for player in (after, before)] == ["OK", "OK"]

    stack.run("keys", "rotate", "--leaked")

    refreshed = anyone.signed_in(await anyone.Refresh(refresh_token=before.refresh_token))
    assert list(stack.folder.keyring.public_keys()) == [key_of(refreshed)]
    assert await outcome(refreshed.GetAccount()) == "OK"
    await wait_for_outcome(before.GetAccount, "TOKEN_INVALID")
