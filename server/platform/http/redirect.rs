//! Port 80 of a site that speaks HTTPS.

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::get;

use super::acme::Acme;

/// Sends everyone to the same path at `site`, but for an authority that checks the domain.
pub fn redirect_to_https(site: String, acme: Option<Acme>) -> Router {
    let prove = async move |Path(token): Path<String>| {
        acme.as_ref().and_then(|acme| acme.proof_for(&token)).ok_or(StatusCode::NOT_FOUND)
    };
    // Never to the request's own Host, which its sender chooses.
    let redirect = async move |uri: Uri| {
        let path = uri.path_and_query().map_or("", |path| path.as_str());
        Redirect::permanent(&format!("{site}/{}", path.trim_start_matches('/')))
    };
    Router::new().route("/.well-known/acme-challenge/{token}", get(prove)).fallback(redirect)
}
