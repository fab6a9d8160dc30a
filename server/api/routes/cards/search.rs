//! Searching the catalogue.

use std::ops::RangeInclusive;

use game_core::cards::{self, Element, Listing};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::base::problem::{Problem, Result};
use crate::base::text;

const HIGHEST_TIER: u8 = 5;
const HIGHEST_EDGE: u8 = 10;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CardSearch {
    /// Words that must all occur in the card's English name, Chinese name or id.
    q: Option<String>,
    /// `wood`, `fire`, `earth`, `metal`, `water` or `none`.
    element: Option<String>,
    /// A tier such as `2`, or a range such as `2-4`, `2-` or `-4`.
    tier: Option<String>,
    /// A value such as `7` or `A`, or a range such as `7-10`, `7-` or `-3`.
    top: Option<String>,
    /// As `top`.
    right: Option<String>,
    /// As `top`.
    bottom: Option<String>,
    /// As `top`.
    left: Option<String>,
    /// As `top`, for any one of the four edges.
    edge: Option<String>,
}

impl CardSearch {
    /// The cards that meet every condition, in the catalogue's order.
    pub fn run(&self) -> Result<Vec<&'static Listing>> {
        let words = text::fold(self.q.as_deref().unwrap_or_default());
        let element = self.element.as_deref().map(read_element).transpose()?;
        let tiers = read_range("tier", self.tier.as_deref(), HIGHEST_TIER)?;
        let edges =
            |field, given: &Option<String>| read_range(field, given.as_deref(), HIGHEST_EDGE);
        let any_edge = edges("edge", &self.edge)?;
        let each_edge = [
            edges("top", &self.top)?,
            edges("right", &self.right)?,
            edges("bottom", &self.bottom)?,
            edges("left", &self.left)?,
        ];
        let fits = |listing: &&Listing| {
            let Listing { card, name_en, name_zh, .. } = listing;
            let names = text::fold(&format!("{name_en} {name_zh} {}", card.id));
            words.split_whitespace().all(|word| names.contains(word))
                && element.is_none_or(|element| element == card.element)
                && tiers.contains(&listing.tier)
                && card.edges().iter().any(|edge| any_edge.contains(edge))
                && card.edges().iter().zip(&each_edge).all(|(edge, range)| range.contains(edge))
        };
        Ok(cards::catalogue().iter().filter(fits).collect())
    }
}

fn read_element(given: &str) -> Result<Option<Element>> {
    let name = text::fold(given);
    match Element::from_name(&name) {
        None if name != "none" => Err(Problem::invalid(
            "element",
            "an element is wood, fire, earth, metal, water or none",
        )),
        element => Ok(element),
    }
}

fn read_range(field: &str, given: Option<&str>, highest: u8) -> Result<RangeInclusive<u8>> {
    let given = text::fold(given.unwrap_or_default());
    // Phones and Chinese keyboards offer the other two.
    let (low, high) = given.split_once(['-', '–', '~']).unwrap_or((&given, &given));
    let end = |text: &str, if_open: u8| match text.trim() {
        "" => Some(if_open),
        "a" => Some(HIGHEST_EDGE),
        number => number.parse().ok(),
    };
    match end(low, 1).zip(end(high, highest)) {
        Some((low, high)) if 1 <= low && low <= high && high <= highest => Ok(low..=high),
        _ => {
            let detail = format!("{field} is 1 to {highest}, or a range such as 2-4, 2- or -4");
            Err(Problem::invalid(field, detail))
        }
    }
}
