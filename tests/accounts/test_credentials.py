import asyncio

import pytest

from tests.accounts.callers import PASSWORD, new_email
from tests.support.refusals import outcome, refused
from tests.support.stack import new_id

NEW_PASSWORD = "staple of the café"


async def test_an_email_keeps_the_same_player_on_another_device(anyone):
    phone, email = await anyone.guest(), new_email()
    for _ in range(2):
        await phone.SetEmail(email=email.title(), password=NEW_PASSWORD)

    laptop = await anyone.SignInEmail(email=f" {email.upper()} ", password="staple of the cafe\u0301")

    assert laptop.session.player_id == phone.id


async def test_a_shared_device_opens_a_guest_but_never_an_account_with_a_password(anyone):
    guest, ann = await anyone.guest(), await anyone.registered()
    assert (await anyone.guest(device_secret=guest.device_secret, guest_only=True)).id == guest.id
    assert (await anyone.guest(device_secret=ann.device_secret)).id == ann.id

    next_person = await anyone.guest(device_secret=ann.device_secret, guest_only=True)

    assert next_person.id != ann.id
    assert (await anyone.guest(device_secret=ann.device_secret)).id == next_person.id
    assert (await anyone.SignInEmail(email=ann.email, password=PASSWORD)).session.player_id == ann.id


async def test_a_wrong_password_and_an_unknown_email_look_alike(anyone):
    ann = await anyone.registered()

    with refused("WRONG_CREDENTIALS") as wrong:
        await anyone.SignInEmail(email=ann.email, password="not her password")
    with refused("WRONG_CREDENTIALS") as unknown:
        await anyone.SignInEmail(email=new_email(), password=PASSWORD)

    assert str(wrong.value) == str(unknown.value)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"email": "no-at-sign"}, "INVALID_ARGUMENT"),
        ({"email": "ann@example.com\r\nBcc: bob@example.com"}, "INVALID_ARGUMENT"),
        ({"password": "short"}, "PASSWORD_TOO_WEAK"),
        ({"password": "Password123"}, "PASSWORD_TOO_WEAK"),
        ({"password": "12345678"}, "PASSWORD_TOO_WEAK"),
        ({"password": "long enough " * 11}, "INVALID_ARGUMENT"),
    ],
)
async def test_a_bad_email_or_password_is_refused(anyone, fields, reason):
    ann = await anyone.guest()

    with refused(reason):
        await ann.SetEmail(**{"email": new_email(), "password": PASSWORD} | fields)
    assert (await ann.account()).email == ""


async def test_of_two_who_claim_one_email_at_once_one_gets_it(anyone):
    rivals, email = [await anyone.guest(), await anyone.guest()], new_email()

    outcomes = await asyncio.gather(
        *(outcome(each.SetEmail(email=email, password=PASSWORD)) for each in rivals)
    )

    assert sorted(outcomes) == ["EMAIL_TAKEN", "OK"]


async def test_changing_the_email_takes_the_password(anyone):
    ann, email = await anyone.registered(), new_email()

    with refused("WRONG_PASSWORD"):
        await ann.SetEmail(email=email, password=NEW_PASSWORD)
    await ann.SetEmail(email=email, password=PASSWORD)

    assert await outcome(anyone.SignInEmail(email=ann.email, password=PASSWORD)) == "WRONG_CREDENTIALS"
    assert await outcome(anyone.SignInEmail(email=email, password=PASSWORD)) == "OK"


async def test_a_new_password_signs_out_every_other_device(anyone):
    phone = await anyone.registered()
    laptop = anyone.signed_in(await anyone.SignInEmail(email=phone.email, password=PASSWORD))
    with refused("WRONG_PASSWORD"):
        await laptop.ChangePassword(old_password="a guess", new_password=NEW_PASSWORD)

    for _ in range(2):
        await laptop.ChangePassword(old_password=PASSWORD, new_password=NEW_PASSWORD)

    assert await outcome(laptop.GetAccount()) == "OK"
    assert await outcome(phone.GetAccount()) == "TOKEN_REVOKED"
    assert (await anyone.guest(device_secret=phone.device_secret)).id != phone.id
    assert await outcome(anyone.SignInEmail(email=phone.email, password=PASSWORD)) == "WRONG_CREDENTIALS"
    assert await outcome(anyone.SignInEmail(email=phone.email, password=NEW_PASSWORD)) == "OK"


