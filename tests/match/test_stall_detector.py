"""When a replica counts as stalled, and from when its matches get their time back."""

import grpc
import pytest

from quizkeep_match.clock import SteadyClock
from quizkeep_match.ownership.call_delay_probe import CallDelayProbe
from quizkeep_match.ownership.stall_detector import StallDetector


class Replica:
    def __init__(self):
        self.now_ms = 0
        self.outages = []
        self.stall_detector = StallDetector(lambda: self.now_ms)
        self.stall_detector.on_recovery = self.log_outage

    def log_outage(self, since_ms):
        self.outages.append((since_ms, self.now_ms))
        self.stall_detector.rows_queued()

    def renew_until(self, until_ms):
        while self.now_ms < until_ms:
            self.now_ms += 250
            self.stall_detector.lease_renewed()

    def commit(self, taking_ms=0):
        self.stall_detector.commit_began()
        self.now_ms += taking_ms
        self.stall_detector.commit_ended()


@pytest.fixture
def replica():
    replica = Replica()
    replica.renew_until(1000)
    return replica


def test_a_commit_of_a_second_is_no_outage(replica):
    replica.commit(taking_ms=1000)

    assert replica.outages == []


def test_a_stalled_commit_is_one_outage_however_often_the_lease_is_renewed_meanwhile(replica):
    replica.stall_detector.commit_began()
    replica.renew_until(5000)
    replica.stall_detector.commit_ended()

    assert replica.outages == [(1000, 5000)]


def test_a_stalled_lease_is_one_outage_however_many_commits_pass_meanwhile(replica):
    for _ in range(40):
        replica.commit(taking_ms=100)
    replica.stall_detector.lease_renewed()

    assert replica.outages == [(1000, 5000)]


def test_a_backlog_of_calls_is_an_outage_though_the_lease_and_the_commits_are_quick(replica):
    replica.stall_detector.probe_began()
    replica.renew_until(4000)
    replica.commit()
    assert replica.stall_detector.is_stalled(replica.now_ms)

    replica.stall_detector.probe_ended()

    assert replica.outages == [(1000, 4000)]


async def test_the_probe_waits_behind_the_calls_that_the_server_has_yet_to_answer(replica):
    async def check(request, context):
        replica.renew_until(3000)
        return b""

    server = grpc.aio.server()
    methods = {"Check": grpc.unary_unary_rpc_method_handler(check)}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("grpc.health.v1.Health", methods)])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()

    await CallDelayProbe(f"127.0.0.1:{port}", replica.stall_detector).send()

    await server.stop(0)
    assert replica.outages == [(1000, 3000)]


def test_a_sleep_of_the_host_is_an_outage_after_which_the_clock_is_right():
    wall_ns, monotonic_ns, outages = 10**18, 0, []
    clock = SteadyClock(lambda: wall_ns, lambda: monotonic_ns)
    stall_detector = StallDetector(clock.now_ms)
    stall_detector.on_recovery = outages.append

    wall_ns += 10 * 3600 * 10**9
    stall_detector.lease_renewed()

    assert (clock.now_ms(), outages) == (wall_ns // 10**6, [10**12])


@pytest.mark.parametrize("step_s", [-3600, -1, 1])
def test_the_clock_follows_no_step_back_and_no_small_correction(step_s):
    wall_ns = 10**18
    clock = SteadyClock(lambda: wall_ns, lambda: 0)

    wall_ns += step_s * 10**9

    assert clock.now_ms() == 10**12


def test_stalls_that_overlap_are_one_outage_from_the_first(replica):
    replica.stall_detector.commit_began()
    replica.renew_until(3000)
    replica.now_ms = 5000
    replica.stall_detector.commit_ended()
    replica.renew_until(5250)

    assert replica.outages == [(1000, 5250)]


def test_an_outage_stays_owed_and_ownership_in_doubt_until_its_entries_are_committed(replica):
    replica.now_ms = 6000
    assert replica.stall_detector.lease_has_lapsed

    replica.stall_detector.lease_renewed()
    replica.stall_detector.commit_began()
    assert (replica.stall_detector.committed_until_ms, replica.stall_detector.may_have_lost_matches) == (
        1000,
        True,
    )

    replica.stall_detector.commit_ended()
    assert (replica.stall_detector.committed_until_ms, replica.stall_detector.may_have_lost_matches) == (
        6000,
        False,
    )


def test_a_move_that_waits_behind_a_commit_is_owed_from_its_arrival(replica):
    replica.stall_detector.commit_began()
    replica.now_ms = 1100
    replica.stall_detector.rows_queued()
    replica.renew_until(1600)
    replica.stall_detector.commit_ended()
    replica.stall_detector.commit_began()

    assert replica.stall_detector.committed_until_ms == 1100
