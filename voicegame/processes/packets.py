"""What passes through the pipes between the game and a child process."""

import struct
from typing import IO, NamedTuple

HEADER = struct.Struct("<BId")


class Packet(NamedTuple):
    kind: int = 0  # each program numbers its own
    body: bytes = b""
    time: float = 0.0  # by `perf_counter`, which all processes share


def write_packets(pipe: IO[bytes], *packets: Packet) -> None:
    pipe.write(b"".join(HEADER.pack(each.kind, len(each.body), each.time) + each.body for each in packets))
    pipe.flush()


def read_packet(pipe: IO[bytes]) -> Packet | None:
    """None when the other side has gone."""
    if len(header := pipe.read(HEADER.size)) < HEADER.size:
        return None
    kind, size, time = HEADER.unpack(header)
    body = pipe.read(size)
    return Packet(kind, body, time) if len(body) == size else None
