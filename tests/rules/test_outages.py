"""The clock stops when the fault is not the player's."""

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_NOBODY_RETURNED
from quizkeep.api.game.v1.setup_pb2 import BOT_LEVEL_EASY, MODE_ONE_ON_ONE
from quizkeep.game.rules import due_at_ms
from quizkeep.game.rules.bots import next_command
from tests.rules.scenarios import BLUE, GREEN, RED, RIGHT, T0, WRONG, opened, started, war

GRACE = 3_000
TWO_BOTS = {BLUE: BOT_LEVEL_EASY, GREEN: BOT_LEVEL_EASY}


def duel(**options):
    """A question with 15 of its 20 seconds left."""
    return war(**options).attack(3).wait(5_000)


def time_left(game):
    return game.view(RED).deadline_ms - game.now


def test_the_clock_stops_while_the_service_is_down_and_through_the_grace():
    game = duel().outage(60_000)

    assert time_left(game) == GRACE + 15_000
    assert due_at_ms(game.state) == game.view(RED).prompt.deadline_ms + 250


def test_an_answer_given_before_an_outage_stands_and_downtime_is_in_nobodys_time():
    game = duel().move(RED, option=RIGHT).outage(60_000).wait(GRACE + 1_000).move(BLUE, option=WRONG)

    assert [answer.raw_ms for answer in game.last("question_closed").answers] == [5_000, 6_000]
    assert game.land(3).seat == RED


def test_moves_are_accepted_during_the_grace():
    assert duel().outage(60_000).wait(1_000).move(RED, option=RIGHT).last("answered").answer.raw_ms == 5_000


def test_a_prompt_that_opens_during_the_grace_keeps_its_whole_timer():
    assert time_left(war().outage(60_000).wait(1_000).attack(3)) == 2_000 + 20_000


def test_an_outage_that_began_before_the_prompt_gives_back_no_more_than_its_timer():
    assert time_left(duel().outage(60_000, overlap_ms=9_000)) == GRACE + 20_000


def test_overlapping_outages_never_give_time_twice():
    assert time_left(duel().outage(10_000).wait(1_000).outage(10_000)) == GRACE + 15_000
    assert (
        time_left(duel().outage(10_000).wait(GRACE + 500).outage(10_000, overlap_ms=8_000)) == GRACE + 15_000
    )


def test_separate_outages_each_give_their_time():
    assert time_left(duel().outage(10_000).wait(GRACE + 2_000).outage(10_000)) == GRACE + 13_000


def test_a_stall_in_sending_a_prompt_is_taken_off_once():
    game = war().attack(3).outage(4_000).wait(GRACE + 6_000)

    assert game.move(RED, option=RIGHT, send_delay_ms=4_000).last("answered").answer.raw_ms == 6_000


def test_an_outage_extends_a_pause_and_the_wait_for_the_start():
    assert time_left(duel().time_out().wait(1_000).outage(60_000)) == GRACE + 2_000
    assert time_left(opened().wait(1_000).outage(60_000)) == GRACE + 14_000


def drop_together(game, away_ms):
    return game.disconnect(RED, BLUE, GREEN).wait(away_ms).connect(RED, BLUE, GREEN)


def test_lost_connections_stop_the_clock_ten_times_in_a_match():
    game = duel()

    for _ in range(30):
        drop_together(game, 2_000)

    assert len(game.every("clock_stopped")) == 10
    assert game.every("question_closed")


def test_all_the_waits_for_lost_connections_share_ten_minutes():
    game = drop_together(duel(), 400_000).wait(GRACE).disconnect(RED, BLUE, GREEN)

    assert game.last("clock_stopped").abandon_at_ms == game.now + 200_000 - GRACE


def test_the_service_still_stops_the_clock_when_lost_connections_no_longer_do():
    game = drop_together(duel(timers__connection_outages=1), 2_000).wait(GRACE)

    assert time_left(game.outage(60_000)) == GRACE + 15_000


def test_a_match_without_the_setting_has_no_limit_on_lost_connections():
    game = duel(timers__connection_outages=0)

    for _ in range(30):
        drop_together(game, 100_000)

    assert time_left(game) == GRACE + 15_000


def test_the_clock_stops_when_all_the_humans_lose_their_connections_within_two_seconds():
    game = duel().disconnect(RED, BLUE).wait(2_000).disconnect(GREEN).wait(300_000)
    assert game.view(RED).clock_stopped.since_ms == T0 + 5_000

    game.connect(GREEN)

    assert time_left(game) == GRACE + 15_000
    assert not game.every("seat_out")


def test_the_clock_runs_on_when_the_connections_go_further_apart():
    assert not duel().disconnect(RED, BLUE).wait(2_001).disconnect(GREEN).every("clock_stopped")


def test_the_clock_runs_on_while_one_human_is_connected():
    assert not duel().disconnect(RED, BLUE).every("clock_stopped")


def test_the_clock_runs_on_when_the_only_human_loses_their_connection():
    assert not duel(bots=TWO_BOTS).disconnect(RED).every("clock_stopped")


def test_a_player_who_never_came_has_lost_no_connection():
    assert not opened(MODE_ONE_ON_ONE).connect(RED).disconnect(RED).every("clock_stopped")


def test_the_clock_waits_no_longer_once_the_last_human_has_left():
    game = duel(bots={GREEN: BOT_LEVEL_EASY}).disconnect(RED, BLUE).resign(RED)
    assert game.view(BLUE).HasField("clock_stopped")

    assert game.resign(BLUE).places == [GREEN, BLUE, RED]
    assert not game.view(BLUE).HasField("clock_stopped")


def test_only_those_still_playing_stop_and_restart_the_clock():
    game = duel().resign(GREEN).disconnect(RED, BLUE).disconnect(GREEN).connect(GREEN)

    assert (len(game.every("clock_stopped")), len(game.every("clock_resumed"))) == (1, 0)


def test_if_none_returns_in_ten_minutes_the_match_is_abandoned():
    game = duel().disconnect(RED, BLUE, GREEN).wait(599_999)
    assert not game.state.over

    assert game.wait(1).last("aborted").reason == ABORT_REASON_NOBODY_RETURNED


def test_time_when_nobody_could_return_is_not_part_of_the_ten_minutes():
    game = duel().disconnect(RED, BLUE, GREEN).wait(100_000).outage(900_000, "TAKEOVER")

    assert due_at_ms(game.state) == game.now + 500_000


def test_a_takeover_disconnects_everyone_and_holds_the_clock_until_the_first_returns():
    game = duel(mode=MODE_ONE_ON_ONE).outage(900_000, "TAKEOVER")
    assert [seat.connected for seat in game.view(RED).seats] == [False, False]

    assert time_left(game.wait(200_000).connect(BLUE)) == GRACE + 15_000


def test_after_a_takeover_a_lone_human_has_the_grace_to_return():
    game = started(bots=TWO_BOTS).outage(60_000, "TAKEOVER")

    assert time_left(game) == GRACE + 15_000


def test_bots_wait_while_the_clock_is_stopped():
    game = started(bots={GREEN: BOT_LEVEL_EASY})
    planned_ms = next_command(game.state).at_ms

    assert next_command(game.disconnect(RED, BLUE).state) is None
    assert next_command(game.wait(50_000).connect(RED).state).at_ms == planned_ms + 50_000 + GRACE
