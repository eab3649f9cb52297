"""A real OTLP receiver, over gRPC and over HTTP, that keeps what it is sent."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer

import grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as otlp
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as otlp_grpc
from opentelemetry.proto.trace.v1 import trace_pb2

from tests.support.stack import eventually


@dataclass
class Span:
    raw: trace_pb2.Span
    resource: dict
    attributes: dict

    @property
    def name(self):
        return self.raw.name

    @property
    def label(self):
        return f"{self.resource['service.name']}: {self.name}"

    @property
    def trace_id(self):
        return self.raw.trace_id.hex()

    @property
    def has_failed(self):
        return self.raw.status.code == trace_pb2.Status.STATUS_CODE_ERROR


class Collector(otlp_grpc.TraceServiceServicer):
    def __init__(self):
        self.spans = []
        self.http_requests = []
        self.is_answering = threading.Event()
        self.is_answering.set()

    def __enter__(self):
        self._grpc = grpc.server(ThreadPoolExecutor(8))
        otlp_grpc.add_TraceServiceServicer_to_server(self, self._grpc)
        self.url = f"http://127.0.0.1:{self._grpc.add_insecure_port('127.0.0.1:0')}"
        self._grpc.start()
        self._http = HTTPServer(("127.0.0.1", 0), _OverHttp)
        self._http.collector = self
        self.http_url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_answering.set()
        self._grpc.stop(0).wait()
        self._http.shutdown()
        self._http.server_close()

    def Export(self, request, context):
        self.is_answering.wait()
        self.spans += [
            Span(span, _plain(batch.resource.attributes), _plain(span.attributes))
            for batch in request.resource_spans
            for scope in batch.scope_spans
            for span in scope.spans
        ]
        return otlp.ExportTraceServiceResponse()

    def of_match(self, match_id):
        return [span for span in self.spans if span.attributes.get("match.id") == match_id]

    async def find(self, match_id, label, attributes=None):
        """Wait for the match's first span of that service and name, and return it."""
        wanted = (attributes or {}).items()
        found = await eventually(
            lambda: [
                s for s in self.of_match(match_id) if s.label == label and wanted <= s.attributes.items()
            ]
        )
        return found[0]

    def children(self, parent):
        ids = parent.raw.trace_id, parent.raw.span_id
        return [span for span in self.spans if (span.raw.trace_id, span.raw.parent_span_id) == ids]

    async def ancestry(self, span):
        """Return the labels of the spans from the trace's root down to this one."""
        if not span.raw.parent_span_id:
            return [span.label]
        ids = span.raw.trace_id, span.raw.parent_span_id
        (parent,) = await eventually(
            lambda: [s for s in self.spans if (s.raw.trace_id, s.raw.span_id) == ids]
        )
        return [*await self.ancestry(parent), span.label]


class _OverHttp(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.collector.http_requests.append((self.path, self.headers))
        self.server.collector.Export(otlp.ExportTraceServiceRequest.FromString(body), None)
        self.send_response(200)
        self.end_headers()


def _plain(attributes):
    return {each.key: _value(each.value) for each in attributes}


def _value(value):
    if value.HasField("array_value"):
        return [_value(each) for each in value.array_value.values]
    return getattr(value, value.WhichOneof("value"))
