import pytest

from tests.matchmaker.harness import World


@pytest.fixture
async def database(new_database):
    return await new_database("matchmaker")


@pytest.fixture
def world(database):
    return World(database)
