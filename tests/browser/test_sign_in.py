"""Signing in from the page at local OpenID Connect providers, and asking for a reset while the mail server hangs."""

import json

import pytest
from playwright.async_api import expect

from quizkeep.api.game.v1.setup_pb2 import MODE_SHORT
from quizkeep.client import Player
from tests.accounts.callers import Caller, new_email
from tests.accounts.identity_provider import CLIENT_ID, IdentityProvider
from tests.accounts.mailbox import TLS_HOST, Mailbox
from tests.browser.game_page import GamePage
from tests.browser.tab import SMALLEST
from tests.support.certificates import self_signed
from tests.support.stack import Stack, eventually, new_id

NAMES = {"google": "Google", "apple": "Apple", "other": "School ID"}


@pytest.fixture(scope="module")
def providers():
    providers = {kind: IdentityProvider(kind) for kind in NAMES}
    yield providers
    for provider in providers.values():
        provider.stop()


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("mail"), TLS_HOST)


@pytest.fixture(scope="module")
def mailbox(certificate):
    mailbox = Mailbox("smtp", certificate, TLS_HOST)
    yield mailbox
    mailbox.stop()


@pytest.fixture(scope="module")
def stack(new_stack_folder, providers, mailbox, certificate):
    client = {"client_ids": ["phone", CLIENT_ID], "web_client_id": CLIENT_ID, "label": NAMES["other"]}
    settings = {kind: {"issuer": each.issuer, "kind": kind, **client} for kind, each in providers.items()}
    with Stack(
        new_stack_folder(),
        QUIZKEEP_IDENTITY_PROVIDERS=json.dumps(settings),
        QUIZKEEP_SMTP_URL=mailbox.url,
        SSL_CERT_FILE=certificate.file,
    ) as stack:
        for provider in providers.values():
            provider.redirect_uri = f"{stack.url}/"
        yield stack


class SignInPage(GamePage):
    def __init__(self, page, origin, language, providers):
        super().__init__(page, origin, language)
        self.sign_in_pages = tuple(f"{each.issuer}/authorize?" for each in providers.values())

    def _record_outside_request(self, request):
        if not (request.is_navigation_request() and request.url.startswith(self.sign_in_pages)):
            super()._record_outside_request(request)

    def provider_button(self, kind, key="signIn.provider"):
        return self.button(self.messages[key].format(provider=NAMES[kind]))

    async def continue_with(self, kind, answer="Allow"):
        await self.provider_button(kind).click()
        await self.press(answer)

    async def assert_no_token_is_kept(self):
        session = await self.page.context.new_cdp_session(self.page)
        history = await session.send("Page.getNavigationHistory")
        assert not [entry["url"] for entry in history["entries"] if "id_token=" in entry["url"]]
        assert await self.page.evaluate("sessionStorage['quizkeep.providerTrip']") is None


@pytest.fixture
def new_page(new_tab, stack, providers):
    for provider in providers.values():
        provider.subject = new_id()
    return lambda language="en", **options: new_tab(
        stack.url, language, providers, kind=SignInPage, locale=language, viewport=SMALLEST, **options
    )


@pytest.mark.parametrize(("kind", "language"), [("google", "en"), ("apple", "ru"), ("other", "ro")])
async def test_a_guest_links_a_provider_and_signs_in_with_it_on_another_device(new_page, kind, language):
    phone, laptop = await new_page(language), await new_page(language)
    await phone.enter("Ana")
    await phone.go("/#/settings")

    await phone.continue_with(kind)
    await phone.sees_message("account.linked")
    await phone.sees_message("account.addEmail")
    await phone.provider_button(kind, "account.unlink").scroll_into_view_if_needed()
    await phone.check_screen(f"linked-{kind}")
    await laptop.go("/#/sign-in")
    await laptop.provider_button(kind).wait_for()
    await laptop.check_screen(f"providers-{language}")
    await laptop.continue_with(kind)
    await laptop.sees_message("quests")

    assert await laptop.player_id() == await phone.player_id()
    await phone.assert_no_token_is_kept()
    await laptop.assert_no_token_is_kept()
    await phone.provider_button(kind, "account.unlink").click()
    await phone.sees_message("account.guest")


