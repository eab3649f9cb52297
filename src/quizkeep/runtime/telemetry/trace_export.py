"""Chooses where spans go and how many matches are traced, by the standard `OTEL_*` variables.

The SDK would read some of them itself, but it traces everything when a ratio is mistyped or is given without a
sampler.
"""

import os
import random
import threading
import time
from importlib import metadata

from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider, sampling
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, SpanKind, Status, StatusCode
from opentelemetry.util.types import Attributes

from quizkeep.runtime.settings import StartError

_QUEUED_SPANS = 16_384
_SPANS_PER_EXPORT = 64
"""The exporter's thread holds up the event loop while it encodes a batch. The SDK's 512 spans take over 50 ms."""
_FLUSH_S = 2
_SCOPE = InstrumentationScope("quizkeep", "")
_UNSET, _FAILED = Status(), Status(StatusCode.ERROR)
_OTLP_EXPORTERS = {"grpc": "otlp_proto_grpc", "http/protobuf": "otlp_proto_http"}


def exporter_name() -> str:
    """Return the exporter's name. By default it is `otlp` if a collector is named, and otherwise `none`."""
    if _variable("OTEL_SDK_DISABLED") == "true":
        return "none"
    has_collector = _variable("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT")
    name = _variable("OTEL_TRACES_EXPORTER") or ("otlp" if has_collector else "none")
    if name not in ("otlp", "console", "none"):
        raise StartError("Bad setting OTEL_TRACES_EXPORTER: choose otlp, console or none.")
    return name


def ratio() -> float:
    """Return the share of matches to trace. A parent's choice is ignored, because the first parent is a client."""
    match _variable("OTEL_TRACES_SAMPLER").removeprefix("parentbased_"):
        case "always_on":
            return 1
        case "always_off":
            return 0
        case "traceidratio" | "":
            try:
                if 0 <= (share := float(_variable("OTEL_TRACES_SAMPLER_ARG") or 1)) <= 1:
                    return share
            except ValueError:
                pass
            raise StartError("Bad setting OTEL_TRACES_SAMPLER_ARG: give a number from 0 to 1.")
        case _:
            raise StartError("Bad setting OTEL_TRACES_SAMPLER: choose always_on, always_off or traceidratio.")


class Export:
    """Sends spans through a bounded queue, so that a dead collector costs only the spans."""

    def __init__(self, service_name: str) -> None:
        defaults = {
            "service.namespace": "quizkeep",
            "service.name": service_name,
            "service.version": metadata.version("quizkeep"),
        }
        detected = Resource.create(defaults | dict(OTELResourceDetector().detect().attributes))
        self._resource = _Resource(detected.attributes, detected.schema_url)
        queue_size = None if _variable("OTEL_BSP_MAX_QUEUE_SIZE") else _QUEUED_SPANS
        batch_size = None if _variable("OTEL_BSP_MAX_EXPORT_BATCH_SIZE") else _SPANS_PER_EXPORT
        self._queue = BatchSpanProcessor(_exporter(), queue_size, max_export_batch_size=batch_size)
        self._provider = TracerProvider(sampling.ALWAYS_ON, self._resource, shutdown_on_exit=False)
        self._provider.add_span_processor(self._queue)
        self.tracer = self._provider.get_tracer(_SCOPE.name)

    def add(
        self,
        name: str,
        kind: SpanKind,
        attributes: Attributes,
        parent: SpanContext,
        began_ns: int,
        *,
        failed: bool,
    ) -> None:
        """Queue a span that ends now."""
        span = ReadableSpan(
            name,
            SpanContext(parent.trace_id, random.getrandbits(64) or 1, False, parent.trace_flags),
            parent,
            self._resource,
            attributes,
            kind=kind,
            status=_FAILED if failed else _UNSET,
            start_time=began_ns,
            end_time=time.time_ns(),
            instrumentation_scope=_SCOPE,
        )
        self._queue.on_end(span)

    def flush(self) -> None:
        """Export the remaining spans, with a timeout. The SDK would wait half a minute for a dead collector."""
        flushing = threading.Thread(target=self._provider.shutdown, daemon=True)
        flushing.start()
        flushing.join(_FLUSH_S)


class _Resource(Resource):
    def __hash__(self) -> int:
        """Return a constant, as a process has one resource. The SDK would write it as JSON for every span."""
        return 0


def _exporter() -> SpanExporter:
    """Load the SDK's exporter, which reads its own endpoint, headers, certificates, compression and timeout."""
    protocol = _variable("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL", "OTEL_EXPORTER_OTLP_PROTOCOL") or "grpc"
    name = "console" if exporter_name() == "console" else _OTLP_EXPORTERS.get(protocol)
    if name is None:
        raise StartError("Bad setting OTEL_EXPORTER_OTLP_PROTOCOL: choose grpc or http/protobuf.")
    exporter: SpanExporter = metadata.entry_points(group="opentelemetry_traces_exporter")[name].load()()
    return exporter


def _variable(*names: str) -> str:
    """Return the first of these variables that is set. By the standard, an empty one is not set."""
    return next((value for name in names if (value := os.environ.get(name, "").strip().lower())), "")
