"""The standard `OTEL_*` variables, and the choice of what is traced."""

import os
import time
import uuid

import pytest

from quizkeep.api.common.v1.access_pb2 import ROLE_PLAYER, ROLE_SERVICE
from quizkeep.api.match.v1.match_pb2 import GetViewRequest
from quizkeep.runtime.auth.authorizer import Caller
from quizkeep.runtime.auth.tokens import Claims
from quizkeep.runtime.rpc.call_telemetry import CallTelemetry
from quizkeep.runtime.settings import StartError
from quizkeep.runtime.telemetry import tracing
from tests.support.stack import eventually
from tests.telemetry.otlp_collector import Collector

MATCH_IDS = [str(uuid.uuid5(uuid.NAMESPACE_OID, str(number))) for number in range(2000)]
SAMPLED_PARENT = f"00-{'a' * 32}-{'b' * 16}-01"


@pytest.fixture
def collector():
    with Collector() as collector:
        yield collector


@pytest.fixture
def exporting(monkeypatch, collector):
    def start(**variables):
        for name in [name for name in os.environ if name.startswith("OTEL_")]:
            monkeypatch.delenv(name)
        for name, value in ({"EXPORTER_OTLP_ENDPOINT": collector.url} | variables).items():
            monkeypatch.setenv(f"OTEL_{name}", value)
        return tracing.exporting("match")

    return start


def trace_a_step(match_id=MATCH_IDS[0]):
    with tracing.about_match(match_id), tracing.span("step", {}):
        pass


def test_the_endpoint_alone_traces_every_match_over_grpc_and_stopping_flushes(exporting, collector):
    with exporting():
        assert all(map(tracing.is_sampled, MATCH_IDS))
        trace_a_step()

    assert [span.label for span in collector.of_match(MATCH_IDS[0])] == ["match: step"]
    assert not collector.http_requests


@pytest.mark.parametrize(
    "variables",
    [
        {"EXPORTER_OTLP_ENDPOINT": ""},
        {"SDK_DISABLED": "TRUE"},
        {"TRACES_EXPORTER": "none"},
        {"TRACES_SAMPLER": "always_off"},
        {"TRACES_SAMPLER": "parentbased_traceidratio", "TRACES_SAMPLER_ARG": "0"},
    ],
    ids=str,
)
def test_tracing_can_be_switched_off(exporting, collector, variables):
    with exporting(**variables):
        trace_a_step()

    assert not collector.spans


def test_the_variables_for_traces_outrank_the_general_ones(exporting, collector):
    with exporting(
        EXPORTER_OTLP_PROTOCOL="grpc",
        EXPORTER_OTLP_TRACES_PROTOCOL="http/protobuf",
        EXPORTER_OTLP_TRACES_ENDPOINT=f"{collector.http_url}/in",
        EXPORTER_OTLP_HEADERS="x-tenant=studio",
    ):
        trace_a_step()

    assert [(path, headers["x-tenant"]) for path, headers in collector.http_requests] == [("/in", "studio")]
    assert len(collector.spans) == 1


def test_the_operator_may_name_the_service_and_describe_it(exporting, collector):
    with exporting(SERVICE_NAME="arena", RESOURCE_ATTRIBUTES="deployment.environment.name=staging"):
        trace_a_step()

    (span,) = collector.spans
    assert (span.label, span.resource["deployment.environment.name"]) == ("arena: step", "staging")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TRACES_SAMPLER_ARG", "5%"),
        ("TRACES_SAMPLER_ARG", "1.5"),
        ("TRACES_SAMPLER_ARG", "nan"),
        ("TRACES_SAMPLER", "xray"),
        ("TRACES_EXPORTER", "zipkin"),
        ("EXPORTER_OTLP_PROTOCOL", "http/json"),
    ],
)
def test_a_value_that_cannot_be_obeyed_stops_the_start_and_is_named(exporting, name, value):
    with pytest.raises(StartError, match=f"OTEL_{name}:"), exporting(**{name: value}):
        pass


def test_a_ratio_takes_that_share_of_matches_and_a_higher_one_keeps_them(exporting):
    with exporting(TRACES_SAMPLER="traceidratio", TRACES_SAMPLER_ARG="0.1"):
        few = set(filter(tracing.is_sampled, MATCH_IDS))
    with exporting(TRACES_SAMPLER_ARG="0.5"):
        half = set(filter(tracing.is_sampled, MATCH_IDS))

    assert 160 < len(few) < 240
    assert 920 < len(half) < 1080
    assert few < half


@pytest.mark.parametrize(("role", "spans"), [(ROLE_PLAYER, 0), (ROLE_SERVICE, 1)])
def test_only_a_service_can_ask_for_a_call_to_be_traced(exporting, collector, role, spans):
    caller = Caller(Claims("", frozenset({role}), "", 0, 0), {"traceparent": SAMPLED_PARENT})

    with exporting(TRACES_SAMPLER_ARG="1e-12"), CallTelemetry("Some/Call").span(GetViewRequest(), caller):
        pass

    assert len(collector.spans) == spans


async def test_a_collector_that_hangs_holds_up_neither_the_work_nor_the_stop(exporting, collector):
    """Either would otherwise wait out the exporter's timeout."""
    collector.is_answering.clear()
    began = time.monotonic()

    with exporting(EXPORTER_OTLP_TIMEOUT="600", BSP_MAX_QUEUE_SIZE="8", BSP_MAX_EXPORT_BATCH_SIZE="1"):
        for _ in range(100):
            trace_a_step()

    assert time.monotonic() - began < 25
    assert not collector.spans
    collector.is_answering.set()
    await eventually(lambda: len(collector.spans) >= 8)
