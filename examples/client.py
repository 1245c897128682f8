#!/usr/bin/env python3
"""Plays a whole game over Mecatol's protocol, with nothing but Python's standard library.

Usage: client.py [PATH_TO_MECATOL]

Seat 0 takes the engine's advice on its strategy cards, and bots answer the rest. A chat bot would
post the events and put `pending` to a person instead. docs/protocol.md has the messages.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


class EngineError(Exception):
    """A request was refused. The game is as it was."""


class Engine:
    def __init__(self, program: str = "mecatol") -> None:
        self.process = subprocess.Popen(
            [program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.last_id = 0

    def send(self, message: Message) -> None:
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def receive(self) -> Message:
        line = self.process.stdout.readline() if self.process.stdout else ""
        if not line:
            raise EOFError("the engine has ended")
        message: Message = json.loads(line)
        return message

    def request(
        self, cmd: str, on_partial: Callable[[Message], None] | None = None, **fields: Any
    ) -> Message:
        """Sends a request and waits for its reply."""
        self.last_id += 1
        self.send({"id": self.last_id, "cmd": cmd, **fields})
        while "partial" in (reply := self.receive()):
            if on_partial:
                on_partial(reply["partial"])
        if not reply["ok"]:
            raise EngineError(reply["error"]["message"])
        return reply

    def close(self) -> None:
        self.process.communicate()


def play_game(engine: Engine) -> Message:
    turn = engine.request("new", factions=["sol", "hacan", "jolnar"], seed=1)
    while "pending" in turn:
        pending = turn["pending"]
        if pending["seat"] != 0:
            turn = engine.request("play", bot="baseline", until=[0])
        elif pending["kind"] == "strategy_card":
            best = engine.request("suggest", playouts=16, seed=1)["candidates"][0]
            print(f"Advice: {best['text']} ({best['win']:.0%} to win)")
            turn = engine.request("play", move=best["moves"][0])
        else:
            turn = engine.request("play", bot="baseline")
        for event in turn["events"]:
            print(" ", event["text"])
    result: Message = turn["result"]
    return result


def main() -> None:
    engine = Engine(*sys.argv[1:2])
    result = play_game(engine)
    players = engine.request("view")["view"]["players"]
    print(f"{players[result['winner']]['faction']} wins. Points by seat: {result['vp']}")
    engine.close()


if __name__ == "__main__":
    main()
