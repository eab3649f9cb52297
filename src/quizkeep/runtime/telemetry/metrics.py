"""Serves metrics to Prometheus. Counters are declared where they are counted, and gauges are read at a scrape."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from typing import Any, NamedTuple

import prometheus_client
import structlog
from prometheus_client import Histogram
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from quizkeep.runtime.db.database import UNAVAILABLE, Database
from quizkeep.runtime.settings import StartError

LATENCY_BUCKETS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
WAIT_BUCKETS_S = (0.01, 0.05, 0.25, 1, 2.5, 5, 10, 20, 30, 60, 120, 300)

_READ_TIMEOUT_S = 2
_LOOP_PROBE_S = 0.25
_LOOP_LAG = Histogram(
    "quizkeep_event_loop_lag_seconds", "How late the event loop wakes a sleeper.", buckets=LATENCY_BUCKETS_S
)

log = structlog.get_logger()

Read = Callable[[], Awaitable[Iterable[Iterable[Any]]]]
"""Gives rows, each of a gauge's labels and then its value."""


class _Gauge(NamedTuple):
    name: str
    meaning: str
    read: Read
    labels: Sequence[str]


class Gauges(Collector):
    """Gauges that are read only when Prometheus asks. One that cannot be read is left out, so none is stale."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._gauges: list[_Gauge] = []
        self._loop = asyncio.get_running_loop()
        self.query("quizkeep_database_up", "1 while PostgreSQL answers, and absent otherwise.", "SELECT 1")

    def add(self, name: str, meaning: str, read: Read, labels: Sequence[str] = ()) -> None:
        self._gauges.append(_Gauge(name, meaning, read, labels))

    def query(self, name: str, meaning: str, sql: str, labels: Sequence[str] = ()) -> None:
        """Add a gauge that is read by SQL. Every replica reports the same value, so dashboards take the `max`."""
        self.add(name, meaning, lambda: self._database.fetch(sql), labels)

    def describe(self) -> list[GaugeMetricFamily]:
        return []

    def collect(self) -> list[GaugeMetricFamily]:
        """Read the gauges. This runs in the metrics server's thread, which answers even if the event loop is stuck."""
        readings = [asyncio.run_coroutine_threadsafe(_read(gauge), self._loop) for gauge in self._gauges]
        deadline, families = time.monotonic() + _READ_TIMEOUT_S, []
        for gauge, reading in zip(self._gauges, readings, strict=True):
            try:
                families.append(reading.result(max(deadline - time.monotonic(), 0)))
            except UNAVAILABLE:
                reading.cancel()
            except Exception as error:
                log.warning("a gauge could not be read", gauge=gauge.name, error=repr(error))
        return families


async def _read(gauge: _Gauge) -> GaugeMetricFamily:
    family = GaugeMetricFamily(gauge.name, gauge.meaning, labels=gauge.labels)
    for *labels, value in await gauge.read():
        family.add_metric([str(label) for label in labels], float(value))
    return family


@contextlib.asynccontextmanager
async def serving(address: str, gauges: Gauges) -> AsyncIterator[None]:
    """Answer scrapes at `address`, unless it is empty. The server's thread ends with the process."""
    if not address:
        yield
        return
    host, _, port = address.rpartition(":")
    try:
        prometheus_client.start_http_server(int(port), host.strip("[]"))
    except (OSError, OverflowError, ValueError):
        raise StartError(
            f"Cannot listen on {address}: set QUIZKEEP_METRICS_LISTEN to a free HOST:PORT."
        ) from None
    prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
    prometheus_client.REGISTRY.register(gauges)
    probe = asyncio.create_task(_probe_loop())
    try:
        yield
    finally:
        probe.cancel()
        prometheus_client.REGISTRY.unregister(gauges)


async def _probe_loop() -> None:
    while True:
        due = time.monotonic() + _LOOP_PROBE_S
        await asyncio.sleep(_LOOP_PROBE_S)
        _LOOP_LAG.observe(max(time.monotonic() - due, 0))
