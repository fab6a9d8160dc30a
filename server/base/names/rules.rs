//! All that a new nickname is checked for.

use std::sync::LazyLock;

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

use super::contact::is_contact;
use super::reading::{Reading, is_mark};
use super::reserved::is_reserved;
use super::word_list::{Scope, WordList};
use crate::base::problem::Problem;
use crate::base::text;

static RUDE: LazyLock<WordList> = LazyLock::new(|| WordList::parse(include_str!("rude.txt")));

/// An operator's word of so few Latin letters is part of too many others.
const LONGEST_WHOLE_WORD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameFault {
    Reserved,
    Blank,
    Rude,
    Contact,
}

impl NameFault {
    pub fn reason(self) -> &'static str {
        if self == Self::Reserved { "reserved" } else { "unsuitable" }
    }
}

impl From<NameFault> for Problem {
    fn from(fault: NameFault) -> Self {
        let detail = match fault {
            NameFault::Reserved => "this nickname is kept for the site's own use",
            NameFault::Blank => "this nickname has nothing in it that can be seen",
            NameFault::Rude => "this nickname has a word that is not allowed here",
            NameFault::Contact => "a nickname cannot be a link, a phone number or a messenger's id",
        };
        Problem::invalid("nickname", detail).with_reason(fault.reason())
    }
}

/// Our own rules, and what a site adds to them.
pub struct NameRules {
    site_name: String,
    blocked_words: WordList,
    /// Blocked words that have no letter or digit, such as an emoji.
    blocked_signs: Vec<String>,
}

impl NameRules {
    pub fn new(site_name: &str, blocked: &[String]) -> Self {
        let mut rules = Self {
            site_name: Reading::plain(site_name).joined(),
            blocked_words: WordList::default(),
            blocked_signs: vec!["🖕".to_owned()],
        };
        for word in blocked {
            match Reading::plain(word).joined() {
                none if none.is_empty() => rules.blocked_signs.push(text::fold(word)),
                short if short.is_ascii() && short.len() <= LONGEST_WHOLE_WORD => {
                    rules.blocked_words.add(word, Scope::WholeWord);
                }
                _ => rules.blocked_words.add(word, Scope::Anywhere),
            }
        }
        rules
    }

    /// An administrator may have a reserved name.
    pub fn check(&self, name: &str, is_administrator: bool) -> Result<(), NameFault> {
        let readings = Reading::all(name);
        self.check_readings(name, &readings)?;
        if is_contact(name) {
            Err(NameFault::Contact)
        } else if !is_administrator && readings.iter().any(|it| is_reserved(it, &self.site_name)) {
            Err(NameFault::Reserved)
        } else {
            Ok(())
        }
    }

    /// The part that holds for more than nicknames.
    pub fn check_words(&self, name: &str) -> Result<(), NameFault> {
        self.check_readings(name, &Reading::all(name))
    }

    fn check_readings(&self, name: &str, readings: &[Reading]) -> Result<(), NameFault> {
        let folded = text::fold(name);
        let is_rude = |it: &Reading| RUDE.is_found_in(it) || self.blocked_words.is_found_in(it);
        if !name.chars().any(is_visible) {
            Err(NameFault::Blank)
        } else if readings.iter().any(is_rude)
            || self.blocked_signs.iter().any(|sign| folded.contains(sign))
        {
            Err(NameFault::Rude)
        } else {
            Ok(())
        }
    }
}

fn is_visible(letter: char) -> bool {
    // Unicode calls these symbols, but fonts draw nothing for them.
    const BLANK_SYMBOLS: [char; 5] =
        ['\u{2800}', '\u{fffc}', '\u{1d159}', '\u{13441}', '\u{13442}'];
    let category = CodePointMapData::<GeneralCategory>::new().get(letter);
    let has_no_glyph = matches!(category, GeneralCategory::PrivateUse | GeneralCategory::Format);
    !(letter.is_whitespace()
        || has_no_glyph
        || is_mark(letter)
        || text::is_ignorable(letter)
        || BLANK_SYMBOLS.contains(&letter))
}
