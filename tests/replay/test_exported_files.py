"""`quizkeep replay` on exported files, with no server anywhere."""

import contextlib
import json
import os
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizkeep.cli.commands.replay import replay
from quizkeep.failure import Failure
from tests.replay.records import first_with, played, rewritten, witnessed
from tests.support.stack import QUIZKEEP


@pytest.fixture
def file(tmp_path):
    played().write(tmp_path / "match.json")
    return tmp_path / "match.json"


@pytest.fixture
def told(file, capsys):
    def run(**options):
        replay(str(file), **options)
        output = capsys.readouterr().out
        return json.loads(output) if options.get("as_json") else output

    return run


def test_an_exported_match_is_told_and_verified_with_no_server(told):
    entries = played().entries()
    setup, (_, finished) = entries[0].events[0].opened.setup, first_with(entries, "finished")

    text = told(verify=True)

    assert f"Verified: all {len(entries)} entries are sound." in text
    assert f"Seat {finished.standings[0].seat} wins" in text
    assert text.index(setup.seed_hash.hex()) < text.index("Dice: ") < text.index(setup.seed.hex())
    assert [each["score"] for each in told(as_json=True)["standings"]] == [
        each.score for each in finished.standings
    ]


def test_a_step_shows_the_board_as_it_then_was(told):
    entry, picked = first_with(played().entries(), "land_picked")

    before, after = (told(step=step, as_json=True) for step in (entry.sequence - 1, entry.sequence))

    assert picked.land not in [held["land"] for held in before["view"]["holdings"]]
    assert {held["land"]: held["seat"] for held in after["view"]["holdings"]}[picked.land] == picked.seat
    assert after["story"][-1]["sequence"] == entry.sequence
    assert "Owner" in told(step=entry.sequence)


def test_a_seats_replay_holds_no_more_than_that_seat_saw(told):
    entry, answered = first_with(played().entries(), "answered")

    own, rivals = (
        told(step=entry.sequence, seat=seat, as_json=True)["story"][-1]["text"]
        for seat in (answered.seat, 1 - answered.seat)
    )

    assert own.startswith(f"Seat {answered.seat} answers {answered.answer.number} in ")
    assert rivals == f"Seat {answered.seat} answers."


@pytest.mark.parametrize(("option", "value"), [("step", 9999), ("seat", 2)])
def test_a_step_or_a_seat_that_does_not_exist_is_refused(told, option, value):
    with pytest.raises(Failure, match=f"--{option} must be"):
        told(**{option: value})


@pytest.mark.parametrize("name", ["nowhere.json", "x" * 5000])
def test_what_is_neither_a_file_nor_an_id_is_refused(name):
    with pytest.raises(Failure, match="neither a file nor a match's id"):
        replay(name)


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe\x00", b"[]", b"[" * 100_000, b'{"format": "quizkeep-match", "match_id": 7}'],
    ids=len,
)
def test_a_file_that_is_no_export_gets_a_clear_error(told, file, content):
    file.write_bytes(content)

    with pytest.raises(Failure, match="is damaged, or is not an exported match"):
        told()


def test_a_file_from_a_newer_release_asks_for_an_upgrade(told, file):
    file.write_text(json.dumps(json.loads(file.read_text()) | {"version": 2}))

    with pytest.raises(Failure, match="upgrade"):
        told()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(where=st.floats(0, 1, exclude_max=True), byte=st.sampled_from(b'Aa0/ "\xff'), cut=st.booleans())
def test_a_damaged_file_is_never_told_as_another_match(told, file, where, byte, cut):
    played().write(file)
    sound, truth = file.read_bytes(), told()
    at = int(where * len(sound))
    file.write_bytes(sound[:at] + (b"" if cut else bytes([byte]) + sound[at + 1 :]))

    with contextlib.suppress(Failure):
        assert told() == truth


def test_a_questions_words_cannot_drive_the_terminal(told, file):
    entries = played().entries()
    entries[0].events[0].opened.setup.deck.numeric[0].wordings["en"].text = "\x1b[2Jgone?"
    witnessed(rewritten(played(), entries)).write(file)

    assert " [2Jgone?" in told()


def test_an_export_is_for_its_owner_alone_even_in_place_of_an_open_file(tmp_path):
    (path := tmp_path / "match.json").touch()
    path.chmod(0o644)

    played().write(path)

    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("flags", [[], ["--help"]], ids=["printed", "drawn by rich"])
def test_a_reader_that_leaves_early_is_no_failure(file, flags):
    reader, writer = os.pipe()
    os.close(reader)

    with os.fdopen(writer) as pipe:
        result = subprocess.run([*QUIZKEEP, "replay", file, *flags], stdout=pipe, stderr=subprocess.PIPE)

    assert (result.returncode, result.stderr) == (0, b"")
