from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from quizkeep.api.game.v1 import setup_pb2 as setup
from quizkeep.game.rules import seat_count
from quizkeep_matchmaker.policy import Policy
from quizkeep_matchmaker.queue.pairing import Ticket, bot_level, pair, window

NOW_MS = 100_000
DUEL = setup.MODE_ONE_ON_ONE


def ticket(name, rating=1000, waited_s=0, mode=setup.MODE_SHORT, language="en", humans_only=False, blocks=""):
    return Ticket(
        name, name, mode, language, rating, NOW_MS - waited_s * 1000, humans_only, frozenset(blocks)
    )


def tables(*tickets):
    return ["".join(sorted(each.player_id for each in party)) for party in pair(tickets, NOW_MS, Policy())]


def test_only_one_mode_and_language_sit_together():
    strangers = ticket("c", language="ro"), ticket("d", mode=setup.MODE_LONG)

    assert tables(ticket("a"), ticket("b"), *strangers) == []
    assert tables(ticket("a"), ticket("b"), *strangers, ticket("e")) == ["abe"]


def test_the_longest_waiting_gets_the_nearest_rating():
    rivals = ticket("b", 1090, mode=DUEL), ticket("c", 950, mode=DUEL), ticket("d", 1400, mode=DUEL)

    assert tables(ticket("a", 1000, waited_s=2, mode=DUEL), *rivals) == ["ac"]


def test_the_window_widens_with_the_wait():
    assert tables(ticket("a", 1000, waited_s=3, mode=DUEL), ticket("b", 1300, mode=DUEL)) == []
    assert tables(ticket("a", 1000, waited_s=4, mode=DUEL), ticket("b", 1300, mode=DUEL)) == ["ab"]


def test_the_window_holds_between_all_at_the_table():
    assert tables(ticket("a", 1000), ticket("b", 920), ticket("c", 1080)) == []


def test_a_block_between_any_two_keeps_them_apart():
    assert tables(ticket("a", waited_s=1), ticket("b", blocks="c"), ticket("c"), ticket("d")) == ["abd"]


def test_bots_come_after_ten_seconds_to_those_who_accept_them():
    assert tables(ticket("a", waited_s=9), ticket("b")) == []
    assert tables(ticket("a", waited_s=10), ticket("b")) == ["ab"]
    assert tables(ticket("a", waited_s=10), ticket("b", humans_only=True)) == ["a"]
    assert tables(ticket("a", waited_s=90, humans_only=True)) == []


def test_a_full_table_of_humans_comes_before_bots():
    assert tables(ticket("a", waited_s=20), ticket("b", humans_only=True), ticket("c", 1500)) == ["abc"]


def test_bots_suit_the_humans_rating():
    levels = [bot_level([ticket("a", rating)]) for rating in (999, 1000, 1300)]

    assert levels == [setup.BOT_LEVEL_EASY, setup.BOT_LEVEL_MEDIUM, setup.BOT_LEVEL_HARD]


NAMES = "abcdefghijklmnopqrst"
QUEUES = st.tuples(
    *(
        st.builds(
            ticket,
            st.just(name),
            st.integers(600, 1400),
            st.integers(0, 15),
            st.sampled_from([setup.MODE_SHORT, DUEL]),
            st.sampled_from(["en", "ro"]),
            st.booleans(),
            st.text(NAMES, max_size=3),
        )
        for name in NAMES
    )
)


@given(QUEUES)
def test_every_table_keeps_every_promise(queue):
    parties = pair(queue, NOW_MS, Policy())

    seated = [each for party in parties for each in party]
    assert len(seated) == len(set(seated))
    assert parties == pair(reversed(queue), NOW_MS, Policy())
    assert all(each.decline_bots or NOW_MS - each.since_ms < 10_000 for each in set(queue) - set(seated))
    for party in parties:
        waited_ms = NOW_MS - min(each.since_ms for each in party)
        if len(party) != seat_count(party[0].mode):
            assert len(party) < seat_count(party[0].mode)
            assert waited_ms >= 10_000 and not any(each.decline_bots for each in party)
        for one, other in combinations(party, 2):
            assert (one.mode, one.language) == (other.mode, other.language)
            assert abs(one.rating - other.rating) <= window(waited_ms, Policy())
            assert one.player_id not in other.blocked_ids and other.player_id not in one.blocked_ids
