//! The WebSocket's messages as an AsyncAPI document, made from the types that read and write them.

use serde_json::{Map, Value, json};
use strum::{EnumMessage, IntoEnumIterator};
use utoipa::{PartialSchema, ToSchema};

use super::frames::{ClientFrameType, Hello, MatchRef, WatchOptions};
use crate::api::forms::{ActionForm, CommandForm, TalkForm};
use crate::live::connections::ServerFrame;

pub fn asyncapi() -> Value {
    let from_client: Map<String, Value> = ClientFrameType::iter().map(client_message).collect();
    let variants = json!(ServerFrame::schema())["oneOf"].take();
    let from_server: Map<String, Value> =
        variants.as_array().into_iter().flatten().map(server_message).collect();
    let operation = |action: &str, messages: &Map<String, Value>| {
        let link = |name| json!({"$ref": format!("#/channels/socket/messages/{name}")});
        let links: Vec<Value> = messages.keys().map(link).collect();
        json!({"action": action, "channel": {"$ref": "#/channels/socket"}, "messages": links})
    };
    let operations = json!({"receive": operation("receive", &from_client), "send": operation("send", &from_server)});
    let messages: Map<String, Value> = from_client.into_iter().chain(from_server).collect();
    let mut schemas = Vec::new();
    ServerFrame::schemas(&mut schemas);
    let schemas: Map<String, Value> =
        schemas.into_iter().map(|(name, it)| (name, json!(it))).collect();
    json!({
        "asyncapi": "3.0.0",
        "info": {
            "title": "Ambush",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Text frames of one JSON object each, as the server receives and sends \
                them. Ignore fields and types that you do not know.",
        },
        "defaultContentType": "application/json",
        "channels": {"socket": {"address": "/api/v1/ws", "messages": messages}},
        "operations": operations,
        "components": {"schemas": schemas},
    })
}

fn client_message(kind: ClientFrameType) -> (String, Value) {
    let name: &str = kind.into();
    let parts = match kind {
        ClientFrameType::Hello => vec![Hello::schema()],
        ClientFrameType::Watch => vec![MatchRef::schema(), WatchOptions::schema()],
        ClientFrameType::Unwatch => vec![MatchRef::schema()],
        ClientFrameType::Act => vec![MatchRef::schema(), ActionForm::schema()],
        ClientFrameType::Command => vec![MatchRef::schema(), CommandForm::schema()],
        ClientFrameType::Say => vec![MatchRef::schema(), TalkForm::schema()],
        ClientFrameType::Follow | ClientFrameType::Ping => Vec::new(),
    };
    let envelope = json!({"type": "object", "required": ["type"], "properties": {
        "type": {"type": "string", "enum": [name]},
        "id": {"description": "Any value. The `ack` or `error` for this frame repeats it."},
    }});
    let parts: Vec<Value> =
        [envelope].into_iter().chain(parts.iter().map(|it| json!(it))).collect();
    (name.to_owned(), json!({"summary": kind.get_documentation(), "payload": {"allOf": parts}}))
}

fn server_message(variant: &Value) -> (String, Value) {
    // A variant with a flattened field comes in several parts.
    let mut parts = variant["allOf"].as_array().into_iter().flatten().chain([variant]);
    let name = parts.find_map(|part| part["properties"]["type"]["enum"][0].as_str());
    let name = name.expect("every variant is tagged");
    (name.to_owned(), json!({"summary": variant["description"], "payload": variant}))
}
