import pytest

from quizkeep_matchmaker.queue import tickets
from tests.matchmaker.harness import Matchmaker


@pytest.fixture(autouse=True)
def no_pause_between_joins(monkeypatch):
    monkeypatch.setattr(tickets, "JOIN_PAUSE_S", 0)


@pytest.fixture
async def database(new_database):
    return await new_database("matchmaker")


@pytest.fixture
def service(database):
    return Matchmaker(database)
