//! Reading a request's query, with our own errors.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, IntoDeserializer};

use crate::base::problem::{Problem, Result};
use crate::base::{json, text};

/// Some of the query's parameters. A handler may take several of these.
pub struct Query<T>(pub T);

/// The whole query, which is parsed once and kept with the request.
#[derive(Clone)]
struct Parameters(Vec<(String, String)>);

impl Parameters {
    /// One that is left empty, as forms do, counts as absent.
    fn parse(query: &str) -> Self {
        let given = form_urlencoded::parse(query.as_bytes()).into_owned();
        Self(given.filter(|(_, value)| !text::trim(value).is_empty()).collect())
    }
}

/// A parameter's text, to be read as whatever type its field has.
struct Text<'a>(&'a str);

impl<'a> IntoDeserializer<'a, serde_plain::Error> for Text<'a> {
    type Deserializer = serde_plain::Deserializer<'a>;

    fn into_deserializer(self) -> Self::Deserializer {
        serde_plain::Deserializer::new(self.0)
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = parts.uri.query().unwrap_or_default();
        let Parameters(pairs) = parts.extensions.get_or_insert_with(|| Parameters::parse(query));
        let fields = pairs.iter().map(|(name, value)| (name.as_str(), Text(value)));
        let read = serde_path_to_error::deserialize(MapDeserializer::new(fields));
        read.map(Self).map_err(json::invalid_field)
    }
}

/// A parameter that is true or false, and false when it is left out.
pub fn flag(name: &str, given: Option<&str>) -> Result<bool> {
    match given.map(text::fold).as_deref() {
        Some("true" | "1") => Ok(true),
        Some("false" | "0") | None => Ok(false),
        Some(_) => Err(Problem::invalid(name, format!("{name} is true or false"))),
    }
}
