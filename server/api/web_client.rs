//! The embedded web client.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$AMBUSH_EMBEDDED_CLIENT"]
struct Files;

/// The build leaves each file in these encodings too, under these endings. The better is first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];
const DOCS_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
                           img-src 'self' data:; frame-ancestors 'none'";

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    if path == "api" || path.starts_with("api/") {
        return StatusCode::NOT_FOUND.into_response();
    }
    // The client routes its own screens, whose addresses have no extension.
    let is_screen = !path.contains('.');
    let name = match path {
        "docs/" => "docs/index.html",
        _ if is_screen => "index.html",
        _ => path,
    };
    let file = Files::get(name);
    if file.is_none() && !is_screen {
        return StatusCode::NOT_FOUND.into_response();
    }
    if method != Method::GET && method != Method::HEAD {
        return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")]).into_response();
    }
    let Some(file) = file else {
        return Html(include_str!("no_client.html")).into_response();
    };

    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_cached = headers.get(header::IF_NONE_MATCH).is_some_and(|theirs| theirs == &tag);
    // An asset's name holds a hash of its content.
    let caching = if name.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let media_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let policy = if name.starts_with("docs/") { DOCS_POLICY.to_owned() } else { policy(&headers) };
    let about = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, caching.to_owned()),
        (header::ETAG, tag),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::VARY, "accept-encoding".to_owned()),
    ];
    if is_cached {
        return (StatusCode::NOT_MODIFIED, about).into_response();
    }
    let compressed = ENCODINGS
        .iter()
        .filter(|(encoding, _)| accepts(&headers, encoding))
        .find_map(|&(encoding, ending)| Some((encoding, Files::get(&format!("{name}.{ending}"))?)));
    match compressed {
        Some((encoding, file)) => {
            (about, [(header::CONTENT_ENCODING, encoding)], file.data).into_response()
        }
        None => (about, file.data).into_response(),
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lines = request.get_all(header::ACCEPT_ENCODING).iter().flat_map(|line| line.to_str());
    lines.flat_map(|line| line.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|it| it.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}

fn policy(request: &HeaderMap) -> String {
    // Older Safari does not count a WebSocket to the same host as 'self'.
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ".-:".contains(letter);
    let sockets = request
        .get(header::HOST)
        .and_then(|host| Authority::try_from(host.as_bytes()).ok())
        .filter(|host| host.as_str().chars().all(is_plain))
        .map(|host| format!(" ws://{host} wss://{host}"))
        .unwrap_or_default();
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data:; font-src 'self'; connect-src 'self'{sockets}; manifest-src 'self'; \
         worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}
