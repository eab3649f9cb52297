import pytest

from tests.disputes.support_client import short_duel, support_client


@pytest.fixture
async def support(stack):
    async with support_client(stack) as support:
        yield support


@pytest.fixture
async def duel(stack):
    async with short_duel(stack) as duel:
        yield duel
