"""Text that is too long is refused before it reaches the work that it would make slow."""

import base64
import sys
import unicodedata

import pytest

from quizkeep.api.accounts.v1.friends_pb2 import ListFriendsRequest
from quizkeep.pack import load_pack
from quizkeep.runtime.auth import tokens
from quizkeep.runtime.rpc.paging import Page
from quizkeep.unicode import LONGEST_RUN, normalized
from quizkeep_accounts import readable_codes
from quizkeep_accounts.sign_in import email_addresses, passwords
from quizkeep_accounts.sign_in.oidc import IdentityProviders, ProviderSettings
from quizkeep_accounts.social.names import Names
from quizkeep_accounts.social.word_list import WordList
from quizkeep_questions.model.content import to_checked_question, to_content
from quizkeep_questions.model.question import Unplayable
from tests.questions.bank_driver import choice
from tests.support.refusals import refused

MARKS = "a" + "\u0301" * 15_500 + "\u0316" * 15_500


@pytest.fixture
def forbid(monkeypatch):
    return lambda name: monkeypatch.setattr(name, lambda *_, **__: pytest.fail(f"{name} was called"))


def test_no_character_can_make_a_long_run_of_marks_that_is_sorted():
    characters = map(chr, range(sys.maxunicode + 1))
    marks = [each for each in characters if unicodedata.combining(normalized("NFKD", each)[0])]

    assert len(marks) > 900
    for mark in marks:
        text = "é" + mark * (LONGEST_RUN + 1)
        assert normalized("NFKD", text) == text, hex(ord(mark))


def test_ordinary_text_is_normalised_at_any_length():
    assert normalized("NFC", "и\u0306" * 2000) == "й" * 2000


async def test_a_heap_of_marks_is_refused_without_being_normalised(forbid, monkeypatch):
    names = Names(load_pack(), WordList([]))
    monkeypatch.setattr("quizkeep.unicode.unicodedata", None)
    forbid("quizkeep_accounts.sign_in.email_addresses.validate_email")

    with refused("NAME_INVALID"):
        names.checked(MARKS)
    with refused("INVALID_ARGUMENT"):
        email_addresses.checked(f"{MARKS}@example.com")
    with refused("INVALID_ARGUMENT"):
        await passwords.hashed(MARKS, passwords.MIN_PLAYER_LENGTH, "")
    with pytest.raises(Unplayable, match="longer than"):
        to_checked_question(to_content(choice("q", text=MARKS)))
    forbid("quizkeep_accounts.sign_in.passwords._matches")
    assert not await passwords.matches(MARKS, None, "")


async def test_a_long_token_or_code_is_refused_without_being_parsed(forbid):
    providers = IdentityProviders(
        {"acme": ProviderSettings(issuer="https://acme.example", client_ids=["game"])}
    )
    page_token = base64.urlsafe_b64encode(b"[" + b" " * 30_000 + b"1]").decode()
    forbid("jwt.get_unverified_header")

    with refused("TOKEN_INVALID"):
        tokens.read("x" * 30_000, {})
    with refused("IDENTITY_INVALID"):
        await providers.verify("acme", "x" * 30_000, "")
    with refused("INVALID_ARGUMENT"):
        Page.of(ListFriendsRequest(page_token=page_token), first=[0])
    assert readable_codes.from_input("x" * 30_000) == ""
