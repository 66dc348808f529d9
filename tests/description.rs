//! The OpenAPI description and its browser, as the real server gives them. `openapi/check` tries the
//! description with outside tools.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::Server;
use crate::harness::api::{HTTP, Reply, Resource, send, text};

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");

fn fetch(server: &Server, path: &str) -> Reply {
    let reply = send(HTTP.get(format!("{}{path}", server.url)));
    assert_eq!(reply.status, 200, "{path}");
    reply
}

struct Description(Value);

impl Description {
    fn of(server: &Server) -> Description {
        Description(fetch(server, "/openapi.json").json)
    }

    fn at(&self, pointer: &str) -> &Value {
        self.0.pointer(pointer).unwrap_or_else(|| panic!("the description has no {pointer}"))
    }

    fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        value["$ref"].as_str().map_or(value, |target| self.at(&target[1..]))
    }

    /// The schema of `Schema.field`.
    fn field(&self, name: &str) -> &Value {
        self.at(&format!("/components/schemas/{}", name.replace('.', "/properties/")))
    }

    fn operations(&self) -> impl Iterator<Item = &Value> {
        values(self.at("/paths")).flat_map(values)
    }

    fn parameter(&self, operation: &str, name: &str) -> &Value {
        let operation = self.operations().find(|it| it["operationId"] == operation).unwrap();
        let mut parameters = values(&operation["parameters"]).map(|it| self.resolve(it));
        &parameters.find(|it| it["name"] == name).unwrap()["schema"]
    }

    /// Whether `schema` would still hold if every object in it gained a field, those of `closed` aside.
    fn is_open(&self, schema: &Value, closed: &[&str]) -> bool {
        if closed.iter().any(|name| schema["$ref"] == format!("#/components/schemas/{name}")) {
            return true;
        }
        let schema = self.resolve(schema);
        schema["additionalProperties"] != false && values(schema).all(|it| self.is_open(it, closed))
    }
}

/// What an object or an array holds.
fn values(value: &Value) -> impl Iterator<Item = &Value> {
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(value.as_array().into_iter().flatten())
}

#[test]
fn the_committed_description_is_the_one_served() {
    let served = fetch(&Server::start(), "/openapi.json").text;
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(COMMITTED, &served).unwrap();
    }
    assert!(
        std::fs::read_to_string(COMMITTED).unwrap().lines().eq(served.lines()),
        "openapi/openapi.json is out of date. Write it again with: \
         UPDATE_OPENAPI=1 cargo test --test black_box description::"
    );
}

#[test]
fn every_operation_has_an_id_a_summary_its_errors_its_security_and_examples() {
    let description = Description::of(&Server::start());
    let mut ids = BTreeSet::new();
    for operation in description.operations() {
        let id = text(&operation["operationId"]);
        assert!(!text(&operation["summary"]).is_empty(), "{id}");

        let replies = operation["responses"].as_object().unwrap();
        let security = operation["security"].as_array().unwrap();
        assert_eq!(
            security.is_empty(),
            ["get_health", "list_kinds", "list_lessons", "compare_names", "create_screen"]
                .contains(&&*id),
            "{id}"
        );
        assert_eq!(replies.contains_key("401"), !security.is_empty(), "{id}");
        assert!(replies.contains_key("503"), "{id}");
        assert_eq!(replies.keys().filter(|status| status.starts_with('2')).count(), 1, "{id}");

        for body in values(&operation["requestBody"]["content"]) {
            let is_text = body["schema"]["type"] == "string";
            let fits = if is_text { Value::is_string } else { Value::is_object };
            assert!(fits(&body["example"]), "{id} has no example of a request");
        }
        for (status, reply) in replies {
            let content = &description.resolve(reply)["content"];
            let examples = values(content).filter(|body| !body["example"].is_null());
            let has_body = !["204", "304"].contains(&&**status);
            assert_eq!(examples.count(), usize::from(has_body), "{id} {status}");
            if status.starts_with(['4', '5']) {
                let problem = &content["application/problem+json"]["example"];
                assert_eq!(problem["status"].to_string(), *status, "{id}");
            }
        }
        assert!(ids.insert(id));
    }
    assert!(ids.contains("record_event"));
}

