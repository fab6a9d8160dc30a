"""Writes the inputs that the fuzzer starts from, made of what a released site holds."""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

RELEASE = Path(__file__).parent.parent / "tests/releases/0.1.0"
GAMES = ["forest-ambush", "gomoku", "dou-dizhu", "fantasy-kill"]
COMMANDS = [
    *["offer_draw", "offer_undo", "offer_pause", "accept", "decline", "withdraw", "resume"],
    *["autoplay_on", "autoplay_off", "hand_over", "abort", "resign", "rematch"],
]
RECORDS = [
    "(;GM[4]FF[4]SZ[15]RU[Renju]PB[Fox]PW[Owl]RE[B+];B[hh]C[a \\] b];W[ii](;B[gg])(;B[jj]))",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\nFox\nOwl\n-1\n1,Standard\n",
    "1. h8 i9 2. Ｇ７，j10",
]


def lines_for(game: str, lines: list[str]) -> bytes:
    """The first four bytes choose the game, its options and the seed."""
    return bytes([GAMES.index(game), 0, 0, 7]) + "\n".join(lines).encode()


def frames_of(actions: list[Json]) -> list[str]:
    acts = [
        f"{entry['seat']}" + json.dumps({"type": "act", "seq": seq, "action": entry["action"]})
        for seq, entry in enumerate(actions[:6])
    ]
    commands = [
        f"{seat}" + json.dumps({"type": "command", "command": command, "key": command})
        for command in COMMANDS
        for seat in (0, 1)
    ]
    return [*acts, "+", *commands]


def inputs() -> Iterator[tuple[str, bytes]]:
    for name, answer in json.loads((RELEASE / "answers.json").read_text()).items():
        if not name.endswith("/replay"):
            continue
        game = answer["game"]
        actions = [entry for entry in answer["entries"] if entry["kind"] == "action"]
        yield "actions", lines_for(game, [entry["action"] for entry in actions])
        yield "actions", lines_for(game, ["a", "z"] * 60)
        yield "frames", lines_for(game, frames_of(actions))
        yield "logs", json.dumps({**answer, "moments": []}).encode()
        yield "logs", json.dumps({**answer, "moments": [], "frames": []}).encode()
        for view in answer["frames"][::5]:
            yield "views", lines_for(game, [json.dumps(view)])
    export = (RELEASE / "site.jsonl").read_text()
    for saved in [export.encode(), export.encode("utf-16"), gzip.compress(export.encode())]:
        yield "imports", saved
    for record in RECORDS:
        yield "records", record.encode()


if __name__ == "__main__":
    for number, (target, content) in enumerate(inputs()):
        folder = Path(sys.argv[1], target)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"first-{number}").write_bytes(content)
