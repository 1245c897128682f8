"""Talks to `mecatol engine` as a client would, and checks all the traffic against schemas/.

Usage: test_protocol.py PATH_TO_MECATOL
"""

import contextlib
import io
import json
import re
import subprocess
import sys
import tempfile
import unittest
import urllib.request
import warnings
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = sys.argv.pop(1)
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "examples"))
import client  # noqa: E402

SCHEMAS = {path.name: json.loads(path.read_text()) for path in (ROOT / "schemas").glob("*.json")}
OLD_SAVE = ROOT / "tests" / "protocol" / "fixtures" / "save_v1.json"
HELLO = '{"id":"é","cmd":"hello"}'


def validate(message, reference):
    with warnings.catch_warnings():  # newer releases have another resolver, which Debian's lacks
        warnings.simplefilter("ignore", DeprecationWarning)
        resolver = jsonschema.RefResolver("", {}, store=SCHEMAS)
        jsonschema.Draft7Validator({"$ref": reference}, resolver=resolver).validate(message)


def run_engine(data):
    done = subprocess.run([PROGRAM, "engine"], input=data, stdout=subprocess.PIPE, check=True)
    replies = [json.loads(line) for line in done.stdout.decode().splitlines()]
    for reply in replies:
        validate(reply, "reply.schema.json")
    return replies


def run_lines(*requests):
    return run_engine("\n".join(json.dumps(request) for request in requests).encode())


class CheckedEngine(client.Engine):
    def __init__(self):
        super().__init__(PROGRAM)
        self.commands = set()

    def request(self, cmd, on_partial=None, **fields):
        validate({"cmd": cmd, **fields}, "request.schema.json")
        reply = super().request(cmd, on_partial, **fields)
        validate(reply, f"reply.schema.json#/definitions/{cmd}")
        self.commands.add(cmd)
        return reply


class Traffic(unittest.TestCase):
    def setUp(self):
        self.engine = CheckedEngine()

    def tearDown(self):
        self.engine.close()
        self.assertEqual(self.engine.process.returncode, 0)

    def test_the_example_plays_a_whole_game(self):
        with contextlib.redirect_stdout(io.StringIO()):
            result = client.play_game(self.engine)
        self.assertEqual(result["vp"][result["winner"]], max(result["vp"]))
        validate(self.engine.request("save")["game"], "save.schema.json")
        self.engine.request("view", seat="sol")

    def test_every_command_fits_its_schema(self):
        ask = self.engine.request
        ask("hello")
        ask("new", factions="sol, nekro, naalu, cabal", seed="2", points=12)
        while ask("view")["view"]["round"] < 2:
            ask("play", bot="baseline", until=[0])
            ask("play", bot="baseline")
        seat = ask("moves")["pending"]["seat"]
        ask("moves", **{"as": (seat + 1) % 4})
        ask("view", **{"as": seat})
        ask("log")
        ask("cards", edition="base")
        ask("board", **{"as": seat})
        ask("draft", moves=[ask("moves")["pending"]["moves"][0]["move"]], units=[])
        partials = []
        ask("suggest", partials.append, ms=60, partial_ms=10, threads=1)
        for partial in partials:
            validate({"id": 1, "partial": partial}, "reply.schema.json")
        ask("stop")
        ask("undo", seat=0)
        game = ask("save")["game"]
        own = ask("moves")["pending"]["moves"][-1]["move"]
        self.assertEqual(ask("suggest", game=game, move=own, playouts=2)["asked"]["moves"][0], own)
        ask("review", partials.append, seat=0, playouts=2, seed=1, progress=True)
        self.assertIn("total", partials[-1])
        ask("load", game=game, follow=True, seat="sol")
        ask("skip")
        position = ask("position")["position"]
        ask("correct", position=position, facts=["nekro unknown_action_cards 2"])
        ask("play", move=ask("moves")["pending"]["moves"][0]["move"], skip=True)
        ask("load", game="\ufeff// a file\r\n" + json.dumps(ask("save")["game"]))
        ask("odds", query={"attacker": "sol: 2 dread", "defender": {"units": {"cruiser": 3}}})
        described = SCHEMAS["request.schema.json"]["properties"]["cmd"]["enum"]
        self.assertEqual(self.engine.commands, set(described))
        self.assertLessEqual(set(described), set(ask("hello")["commands"]))

    def test_a_search_sends_partial_results_until_it_is_stopped(self):
        self.engine.request("new", seed=1, players=3)
        self.engine.send({"id": "s", "cmd": "suggest", "ms": 3600000, "partial_ms": 10})
        first = self.engine.receive()
        self.engine.send({"id": "t", "cmd": "stop"})
        while "partial" in (reply := self.engine.receive()):
            pass
        self.assertEqual((first["id"], reply["id"], reply["ok"]), ("s", "s", True))
        self.assertGreaterEqual(reply["playouts"], first["partial"]["playouts"])
        self.assertEqual(self.engine.receive(), {"id": "t", "ok": True})

    def test_the_manuals_requests_are_answered(self):
        manual = (ROOT / "docs" / "protocol.md").read_text()
        requests = [json.loads(line) for line in re.findall(r"^> (\{.*)$", manual, re.MULTILINE)]
        self.assertGreater(len(requests), 5)
        for request in requests:
            self.engine.request(**request)


