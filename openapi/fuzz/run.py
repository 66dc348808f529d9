"""Runs schemathesis against real games, and fails unless it got into them: run.py SERVER"""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import schemathesis
from schemathesis import AuthContext, Case, CheckContext, HookContext, Response
from schemathesis.cli import schemathesis as command

from likely import likely
from scenes import SCRIPTS, Json, Scene, Stage

HERE = Path(__file__).parent
DESCRIPTION = HERE.parent / "openapi.json"
LEAST_EVENTS = 150
# Stands for the right key until the table is chosen. Where schemathesis spoils it on purpose, it stays spoiled.
RIGHT_KEY = "Bearer right-key"
STEERED = {"record_event", "record_batch", "say", "start_game", "rename_player", "change_game", "set_guest"}
STEERED |= {"set_households"}
NEED_PAPERS = {"tick_payment", "reopen_settlement", "take_back_join"}
# What the schemas say only in words: no control characters inside a text, times from 1970 on, a seq in If-Match,
# no `amends` in a result, and what people type for a date, some games or a chip's value.
FIELDS_BEYOND_SCHEMAS = {"name", "reason", "note", "guests", "at", "created_at", "started_at", "If-Match", "result"}
FIELDS_BEYOND_SCHEMAS |= {"played_on", "since", "until", "now", "games", "chip_value"}
# Nobody is in two households, and a settlement adds up.
FIELDS_BEYOND_SCHEMAS |= {"households", "settlements"}
# No bonus is 0, no game ends where it starts, and a file takes only the terms of its own kind.
FIELDS_BEYOND_SCHEMAS |= {"points", "starts", "rules", "rules.ends_at", "keep", "scores", "title", "wins"}
STEERED_BY_QUERY = {"check_pair", "get_all_time", "get_all_time_csv", "get_settlement", "get_player_record"}
STEERED_BY_QUERY |= {"record_settlement"}
NOT_IN_A_BATCH = {"undo", "redo", "join", "unjoin"}

url = sys.argv[1]
stage = Stage(url)
random = Random(1)
# The play key for each table's and game's id, and the secret for each screen's code.
keys: dict[str, str] = {}
# A server gives an address only so many codes, so one is kept from the start.
screen = stage.http.post("/v1/screens").raise_for_status().json()
# The scene that each request was sent to.
met: dict[str, str] = {}
reached: Counter[str] = Counter()


def operation_id(case: Case[Any]) -> str:
    return str(case.operation.definition.raw["operationId"])


def events_in(body: Any) -> list[Json]:
    return list(body.get("events", [body]))


def is_valid(case: Case[Any]) -> bool:
    return case.meta is not None and case.meta.generation.mode.is_positive


@schemathesis.hook
def before_load_schema(context: HookContext, description: Json) -> None:
    """Makes the description stricter."""
    # OpenAPI 3.1 can say only in words what a stream's events hold. This is how 3.2 says it.
    data = {"contentMediaType": "application/json", "contentSchema": {"$ref": "#/components/schemas/Update"}}
    stream = description["paths"]["/v1/tables/{table}/live"]["get"]["responses"]["200"]["content"]
    stream["text/event-stream"] = {"itemSchema": {"properties": {"event": {"const": "game"}, "data": data}}}


@schemathesis.auth(refresh_interval=None)
class RightKey:
    def get(self, case: Case[Any], context: AuthContext) -> str:
        return RIGHT_KEY

    def set(self, case: Case[Any], data: str, context: AuthContext) -> None:
        case.headers["Authorization"] = data


def choose_scene(case: Case[Any]) -> Scene:
    """Any scene. Most valid requests are also reworded, and go to one that accepts them if there is one."""
    scenes = [stage.scene(*name) for name in random.sample(list(SCRIPTS), len(SCRIPTS))]
    if not is_valid(case) or random.random() < 0.2:
        return scenes[0]
    if operation_id(case) in STEERED_BY_QUERY:
        case.query = likely(case.query, scenes[0].game, random)
    if operation_id(case) == "record_settlement":
        case.headers.pop("If-Match", None)
    body = case.body
    if operation_id(case) not in STEERED or not isinstance(body, dict):
        return scenes[0]
    for scene in scenes:
        case.body = likely(body, scene.game, random)
        if not operation_id(case).startswith("record") or stage.would_accept(scene, case.body):
            break
    if random.random() < 0.7:
        case.query.pop("dry_run", None)
    if "If-Match" in case.headers:
        case.headers["If-Match"] = f'"{scene.game["seq"] - (random.random() < 0.1)}"'
    return scene


