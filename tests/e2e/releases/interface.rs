//! The routes, messages and settings that programs were written against. Each description is
//! flattened into sentences, so that it may be reworded, and its schemas renamed or regrouped.

use std::collections::BTreeSet;
use std::path::Path;

use super::read_json;
use crate::support::*;

const DOCUMENTS: [&str; 2] = ["openapi.json", "asyncapi.json"];

pub async fn freeze(server: &Server, folder: &Path) {
    for name in DOCUMENTS {
        let document = server.anonymous().page(&format!("/{name}")).await.ok();
        std::fs::write(folder.join(name), format!("{document}\n")).unwrap();
    }
    let lines: String = flags_and_variables().await.into_iter().map(|it| it + "\n").collect();
    std::fs::write(folder.join("settings.txt"), lines).unwrap();
}

/// What would now fail a program that was written against the release in `folder`.
pub async fn breaks(server: &Server, folder: &Path) -> Vec<String> {
    let mut broken = Vec::new();
    for name in DOCUMENTS {
        let now = server.anonymous().page(&format!("/{name}")).await.ok();
        broken.extend(differences(&read_json(folder.join(name)), &now));
    }
    let then = std::fs::read_to_string(folder.join("settings.txt")).unwrap();
    let now = flags_and_variables().await;
    broken.extend(then.lines().filter(|it| !now.contains(*it)).map(|it| format!("gone: {it}")));
    broken
}

async fn flags_and_variables() -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut commands = vec![Vec::<String>::new()];
    while let Some(words) = commands.pop() {
        let help = run_to_end(command().args(&words).arg("--help"), b"").await.stdout;
        let (help, name) = (String::from_utf8(help).unwrap(), words.join(" "));
        let name = format!("ambush {name}").trim_end().to_owned();
        let lines = help.lines().map(str::trim_start);
        let flags = lines.filter(|line| line.starts_with("--")).filter_map(first_word);
        let variables = help.split("[env: ").skip(1).filter_map(first_word);
        found.extend(flags.chain(variables).map(|it| format!("{name} {it}")));
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let below = listed.map_while(first_word).filter(|word| *word != "help");
        commands.extend(below.map(|word| [words.clone(), vec![word.to_owned()]].concat()));
        found.insert(name);
    }
    found
}

fn first_word(text: &str) -> Option<&str> {
    text.split([' ', '=', ']']).find(|word| !word.is_empty())
}

fn differences(then: &Value, now: &Value) -> Vec<String> {
    let (then, now) = (Contract::of(then), Contract::of(now));
    let gone = then.offers.difference(&now.offers).map(|offer| format!("gone: {offer}"));
    // What is new may ask for whatever it likes.
    let demands = now.demands.difference(&then.demands);
    let demands = demands.filter(|(place, _)| then.offers.contains(place));
    let demands = demands.filter(|(place, _)| !then.untyped.contains(place));
    gone.chain(demands.map(|(place, demand)| format!("new: {place} {demand}"))).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Writer {
    Client,
    Server,
}

struct Contract<'a> {
    document: &'a Value,
    /// What a client may use or count on. None of it may go.
    offers: BTreeSet<String>,
    /// What a client must send or be ready for at some place. None may be added.
    demands: BTreeSet<(String, String)>,
    /// Where the server may send anything, so that a client is ready for every type already.
    untyped: BTreeSet<String>,
}

impl<'a> Contract<'a> {
    fn of(document: &'a Value) -> Self {
        let (offers, demands, untyped) = Default::default();
        let mut contract = Self { document, offers, demands, untyped };
        for (path, methods) in members(&document["paths"]) {
            for (method, route) in members(methods) {
                contract.read_route(format!("{method} {path}"), route);
            }
        }
        for (action, writer) in [("receive", Writer::Client), ("send", Writer::Server)] {
            for link in elements(&document["operations"][action]["messages"]) {
                let name = text(&link["$ref"]).replace("#/channels/socket/messages/", "frame ");
                contract.read_schema(name, &contract.follow(link)["payload"], writer);
            }
        }
        contract
    }

