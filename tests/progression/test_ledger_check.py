import pytest

from tests.progression.in_process import InProcessService
from tests.progression.match_events import ANA, BOT, Match

TWICE = """
    INSERT INTO entries (player_id, asset, scope, amount, balance, cause, detail, once, reverses, staff_id, why, at_ms)
    SELECT player_id, asset, scope, amount, 120, cause, detail, once, '', '', '', 0 FROM entries
    WHERE cause = 'first_win';
    UPDATE balances SET balance = 120 WHERE asset = 'coins'
"""


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (
            "UPDATE balances SET balance = 91 WHERE asset = 'coins'",
            "coins is 91, but its entries add up to 90",
        ),
        ("DELETE FROM balances WHERE asset = 'xp'", "xp is 0, but its entries add up to 120"),
        (
            "DELETE FROM entries WHERE cause = 'first_win'",
            "leaves coins at 90, but those so far add up to 60",
        ),
        ("UPDATE balances SET balance = 6 WHERE asset = 'lives'", "6 lives do not fit a stock of 5"),
        ("UPDATE balances SET balance = -1 WHERE asset = 'xp'", "xp is below zero"),
        (TWICE, "coins for first_win:2027-03-10 was entered 2 times and reversed 0 times"),
        ("DELETE FROM rank_counts", "the ranks by week_points 2027-03-08 do not match the scores"),
    ],
    ids=["balance", "no balance", "lost entry", "lives", "negative", "paid twice", "ranks"],
)
async def test_the_check_names_each_kind_of_damage(database, damage, problem):
    service = InProcessService(database)
    await service.play(Match(ANA, BOT, BOT))

    await service.database.execute(damage)

    assert problem in " / ".join(await service.problems())