async def test_an_invitation_survives_every_failed_sign_in_and_then_a_good_one(stack, new_page):
    page = await new_page()
    async with Player.guest(stack.url, name="Host") as host:
        room = await host.open_room(MODE_SHORT)
        await page.go(f"/#/room/{room.code}")
        await page.tap("welcome.account")

        for kind, answer, message in [
            ("google", "Cancel", "signIn.cancelled"),
            ("apple", "Cancel", "signIn.cancelled"),
            ("other", "Fail", "signIn.providerFailed"),
            ("other", "Wrong state", "refusal.IDENTITY_INVALID"),
            ("other", "Wrong nonce", "refusal.IDENTITY_INVALID"),
            ("other", "No nonce", "refusal.IDENTITY_INVALID"),
        ]:
            await page.continue_with(kind, answer)
            await page.sees_message(message)
            await expect(page.page).to_have_url(f"{stack.url}/#/sign-in/{room.code}")
        assert page.calls["SignInIdentity"] == 2
        assert await page.page.evaluate("localStorage['quizkeep.session']") is None

        await page.provider_button("google").click()
        await page.button("Allow").wait_for()
        await page.page.go_back()
        await page.continue_with("google")

        await page.sees("Host")
        await page.assert_no_token_is_kept()


async def test_an_answer_works_only_once_and_only_in_the_tab_that_asked(new_page):
    asking, other = await new_page(), await new_page()
    await asking.go("/#/sign-in")
    await asking.provider_button("google").click()
    answer = await asking.button("Allow").get_attribute("href")
    await asking.press("Allow")
    await asking.sees_message("quests")
    await asking.page.goto("about:blank")

    for page in (asking, other):
        await page.page.goto(answer)
        await page.sees_message("refusal.IDENTITY_INVALID")
        await page.assert_no_token_is_kept()

    assert (asking.calls["SignInIdentity"], other.calls["SignInIdentity"]) == (1, 0)


async def test_a_guest_whose_identity_is_taken_is_told_so_and_can_sign_in_to_its_account(
    stack, new_page, providers
):
    id_token = providers["apple"].id_token(providers["apple"].subject)
    owner = (await Caller(stack).SignInIdentity(provider="apple", id_token=id_token)).session.player_id
    page = await new_page()
    await page.enter("Ana")
    await page.go("/#/settings")

    await page.continue_with("apple")
    await page.sees_message("refusal.IDENTITY_TAKEN")
    assert await page.player_id() != owner

    await page.tap("account.other")
    await page.sees(page.messages["account.replacesGuest"].format(name="Ana"))
    await page.provider_button("apple").wait_for()
    await page.check_screen("providers-for-a-guest")
    await page.continue_with("apple")
    await page.sees_message("quests")
    assert await page.player_id() == owner

    await page.go("/#/settings")
    await page.provider_button("apple", "account.unlink").click()
    await page.sees_message("refusal.LAST_CREDENTIAL")
    await page.tap("account.erase")
    await page.sees_message("account.eraseApple")
    await page.check_screen("erase-apple")


async def test_an_identity_is_not_linked_to_whoever_signed_in_meanwhile(new_page):
    page = await new_page()
    await page.enter("Ana")
    await page.go("/#/settings")
    await page.provider_button("google").click()
    await page.button("Allow").wait_for()

    second_tab = await new_page(beside=page)
    await second_tab.go("/#/sign-in")
    await second_tab.continue_with("other")
    await second_tab.sees_message("quests")
    await page.press("Allow")

    await page.sees_message("refusal.IDENTITY_INVALID")
    assert page.calls["LinkIdentity"] == 0


async def test_a_player_gets_the_same_answer_while_the_mail_server_refuses_or_hangs(stack, new_page, mailbox):
    ann, bob, page = await Caller(stack).registered(), await Caller(stack).registered(), await new_page()

    async def ask_for_reset(email):
        await page.page.goto("about:blank")
        await page.go("/#/sign-in")
        await page.tap("signIn.forgot")
        await page.fill(page.messages["account.email"], email)
        await page.tap("send")
        await page.sees_message("signIn.mailed")

    def log():
        return "".join(path.read_text() for path in stack.folder.logs.glob("accounts*"))

    mailbox.refusals["RCPT"] = "550 {address} is unknown"
    await ask_for_reset(ann.email)
    await eventually(lambda: "550 [address] is unknown" in log())

    mailbox.hangs_at = "RCPT"
    await ask_for_reset(ann.email)
    await eventually(lambda: mailbox.hanging)
    for email in (bob.email, new_email()):
        await ask_for_reset(email)

    assert mailbox.hanging == 1
    assert not any(secret in log() for secret in (ann.email, mailbox.password))
