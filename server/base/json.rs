//! Reading the JSON that clients send, with errors that name the field at fault.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::problem::{Code, Problem, Result};

/// The largest body or frame that a client may send.
pub const MAX_BYTES: usize = 64 * 1024;

pub fn too_large() -> Problem {
    Code::TooLarge.because("a body, frame or line may be at most 64 KiB")
}

/// Reads one JSON object. Some editors and shells put a byte order mark before it.
pub fn parse_object(bytes: &[u8]) -> Result<Value> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(_) => Err(Code::Malformed.because("this is JSON, but not an object")),
        Err(error) => Err(Code::Malformed.because(format!("this is not JSON: {error}"))),
    }
}

pub fn read_fields<T: DeserializeOwned>(object: &Value) -> Result<T> {
    serde_path_to_error::deserialize(object).map_err(invalid_field)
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
