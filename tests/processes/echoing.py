"""A child process that returns each packet, and is as untidy as a library."""

import time

from voicegame.processes.child import serve


def echo(game):
    while (packet := game.packets.get()).body != b"crash":
        print("noise", flush=True)
        time.sleep(600 if packet.body == b"hang" else 0)
        game.send(packet)
    raise RuntimeError


if __name__ == "__main__":
    serve(echo)
