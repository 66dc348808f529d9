//! What operations have in common: their keys, parameters and errors. The handlers state the rest.

use kortbord_core::limits::MAX_IDEMPOTENCY_KEY_BYTES;
use serde_json::{Value, json};

use super::examples::{Examples, GAME, SCREEN_CODE, TABLE};
use super::{object, reference};

const OPEN: [&str; 5] =
    ["get_health", "list_kinds", "list_lessons", "compare_names", "create_screen"];
const MAKE_TABLES: [&str; 2] = ["create_table", "import_table"];
/// No body is an empty object, and that is enough for these.
const BODY_OPTIONAL: [&str; 3] = ["create_table", "rename_table", "change_game"];
const RECORD: [&str; 3] = ["record_event", "record_batch", "say"];
const START: &str = "start_game";
const SETTLE: &str = "record_settlement";
/// They may find the table or its bin full.
const ALSO_FILL: [&str; 4] = [SETTLE, "delete_game", "restore_game", "take_back_join"];
const ALSO_LIMITED: [&str; 3] = ["watch_table", "create_screen", "pair_screen"];
const ALSO_REFEREED: [&str; 11] = [
    START,
    "set_households",
    "take_back_join",
    "import_table",
    "add_games",
    "change_game",
    "rename_player",
    "set_guest",
    "get_player_record",
    "get_standings",
    "check_pair",
];

/// Status, name and description.
const PROBLEMS: [(&str, &str, &str); 15] = [
    (
        "400",
        "BadRequest",
        "`bad_request`: a wrong shape, or a number out of range. `field` names it.",
    ),
    ("401", "Unauthorized", "`unauthorized`: no key, or not one that opens this."),
    (
        "403",
        "WatchOnly",
        "`watch_only`: a watch key cannot write. `game_only`: a game's key reaches nothing of the whole table.",
    ),
    (
        "403",
        "ForeignOrigin",
        "`foreign_origin`: a page on another origin, or at a name that the server does not know as its own, needs the operator's key, `--allow-origin` or `--public-url`.",
    ),
    ("404", "NotFound", "`not_found`: no such id, or it belongs to another table."),
    ("408", "RequestTimeout", "`request_timeout`: the body stalled."),
    ("409", "KeyReused", "`key_reused`: the `Idempotency-Key` came with another request before."),
    (
        "409",
        "WouldJoin",
        "`would_join`: the two would become one player. Send `\"join\": true` to do so.",
    ),
    (
        "409",
        "NothingToSettle",
        "`nothing_to_settle`: nothing is owed for these games. Or `key_reused`.",
    ),
    (
        "412",
        "Stale",
        "`stale`: the game or the settlement has moved on from the tag in `If-Match`.",
    ),
    ("413", "TooLarge", "`too_large`: the request, the game or the table is over a limit."),
    ("422", "Refused", "The referee refuses: `code` says why, and nothing has changed."),
    ("429", "TooManyRequests", "`too_many_requests`: try again after `Retry-After` seconds."),
    (
        "500",
        "InternalError",
        "A fault in Kortbord. With `referee_failed`, nothing has changed. With `internal_error`, an entry may have been recorded.",
    ),
    (
        "503",
        "StorageFailed",
        "`storage_failed`: the disk is full or failing. Retry with the same `Idempotency-Key`.",
    ),
];

pub fn complete(document: &mut Value) {
    let examples = Examples::play();
    for (path, methods) in object(&mut document["paths"]) {
        for (method, operation) in object(methods) {
            complete_operation(path, method, operation, &examples);
        }
    }
    let components = &mut document["components"];
    let bearer = |description: &str| json!({ "type": "http", "scheme": "bearer", "description": description });
    components["securitySchemes"] = json!({
        "tableKey": bearer("A table's play key, which reads and writes, or its watch key, which reads. A game's links have such keys to that game alone."),
        "screenSecret": bearer("The `secret` that came with a screen's code."),
        "operatorKey": bearer("Needed to make a table, but only on a server that was started with one."),
    });
    components["parameters"] = parameters();
    for (_, name, description) in PROBLEMS {
        let content =
            json!({ "schema": reference("schemas", "Problem"), "example": examples.problem(name) });
        components["responses"][name] = json!({ "description": description, "content": { "application/problem+json": content } });
    }
    for name in ["TooManyRequests", "StorageFailed"] {
        components["responses"][name]["headers"]["Retry-After"] =
            reply_header("The seconds to wait.", "integer");
    }
}

fn reply_header(description: &str, kind: &str) -> Value {
    json!({ "description": description, "required": true, "schema": { "type": kind } })
}

