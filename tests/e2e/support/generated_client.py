"""Registers and plays every game through a client that was generated from the OpenAPI file.

The first argument is the server's address. The generated package must be on Python's path.
"""

import sys
import time

from ambush_client import AuthenticatedClient, Client, models
from ambush_client.api.accounts import register
from ambush_client.api.matches import act, create_match, get_match, get_replay, list_games

VIEWS = {
    "forest-ambush": models.ForestAmbushView,
    "gomoku": models.GomokuView,
    "dou-dizhu": models.DouDizhuView,
    "fantasy-kill": models.FantasyKillView,
}
LONGEST_MATCH_SECONDS = 60


def play(client, game):
    seats = ["me"] + ["bot:easy"] * (game.seats - 1)
    match = create_match.sync(client=client, body=models.MatchForm(game=game.id, seats=seats))
    deadline = time.monotonic() + LONGEST_MATCH_SECONDS
    while match.status is not models.KnownMatchStatus.FINISHED:
        assert time.monotonic() < deadline, match
        if match.legal:
            form = models.ActionForm(seq=match.seq, action=match.legal[-1])
            match = act.sync(match.id, client=client, body=form)
        else:
            time.sleep(0.005)
            match = get_match.sync(match.id, client=client)
    assert match.result.reason is models.KnownResultReason.RULES
    frames = get_replay.sync(match.id, client=client).frames
    assert all(isinstance(view, VIEWS[game.id]) for view in [match.view, *frames])
    return match


def main(server):
    anonymous = Client(server)
    form = models.Registration(nickname="Generated Fox", password="moss and acorns")
    session = register.sync(client=anonymous, body=form)
    assert register.sync(client=anonymous, body=form).code is models.KnownErrorCode.NICKNAME_TAKEN
    client = AuthenticatedClient(server, token=session.access_token)
    for game in list_games.sync(client=client).items:
        match = play(client, game)
        print(match.game, match.id)

    # What a later release might send.
    later = {**match.to_dict(), "game": "go", "status": "adjourned", "view": {"ko": None}}
    assert models.Match.from_dict(later).to_dict() == later


main(sys.argv[1])
