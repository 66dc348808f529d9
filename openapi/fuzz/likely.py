"""Turns the fuzzer's random text into names and cards that a table might say, and keeps it valid."""

from random import Random
from typing import Any

from scenes import PLAYERS, Json

NAMES = {"player", "dealer", "winner", "comet_holder", "from"}
STAR = ["AD", "KD", "QD", "JD", "10D"]
CARDS = [*STAR, "9D", "ruter dam"]
PAIRS = [[f"{rank}{suit}" for suit in suits] for rank in "23456789" for suits in ["SC", "HD"]]
RESULTS: dict[str, Json] = {
    "komet": {"type": "tally", "winner": "", "cards_left": {}},
    "svarteper": {"type": "loser", "player": ""},
    "points": {"type": "points", "points": {}},
}


def likely(request: Json, game: Json, random: Random) -> Json:
    """An event, a batch, a new game, a rename or a query, as it might be said about `game`."""
    said: Json = {}
    for field, value in request.items():
        said[field] = None if value is None else likely_field(field, value, game, random)
    # The fuzzer mostly leaves these out, where most games need them.
    if cards := {"play": "card", "pair": "cards"}.get(said.get("type", "")):
        said[cards] = likely_field(cards, None, game, random)
    if "to" in said:
        said["to"] = random.choice([name for name in [*game["players"], "Dag"] if name != said["from"]])
    if said.get("type") == "unjoin":
        said |= {"from": "Cia", "to": "Dag"}
    if "cards_left" in said:
        said["cards_left"].pop(said["winner"])
    if said.get("result"):
        sat = {"players": said.get("players") or game["players"]}
        said["result"] = likely(RESULTS[game["kind"]], sat, random)
    if said.get("type") == "reassign" and (played := game.get("komet", {}).get("played_by")):
        said |= {"card": random.choice(list(played)), "player": random.choice(game["players"])}
    if said.get("type") == "replace" and (played := game.get("komet", {}).get("on_table")):
        said |= {"card": played[-1], "really": played[-1][:-1] + random.choice("SHDC")}
    if said.get("type") == "move_pair" and (laid := game.get("svarteper", {}).get("on_table")):
        said = {"type": "move_pair", "player": random.choice(game["players"]), "card": random.choice(laid)}
    if said.get("type") == "withdraw" and (taken := game.get("komet", {}).get("stakes_taken")):
        said["card"] = random.choice(list(taken))
    return said


def likely_field(field: str, value: Any, game: Json, random: Random) -> Any:
    players = game["players"]
    komet, svarteper = game.get("komet", {}), game.get("svarteper", {})
    match field:
        case "player" if random.random() < 0.8:
            return komet.get("leader") or svarteper.get("drawer") or random.choice(players)
        case _ if field in NAMES:
            return random.choice(players)
        case "events":
            return [likely(event, game, random) for event in value[:3]]
        case "players":
            return random.sample([*PLAYERS, "Dag", "Åse"], min(len(value), 5))
        case "households":
            return [random.sample(players, 2) for _ in value[:1]]
        case "card":
            return komet.get("due") or random.choice(CARDS)
        case "first" | "second":
            return random.choice(PAIRS[0] + PAIRS[1])
        case "cards":
            return random.choice(PAIRS)
        case "cards_left":
            return {player: random.randint(1, 6) for player in players}
        case "points" if isinstance(value, int):
            return random.choice([-5, 10])
        case "starts":
            return {player: 0 for player in ["Dag", "Åse"] if value and random.random() < 0.3}
        case "points":
            return {player: random.randint(-9, 20) for player in players}
        case "hands" if game["hands"]:
            return dict(zip(players, random.sample(list(game["hands"].values()), len(players)), strict=True))
        case "stakes":
            return {card: random.choice(players) for card in random.sample(STAR, min(len(value), 2))}
        case "played_on" | "since":
            return random.choice(["2026-07-12", "12 juli 2025", "i går"])
        case "until":
            return "31.12.2199"
        case "now":
            return "2026-07-15T21:30"
        case "games":
            return f"1-{game['number']}"
        case "chip_value":
            return random.choice(["0,50", "2"])
        case "text":
            return random.choice(["ångra", f"{players[0]} took the ace", f"{players[0]} tapte", "ny giv", value])
        case "reason" | "note":
            return "".join(filter(str.isprintable, value))
        case "amends" | "deal" | "before":
            return random.randint(1, 2)
        case _:
            return value
