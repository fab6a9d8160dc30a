//! The option `rule`.

use serde::Deserialize;
use serde_json::Value;

use crate::OptionInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
}

impl Rule {
    pub(super) fn listed() -> Vec<OptionInfo> {
        vec![OptionInfo {
            name: "rule",
            values: vec!["freestyle".into(), "standard".into(), "renju".into()],
        }]
    }

    pub(super) fn read(choices: &Value) -> Result<Self, String> {
        Self::deserialize(&choices["rule"]).map_err(|error| error.to_string())
    }
}
