import pytest

from quizkeep.api.common.v1.access_pb2 import ROLE_EDITOR, ROLE_PLAYER, ROLE_SERVICE, ROLE_SUPPORT
from quizkeep_accounts.sign_in import passwords
from tests.accounts.callers import PASSWORD, new_email
from tests.support.refusals import outcome, refused


async def appointed(anyone, administrator, *roles):
    email = new_email()
    code = (await administrator.CreateStaffMember(email=email, name="Sam", roles=roles)).code
    member = anyone.signed_in(await anyone.SetStaffPassword(code=code, new_password=PASSWORD))
    member.email = email
    return member


async def test_a_member_has_no_password_until_they_choose_one_with_their_code(anyone, administrator):
    email = new_email()
    lost, created = [
        await administrator.CreateStaffMember(email=email, roles=[ROLE_SUPPORT]) for _ in range(2)
    ]

    assert created.member == lost.member
    for password in ("", created.code):
        assert await outcome(anyone.SignInStaff(email=email, password=password)) == "WRONG_CREDENTIALS"
    assert await outcome(anyone.SetStaffPassword(code=lost.code, new_password=PASSWORD)) == "CODE_INVALID"
    assert (
        await outcome(anyone.SetStaffPassword(code=created.code, new_password="ten letter"))
        == "PASSWORD_TOO_WEAK"
    )

    for _ in range(2):
        await anyone.SetStaffPassword(code=created.code, new_password=PASSWORD)

    session = (await anyone.SignInStaff(email=email, password=PASSWORD)).session
    assert (session.member.has_password, session.member.roles) == (True, [ROLE_SUPPORT])
    assert (
        await outcome(anyone.SetStaffPassword(code=created.code, new_password=PASSWORD * 2)) == "CODE_INVALID"
    )
    assert await outcome(administrator.CreateStaffMember(email=email, roles=[ROLE_SUPPORT])) == "EMAIL_TAKEN"


async def test_only_staff_roles_can_be_given(administrator):
    for roles in ([], [ROLE_SERVICE], [ROLE_SUPPORT, ROLE_PLAYER], [99]):
        with refused("INVALID_ARGUMENT"):
            await administrator.CreateStaffMember(email=new_email(), roles=roles)


async def test_a_change_of_roles_takes_effect_at_once(anyone, administrator):
    sam = await appointed(anyone, administrator, ROLE_SUPPORT)
    assert await outcome(sam.FindPlayers(query="Ann")) == "OK"
    assert await outcome(sam.IssueStaffCode(staff_id=sam.id)) == "NOT_ALLOWED"

    await administrator.UpdateStaffMember(staff_id=sam.id, roles=[ROLE_EDITOR], why="Moved desks")

    assert await outcome(sam.FindPlayers(query="Ann")) == "TOKEN_REVOKED"
    sam = anyone.signed_in(await anyone.SignInStaff(email=sam.email, password=PASSWORD))
    assert await outcome(sam.FindPlayers(query="Ann")) == "NOT_ALLOWED"


async def test_a_disabled_member_has_no_way_in(anyone, administrator):
    sam = await appointed(anyone, administrator, ROLE_SUPPORT)

    left = await administrator.UpdateStaffMember(staff_id=sam.id, disabled=True, why="Left")
    moved = await administrator.UpdateStaffMember(staff_id=sam.id, roles=[ROLE_EDITOR], why="Tidying")

    assert (left.member.roles, moved.member.roles, moved.member.disabled) == (
        [ROLE_SUPPORT],
        [ROLE_EDITOR],
        True,
    )
    code = (await administrator.IssueStaffCode(staff_id=sam.id)).code
    assert await outcome(sam.ListStaffMembers()) == "TOKEN_REVOKED"
    assert await outcome(anyone.RefreshStaff(refresh_token=sam.refresh_token)) == "SESSION_ENDED"
    assert await outcome(anyone.SignInStaff(email=sam.email, password=PASSWORD)) == "WRONG_CREDENTIALS"
    assert await outcome(anyone.SetStaffPassword(code=code, new_password=PASSWORD)) == "CODE_INVALID"


async def test_staff_and_players_cannot_use_each_others_credentials(anyone, administrator):
    sam, ann = await appointed(anyone, administrator, ROLE_SUPPORT), await anyone.registered()

    assert await outcome(anyone.RefreshStaff(refresh_token=ann.refresh_token)) == "SESSION_ENDED"
    assert await outcome(anyone.Refresh(refresh_token=sam.refresh_token)) == "SESSION_ENDED"
    assert await outcome(anyone.SignInStaff(email=ann.email, password=PASSWORD)) == "WRONG_CREDENTIALS"
    assert await outcome(anyone.SignInEmail(email=sam.email, password=PASSWORD)) == "WRONG_CREDENTIALS"


async def test_a_members_new_password_ends_their_other_sessions(anyone, administrator):
    desk = await appointed(anyone, administrator, ROLE_SUPPORT)
    home = anyone.signed_in(await anyone.SignInStaff(email=desk.email, password=PASSWORD))

    with refused("WRONG_PASSWORD"):
        await home.ChangeStaffPassword(old_password="a guess", new_password=PASSWORD)
    for _ in range(2):
        await home.ChangeStaffPassword(old_password=PASSWORD, new_password=PASSWORD * 2)

    assert await outcome(desk.ListStaffMembers()) == "TOKEN_REVOKED"
    assert await outcome(anyone.RefreshStaff(refresh_token=home.refresh_token)) == "OK"
    assert await outcome(anyone.SignInStaff(email=desk.email, password=PASSWORD * 2)) == "OK"


@pytest.mark.parametrize(
    "password",
    ["passwordpassword", "P@ssw0rd2026!", "Administrator1", "123456654321", "qwertyasdfgh", "moatmoatmoat"],
)
def test_staff_cannot_choose_a_long_password_that_is_easy_to_guess(password):
    with refused("PASSWORD_TOO_WEAK"):
        passwords.check_strength(password, passwords.MIN_STAFF_LENGTH)
    passwords.check_strength(f"{password} blue kite", passwords.MIN_STAFF_LENGTH)
