//! The ten options.

use serde::Deserialize;
use serde_json::{Value, json};

use super::card::Element;
use crate::OptionInfo;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Options {
    pub chain: Chain,
    pub same: bool,
    pub plus: bool,
    pub same_wall: bool,
    pub walls: bool,
    pub elements: Elements,
    pub open: bool,
    pub random: bool,
    pub sudden_death: bool,
    pub trade: Trade,
}

/// Which taken cards attack their own neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chain {
    All,
    /// Those taken by Same or Plus.
    Special,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Elements {
    Off,
    Match,
    Cycle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trade {
    None,
    One,
    Direct,
    All,
}

impl Options {
    pub fn listed() -> Vec<OptionInfo> {
        let choice = |name, values: &[&str]| OptionInfo {
            name,
            values: values.iter().map(|&value| json!(value)).collect(),
        };
        let switch = |name, default: bool| OptionInfo {
            name,
            values: vec![json!(default), json!(!default)],
        };
        vec![
            choice("chain", &["all", "special", "off"]),
            switch("same", false),
            switch("plus", false),
            switch("same_wall", false),
            switch("walls", false),
            choice("elements", &["off", "match", "cycle"]),
            switch("open", true),
            switch("random", false),
            switch("sudden_death", false),
            choice("trade", &["none", "one", "direct", "all"]),
        ]
    }

    pub fn read(choices: &Value) -> Result<Self, String> {
        let options = Self::deserialize(choices).map_err(|error| error.to_string())?;
        if options.same_wall && !options.same {
            return Err(r#""same_wall" needs "same""#.to_owned());
        }
        if options.sudden_death && options.walls {
            return Err(r#""sudden_death" cannot be combined with "walls""#.to_owned());
        }
        Ok(options)
    }
}

impl Elements {
    /// What a cell of element `ground` adds to each edge of a card.
    pub fn bonus(self, ground: Element, card: Option<Element>) -> i8 {
        match self {
            Self::Off => 0,
            _ if card == Some(ground) => 1,
            Self::Cycle if card == Some(ground.feeds()) => 2,
            Self::Cycle if card == Some(ground.overcomes()) => -2,
            _ => -1,
        }
    }
}