@schemathesis.hook
def before_call(context: HookContext, case: Case[Any], kwargs: Json) -> None:
    """Keeps an id that a reply gave or one that is malformed, and puts a real one for any other."""
    name, given = next(iter(case.path_parameters.items()), ("", ""))
    key = keys.get(str(given))
    if key is None and name == "code" and is_valid(case):
        case.path_parameters[name], key = screen["code"], screen["secret"]
    if operation_id(case) == "pair_screen" and is_valid(case):
        case.body = {"code": screen["code"]}
    if operation_id(case) in NEED_PAPERS and key is None and is_valid(case) and random.random() < 0.5:
        scene, ids = stage.with_papers()
        key, case.path_parameters = scene.key, {name: ids[name] for name in case.path_parameters}
    if key is None:
        scene = choose_scene(case)
        key, met[case.id] = scene.key, f"{scene.game['kind']} {scene.game['phase']}"
        if isinstance(given, str) and len(given) == 20 and name != "code" and set(given) <= set("0123456789abcdef"):
            case.path_parameters[name] = scene.game["table" if name == "table" else "id"]
    if case.headers.get("Authorization") == RIGHT_KEY:
        case.headers["Authorization"] = f"Bearer {key}"


@schemathesis.hook
def after_call(context: HookContext, case: Case[Any], response: Response) -> None:
    if not 200 <= response.status_code < 300:
        return
    reached[operation_id(case)] += 1
    if case.method.upper() == "GET" or "dry_run=true" in str(response.request.url):
        return
    key = str(case.headers.get("Authorization")).removeprefix("Bearer ")
    reply = json.loads(response.content or "{}")
    if "secret" in reply:
        keys[reply["code"]] = reply["secret"]
        return
    if "id" in reply and operation_id(case) != "rename_table" and "payments" not in reply:
        keys[reply["id"]] = reply["keys"]["play"] if "keys" in reply else key
    if operation_id(case) not in {"create_table", "import_table"}:
        stage.changed(key, reply.get("game") if random.random() < 0.5 else None)
    if "calls" in reply and not reply.get("replayed"):
        for event in reply.get("events") or events_in(case.body):
            reached.update(["events", f"event {event['type']}", met.get(case.id, "a game of its own")])


@schemathesis.check
def right_shape_is_not_a_bad_request(context: CheckContext, response: Response, case: Case[Any]) -> None:
    if is_valid(case) and response.status_code == 400:
        problem = response.json()
        stands_alone = "index" in problem and events_in(case.body)[problem["index"]]["type"] in NOT_IN_A_BATCH
        # By day, `after` must be one of the table's games.
        names_no_game = problem.get("field") == "after" and case.query.get("order") == "played_on"
        assert stands_alone or names_no_game or problem.get("field") in FIELDS_BEYOND_SCHEMAS, problem["detail"]


def shortfalls() -> list[str]:
    description = json.loads(DESCRIPTION.read_text(encoding="utf-8"))
    schemas = description["components"]["schemas"]
    variants = [schemas[variant["$ref"].split("/")[-1]] for variant in schemas["Event"]["oneOf"]]
    assert {kind for kind, _ in SCRIPTS} == set(schemas["Kind"]["enum"])
    groups = {
        "Successes": [it["operationId"] for path in description["paths"].values() for it in path.values()],
        "Recorded": [f"event {variant['properties']['type']['enum'][0]}" for variant in variants],
        "Recorded in": [f"{kind} {phase}" for kind, phase in SCRIPTS if "," not in phase],
    }
    for title, names in groups.items():
        print(f"{title}:", ", ".join(f"{name} {reached[name]}" for name in names))
    print(f"{reached['events']} events were recorded.")
    never = [name for names in groups.values() for name in names if not reached[name]]
    return never + [f"{LEAST_EVENTS} events"] * (reached["events"] < LEAST_EVENTS)


try:
    command(["--config-file", str(HERE / "schemathesis.toml"), "run", str(DESCRIPTION), "--url", url])
except SystemExit as ending:
    missing = shortfalls()
    sys.exit(f"The fuzzer never reached: {', '.join(missing)}." if missing else ending.code)
