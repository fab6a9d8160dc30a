//! Reading the JSON that clients send, with errors that name the field at fault.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::problem::{Code, Problem, Result};
use super::text;

/// The largest body or frame that a client may send.
pub const MAX_BYTES: usize = 64 * 1024;

pub fn too_large() -> Problem {
    Code::TooLarge.because("a body, frame or line may be at most 64 KiB")
}

/// Reads one JSON object from a body or a line of input.
pub fn read_object(bytes: &[u8]) -> Result<Value> {
    expect_object(serde_json::from_reader(text::decode(bytes)))
}

/// Reads one JSON object from what is text already, such as a frame.
pub fn parse_object(text: &str) -> Result<Value> {
    expect_object(serde_json::from_str(text::trim(text)))
}

fn expect_object(parsed: serde_json::Result<Value>) -> Result<Value> {
    match parsed {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(_) => Err(Code::Malformed.because("this is JSON, but not an object")),
        Err(error) => Err(Code::Malformed.because(format!("this is not JSON: {error}"))),
    }
}

pub fn read_fields<T: DeserializeOwned>(object: &Value) -> Result<T> {
    // Tracking the path copies every key, so it is done only to explain a failure.
    T::deserialize(object)
        .or_else(|_| serde_path_to_error::deserialize(object).map_err(invalid_field))
}

/// `invalid`, for the outermost field that could not be read.
pub fn invalid_field<E: std::error::Error>(error: serde_path_to_error::Error<E>) -> Problem {
    let cause = error.inner().to_string();
    match error.path().iter().next() {
        Some(field) => Problem::invalid(&field.to_string(), format!("{}: {cause}", error.path())),
        // A missing or repeated field has no path; serde names it between backticks.
        None => Problem::invalid(cause.split('`').nth(1).unwrap_or("body"), cause.clone()),
    }
}
