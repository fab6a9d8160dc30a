//! The OpenAPI and AsyncAPI documents, and a browser for the first that needs no other host.

use std::sync::Arc;

use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use utoipa::PartialSchema;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Info, OpenApi, Ref, ResponseBuilder};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::socket;
use super::state::AppState;
use crate::base::problem::{self, Problem};

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                      frame-ancestors 'none'";

pub fn routes(api: OpenApi) -> Router<Arc<AppState>> {
    let browser = SwaggerUi::new("/docs")
        .url("/openapi.json", complete(api))
        .config(Config::default().use_base_layout().validator_url("none"));
    let asyncapi = Json(socket::asyncapi());
    let documents = Router::from(browser).route("/asyncapi.json", get(asyncapi));
    documents.layer(map_response(async |mut response: Response| {
        let policy = HeaderValue::from_static(POLICY);
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
        response
    }))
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
