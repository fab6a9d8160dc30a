"""Plays one match of any Ambush game against a built-in bot, knowing none of the rules."""

import argparse
import json
import os
import random
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

Json = dict[str, Any]


def choose(match: Json) -> str:
    """Your bot goes here. `match["view"]` is all that this seat may know."""
    action: str = random.choice(match["legal"])
    return action


class Api:
    def __init__(self, server: str) -> None:
        self.base = server.rstrip("/") + "/api/v1"
        self.session: Json = {}

    def call(self, path: str, body: Json | None = None) -> Json:
        """GET, or POST with a body. Sending the same request again is always safe."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        while True:
            if self.session and not path.startswith("/auth"):
                headers["Authorization"] = "Bearer " + self.session["access_token"]
            request = urllib.request.Request(self.base + path, data, headers)
            try:
                with urllib.request.urlopen(request, timeout=30) as response:
                    answer: Json = json.load(response)
                    return answer
            except urllib.error.HTTPError as refusal:
                problem = json.load(refusal)
            except OSError as error:
                raise SystemExit(f"{self.base} does not answer: {error}") from None
            if "retry_after" in problem:
                time.sleep(problem["retry_after"])
            elif problem["code"] == "unauthorized" and "Authorization" in headers:
                renewal = {"refresh_token": self.session["refresh_token"]}
                self.session = self.call("/auth/refresh", renewal)
            else:
                raise SystemExit(f"{problem['code']}: {problem['detail']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="such as gomoku")
    parser.add_argument("--server", default="http://127.0.0.1:8080")
    parser.add_argument("--level", default="easy")
    parser.add_argument("--login", help="with the password in AMBUSH_PASSWORD; a guest without")
    args = parser.parse_args()

    api = Api(args.server)
    if args.login:
        password = os.environ.get("AMBUSH_PASSWORD", "")
        api.session = api.call("/auth/login", {"login": args.login, "password": password})
    else:
        api.session = api.call("/auth/guest", {})

    seats = {game["id"]: game["seats"] for game in api.call("/games")["items"]}
    if args.game not in seats:
        parser.error(f"the games are {', '.join(seats)}")
    opponents = [f"bot:{args.level}"] * (seats[args.game] - 1)
    match = api.call("/matches", {"game": args.game, "seats": ["me", *opponents]})
    path = f"/matches/{match['id']}"

    while match["status"] != "finished":
        if match["legal"]:
            match = api.call(f"{path}/actions", {"seq": match["seq"], "action": choose(match)})
        else:
            time.sleep(0.05)
            match = api.call(path)
    print(f"Match {match['id']}, in seat {match['you']}: {match['result']}")


if __name__ == "__main__":
    main()
