//! A card: four edges, and perhaps an element.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::cell::Side;

/// The value that is shown as A.
pub const HIGHEST_EDGE: u8 = 10;

/// How many cards a seat brings.
pub const DECK_SIZE: usize = 5;

pub(crate) type Deck = [Card; DECK_SIZE];

/// A card as it is dealt. A seat brings a JSON list of five to [`Setup::deal`](crate::Setup::deal).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// Its name in the catalogue. The rules never look it up.
    pub id: Arc<str>,
    /// The edge that faces the higher row, from 1 to 10.
    #[serde(deserialize_with = "edge")]
    pub top: u8,
    /// The edge that faces the later column.
    #[serde(deserialize_with = "edge")]
    pub right: u8,
    /// The edge that faces the lower row.
    #[serde(deserialize_with = "edge")]
    pub bottom: u8,
    /// The edge that faces the earlier column.
    #[serde(deserialize_with = "edge")]
    pub left: u8,
    /// Its element, if it has one.
    pub element: Option<Element>,
}

impl Card {
    /// Top, right, bottom and left.
    pub fn edges(&self) -> [u8; 4] {
        [self.top, self.right, self.bottom, self.left]
    }

    pub(crate) fn edge_sum(&self) -> u8 {
        self.edges().iter().sum()
    }

    pub(crate) fn edge(&self, side: Side) -> i8 {
        self.edges()[side as usize] as i8
    }
}

/// Reads the value of an edge or a wall.
pub(crate) fn edge<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let value = i64::deserialize(deserializer)?;
    let edge = u8::try_from(value).ok().filter(|edge| (1..=HIGHEST_EDGE).contains(edge));
    edge.ok_or_else(|| D::Error::custom(format!("an edge or a wall is 1 to 10, not {value}")))
}

/// One of the five elements. Each feeds the next, and overcomes the one after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Element {
    /// 木
    Wood,
    /// 火
    Fire,
    /// 土
    Earth,
    /// 金
    Metal,
    /// 水
    Water,
}

impl Element {
    /// In the order in which they feed each other.
    #[doc(hidden)]
    pub const ALL: &'static [Self] =
        &[Self::Wood, Self::Fire, Self::Earth, Self::Metal, Self::Water];

    /// The element's name on the wire.
    pub fn name(self) -> &'static str {
        ["wood", "fire", "earth", "metal", "water"][self as usize]
    }

    /// The element called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|element| element.name() == name)
    }

    pub(crate) fn feeds(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn overcomes(self) -> Self {
        self.feeds().feeds()
    }
}
