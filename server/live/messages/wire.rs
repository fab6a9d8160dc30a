//! What nodes tell each other, as JSON. Two releases run side by side during an upgrade, so nothing
//! here or in what it holds may be renamed, and a new field needs a default.

use serde::{Deserialize, Serialize};

use crate::matches::Dispatch;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letter {
    /// For the match with this public id.
    Match(String, Dispatch),
    /// Only a hint to read it now.
    RosterChanged,
    Tell {
        user: String,
        frame: String,
    },
    EndSession {
        user: String,
        session: String,
    },
    EndSessionsOf {
        user: String,
        except: Option<String>,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this file, and never change a line of it.
    #[test]
    fn the_letters_of_earlier_releases_are_read_and_written_as_they_were() {
        for line in include_str!("released_messages.jsonl").lines() {
            let letter: Letter = serde_json::from_str(line).expect(line);
            assert_eq!(serde_json::to_string(&letter).unwrap(), line);
        }
    }
}