    fn read_route(&mut self, name: String, route: &'a Value) {
        for parameter in elements(&route["parameters"]) {
            let which = format!("{} {}", text(&parameter["in"]), text(&parameter["name"]));
            self.read_schema(format!("{name} {which}"), &parameter["schema"], Writer::Client);
            if parameter["required"] == true {
                self.demands.insert((name.clone(), format!("needs {which}")));
            }
        }
        for (format, body) in members(&route["requestBody"]["content"]) {
            self.read_schema(format!("{name} takes {format} "), &body["schema"], Writer::Client);
        }
        if route["requestBody"]["required"] == true {
            self.demands.insert((name.clone(), "needs a body".to_owned()));
        }
        for (status, answer) in members(&route["responses"]) {
            self.offers.insert(format!("{name} gives {status}"));
            for (format, body) in members(&answer["content"]) {
                let place = format!("{name} gives {status} {format} ");
                self.read_schema(place, &body["schema"], Writer::Server);
            }
        }
        self.offers.insert(name);
    }

    fn read_schema(&mut self, place: String, schema: &'a Value, writer: Writer) {
        let schema = self.follow(schema);
        if writer == Writer::Server && members(schema).all(|(key, _)| key == "description") {
            self.untyped.insert(place.clone());
        }
        for part in ["allOf", "anyOf", "oneOf"].iter().flat_map(|key| elements(&schema[key])) {
            self.read_schema(place.clone(), part, writer);
        }
        for (name, field) in members(&schema["properties"]) {
            self.read_schema(format!("{place}.{name}"), field, writer);
        }
        for inner in ["items", "additionalProperties"].iter().filter_map(|key| schema.get(key)) {
            self.read_schema(format!("{place}[]"), inner, writer);
        }
        let kinds =
            elements(&schema["type"]).chain(Some(&schema["type"]).filter(|it| it.is_string()));
        let kinds = kinds.map(|kind| format!("may be {}", text(kind)));
        let fields = elements(&schema["required"]).map(|name| format!("has {}", text(name)));
        let (mut offered, demanded): (Vec<_>, Vec<_>) = match writer {
            Writer::Client => (kinds.collect(), fields.collect()),
            Writer::Server => (fields.collect(), kinds.collect()),
        };
        offered.extend(elements(&schema["enum"]).map(|value| format!("may be {value}")));
        self.offers.extend(offered.iter().map(|offer| format!("{place} {offer}")));
        self.demands.extend(demanded.into_iter().map(|demand| (place.clone(), demand)));
        self.offers.insert(place);
    }

    fn follow(&self, value: &'a Value) -> &'a Value {
        value["$ref"].as_str().map_or(value, |link| self.document.pointer(&link[1..]).unwrap())
    }
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn elements(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

#[test]
fn a_lost_route_or_field_a_changed_type_and_a_new_demand_are_breaks_and_growth_is_none() {
    let then = read_json(super::shelf().join("0.1.0/openapi.json"));
    let after = |place: &str, change: &dyn Fn(&mut Value)| {
        let mut now = then.clone();
        change(now.pointer_mut(place).unwrap());
        differences(&then, &now)
    };
    let without = |place: &str, name: &str| {
        after(place, &|parent| drop(parent.as_object_mut().unwrap().remove(name).unwrap()))
    };
    let (form, state) = ("/components/schemas/MatchForm", "/components/schemas/Match");
    for (found, expected) in [
        (without("/paths", "/api/v1/lobby"), "gone: get /api/v1/lobby"),
        (without(&format!("{state}/properties"), "legal"), ".legal"),
        (without(&format!("{form}/properties"), "seats"), ".seats"),
        (without(state, "required"), " has seq"),
        (
            after(state, &|it| it["properties"]["seq"]["type"] = json!("string")),
            ".seq may be string",
        ),
        (after(form, &|it| it["required"] = json!(["colour"])), " has colour"),
    ] {
        assert!(found.iter().any(|it| it.ends_with(expected)), "{expected}: {found:?}");
    }
    let extra = json!({"type": "object", "required": ["hue"], "properties": {"hue": {}}});
    for schema in [form, state] {
        assert_eq!(after(schema, &|it| it["properties"]["colour"] = extra.clone()), [""; 0]);
    }
}
