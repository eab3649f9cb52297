import asyncio

import httpx
import pytest

from quizkeep.runtime.clock import now_ms
from quizkeep_accounts.sign_in.sessions import SESSIONS_PER_SUBJECT
from tests.accounts.callers import PASSWORD
from tests.support.refusals import refused
from tests.support.stack import new_id


async def refresh(anyone, player):
    return anyone.signed_in(await anyone.Refresh(refresh_token=player.refresh_token))


async def let_a_minute_pass(stack, player):
    async with stack.database() as db:
        await db.execute(
            "UPDATE accounts.refresh_tokens SET stale_at = stale_at - interval '61 seconds'"
            " WHERE session_id IN (SELECT id FROM accounts.sessions WHERE player_id = $1)",
            player.id,
        )


async def test_a_guest_signs_in_with_plain_json_and_gets_a_name(stack):
    async with httpx.AsyncClient(base_url=stack.url, trust_env=False, timeout=60) as http:
        reply = await http.post("/v1/sessions:guest", json={"device_secret": new_id(), "language": "ru"})
        session = reply.json()["session"]
        bearer = {"authorization": f"Bearer {session['access_token']}"}
        account = (await http.get("/v1/account", headers=bearer)).json()["account"]

    assert account["player_id"] == session["player_id"]
    assert "А" <= account["name"][0] <= "Я"
    assert 10 * 60_000 < int(session["expires_at_ms"]) - now_ms() <= 15 * 60_000


async def test_one_device_is_one_player_however_many_calls_race(anyone):
    device_secret = new_id()

    guests = await asyncio.gather(*(anyone.guest(f"Ann {n}", device_secret) for n in range(10)))

    assert len({guest.id for guest in guests}) == 1
    assert (await anyone.guest()).id != guests[0].id


async def test_signing_in_again_does_not_rename(anyone):
    ann = await anyone.guest("Ann")

    again = await anyone.guest("Someone Else", ann.device_secret)

    assert (await again.account()).name == "Ann"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"device_secret": "guessable"}, "INVALID_ARGUMENT"),
        ({"device_secret": "x" * 129}, "INVALID_ARGUMENT"),
        ({"language": "en; DROP"}, "INVALID_ARGUMENT"),
        ({"name": "x" * 25}, "NAME_INVALID"),
        ({"name": "Moderator"}, "NAME_NOT_ALLOWED"),
    ],
)
async def test_a_bad_sign_in_is_refused_with_its_reason(anyone, fields, reason):
    with refused(reason):
        await anyone.guest(**fields)


async def test_a_refresh_gives_new_tokens_for_the_same_player(anyone):
    first = await anyone.guest()

    second = await refresh(anyone, first)

    assert second.refresh_token != first.refresh_token
    assert (await second.account()).player_id == first.id


async def test_a_refresh_whose_reply_was_lost_can_be_retried_much_later(stack, anyone):
    ann = await refresh(anyone, await anyone.guest())
    lost = await refresh(anyone, ann)
    await let_a_minute_pass(stack, ann)

    retried = await refresh(anyone, ann)

    assert retried.refresh_token == lost.refresh_token
    assert (await refresh(anyone, retried)).id == ann.id


async def test_tabs_that_race_to_refresh_all_stay_signed_in(anyone):
    ann = await anyone.guest()

    tabs = await asyncio.gather(*(refresh(anyone, ann) for _ in range(6)))
    ahead = await refresh(anyone, tabs[0])
    straggler = await refresh(anyone, ann)

    assert {tab.refresh_token for tab in tabs} == {straggler.refresh_token}
    assert (await refresh(anyone, straggler)).refresh_token == ahead.refresh_token


async def test_a_stale_refresh_token_ends_its_session_and_no_other(stack, anyone):
    copied = await anyone.guest()
    elsewhere = await anyone.guest(device_secret=copied.device_secret)
    latest = await refresh(anyone, await refresh(anyone, copied))
    await let_a_minute_pass(stack, copied)

    for holder in (copied, latest):
        with refused("SESSION_ENDED"):
            await refresh(anyone, holder)
    with refused("TOKEN_REVOKED"):
        await latest.GetAccount()
    assert (await refresh(anyone, elsewhere)).id == copied.id


@pytest.mark.parametrize("token", ["", ".", "nonsense", "\x00.\x00", "é" * 5000])
async def test_an_unknown_refresh_token_is_refused(anyone, token):
    with refused("SESSION_ENDED"):
        await anyone.Refresh(refresh_token=token)


async def test_an_idle_session_expires(stack, anyone):
    ann = await anyone.guest()
    async with stack.database() as db:
        await db.execute(
            "UPDATE accounts.sessions SET expires_at = expires_at - interval '91 days' WHERE player_id = $1",
            ann.id,
        )

    with refused("SESSION_ENDED"):
        await refresh(anyone, ann)


async def test_past_the_limit_on_sessions_the_least_recently_used_ends(anyone):
    busy = await anyone.guest()
    idle = await anyone.guest(device_secret=busy.device_secret)
    busy = await refresh(anyone, busy)

    for _ in range(SESSIONS_PER_SUBJECT - 1):
        await anyone.guest(device_secret=idle.device_secret)

    with refused("SESSION_ENDED"):
        await refresh(anyone, idle)
    assert (await refresh(anyone, busy)).id == busy.id


async def test_signing_out_ends_one_session_and_a_guest_can_come_back(anyone):
    phone = await anyone.guest()
    tab = await anyone.guest(device_secret=phone.device_secret)

    await phone.SignOut()

    with refused("TOKEN_REVOKED"):
        await phone.GetAccount()
    with refused("SESSION_ENDED"):
        await refresh(anyone, phone)
    assert (await tab.account()).player_id == phone.id
    assert (await anyone.guest(device_secret=phone.device_secret)).id == phone.id


async def test_a_device_that_signed_out_of_a_registered_account_no_longer_opens_it(anyone):
    ann = await anyone.registered()

    await ann.SignOut()

    assert (await anyone.guest(device_secret=ann.device_secret)).id != ann.id


async def test_signing_out_everywhere_ends_every_session(anyone):
    phone = await anyone.registered()
    laptop = anyone.signed_in(await anyone.SignInEmail(email=phone.email, password=PASSWORD))

    await laptop.SignOut(everywhere=True)

    for device in (phone, laptop):
        with refused("TOKEN_REVOKED"):
            await device.GetAccount()
        with refused("SESSION_ENDED"):
            await refresh(anyone, device)
    assert (await anyone.guest(device_secret=phone.device_secret)).id != phone.id


async def test_no_secret_is_stored_as_it_was_sent(stack, anyone, support):
    ann = await anyone.registered()
    later = await refresh(anyone, ann)
    code = (await support.IssueRecoveryCode(player_id=ann.id, why="Lost phone")).code.replace("-", "")

    async with stack.database() as db:
        tables = await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'accounts'")
        stored = str([await db.fetch(f"SELECT t::text FROM accounts.{table} AS t") for [table] in tables])

    assert ann.email in stored
    for secret in (PASSWORD, ann.device_secret, code, *later.refresh_token.split(".")):
        assert secret not in stored
        assert secret.encode().hex() not in stored
