//! The option `rules`.

use serde::Deserialize;
use serde_json::Value;

use crate::OptionInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    Classic,
    /// Camps stop protecting once the last piece is face up.
    Dusk,
}

impl RuleSet {
    pub(super) fn listed() -> Vec<OptionInfo> {
        vec![OptionInfo { name: "rules", values: vec!["classic".into(), "dusk".into()] }]
    }

    pub(super) fn read(choices: &Value) -> Result<Self, String> {
        Self::deserialize(&choices["rules"]).map_err(|error| error.to_string())
    }
}
