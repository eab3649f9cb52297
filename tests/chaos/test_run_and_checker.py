"""One round of every fault; and then that run's records, each damaged in one way, to show that every check can fail."""

import asyncio
import copy
import dataclasses

import pytest

from chaos import checker
from chaos.checker import clocks, logs, payouts
from chaos.faults import schedule
from chaos.run import Order, run
from quizkeep.api.game.v1.event_pb2 import Event
from quizkeep.api.game.v1.result_pb2 import SEAT_STATUS_LEFT


@pytest.fixture(scope="module")
def folder(new_stack_folder):
    return new_stack_folder(first_start=True)


@pytest.fixture(scope="module")
def outcome(folder):
    return asyncio.run(run(folder, Order(seed=1, faults=29, tables=6)))


def test_every_promise_is_kept_through_every_kind_of_fault(outcome):
    tally = checker.tally(outcome.evidence, outcome.books)

    assert outcome.breaches == []
    assert {blow.kind for blow in outcome.evidence.blows} >= set(schedule.KINDS) - {
        "drop",
        "truncate",
        "fill",
    }
    assert tally["matches finished"] and tally["takeovers logged"]
    assert tally["known outages held against a match's clock"]


def test_an_operator_discarded_the_seating_of_one_table_and_the_end_of_another(outcome):
    discarded = {(blow.target, blow.discarded) for blow in outcome.evidence.blows}

    assert discarded >= {("match", "TableSeated"), ("matchmaker", "MatchFinished")}


def test_the_disk_was_really_full(outcome, folder):
    if outcome.why_no_full_disk:
        pytest.skip(f"no small filesystem can be mounted: {outcome.why_no_full_disk}")

    assert "fill" in {blow.kind for blow in outcome.evidence.blows}
    assert any("No space left on device" in log.read_text() for log in (folder / "logs").iterdir())


def a_receipt(evidence, books):
    diary = next(each for each in evidence.diaries if each.receipts)
    return books.matches[diary.match_id], diary.receipts[0][1]


def lose_an_acknowledged_move(evidence, books):
    match, sequence = a_receipt(evidence, books)
    del match.entries[sequence - 1], match.rows[sequence - 1]


def log_a_move_twice(evidence, books):
    match, sequence = a_receipt(evidence, books)
    match.entries.append(copy.deepcopy(match.entries[sequence - 1]))
    match.entries[-1].sequence = len(match.entries)


def lose_an_ending(evidence, books):
    a_receipt(evidence, books)[0].entries.pop()


def pay_twice(_, books):
    books.postings.append(next(each for each in books.postings if each.cause == "match_finished"))


def charge_twice(_, books):
    books.refilled_at_ms.clear()
    books.postings.append(next(each for each in books.postings if each.cause == "match_started"))


def count_a_vote_twice(_, books):
    question_id, count = next(each for each in books.counts.items() if each[1].answers)
    books.counts[question_id] = count._replace(answers=count.answers + 1)


def mint_a_coin(_, books):
    books.balances[next(account for account in books.balances if account[1] == "coins")] += 1


def start_outages_late(_, books):
    for match in books.matches.values():
        for _, event in match.events("clock_stopped"):
            event.clock_stopped.since_ms = event.clock_stopped.at_ms


def close_a_question_early(evidence, books):
    entry, event = a_receipt(evidence, books)[0].events("question_closed")[0]
    entry.events[0].CopyFrom(event)
    entry.command.tick.SetInParent()
    entry.command.at_ms = 0


def make_a_leaver(evidence, books):
    match, sequence = a_receipt(evidence, books)
    entry = match.entries[sequence - 1]
    entry.events.append(Event(seat_out={"seat": entry.command.act.seat, "status": SEAT_STATUS_LEFT}))


def leave_a_player_seated(evidence, books):
    books.seated_players.append(evidence.diaries[0].player_id)


def leave_a_table_open(_, books):
    books.open_tables.append(next(iter(books.matches)))


def strand_a_player(evidence, _):
    evidence.seated_again.pop()


@pytest.mark.parametrize(
    ("damage", "check"),
    [
        (lose_an_acknowledged_move, logs.acknowledged_once),
        (lose_an_acknowledged_move, logs.seen_is_logged),
        (lose_an_acknowledged_move, logs.all_verify),
        (log_a_move_twice, logs.acknowledged_once),
        (lose_an_ending, logs.all_ended),
        (pay_twice, payouts.charged_and_paid_once),
        (charge_twice, payouts.charged_and_paid_once),
        (count_a_vote_twice, payouts.votes_counted_once),
        (mint_a_coin, payouts.ledgers_add_up),
        (start_outages_late, clocks.stopped_in_outages),
        (close_a_question_early, clocks.nobody_hurried),
        (make_a_leaver, clocks.nobody_hurried),
        (leave_a_player_seated, payouts.nobody_seated),
        (leave_a_table_open, payouts.nobody_seated),
        (strand_a_player, payouts.all_seated_again),
    ],
)
def test_the_checker_notices(outcome, damage, check):
    books = copy.deepcopy(outcome.books)
    evidence = dataclasses.replace(outcome.evidence, seated_again=set(outcome.evidence.seated_again))

    damage(evidence, books)

    assert check in checker.PROMISES.values()
    assert next(check(evidence, books), None)
