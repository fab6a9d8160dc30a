//! A file of openings: a JSON list, each item the actions that a game starts with.

use std::path::Path;

use crate::Result;

pub type Opening = Vec<String>;

pub fn read(path: &Path) -> Result<Vec<Opening>> {
    let openings = std::fs::read(path).map_err(Into::into).and_then(|bytes| parse(&bytes));
    Ok(openings.map_err(|error| format!("{} is no list of openings: {error}", path.display()))?)
}

fn parse(bytes: &[u8]) -> Result<Vec<Opening>> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let openings: Vec<Opening> = serde_json::from_str(&text)?;
    if openings.is_empty() {
        return Err("it is empty".into());
    }
    Ok(openings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_in_utf_8_and_in_utf_16() {
        let marked = "\u{feff}[[\"h8\", \"h9\"]]";
        let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [br#"[["h8", "h9"]]"#, marked.as_bytes(), &little_endian, &big_endian] {
            assert_eq!(parse(bytes).unwrap(), [["h8", "h9"]]);
        }
    }
}
