//! The OpenAPI and AsyncAPI documents. The browser for the first comes with the web client.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::Redirect;
use axum::routing::get;
use serde_json::{Value, json};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Info, OpenApi, Ref, ResponseBuilder};
use utoipa::{PartialSchema, ToSchema};

use super::state::AppState;
use super::{schemas, socket};
use crate::base::problem::{self, Code, Problem};

pub fn routes(api: OpenApi) -> Router<Arc<AppState>> {
    // Each is written once, since doing it for every request would hold moves up.
    let document = |mut json: Value| {
        schemas::complete(&mut json["components"]["schemas"]);
        get(([(header::CONTENT_TYPE, "application/json")], Bytes::from(json.to_string())))
    };
    Router::new()
        .route("/openapi.json", document(with_descriptions(json!(complete(api)))))
        .route("/asyncapi.json", document(socket::asyncapi()))
        .route("/docs", get(Redirect::to("/docs/")))
}

/// OpenAPI wants a description for every response. Most need no more than their status's name.
fn with_descriptions(mut api: Value) -> Value {
    fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
        object.as_object_mut().into_iter().flatten()
    }
    for (_, operation) in members(&mut api["paths"]).flat_map(|(_, path)| members(path)) {
        for (status, response) in members(&mut operation["responses"]) {
            if response["description"].as_str().is_none_or(str::is_empty) {
                let status = status.parse::<StatusCode>().ok();
                response["description"] = json!(status.and_then(|it| it.canonical_reason()));
            }
        }
    }
    api
}

/// Adds what all routes share to what each says of itself.
fn complete(mut api: OpenApi) -> OpenApi {
    api.info = Info::new("Ambush", env!("CARGO_PKG_VERSION"));
    api.info.description = Some(
        "Accounts, matches and records. Matches can also be watched and played over the WebSocket \
         at `/api/v1/ws`, which `/asyncapi.json` describes. \
         Ignore fields that you do not know, and tolerate new games, codes and \
         reasons. A query parameter that is left empty counts as absent."
            .to_owned(),
    );
    let components = api.components.get_or_insert_default();
    components.schemas.insert("Problem".to_owned(), Problem::schema());
    components.schemas.insert(Code::name().into(), Code::schema());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    components.add_security_scheme("token", bearer);

    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content(problem::MEDIA_TYPE, Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for path in api.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.put, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        }
    }
    api
}
