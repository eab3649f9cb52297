"""Verification accepts a valid log, and names the first entry that was tampered with."""

import hashlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizkeep.api.game.v1.event_pb2 import ABORT_REASON_FAULT
from quizkeep.api.match.v1.log_pb2 import Entry, Row
from quizkeep.game import rules
from quizkeep.game.replay import narration, views
from quizkeep.game.replay.verification import VerificationError, verify
from quizkeep.game.rules import MODES
from tests.replay.records import first_with, played, rewritten, rows_of, witnessed

places = st.integers(1, len(played().rows))


def fault(record):
    with pytest.raises(VerificationError) as raised:
        verify(record)
    assert f"at entry {raised.value.sequence}:" in str(raised.value)
    return raised.value


def with_rows(rows):
    return replace(played(), rows=rows)


def renumbered(rows):
    return [Row(sequence=n, entry=row.entry, hash=row.hash) for n, row in enumerate(rows, start=1)]


@pytest.mark.parametrize("mode", MODES)
def test_a_sound_log_verifies_whole_and_can_be_told(mode):
    for number in range(4):
        record = played(MODES[mode], number)

        result = verify(record)

        assert (result.entries, result.unchecked) == (len(record.rows), [])
        assert list(narration.narrate(record.entries(), ["A", "B", "C"][: rules.seat_count(MODES[mode])]))[
            -1
        ].text.startswith("The match ")


@given(places, st.integers(0), st.integers(1, 255))
def test_a_row_with_one_byte_changed_is_named(place, offset, bits):
    rows = renumbered(played().rows)
    body = bytearray(rows[place - 1].entry)
    body[offset % len(body)] ^= bits
    rows[place - 1].entry = bytes(body)

    assert fault(with_rows(rows)).sequence == place


@given(places, st.sampled_from([list, renumbered]))
def test_a_row_that_is_removed_is_named(place, numbering):
    rows = played().rows

    assert fault(with_rows(numbering(rows[: place - 1] + rows[place:]))).sequence == place


@given(places, st.sampled_from([list, renumbered]))
def test_a_row_that_is_added_is_named(place, numbering):
    rows = played().rows

    assert fault(with_rows(numbering(rows[:place] + rows[place - 1 :]))).sequence == place + 1


@given(st.lists(places, min_size=2, max_size=2, unique=True), st.sampled_from([list, renumbered]))
def test_a_row_that_is_moved_is_named(ends, numbering):
    rows = list(played().rows)
    rows.insert(ends[1] - 1, rows.pop(ends[0] - 1))

    assert fault(with_rows(numbering(rows))).sequence == min(ends)


def test_a_changed_row_is_named_even_if_its_own_hash_was_made_to_fit():
    record, entries = played(), played().entries()
    entry, answered = first_with(entries, "answered")
    answered.answer.time_ms += 1
    forged = rows_of(record.match_id, entries)[: entry.sequence]

    raised = fault(with_rows(forged + record.rows[entry.sequence :]))

    assert raised.sequence == entry.sequence
    assert "answered is not as the rules decide it" in str(raised)


def test_loaded_dice_are_caught_by_the_seed():
    entries = played().entries()
    entry, rolled = first_with(entries, "dice_rolled")
    rolled.dice[0] = rolled.dice[0] % 6 + 1

    assert fault(witnessed(rewritten(played(), entries))).sequence == entry.sequence


def test_another_seed_is_caught_by_the_hash_that_the_players_were_shown():
    entries = played().entries()
    entries[0].events[0].opened.setup.seed = b"luckier"

    assert "the seed is not the one" in str(fault(witnessed(rewritten(played(), entries))))


def test_a_player_can_roll_the_dice_again_from_what_their_seat_was_sent():
    entries = played().entries()
    seen = [sent for update in views.updates(entries, rules.Seated(0)) for sent in update.events]
    promise, seed = seen[0].opened.setup.seed_hash, seen[-1].finished.seed
    dice = next(event.dice_rolled.dice for event in seen if event.HasField("dice_rolled"))

    assert hashlib.sha256(seed).digest() == promise
    assert dice == [int(hashlib.sha256(seed + b"die/1/%d" % seat).hexdigest(), 16) % 6 + 1 for seat in (0, 1)]


def test_a_log_rewritten_whole_passes_every_check_but_progressions_hash():
    entries = played().entries()
    entries[0].events[0].opened.setup.deck.choice[0].wordings["en"].text = "A kinder question?"
    forged = rewritten(played(), entries)

    assert "progression holds" in str(fault(forged))
    [caveat] = verify(replace(forged, witnessed_hash=b"")).unchecked
    assert "a log rewritten whole would pass" in caveat


def test_the_log_of_another_match_is_refused():
    assert fault(replace(played(), rows=played(number=1).rows)).sequence == 1


def test_a_match_set_aside_by_a_fault_verifies_but_cannot_smuggle_in_a_result():
    *entries, end = played().entries()
    aside = Entry(command={"abort": ABORT_REASON_FAULT}, events=[{"aborted": {"reason": ABORT_REASON_FAULT}}])
    smuggler = Entry(command=aside.command, events=end.events)

    assert verify(witnessed(rewritten(played(), [*entries[:20], aside]))).entries == 21
    assert fault(witnessed(rewritten(played(), [*entries[:20], smuggler]))).sequence == 21


def test_a_setup_that_breaks_the_rules_is_a_forgery_and_not_a_crash():
    entries = played().entries()
    for land in entries[0].events[0].opened.setup.map.lands:
        land.neighbours[:] = [99]

    assert fault(witnessed(rewritten(played(), entries))).sequence <= len(entries)


def test_a_match_under_newer_rules_still_folds_and_says_what_was_not_decided_again(monkeypatch):
    record, version = played(), rules.RULES_VERSION
    monkeypatch.setattr(rules, "RULES_VERSION", version - 1)
    monkeypatch.delattr(rules, "step")

    [caveat] = verify(record).unchecked

    assert f"version {version} of the rules" in caveat
    assert f"its {len(record.rows)} commands were not decided again" in caveat
    assert rules.fold([event for entry in record.entries() for event in entry.events]).over
    assert fault(with_rows(record.rows[:9] + record.rows[10:])).sequence == 10
