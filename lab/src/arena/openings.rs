//! A file of openings: a JSON list, each item the actions that a game starts with.

use std::path::Path;

use crate::Result;

pub type Opening = Vec<String>;

pub fn read(path: &Path) -> Result<Vec<Opening>> {
    let openings = std::fs::read(path).map_err(Into::into).and_then(|bytes| parse(&bytes));
    Ok(openings.map_err(|error| format!("{} is no list of openings: {error}", path.display()))?)
}

fn parse(bytes: &[u8]) -> Result<Vec<Opening>> {
    let text = std::str::from_utf8(bytes).map_err(|_| "save it as UTF-8")?;
    let openings: Vec<Opening> = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    if openings.is_empty() {
        return Err("it is empty".into());
    }
    Ok(openings)
}
