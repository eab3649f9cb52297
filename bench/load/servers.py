"""Starts a stack for a benchmark, and measures the CPU time and memory of its processes."""

import contextlib
import resource
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import psutil

from tests.support.stack import Stack

SAMPLED = 0.05
"""The share of matches that are traced, as in the files of `deploy/`."""

SLOW_PROMPTS = {f"{name}_ms": 3_600_000 for name in ("choice", "numeric", "pick", "war_turn", "start")}
"""Timers with which no prompt times out. The pause after each result still fires, and is logged and delivered."""

# Calls are still counted, but never refused: all players share one address, and none stops to think.
_LOOSE_RATES = {"QUIZKEEP_CALLS_PER_ADDRESS_PER_S": "1000000", "QUIZKEEP_CALLS_PER_PLAYER_PER_S": "1000"}


@contextlib.contextmanager
def temporary_stack(*flags: str, **environment: str) -> Iterator[Stack]:
    """Start a stack with default settings, and delete it afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder), *flags, **environment)
        try:
            yield stack.start()
        finally:
            stack.stop()


@contextlib.contextmanager
def running(
    *flags: str, timers: Mapping[str, int] | None = None, settings: Mapping[str, str] = _LOOSE_RATES
) -> Iterator[Stack]:
    """Start a stack that logs and traces as it would in production."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as scratch, _trace_sink() as collector:
        rules = Path(scratch) / "rules.toml"
        rules.write_text("[timers]\n" + "".join(f"{key} = {ms}\n" for key, ms in (timers or {}).items()))
        with temporary_stack(
            *flags,
            QUIZKEEP_RULES_FILE=str(rules),
            QUIZKEEP_LIVES="false",
            QUIZKEEP_LOG_FORMAT="json",
            QUIZKEEP_MATCHES_PER_REPLICA="10000",
            OTEL_EXPORTER_OTLP_ENDPOINT=collector,
            OTEL_TRACES_SAMPLER="traceidratio",
            OTEL_TRACES_SAMPLER_ARG=str(SAMPLED),
            **settings,
        ) as stack:
            yield stack


@contextlib.contextmanager
def _trace_sink() -> Iterator[str]:
    export = {"Export": grpc.unary_unary_rpc_method_handler(lambda _request, _context: b"")}
    handler = grpc.method_handlers_generic_handler(
        "opentelemetry.proto.collector.trace.v1.TraceService", export
    )
    server = grpc.server(ThreadPoolExecutor(1), [handler])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.stop(0)


def pids(stack: Stack) -> list[tuple[str, int]]:
    return [(process.name, process.pid) for process in stack.folder.running().processes]


def cpu_s(processes: Sequence[tuple[str, int]]) -> Counter[str]:
    """Return each process's user and system time so far, including that of its living and dead children."""
    used: Counter[str] = Counter()
    for name, process in _with_children(processes):
        with contextlib.suppress(psutil.NoSuchProcess):
            used[name] += sum(process.cpu_times()[:4])
    return used


def memory_kb(processes: Sequence[tuple[str, int]]) -> Counter[str]:
    """Return each process's proportional set size, in which shared pages count only once."""
    used: Counter[str] = Counter()
    for name, process in _with_children(processes):
        with contextlib.suppress(psutil.NoSuchProcess):
            used[name] += process.memory_full_info().pss // 1024
    return used


def _with_children(processes: Sequence[tuple[str, int]]) -> Iterator[tuple[str, psutil.Process]]:
    for name, pid in processes:
        parent = psutil.Process(pid)
        yield from ((name, process) for process in [parent, *parent.children(recursive=True)])


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def summary(times_ms: Sequence[float]) -> str:
    ms = sorted(times_ms)
    return (
        f"median {statistics.median(ms):5.1f}  p99 {ms[(len(ms) - 1) * 99 // 100]:5.1f}  max {ms[-1]:5.1f} ms"
    )
