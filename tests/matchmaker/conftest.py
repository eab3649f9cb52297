import pytest

from tests.matchmaker.harness import Matchmaker


@pytest.fixture
async def database(new_database):
    return await new_database("matchmaker")


@pytest.fixture
def service(database):
    return Matchmaker(database)
