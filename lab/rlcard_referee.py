"""Plays `ambush engine` at Dou Dizhu against RLCard's rule agent, as DouZero's paper does.

There is no bidding. Each deal is played twice, with our bot as the landlord and as both peasants.
A game is worth 2 points, doubled for each bomb or rocket. The `douzero` package runs the games.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

try:
    from douzero.env.game import GameEnv
    from douzero.evaluation.rlcard_agent import RLCardAgent
except ImportError as error:
    sys.exit(f"{error}; run `pip install rlcard && pip install --no-deps douzero`")

# In the order of play, which makes the landlord seat 0.
POSITIONS = ["landlord", "landlord_down", "landlord_up"]
LETTERS = dict(zip([*range(3, 15), 17, 20, 30], "3456789TJQKA2BR", strict=True))
NUMBERS = {letter: number for number, letter in LETTERS.items()}
JOKERS = [20, 30]
DECK = [number for number in LETTERS if number not in JOKERS] * 4 + JOKERS


def action_of(cards: list[int]) -> str:
    return "play:" + "".join(LETTERS[card] for card in sorted(cards)) if cards else "pass"


def cards_of(action: str) -> list[int]:
    return [NUMBERS[letter] for letter in action.partition(":")[2]]


def with_suits(cards: list[int]) -> list[str]:
    """DouZero's cards have no suits, and any will do."""
    suits = (
        "" if card in JOKERS else "shdc"[cards[:at].count(card)] for at, card in enumerate(cards)
    )
    return [LETTERS[card] + suit for card, suit in zip(cards, suits, strict=True)]


@dataclass
class Game:
    """One game, from our bot's side."""

    points: int = 0
    move_seconds: list[float] = field(default_factory=list)
    # Turns at which DouZero's list of legal plays was not RLCard's, which is ours.
    disputed_turns: int = 0


@dataclass
class Seat:
    """A player as DouZero's referee sees one: our bot, or the agent."""

    position: str
    agent: Any
    kitty: list[int]
    engine: "subprocess.Popen[str]"
    request: dict[str, Any]
    game: Game

    def act(self, infoset: Any) -> list[int]:
        started = time.perf_counter()
        answer = self.ask(infoset)
        seconds = time.perf_counter() - started
        theirs = {action_of(cards) for cards in infoset.legal_actions}
        self.game.disputed_turns += theirs != set(answer["legal"])
        if self.agent is None:
            self.game.move_seconds.append(seconds)
            return cards_of(answer["action"])
        # The agent knows only RLCard's plays, and moves at random if it is offered another.
        infoset.legal_actions = [cards_of(action) for action in answer["legal"]]
        return list(self.agent.act(infoset))

    def ask(self, infoset: Any) -> dict[str, Any]:
        # The infoset holds all three hands. The engine gets only what this seat may see.
        view = {
            "hand": with_suits(infoset.player_hand_cards),
            "counts": [infoset.num_cards_left_dict[position] for position in POSITIONS],
            "landlord": 0,
            "kitty": with_suits(self.kitty),
            "history": [
                {"seat": turn % 3, "action": action_of(cards)}
                for turn, cards in enumerate(infoset.card_play_action_seq)
            ],
        }
        query = {"game": "dou-dizhu", "seat": POSITIONS.index(self.position), "view": view}
        if self.agent is None:
            query |= self.request
        assert self.engine.stdin and self.engine.stdout
        print(json.dumps(query), file=self.engine.stdin, flush=True)
        answer: dict[str, Any] = json.loads(self.engine.stdout.readline())
        if "error" in answer:
            raise RuntimeError(f"the engine refused {query}: {answer['error']}")
        return answer


def play_deals(options: argparse.Namespace, numbers: range) -> list[tuple[Game, Game]]:
    """Our bot's game as the landlord and as the peasants, for each of these deals."""
    request = {"level": options.level, "budget_ms": options.ms}
    pipe = subprocess.PIPE
    with subprocess.Popen([options.ambush, "engine"], stdin=pipe, stdout=pipe, text=True) as engine:

        def play(number: int, we_are_landlord: bool) -> Game:
            # The agent draws from the same generator.
            random.seed(f"{options.seed} {number}")
            deck, game = random.sample(DECK, len(DECK)), Game()
            piles = [sorted(deck[:20]), sorted(deck[20:37]), sorted(deck[37:])]
            kitty = sorted(deck[17:20])
            seats = {}
            for position in POSITIONS:
                is_ours = (position == "landlord") == we_are_landlord
                agent = None if is_ours else RLCardAgent(position)
                seats[position] = Seat(position, agent, kitty, engine, request, game)
            referee = GameEnv(seats)
            hands = dict(zip(POSITIONS, piles, strict=True))
            referee.card_play_init(hands | {"three_landlord_cards": list(kitty)})
            while not referee.game_over:
                referee.step()
            game.points = referee.num_scores["landlord"] * (1 if we_are_landlord else -1)
            return game

        return [(play(number, True), play(number, False)) for number in numbers]


def mean_and_reach(samples: Iterable[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    values = list(samples)
    return statistics.fmean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5


def report(deals: list[tuple[Game, Game]]) -> None:
    for name, sides in [("landlord", [0]), ("peasants", [1]), ("both", [0, 1])]:
        # A deal's two games are one sample.
        points = [[deal[side].points for side in sides] for deal in deals]
        wins = mean_and_reach(100 * statistics.fmean(it > 0 for it in deal) for deal in points)
        earned = mean_and_reach(statistics.fmean(deal) for deal in points)
        print(
            f"{name}: {wins[0]:.1f}% ± {wins[1]:.1f} won, {earned[0]:.2f} ± {earned[1]:.2f} points"
        )
    games = [game for deal in deals for game in deal]
    times = sorted(1000 * seconds for game in games for seconds in game.move_seconds)
    mean, high = statistics.fmean(times), times[len(times) * 99 // 100]
    print(f"{len(deals)} deals; our {len(times)} moves took, from query to answer:")
    print(f"mean {mean:.1f} ms, 99th percentile {high:.1f} ms, slowest {times[-1]:.1f} ms")
    print(f"{sum(game.disputed_turns for game in games)} turns had other legal plays in DouZero")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ambush", default="target/release/ambush", help="the binary")
    parser.add_argument("--level", default="hard", choices=["easy", "normal", "hard"])
    parser.add_argument("--ms", type=int, default=50, help="time for a move")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("--deals must be at least 2")
    if not os.access(options.ambush, os.X_OK):
        parser.error(f"{options.ambush} is not a program; run `cargo build --release`")

    batches = [range(at, min(at + 100, options.deals)) for at in range(0, options.deals, 100)]
    deals: list[tuple[Game, Game]] = []
    with ProcessPoolExecutor() as pool:
        for batch in pool.map(partial(play_deals, options), batches):
            deals += batch
            print(f"\r{len(deals)} of {options.deals} deals", end="", file=sys.stderr)
    print(file=sys.stderr)
    report(deals)


if __name__ == "__main__":
    main()