fn parameters() -> Value {
    let in_path = |name: &str, description: &str, schema: Value, example: Value| json!({ "name": name, "in": "path", "required": true, "description": description, "schema": schema, "example": example });
    let text = |name: &str, description: &str, pattern: &str, example: &str| {
        in_path(name, description, json!({ "type": "string", "pattern": pattern }), example.into())
    };
    let id = |name, example| text(name, &format!("The {name}'s id."), "^[0-9a-f]{20}$", example);
    let header = |name: &str, description: &str, schema: Value| json!({ "name": name, "in": "header", "description": description, "schema": schema });
    json!({
        "Table": id("table", TABLE),
        "Game": id("game", GAME),
        "Settlement": text("id", "The settlement's id.", "^[0-9]+$", "1"),
        "Payment": in_path("n", "The payment's place in the settlement, from 0.", json!({ "type": "integer", "format": "int32", "minimum": 0 }), 0.into()),
        "Join": text("join", "The join's id, as the rename or the bin gives it.", "^[0-9]+$", "1769887800000"),
        "IfTag": header(
            "If-Match",
            "The `tag` of the settlement that the table saw, in quotes. The request is refused if the figures have changed.",
            json!({ "type": "string" }),
        ),
        "ScreenCode": text("code", "The screen's code.", "^[0-9]{6}$", SCREEN_CODE),
        "Language": header(
            "Accept-Language",
            "The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`.",
            json!({ "type": "string" }),
        ),
        "IdempotencyKey": header(
            "Idempotency-Key",
            "Makes the request safe to send again: the same key and request is recorded only once.",
            json!({ "type": "string", "minLength": 1, "maxLength": MAX_IDEMPOTENCY_KEY_BYTES }),
        ),
        "KeySecret": header(
            "Idempotency-Key",
            "A random secret, with which the same request gives the same keys. One of under 32 characters is ignored.",
            json!({ "type": "string" }),
        ),
        "IfMatch": header(
            "If-Match",
            "The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry.",
            json!({ "type": "string" }),
        ),
        "IfNoneMatch": header(
            "If-None-Match",
            "The `ETag` of the reply that you have.",
            json!({ "type": "string" }),
        ),
        "LastEventId": header(
            "Last-Event-ID",
            "The `id` of the last event that you got. Anything else is ignored.",
            json!({ "type": "string" }),
        ),
    })
}

fn complete_operation(path: &str, method: &str, operation: &mut Value, examples: &Examples) {
    let id = operation["operationId"].as_str().unwrap_or_default().to_owned();
    let id = id.as_str();
    let (open, makes_table, records) =
        (OPEN.contains(&id), MAKE_TABLES.contains(&id), RECORD.contains(&id));
    let (keyed, has_body) = (!open && !makes_table, operation.get("requestBody").is_some());
    let conditional = path.contains("{game}") && method != "get";

    // Closed unless it is listed as open, so a new route is never described as open by mistake.
    operation["security"] = match (open, makes_table) {
        (true, _) => json!([]),
        (_, true) => json!([{}, { "operatorKey": [] }]),
        _ if id == "get_screen" => json!([{ "screenSecret": [] }]),
        _ => json!([{ "tableKey": [] }]),
    };

    let shared = [
        ("Table", path.contains("{table}")),
        ("Game", path.contains("{game}")),
        ("ScreenCode", path.contains("{code}")),
        ("Settlement", path.contains("{id}")),
        ("Payment", path.contains("{n}")),
        ("Join", path.contains("{join}")),
        ("IdempotencyKey", records || id == START || id == SETTLE),
        ("IfTag", id == SETTLE),
        ("KeySecret", makes_table || id == "replace_keys"),
        ("IfMatch", conditional),
        ("IfNoneMatch", id == "get_game"),
        ("LastEventId", id == "watch_table"),
        ("Language", true),
    ];
    let shared = shared.into_iter().filter(|it| it.1).map(|it| reference("parameters", it.0));
    let own = operation["parameters"].as_array().cloned().unwrap_or_default();
    operation["parameters"] =
        shared.chain(own.into_iter().filter(|it| it["in"] == "query")).collect();

    if let Some(example) = examples.request(id) {
        operation["requestBody"]["content"]["application/json"]["example"] = example;
        operation["requestBody"]["required"] = (!BODY_OPTIONAL.contains(&id)).into();
    }
    for body in operation
        .pointer_mut("/requestBody/content")
        .into_iter()
        .flat_map(|it| object(it).values_mut())
    {
        // A spreadsheet's file is in any encoding.
        if body["schema"]["type"] == "string" {
            body["schema"]["format"] = "binary".into();
        }
    }
    for reply in object(&mut operation["responses"]).values_mut() {
        if let Some(content) =
            reply.get_mut("content").and_then(|it| object(it).values_mut().next())
        {
            content["example"] = examples.reply(id);
        }
        if records || [START, "get_game", "change_game", "restore_game"].contains(&id) {
            let about = "Changes whenever the game's reply does. A dry run has none.";
            reply["headers"]["ETag"] = reply_header(about, "string");
            reply["headers"]["ETag"]["required"] = (!records).into();
        }
        if let Some(stream) = reply.pointer_mut("/content/text~1event-stream") {
            // `itemSchema` is OpenAPI 3.2, which generators do not read yet.
            stream["x-itemSchema"] = reference("schemas", "LiveMessage");
        }
        if id == "get_settlement" {
            reply["headers"]["ETag"] = reply_header("Its `tag`, in quotes.", "string");
        }
        if id == START || makes_table {
            reply["headers"]["Location"] = reply_header("Its path.", "string");
        }
    }

    for (status, name, _) in PROBLEMS {
        let can_happen = match status {
            "403" if name == "ForeignOrigin" => makes_table,
            "400" => id != "get_health",
            "401" => !open,
            "403" => keyed && (method != "get" || path.contains("{table}")),
            "404" => keyed,
            "408" => has_body,
            "413" => has_body || ALSO_FILL.contains(&id),
            "409" if name == "NothingToSettle" => id == SETTLE,
            "409" if name == "WouldJoin" => id == "rename_player",
            "409" => records || makes_table || id == START,
            "412" => conditional || id == SETTLE,
            "422" => records || ALSO_REFEREED.contains(&id),
            "429" => makes_table || ALSO_LIMITED.contains(&id),
            _ => true,
        };
        if can_happen {
            operation["responses"][status] = reference("responses", name);
        }
    }
}
