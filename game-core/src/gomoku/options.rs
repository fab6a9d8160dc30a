//! The options `rule` and `opening`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::OptionInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Options {
    pub rule: Rule,
    pub opening: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    Freestyle,
    Standard,
    Renju,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    None,
    Swap2,
}

impl Options {
    pub(super) fn listed() -> Vec<OptionInfo> {
        vec![
            OptionInfo { name: "rule", values: Rule::ALL.map(|rule| rule.name().into()).to_vec() },
            OptionInfo { name: "opening", values: vec!["none".into(), "swap2".into()] },
        ]
    }

    pub(super) fn read(choices: &Value) -> Result<Self, String> {
        Self::deserialize(choices).map_err(|error| error.to_string())
    }
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// As a value of the option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }
}
