"""The findings that a case gets from a log. Red disputes, and the first question of a match for two is numeric."""

import pytest

from quizkeep.api.game.v1.command_pb2 import Command
from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_OPERATOR
from quizkeep.api.game.v1.setup_pb2 import MODE_ONE_ON_ONE
from quizkeep.api.match.v1.log_pb2 import Entry
from quizkeep.api.questions.v1.mending_pb2 import Fate
from quizkeep_match.disputes.findings import Evidence
from tests.disputes.support_client import kinds
from tests.rules.scenarios import BLUE, EXACT, RED, SETTINGS, T0, Game, opened

TIMERS = SETTINGS.timers


class LoggedGame(Game):
    def __init__(self):
        game = opened(MODE_ONE_ON_ONE)
        super().__init__(game.state, game.log)
        self.entries = [Entry(sequence=1, command={"at_ms": T0}, events=game.log)]
        self.connect(RED, BLUE).skip_pause()

    def send(self, **command):
        super().send(**command)
        if self.news:
            command = Command(at_ms=self.now, **command)
            self.entries.append(Entry(sequence=len(self.entries) + 1, command=command, events=self.news))
        return self

    def next_question(self):
        while not self.skip_pause().prompt.stake:
            self.pick()
        return self

    def findings(self, prompt_id=0, bans_at_ms=(), **fates):
        if not self.state.over:
            self.resign(BLUE)
        return Evidence(self.entries, RED, prompt_id).findings(fates, bans_at_ms)


@pytest.fixture
def game():
    return LoggedGame()


def test_a_match_in_which_nothing_went_wrong_has_no_findings(game):
    game.wait(2000).answers(red=EXACT, blue=1)

    assert game.findings() == []


def test_a_late_answer_is_found_with_how_late_it_was_after_the_lag_credit(game):
    game.wait(TIMERS.numeric_ms + 400).move(RED, prompt_id=1, number=EXACT, round_trip_ms=100)

    [late] = game.findings(1)

    assert (kinds([late]), late.amount, late.at_disputed_question) == (["LATE_ANSWER"], 300, True)
    assert game.entries[late.sequence - 1].events[0].HasField("answer_late")


def test_a_tie_decided_by_time_is_found_with_its_margin(game):
    game.wait(2000).move(BLUE, number=EXACT + 5).wait(34).move(RED, number=EXACT - 5)

    [tie] = game.findings()

    assert (kinds([tie]), tie.amount, tie.seat, tie.prompt_id) == (["TIE_BY_TIME"], 34, BLUE, 1)
    assert "lost on time, by 34 ms" in tie.text


def test_a_player_who_answered_first_and_lost_is_shown_to_have_been_further_off(game):
    game.wait(1000).move(RED, number=EXACT + 9).wait(3000).move(BLUE, number=EXACT + 2)

    [answer] = game.findings(1)

    assert "It was off by 9, and ranked 2 of 2. A rival was off by 2" in answer.text


def test_a_lost_connection_is_found_with_its_length_and_the_answer_that_never_came(game):
    game.wait(1000).disconnect(RED).wait(30_000).connect(RED)

    silence, lost = game.findings(1)

    assert kinds([silence, lost]) == ["NO_ANSWER", "LOST_CONNECTION"]
    assert (lost.amount, lost.at_disputed_question) == (30_000, True)


def test_a_rivals_lost_connection_is_not_the_players(game):
    game.disconnect(BLUE).wait(5000).connect(BLUE)

    assert game.findings() == []


def test_an_outage_is_ours_and_is_not_put_down_to_the_players_connection(game):
    game.wait(1000).outage(8000, "TAKEOVER").wait(500).connect(BLUE).wait(500).connect(RED).wait(5000)

    [outage] = game.findings()

    assert (kinds([outage]), outage.amount) == (["OUTAGE"], 8500 + TIMERS.outage_grace_ms)


def test_what_struck_the_disputed_question_comes_first_and_files_the_case(game):
    game.outage(9000).wait(5000).answers(red=1, blue=2).next_question()
    disputed = game.prompt.id
    game.outage(2000).wait(5000).answers(red=1, blue=2)

    found = game.findings(disputed)

    assert [(each.amount, each.at_disputed_question) for each in found if kinds([each]) == ["OUTAGE"]] == [
        (2000 + TIMERS.outage_grace_ms, True),
        (9000 + TIMERS.outage_grace_ms, False),
    ]
    assert Evidence(game.entries, RED, disputed).outage.length_ms == 2000 + TIMERS.outage_grace_ms
    assert Evidence(game.entries, RED, 0).outage.length_ms == 9000 + TIMERS.outage_grace_ms


def test_lag_beyond_the_cap_is_shown(game):
    game.wait(2000).move(RED, number=1, round_trip_ms=900)

    [lag] = game.findings()

    assert (kinds([lag]), lag.amount) == (["LAG_OVER_CAP"], 900)


@pytest.mark.parametrize(
    ("after_ms", "numbers", "expected"),
    [
        (200, [EXACT] * 3, ["TOO_FAST"]),
        (200, [EXACT] * 2, []),
        (1500, [EXACT] * 3, []),
        (200, [EXACT, 1, EXACT, 1, EXACT], []),
    ],
    ids=["a machine", "luck", "a reader", "a tapper"],
)
def test_only_answers_that_are_fast_and_right_time_after_time_are_suspect(game, after_ms, numbers, expected):
    for number in numbers:
        game.next_question().wait(after_ms).move(BLUE, number=number).wait(2000).move(RED, number=50)

    found = game.findings()

    assert kinds(found) == expected
    assert all((each.seat, each.rival_id) == (BLUE, "blue") for each in found)


def test_only_questions_that_were_asked_are_found_corrected_or_often_reported(game):
    game.wait(2000).answers(red=1, blue=2)

    assert game.findings(n0=Fate(reports=2), n9=Fate(corrected=True)) == []
    assert kinds(game.findings(n0=Fate(corrected=True, reports=3))) == [
        "QUESTION_CORRECTED",
        "QUESTION_REPORTED",
    ]


def test_an_aborted_match_says_so(game):
    assert kinds(game.send(abort=ABORT_REASON_OPERATOR).findings()) == ["ABORTED"]


@pytest.mark.parametrize(
    ("banned_after_ms", "words"),
    [(-50, "which put them out of the match"), (3000, "3.000 s after the connection was lost")],
)
def test_a_ban_explains_one_absence_and_not_a_later_one(game, banned_after_ms, words):
    banned_at_ms = game.wait(100).now + banned_after_ms
    for _ in range(2):
        game.disconnect(RED).wait(4000).connect(RED).wait(100)

    findings = game.findings(bans_at_ms=[banned_at_ms])

    assert kinds(findings) == ["BANNED", "LOST_CONNECTION"]
    assert words in findings[0].text
