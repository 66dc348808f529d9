//! The OpenAPI description: what utoipa reads from the handlers, finished for client generators.

mod examples;
mod operations;

use actix_web::App;
use serde_json::{Map, Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;

use crate::api::{GameDeleted, Problem};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Kortbord",
        description = "A referee and scorekeeper for Komet and Svarteper, played with real cards.\n\n\
            Make a table, send its play key as a bearer token, start a game, and record what the table \
            declares. Every error is `application/problem+json` with a stable `code`. Requests may hold \
            no unknown field or parameter. Replies may gain fields in later releases."
    ),
    servers((url = "/", description = "The server that gave you this description.")),
    tags(
        (name = "tables", description = "A circle of people who play together, and its keys."),
        (name = "games", description = "A table's games."),
        (name = "entries", description = "What the table declares."),
        (name = "scores", description = "Standings and score sheets."),
        (name = "service", description = "The service itself.")
    ),
    components(schemas(Problem, GameDeleted))
)]
struct Heading;

/// The description, as it is served and committed.
pub fn description() -> String {
    let app = App::new().into_utoipa_app().openapi(Heading::openapi());
    let (_, generated) = app.configure(crate::routes::api).split_for_parts();
    let mut document = json!(generated);
    // utoipa makes one with no name when the package states none.
    object(&mut document["info"]).shift_remove("license");
    operations::complete(&mut document);
    name_each_event(&mut document["components"]["schemas"]);
    tidy(&mut document);
    format!("{document:#}\n")
}

fn object(value: &mut Value) -> &mut Map<String, Value> {
    value.as_object_mut().expect("an object of the description")
}

/// Lifts each variant of `Event` into a closed schema such as `TallyEvent`. Generators give inline
/// variants names like `EventType0`, and drop those that hold a map. There is no `discriminator`:
/// with one, some clients send `type` twice.
fn name_each_event(schemas: &mut Value) {
    let Value::Array(variants) = schemas["Event"]["oneOf"].take() else { return };
    let references = variants.into_iter().map(|mut variant| {
        let tag = variant["properties"]["type"]["enum"][0].as_str().unwrap_or_default();
        let words = tag.split('_').map(|word| word[..1].to_uppercase() + &word[1..]);
        let name = words.collect::<String>() + "Event";
        variant["additionalProperties"] = false.into();
        schemas[&name] = variant;
        json!({ "$ref": format!("#/components/schemas/{name}") })
    });
    schemas["Event"]["oneOf"] = references.collect();
    object(schemas).sort_keys();
}

/// Gives each integer both bounds, and drops `propertyNames`, which says only that keys are strings.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            let bounds = match fields.get("format").and_then(Value::as_str) {
                Some("int32") => Some((0, i64::from(i32::MAX))),
                // The whole numbers that JavaScript holds exactly.
                Some("int64") => Some((1 - (1_i64 << 53), (1_i64 << 53) - 1)),
                _ => None,
            };
            if let Some((least, most)) = bounds {
                fields.entry("minimum").or_insert(least.into());
                fields.entry("maximum").or_insert(most.into());
            }
            fields.shift_remove("propertyNames");
            fields.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        _ => {}
    }
}