#[test]
fn every_event_that_the_service_knows_has_a_named_closed_schema() {
    let server = Server::start();
    let description = Description::of(&server);
    let described = values(&description.field("Event")["oneOf"]).map(|variant| {
        let schema = description.resolve(variant);
        let tag = text(&schema["properties"]["type"]["enum"][0]);
        let name = format!("#/components/schemas/{}event", tag.replace('_', ""));
        assert_eq!(text(&variant["$ref"]).to_lowercase(), name);
        assert_eq!(schema["additionalProperties"], false, "{tag}");
        assert!(schema["description"].is_string(), "{tag}");
        tag
    });

    // The refusal of an unknown type lists the known ones, each in backquotes.
    let game = server.table().start("komet", &["Anna", "Bo"], json!({}));
    let refusal = text(&game.record(json!({"type": "?"})).refused(400, "bad_request")["detail"]);
    let quoted = refusal.split('`').skip(1).step_by(2).map(str::to_owned);
    let known: BTreeSet<_> = quoted.filter(|word| word != "?" && word != "type").collect();
    assert!(known.contains("tally"), "{refusal}");
    assert_eq!(described.collect::<BTreeSet<_>>(), known);
}

#[test]
fn replies_may_gain_fields_and_codes_but_requests_may_not() {
    let description = Description::of(&Server::start());
    for operation in description.operations() {
        let id = &operation["operationId"];
        for reply in values(&operation["responses"]) {
            for body in values(&description.resolve(reply)["content"]) {
                // These can be sent back as they came.
                let is_open = description.is_open(&body["schema"], &["Event", "Export"]);
                assert!(is_open, "{id} has a closed reply");
            }
        }
        let bodies = values(&operation["requestBody"]["content"]);
        for body in bodies.filter(|body| body["schema"]["type"] != "string") {
            assert!(!description.is_open(&body["schema"], &[]), "the request of {id}");
        }
    }
    for code in ["Call.code", "Problem.code"].map(|name| description.field(name)) {
        assert_eq!((&code["type"], &code["enum"]), (&json!("string"), &Value::Null));
    }
}

/// The service must take both bounds of `schema`, and refuse one step past each.
#[track_caller]
fn assert_enforced(schema: &Value, request: impl Fn(i64) -> Reply) {
    let bound = |names: [&str; 3]| names.iter().find_map(|name| schema[name].as_i64());
    let least = bound(["minimum", "minLength", "minItems"]).map(|least| (least, least - 1));
    let most = bound(["maximum", "maxLength", "maxItems"]).expect("no upper bound");
    for (inside, outside) in least.into_iter().chain([(most, most + 1)]) {
        request(inside).ok();
        let status = request(outside).status;
        assert!([400, 413, 422].contains(&status), "{outside} got {status} for {schema}");
    }
}

fn letters(count: i64) -> String {
    "x".repeat(count as usize)
}

fn names(count: i64) -> Vec<String> {
    (1..=count).map(letters).collect()
}

fn start(table: &Resource, kind: &str, players: Vec<String>, rules: Value) -> Reply {
    table.post("/games", json!({"kind": kind, "players": players, "rules": rules}))
}

#[test]
fn the_limits_of_tables_and_new_games_are_those_enforced() {
    let server = Server::start();
    let (description, table) = (Description::of(&server), server.table());
    let field = |name| description.field(name);
    let komet = |rules| start(&table, "komet", names(2), rules);

    assert_enforced(field("TableName.name"), |n| {
        send(table.request("PATCH", "").json(&json!({"name": "å".repeat(n as usize)})))
    });
    assert_enforced(field("NewGame.players"), |n| start(&table, "komet", names(n), json!({})));
    assert_enforced(field("NameList.names"), |n| {
        send(HTTP.post(format!("{}/v1/name-keys", server.url)).json(&json!({"names": names(n)})))
    });
    assert_enforced(field("Rules.laps"), |n| komet(json!({"laps": n})));
    assert_enforced(field("Rules.starting_chips"), |n| komet(json!({"starting_chips": n})));
    assert_enforced(field("Stake"), |n| komet(json!({"stakes": {"AD": n}})));
    assert_enforced(field("Rules.picture_pairs"), |n| {
        start(&table, "svarteper", names(2), json!({"variant": "pictures", "picture_pairs": n}))
    });

    // A schema cannot say "once trimmed", so this limit stands in words.
    assert!(text(&field("NewGame.players")["description"]).contains(" 1 to 40 characters"));
    assert_enforced(&json!({"minLength": 1, "maxLength": 40}), |n| {
        start(&table, "komet", vec!["Anna".to_owned(), letters(n)], json!({}))
    });
}

