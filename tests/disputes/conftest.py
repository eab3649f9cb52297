import pytest

from tests.disputes.support_client import office_of, short_duel


@pytest.fixture
async def office(stack):
    async with office_of(stack) as office:
        yield office


@pytest.fixture
async def duel(stack):
    async with short_duel(stack) as duel:
        yield duel
