"""A slow link between a client and a stack."""

import asyncio
import contextlib
from urllib.parse import urlsplit


@contextlib.asynccontextmanager
async def delayed(url, one_way_s):
    """The address of a loopback proxy to `url` that holds every byte back, in both directions."""
    loop, upstream = asyncio.get_running_loop(), urlsplit(url)

    async def carry(reader, writer):
        in_flight = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await in_flight.get()
                await asyncio.sleep(due - loop.time())
                if not data:
                    return writer.close()
                writer.write(data)

        carriers.create_task(deliver())
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                in_flight.put_nowait((loop.time() + one_way_s, data))
        in_flight.put_nowait((loop.time() + one_way_s, b""))

    async def accept(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(upstream.hostname, upstream.port)
        writers.extend([writer, far_writer])
        carriers.create_task(carry(reader, far_writer))
        carriers.create_task(carry(far_reader, writer))

    writers = []
    async with asyncio.TaskGroup() as carriers:
        server = await asyncio.start_server(accept, "127.0.0.1", 0)
        try:
            yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            server.close()
            for writer in writers:
                writer.close()