async def test_a_wrong_password_changes_nothing_even_beside_the_real_one(anyone):
    ann = await anyone.registered()
    with refused("WRONG_PASSWORD"):
        await ann.ChangePassword(old_password="a guess", new_password=PASSWORD)

    await ann.ChangePassword(old_password=PASSWORD, new_password=NEW_PASSWORD)

    for old, new in [("a guess", NEW_PASSWORD), (PASSWORD, "a third password")]:
        with refused("WRONG_PASSWORD"):
            await ann.ChangePassword(old_password=old, new_password=new)


async def test_a_guest_has_no_password_to_change(anyone):
    with refused("NO_EMAIL"):
        await (await anyone.guest()).ChangePassword(old_password="", new_password=NEW_PASSWORD)


async def test_guesses_made_at_once_are_limited_too(stack, anyone):
    ann, bob = await anyone.registered(), await anyone.registered()

    guesses = [anyone.SignInEmail(email=ann.email, password=f"guess {number}") for number in range(14)]
    outcomes = await asyncio.gather(*map(outcome, guesses))

    assert sorted(outcomes) == ["TOO_MANY_ATTEMPTS"] * 4 + ["WRONG_CREDENTIALS"] * 10
    with refused("TOO_MANY_ATTEMPTS") as caught:
        await anyone.SignInEmail(email=ann.email, password=PASSWORD)
    assert "until_ms" in caught.value.metadata
    assert await outcome(anyone.SignInEmail(email=bob.email, password=PASSWORD)) == "OK"
    async with stack.database() as db:
        await db.execute("UPDATE accounts.attempts SET resets_at = resets_at - interval '15 minutes'")
    assert await outcome(anyone.SignInEmail(email=ann.email, password=PASSWORD)) == "OK"


async def test_a_recovery_code_moves_a_guest_to_a_new_phone_once(anyone, support):
    lost, new_phone = await anyone.guest(), await anyone.guest()
    replaced = (await support.IssueRecoveryCode(player_id=lost.id, why="Lost phone")).code
    code = (await support.IssueRecoveryCode(player_id=lost.id, why="Lost the code")).code
    assert (
        await outcome(anyone.Recover(code=replaced, device_secret=new_phone.device_secret)) == "CODE_INVALID"
    )

    for _ in range(2):
        reply = await anyone.Recover(code=code.lower(), device_secret=new_phone.device_secret)
        assert (await anyone.signed_in(reply).account()).player_id == lost.id

    assert (await anyone.guest(device_secret=new_phone.device_secret)).id == lost.id
    assert await outcome(lost.GetAccount()) == "TOKEN_REVOKED"
    assert (await anyone.guest(device_secret=lost.device_secret)).id != lost.id
    assert await outcome(anyone.Recover(code=code, device_secret=new_id())) == "CODE_INVALID"


async def test_a_recovery_code_can_replace_a_forgotten_password(anyone, support):
    ann = await anyone.registered()
    code = (await support.IssueRecoveryCode(player_id=ann.id, why="Forgot it")).code
    with refused("PASSWORD_TOO_WEAK"):
        await anyone.Recover(code=code, device_secret=new_id(), new_password="short")

    await anyone.Recover(code=code, device_secret=new_id(), new_password=NEW_PASSWORD)

    assert await outcome(anyone.SignInEmail(email=ann.email, password=NEW_PASSWORD)) == "OK"


async def test_recovery_signs_out_whoever_gave_the_account_a_password(anyone, support):
    stolen = await anyone.registered()
    code = (await support.IssueRecoveryCode(player_id=stolen.id, why="Taken over")).code

    owner = anyone.signed_in(await anyone.Recover(code=code, device_secret=new_id()))

    assert (await owner.account()).email == ""
    assert await outcome(anyone.SignInEmail(email=stolen.email, password=PASSWORD)) != "OK"


async def test_a_code_serves_one_purpose_for_a_while(stack, anyone, support):
    ann = await anyone.registered()
    code = (await support.IssueRecoveryCode(player_id=ann.id, why="Lost phone")).code

    assert await outcome(anyone.SetStaffPassword(code=code, new_password=NEW_PASSWORD)) == "CODE_INVALID"
    async with stack.database() as db:
        await db.execute(
            "UPDATE accounts.one_time_codes SET expires_at = expires_at - interval '1 day' WHERE player_id = $1",
            ann.id,
        )
    assert await outcome(anyone.Recover(code=code, device_secret=new_id())) == "CODE_INVALID"


async def test_with_no_mail_server_a_reset_says_so(anyone):
    assert not (await anyone.GetServerInfo()).password_reset_by_mail
    with refused("MAIL_NOT_SET_UP"):
        await anyone.RequestPasswordReset(email=new_email())
