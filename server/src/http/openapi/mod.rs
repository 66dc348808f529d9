//! The OpenAPI description: what utoipa reads from the handlers, finished for client generators.

mod examples;
mod operations;

use actix_web::App;
use kortbord_core::api::{GameDeleted, Problem};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Kortbord",
        description = "A referee and scorekeeper for Komet and Svarteper, played with real cards.\n\n\
            Make a table, send its play key as a bearer token, start a game, and record what the table \
            declares. Every error is `application/problem+json` with a stable `code`. Requests may hold \
            no unknown field or parameter. Replies may gain fields and codes in later releases."
    ),
    servers((url = "/", description = "The server that gave you this description.")),
    tags(
        (name = "tables", description = "A circle of people who play together, and its keys."),
        (name = "games", description = "A table's games."),
        (name = "entries", description = "What the table declares."),
        (name = "scores", description = "Standings and score sheets."),
        (name = "settlements", description = "Who pays whom, and what has been paid."),
        (name = "screens", description = "Letting a television in by a short code."),
        (name = "service", description = "The service itself.")
    ),
    components(schemas(Problem, GameDeleted))
)]
struct Heading;

/// The description, as it is served and committed.
pub fn description() -> String {
    let app = App::new().into_utoipa_app().openapi(Heading::openapi());
    let (_, generated) = app.configure(super::routes::api).split_for_parts();
    let mut document = json!(generated);
    // utoipa makes one with no name when the package states none.
    object(&mut document["info"]).shift_remove("license");
    operations::complete(&mut document);
    name_each_event(&mut document["components"]["schemas"]);
    open_rules_in_replies(&mut document["components"]["schemas"]);
    describe_the_stream(&mut document["components"]["schemas"]);
    object(&mut document["components"]["schemas"]).sort_keys();
    tidy(&mut document);
    format!("{document:#}\n")
}

fn object(value: &mut Value) -> &mut Map<String, Value> {
    value.as_object_mut().expect("an object of the description")
}

fn reference(kind: &str, name: &str) -> Value {
    json!({ "$ref": format!("#/components/{kind}/{name}") })
}

/// Lifts each variant of `Event` into a closed schema such as `TallyEvent`. Generators give inline
/// variants names like `EventType0`, and drop those that hold a map. There is no `discriminator`:
/// with one, some clients send `type` twice.
fn name_each_event(schemas: &mut Value) {
    let Value::Array(variants) = schemas["Event"]["oneOf"].take() else { return };
    let references = variants.into_iter().map(|mut variant| {
        let tag = variant["properties"]["type"]["enum"][0].clone();
        let words = tag.as_str().unwrap_or_default().split('_');
        let name: String =
            words.chain(["event"]).map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        // So that a generated class fills in its own tag.
        variant["properties"]["type"]["default"] = tag;
        variant["additionalProperties"] = false.into();
        schemas[&name] = variant;
        reference("schemas", &name)
    });
    schemas["Event"]["oneOf"] = references.collect();

    // An event that held any other would make the schema recursive, which generators handle badly.
    let amends = |(_, it): &(&String, &Value)| it["properties"].get("amends").is_some();
    let results = object(schemas).iter().filter(amends).map(|it| reference("schemas", it.0));
    let results = Vec::from_iter(results);
    schemas["DealResult"] = json!({
        "description": "The event that closes a deal of this game, without `amends`. It is checked as an amendment is.",
        "oneOf": results,
    });
    for mend in ["InsertEvent", "RestateEvent"] {
        schemas[mend]["properties"]["result"] = reference("schemas", "DealResult");
    }
}

/// `Rules` is closed, since requests hold it. A reply has every house rule, a new one too, so there
/// it gets an open form.
fn open_rules_in_replies(schemas: &mut Value) {
    schemas["RulesInForce"] = json!({
        "type": "object",
        "description": "The house rules of a game, with defaults filled in.",
        "properties": schemas["Rules"]["properties"],
    });
    for reply in ["Game", "GameSummary", "RequestPage"] {
        schemas[reply]["properties"]["rules"]["$ref"] =
            reference("schemas", "RulesInForce")["$ref"].take();
    }
}

fn describe_the_stream(schemas: &mut Value) {
    let events =
        [("GameMessage", "game", "Update"), ("GameDeletedMessage", "game_deleted", "GameDeleted")];
    for (name, event, data) in events {
        schemas[name] = json!({
            "type": "object",
            "description": format!("The live stream's `{event}` event. Its `data` is a `{data}`, as JSON."),
            "required": ["event", "id", "data"],
            "properties": {
                "event": { "type": "string", "enum": [event] },
                "id": { "type": "string", "description": "For `Last-Event-ID`. Do not take it apart." },
                "data": {
                    "type": "string",
                    "contentMediaType": "application/json",
                    "contentSchema": reference("schemas", data),
                },
            },
        });
    }
    schemas["LiveMessage"] = json!({
        "description": "One event of the live stream.",
        "oneOf": events.map(|it| reference("schemas", it.0)),
    });
}

/// Gives each integer both bounds, and drops `propertyNames`, which says only that keys are strings.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            let most = match fields.get("format").and_then(Value::as_str) {
                _ if fields.contains_key("maximum") => None,
                // utoipa calls a `u32` an int32, which cannot hold it.
                Some("int32") => Some(i64::from(u32::MAX)),
                // The whole numbers that JavaScript holds exactly.
                Some("int64") => Some((1 << 53) - 1),
                _ => None,
            };
            if let Some(most) = most {
                fields["format"] = "int64".into();
                fields.entry("minimum").or_insert((-most).into());
                fields.insert("maximum".to_owned(), most.into());
            }
            fields.shift_remove("propertyNames");
            fields.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        _ => {}
    }
}
