"""Records a game of Komet and one of Svarteper through a generated client: whole_games.py [SERVER]"""

import os
import sys
from typing import TypeVar

from kortbord_client import AuthenticatedClient
from kortbord_client.api.entries import record_batch, record_event
from kortbord_client.api.games import start_game
from kortbord_client.api.tables import create_table
from kortbord_client.models import (
    Batch,
    ClaimEvent,
    CometPlayedEvent,
    DealEvent,
    DrawEvent,
    Game,
    Kind,
    LoserEvent,
    NewGame,
    PairEvent,
    Phase,
    PlayEvent,
    Problem,
    Rules,
    TableName,
    TallyEvent,
    TallyEventCardsLeft,
)

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080"
Reply = TypeVar("Reply")


def accepted(reply: Reply | Problem | None) -> Reply:
    if reply is None or isinstance(reply, Problem):
        sys.exit(reply.detail if reply else "The server gave a reply that is not in its description.")
    return reply


# Only a server that was started with an operator's key looks at this one.
operator = AuthenticatedClient(SERVER, token=os.environ.get("KORTBORD_OPERATOR_KEY", "none"))
table = accepted(create_table.sync(client=operator, body=TableName(name="The cabin")))
client = AuthenticatedClient(SERVER, token=table.keys.play)


def start(kind: Kind, *players: str) -> Game:
    new = NewGame(kind=kind, players=list(players), rules=Rules(laps=1))
    return accepted(start_game.sync(table.id, client=client, body=new))


def record(game: Game, batch: Batch) -> Game:
    """With If-Match, the batch is refused if someone else has made an entry since we saw the game."""
    update = accepted(record_batch.sync(game.id, client=client, body=batch, if_match=f'"{game.seq}"'))
    for call in update.calls:
        print(call.text)
    return update.game


def tally(winner: str, cards_left: dict[str, int], comet_holder: str | None = None) -> TallyEvent:
    return TallyEvent(winner=winner, cards_left=TallyEventCardsLeft.from_dict(cards_left), comet_holder=comet_holder)


def scores(game: Game) -> dict[str, int]:
    return {standing.player: standing.score for standing in game.standings}


game = start(Kind.KOMET, "Anna", "Bo", "Cia")
game = record(game, Batch([DealEvent(), PlayEvent(player="Bo", card="KH")]))

# A refusal is a Problem with a stable code and its facts, and it changes nothing.
refusal = record_event.sync(game.id, client=client, body=PlayEvent(player="Cia", card="4S"))
assert isinstance(refusal, Problem)
assert (refusal.status, refusal.code, refusal.card) == (422, "must_follow", "AH")
print(refusal.detail)

game = record(game, Batch([ClaimEvent(player="Cia", card="AD"), tally("Bo", {"Anna": 3, "Cia": 4}, "Cia")]))
assert scores(game) == {"Anna": 82, "Bo": 111, "Cia": 97}
game = record(game, Batch([DealEvent(), ClaimEvent(player="Anna", card="KD"), CometPlayedEvent()]))
game = record(game, Batch([tally("Anna", {"Bo": 2, "Cia": 5})]))
game = record(game, Batch([DealEvent(), tally("Cia", {"Anna": 1, "Bo": 6}, "Anna")]))
assert scores(game) == {"Anna": 95, "Bo": 88, "Cia": 85}
assert (game.phase, game.winners) == (Phase.FINISHED, ["Anna"])

game = start(Kind.SVARTEPER, "Ola", "Kari", "Per")
game = record(game, Batch([DealEvent(), PairEvent(player="Ola", cards=["7S", "7C"]), DrawEvent()]))
game = record(game, Batch([LoserEvent(player="Kari")]))
for loser in ["Per", "Kari"]:
    game = record(game, Batch([DealEvent(), LoserEvent(player=loser)]))
assert scores(game) == {"Ola": 0, "Kari": 2, "Per": 1}
assert (game.phase, game.winners) == (Phase.FINISHED, ["Ola"])