#[test]
fn the_limits_of_entries_and_parameters_are_those_enforced() {
    let server = Server::start();
    let (description, table) = (Description::of(&server), server.table());
    let field = |name| description.field(name);
    let game = || table.start("komet", &["Anna", "Bo"], json!({}));
    let transfer = |chips: i64, reason: String| json!({"type": "transfer", "from": "Anna", "to": "Bo", "chips": chips, "reason": reason});

    assert_enforced(field("TransferEvent.chips"), |n| game().record(transfer(n, letters(1))));
    assert_enforced(field("TransferEvent.reason"), |n| game().record(transfer(1, letters(n))));
    assert_enforced(field("SeatingEvent.players"), |n| {
        game().record(json!({"type": "seating", "players": names(n)}))
    });
    assert_enforced(field("ExtendEvent.laps"), |n| {
        let endless = table.start("svarteper", &["Ola", "Kari"], json!({}));
        endless.record(json!({"type": "extend", "laps": n}))
    });
    assert_enforced(field("Batch.events"), |n| {
        game().post("/events/batch", json!({"events": vec![transfer(1, letters(1)); n as usize]}))
    });
    assert_enforced(description.parameter("record_event", "Idempotency-Key"), |n| {
        let request = game().request("POST", "/events").json(&json!({"type": "deal"}));
        send(request.header("Idempotency-Key", letters(n)))
    });
    for (operation, list, owner) in
        [("get_log", "events", &game()), ("list_games", "games", &table)]
    {
        for name in ["limit", "after"] {
            let schema = description.parameter(operation, name);
            assert_enforced(schema, |n| owner.get(&format!("/{list}?{name}={n}")));
        }
    }
}

#[test]
fn the_limits_of_an_import_are_those_enforced() {
    let server = Server::start();
    let description = Description::of(&server);
    let example = description
        .at("/paths/~1v1~1tables~1import/post/requestBody/content/application~1json/example");
    let import_with = |changes: &[(&str, Value)]| {
        let mut file = example.clone();
        for (pointer, value) in changes {
            *file.pointer_mut(pointer).unwrap() = value.clone();
        }
        server.import(file.to_string())
    };
    let field = |name| description.field(name);

    assert_enforced(field("Export.version"), |n| import_with(&[("/version", json!(n))]));
    assert_enforced(field("Export.name"), |n| import_with(&[("/name", json!(letters(n)))]));
    assert_enforced(field("ExportedGame.players"), |n| {
        import_with(&[("/games/0/players", json!(names(n))), ("/games/0/requests", json!([]))])
    });
    assert_enforced(field("ExportedRequest.events"), |n| {
        let transfer = json!({"type": "transfer", "from": "Anna", "to": "Bo", "chips": 1});
        import_with(&[("/games/0/requests/1/events", json!(vec![transfer; n as usize]))])
    });
    let mut unplayed = example["games"][0].clone();
    unplayed["requests"] = json!([]);
    assert_enforced(field("Export.games"), |n| {
        import_with(&[("/games", json!(vec![&unplayed; n as usize]))])
    });
}

#[test]
fn the_docs_page_and_all_that_it_loads_come_from_the_server() {
    let server = Server::start();
    for path in ["/docs", "/docs/"] {
        let page = fetch(&server, path);
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';"), "{policy}");
        assert!(!policy.contains("http") && !policy.contains('*'), "{policy}");
        assert!(page.text.contains("<base href=\"/docs/\">"));

        let after = ["src=\"", "href=\""].iter().flat_map(|lead| page.text.split(lead).skip(1));
        let links: Vec<_> = after.map(|rest| rest.split('"').next().unwrap()).collect();
        assert!(links.iter().any(|link| link.ends_with("swagger-ui-bundle.js")), "{links:?}");
        let base = url::Url::parse(&server.url).unwrap().join("/docs/").unwrap();
        for link in links.iter().map(|link| base.join(link).unwrap()) {
            assert_eq!(link.origin(), base.origin());
            assert!(!fetch(&server, link.path()).text.is_empty(), "{link}");
        }
    }
    let settings = fetch(&server, "/docs/swagger-initializer.js").text.replace(' ', "");
    assert!(settings.contains(r#""url":"/openapi.json""#), "{settings}");
    assert!(settings.contains(r#""validatorUrl":"none""#), "{settings}");
}
