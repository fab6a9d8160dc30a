//! What both descriptions of the API add to the schemas that come from Rust types.

use game_core::GameId;
use serde_json::{Map, Value, json};

/// Adds each game's schemas, and leaves room for what a later release may add.
pub fn complete(schemas: &mut Value) {
    let schemas = schemas.as_object_mut().expect("a document has its schemas by name");
    let of_games: Map<String, Value> = GameId::ALL.iter().flat_map(schemas_of).collect();
    for family in ["View", "Effects"] {
        let members = of_games.keys().filter(|name| name.ends_with(family));
        let links = members.map(|name| json!({"$ref": format!("#/components/schemas/{name}")}));
        let any_other = json!({"type": "object", "title": format!("Other{family}")});
        let forms: Vec<Value> = links.chain([any_other]).collect();
        schemas[family] = json!({"description": schemas[family]["description"], "anyOf": forms});
    }
    schemas.extend(of_games);
    for (name, schema) in schemas.iter_mut().filter(|(_, schema)| schema["enum"].is_array()) {
        *schema = open_enum(name, schema);
    }
}

fn schemas_of(game: &GameId) -> Map<String, Value> {
    serde_json::from_str(game.schemas()).expect("a test reads each game's schemas")
}

/// A plain `enum` would make a generated client fail on the first value that it does not know.
fn open_enum(name: &str, closed: &Value) -> Value {
    let known = json!({"type": "string", "title": format!("Known{name}"), "enum": closed["enum"]});
    json!({"description": closed["description"], "anyOf": [known, {"type": "string"}]})
}
