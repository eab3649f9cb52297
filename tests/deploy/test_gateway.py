import asyncio
import contextlib
import json
import os
import socket
import struct
import subprocess
import sys

import pytest

from quizkeep.gateway import serve
from quizkeep.ops.stack import ports, programs
from quizkeep.ops.stack.child_process import ChildProcess
from quizkeep.runtime.settings import StartError
from tests.support.stack import QUIZKEEP, eventually


class NameServer(asyncio.DatagramProtocol):
    """Knows one name, `match`."""

    addresses = ()

    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, query, sender):
        question = query[12 : query.index(b"\0", 12) + 5]
        addresses = self.addresses if question.lower() == b"\5match\0\0\1\0\1" else ()
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(addresses), 0, 0)
        answers = (struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(each) for each in addresses)
        self.transport.sendto(header + question + b"".join(answers), sender)


def test_envoy_validates_the_configuration_of_a_deployment():
    environment = os.environ | {"QUIZKEEP_LISTEN": "0.0.0.0:8080", "QUIZKEEP_TRUSTED_PROXIES": "10.0.0.0/8"}
    result = subprocess.run(
        [*QUIZKEEP, "serve", "gateway", "--check"], env=environment, capture_output=True, text=True
    )

    assert result.returncode == 0, result.stderr
    assert "OK" in result.stdout


@pytest.mark.parametrize("address", ["match", "match:grpc", "unix:/run/match:1", "match:70000"])
def test_an_address_that_envoy_cannot_use_is_named(address):
    with pytest.raises(StartError, match="QUIZKEEP_MATCH_ADDRESS: it must be HOST:PORT"):
        serve.configuration(serve.Settings(match_address=address))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has several loopback addresses.")
async def test_the_gateway_finds_every_replica_behind_a_name_and_one_that_joins_later(tmp_path):
    called = set()

    def on_call(_, writer):
        called.add(writer.get_extra_info("sockname")[0])
        writer.close()

    async with contextlib.AsyncExitStack() as exits:
        port = ports.reserve(exits)
        await exits.enter_async_context(
            await asyncio.start_server(on_call, [f"127.0.0.{n}" for n in (1, 2, 3)], port)
        )
        transport, dns = await asyncio.get_running_loop().create_datagram_endpoint(
            NameServer, ("127.0.0.1", 0)
        )
        exits.callback(transport.close)
        dns.addresses = ["127.0.0.1", "127.0.0.2"]
        config = serve.configuration(serve.Settings(listen="127.0.0.1:0", match_address=f"match:{port}"))
        config["typed_dns_resolver_config"] = resolver_at(*transport.get_extra_info("sockname"))
        (tmp_path / "envoy.json").write_text(json.dumps(config))
        command = [programs.envoy(), "--config-path", tmp_path / "envoy.json", "--disable-hot-restart"]
        envoy = ChildProcess("gateway", 0, [*command, "--concurrency", "1"], tmp_path)
        exits.callback(envoy.await_stop, 0)
        envoy.start()

        await eventually(lambda: called == {"127.0.0.1", "127.0.0.2"})
        dns.addresses = ["127.0.0.2", "127.0.0.3"]
        await eventually(lambda: "127.0.0.3" in called)


def resolver_at(host, port):
    return {
        "name": "envoy.network.dns_resolver.cares",
        "typed_config": {
            "@type": "type.googleapis.com/envoy.extensions.network.dns_resolver.cares.v3.CaresDnsResolverConfig",
            "resolvers": [{"socket_address": {"address": host, "port_value": port}}],
            "dns_resolver_options": {"no_default_search_domain": True},
        },
    }
