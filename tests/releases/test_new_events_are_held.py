"""Release 0.1.0 drops an event of a kind that it does not know, so each new kind must be held back from it."""

from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.message_factory import GetMessageClass

from quizkeep import proto_registry
from quizkeep.runtime import upgrades
from scripts.release import releases

BUS = "quizkeep.api.bus.v1"


def test_exactly_the_events_that_the_first_release_lacks_state_a_later_format():
    files = FileDescriptorSet.FromString((releases()[0] / "api.binpb").read_bytes()).file
    released = {message.name for file in files if file.package == BUS for message in file.message_type}
    bus = [
        each
        for file in proto_registry.proto_files()
        if file.package == BUS
        for each in file.message_types_by_name.values()
    ]
    parts = {field.message_type for message in bus for field in message.fields}
    events = [GetMessageClass(message)() for message in bus if message not in parts]
    formats = {event.DESCRIPTOR.name: upgrades.since_format(event) for event in events}

    held = {kind for kind, number in formats.items() if upgrades.FIRST_FORMAT < number <= upgrades.FORMAT}
    assert held == formats.keys() - released, "give a new kind `option (since_format)`, and an old kind none"
    assert {formats[kind] for kind in formats.keys() & released} == {upgrades.FIRST_FORMAT}