class Server(unittest.TestCase):
    def test_its_messages_fit_their_schemas(self):
        def call(path, name, body=None, key=""):
            if body:
                validate(body, f"server.schema.json#/definitions/{name}_request")
            data = body and json.dumps(body).encode()
            request = urllib.request.Request(url + path, data, {"Authorization": f"Bearer {key}"})
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as file:
                reply = json.load(file)
            self.assertTrue(reply["ok"])
            if name != "seat":
                validate(reply, f"server.schema.json#/definitions/{name}_reply")
            return reply

        with tempfile.TemporaryDirectory() as folder:
            words = [PROGRAM, "serve", "--port", "0", "--games-dir", folder]
            with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
                try:
                    url = server.stdout.readline().strip()
                    start = {"cmd": "new", "players": 3}
                    game = call("api/games", "start", {"start": start, "advises": True})
                    path = f"api/games/{game['game']}"
                    call(path, "seat", {"cmd": "seat", "seat": 1, "take": True}, game["key"])
                    self.assertEqual(call(path, "table", {"cmd": "table"}, game["key"])["seat"], 1)
                    self.assertEqual(len(call("api/games", "lobby")["games"]), 1)
                finally:
                    server.terminate()


class Schemas(unittest.TestCase):
    def test_they_are_schemas(self):
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)

    def test_the_first_format_of_save_fits(self):
        validate(json.loads(OLD_SAVE.read_text()), "save.schema.json")

    def test_a_written_position_fits(self):
        game = json.loads(OLD_SAVE.read_text())
        shown = subprocess.run(
            [PROGRAM, "show", "-", "--position", "--seat", "0"],
            input=json.dumps(game),
            stdout=subprocess.PIPE,
            check=True,
            text=True,
        )
        validate(json.loads(shown.stdout), "position.schema.json#/definitions/written")

    def test_they_refuse_what_is_wrong(self):
        for message, name in [
            ({"cmd": "play"}, "request"),
            ({"cmd": "new", "players": 9}, "request"),
            ({"cmd": "suggest", "ms": 1, "playouts": 1}, "request"),
            ({"id": 1, "ok": False}, "reply"),
            ({"format": "mecatol_view"}, "view"),
            ({"format": "mecatol_save", "version": 1, "position": {"players": 3}}, "save"),
            ({"players": [{"trade_goods": "many"}] * 3}, "position"),
        ]:
            with self.subTest(message), self.assertRaises(jsonschema.ValidationError):
                validate(message, f"{name}.schema.json")


class Input(unittest.TestCase):
    def test_a_stop_ends_the_searches_before_it_and_none_after(self):
        replies = run_lines(
            {"cmd": "new", "seed": 1, "players": 3},
            {"cmd": "suggest", "ms": 3600000},
            {"cmd": "suggest", "ms": 3600000},
            {"cmd": "stop"},
            {"cmd": "suggest", "playouts": 5},
        )
        self.assertEqual([reply["ok"] for reply in replies], [True] * 5)
        self.assertEqual(replies[-1]["playouts"], 5)

    def test_text_reads_the_same_however_it_was_saved(self):
        # U+0A0D has the bytes of both line ends in UTF-16.
        lines = [HELLO, "", '  {"CMD":"New", "Seed":1, "ID":"\u0a0d"} ', '{"cmd":"view"}']
        plain = run_engine("\n".join(lines).encode())
        self.assertEqual(
            [(reply["ok"], reply["id"]) for reply in plain[:2]], [(True, "é"), (True, "\u0a0d")]
        )
        for encoding in ["utf-8", "utf-16-le", "utf-16-be"]:
            for start, end in [("", "\r\n"), ("\ufeff", "\n"), ("\ufeff\r\n", "\r")]:
                with self.subTest((encoding, start, end)):
                    text = start + end.join(lines) + end
                    self.assertEqual(run_engine(text.encode(encoding)), plain)

    def test_bad_lines_get_an_error_and_the_engine_goes_on(self):
        faults = [
            (b'{"cmd":"load","game":{"format":', "cut short"),
            (b"[" * 100000, "32 levels"),
            (b'{"cmd":"hello","x":"' + b"x" * (17 << 20) + b'"}', "16777216 bytes"),
            (b"[" + b"0," * 1000001 + b"0]", "1000000 values"),
            (b'{"cmd":"hello","cmd":"new"}', "twice"),
            (b'{"cmd":"hel\xfflo"}', "UTF-8"),
            (b'{"cmd":"hello"}\0', "UTF-8"),
            (b'{"cmd":"' + "é".encode() * 999 + b'"}', "unknown command"),
            (b'{"cmd":"load","game":"' + b"[" * 99 + b'"}', "32 levels"),
            (b'{"cmd":"hello","id":1e999}', "id: "),
            (b"null", "an object"),
        ]
        replies = run_engine(b"".join(line + b"\n" + HELLO.encode() + b"\n" for line, _ in faults))
        self.assertEqual([reply["ok"] for reply in replies], [False, True] * len(faults))
        for (_, words), reply in zip(faults, replies[::2]):
            self.assertIn(words, reply["error"]["message"])


if __name__ == "__main__":
    unittest.main()
