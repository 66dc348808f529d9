"""Real games for the fuzzer to meet: one of each kind in each phase that it has, each at a table of its own."""

from dataclasses import dataclass
from typing import Any

import httpx

Json = dict[str, Any]

PLAYERS = ["Anna", "Bo", "Cia"]
DEAL = {"type": "deal"}
FINISH = {"type": "finish"}
UNDONE = [DEAL, {"type": "undo"}]
KOMET_DEAL = [DEAL, {"type": "tally", "winner": "Bo", "cards_left": {"Anna": 3, "Cia": 4}, "stakes": {"AD": "Cia"}}]
BO_HAS_ONE_CARD = {"type": "deal", "hands": {"Anna": 25, "Bo": 1, "Cia": 26}}
TWO_SPADES = [{"type": "play", "player": "Cia", "card": "KS"}, {"type": "play", "player": "Anna"}]
SVARTEPER_DEAL = [DEAL, {"type": "loser", "player": "Cia"}]
POINTS_DEAL = [DEAL, {"type": "points", "points": {"Anna": 12, "Bo": -3, "Cia": 0}}]
JOINED = [{"type": "seating", "players": ["Anna", "Bo", "Dag"]}, {"type": "join", "from": "Cia", "to": "Dag"}]
FEW_PICTURES = {"variant": "pictures", "picture_pairs": 1, "track_draws": False}

# The rules and the events that bring a game of a kind to a phase. A comma parts the phase from the way there.
SCRIPTS: dict[tuple[str, str], tuple[Json, list[Any]]] = {
    ("komet", "between_deals"): ({}, [*KOMET_DEAL, *UNDONE]),
    ("komet", "playing"): ({}, [*KOMET_DEAL, DEAL, *TWO_SPADES]),
    ("komet", "playing, by highlights"): ({}, [DEAL, {"type": "claim", "player": "Cia", "card": "AD"}]),
    ("komet", "settling"): ({}, [BO_HAS_ONE_CARD, {"type": "play", "player": "Bo", "card": "4H"}]),
    ("komet", "finished"): ({}, [*KOMET_DEAL, FINISH]),
    ("svarteper", "between_deals"): ({"variant": "joker"}, SVARTEPER_DEAL),
    ("svarteper", "playing"): ({}, [*SVARTEPER_DEAL, DEAL]),
    ("svarteper", "settling"): (FEW_PICTURES, [DEAL, {"type": "pair", "player": "Bo"}]),
    ("svarteper", "finished"): ({"variant": "old_maid"}, [*SVARTEPER_DEAL, FINISH]),
    ("points", "between_deals"): ({"title": "Plump"}, [*POINTS_DEAL, *UNDONE]),
    ("points", "between_deals, joined"): ({}, [*POINTS_DEAL, *JOINED]),
    ("points", "playing"): ({"wins": "lowest"}, [*POINTS_DEAL, DEAL]),
    ("points", "finished"): ({"ends_at": 12}, POINTS_DEAL),
}


@dataclass
class Scene:
    key: str
    game: Json


class Stage:
    """Keeps the scenes, and sets one up again when the fuzzer has spoiled it."""

    def __init__(self, url: str) -> None:
        self.http = httpx.Client(base_url=url, timeout=30)
        self.scenes: dict[tuple[str, str], Scene] = {}

    def post(self, path: str, key: str, body: Any) -> httpx.Response:
        return self.http.post(path, json=body, headers={"Authorization": f"Bearer {key}"})

    def scene(self, kind: str, phase: str) -> Scene:
        if (kind, phase) not in self.scenes:
            rules, events = SCRIPTS[kind, phase]
            table = self.http.post("/v1/tables").raise_for_status().json()
            key, new = table["keys"]["play"], {"kind": kind, "players": PLAYERS, "rules": rules}
            game = self.post(f"/v1/tables/{table['id']}/games", key, new).raise_for_status().json()
            for event in events:
                game = self.post(f"/v1/games/{game['id']}/events", key, event).raise_for_status().json()["game"]
            assert phase.startswith(game["phase"])
            self.scenes[kind, phase] = Scene(key, game)
        return self.scenes[kind, phase]

    def with_papers(self) -> tuple[Scene, Json]:
        """A table of its own with a recorded settlement and a join, and the ids to reach them by."""
        scene = self.scene("komet", "finished")
        self.changed(scene.key, None)
        table = f"/v1/tables/{scene.game['table']}"
        settlement = self.post(f"{table}/settlements", scene.key, {}).raise_for_status().json()
        self.post(f"{table}/games", scene.key, {"kind": "points", "players": ["Dag", "Åse"]}).raise_for_status()
        renamed = self.post(f"{table}/players/rename", scene.key, {"from": "Dag", "to": "Bo", "join": True})
        ids = {"id": settlement["id"], "n": 0, "join": renamed.raise_for_status().json()["join"]}
        return scene, ids | {"table": scene.game["table"]}

    def would_accept(self, scene: Scene, body: Json) -> bool:
        route = "events/batch" if "events" in body else "events"
        return self.post(f"/v1/games/{scene.game['id']}/{route}?dry_run=true", scene.key, body).is_success

    def changed(self, key: str, game: Json | None) -> None:
        """The scene with this key goes on with `game`, if that is its own and still in its phase."""
        for name, scene in list(self.scenes.items()):
            if scene.key == key and game and (game["id"], game["phase"]) == (scene.game["id"], scene.game["phase"]):
                scene.game = game
            elif scene.key == key:
                del self.scenes[name]
