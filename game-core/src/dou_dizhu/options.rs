//! The options `bidding` and `doubling`.

use serde::Deserialize;
use serde_json::Value;

use crate::OptionInfo;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Options {
    pub bidding: BiddingRule,
    pub doubling: bool,
}

/// How the landlord is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BiddingRule {
    /// By bids of one to three points.
    #[default]
    Points,
    /// By calling and robbing.
    Rob,
}

impl Options {
    pub(super) fn listed() -> Vec<OptionInfo> {
        vec![
            OptionInfo { name: "bidding", values: vec!["points".into(), "rob".into()] },
            OptionInfo { name: "doubling", values: vec![false.into(), true.into()] },
        ]
    }

    pub(super) fn read(choices: &Value) -> Result<Self, String> {
        Self::deserialize(choices).map_err(|error| error.to_string())
    }
}
