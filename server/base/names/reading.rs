//! A name as a person would read it, whatever its case, width, accents, spacing and look-alikes.

use icu_normalizer::DecomposingNormalizer;
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use crate::base::text;

/// Words in lower case, with one space between them. A word is a run of Latin letters, a run of
/// digits, or one character of another script. A capital after a small letter begins a new one.
pub struct Reading(String);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Small,
    Capital,
    Digit,
    OtherScript,
    Separator,
}

impl Reading {
    pub fn plain(name: &str) -> Self {
        Self::of_simplified(&simplify(name))
    }

    /// The plain reading, and those in which digits, signs or other letters stand for letters.
    pub fn all(name: &str) -> [Self; 3] {
        let simple = simplify(name);
        let parts: Vec<String> = simple.split_whitespace().map(digits_as_letters).collect();
        let respelt = parts.join(" ");
        let by_shape = respelt.replace("rn", "m").replace('l', "i");
        [simple, respelt, by_shape].map(|it| Self::of_simplified(&it))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The words, with nothing between them.
    pub fn joined(&self) -> String {
        self.0.replace(' ', "")
    }

    fn of_simplified(simple: &str) -> Self {
        let (mut words, mut before) = (String::new(), Kind::Separator);
        for letter in simple.chars() {
            let kind = kind_of(letter);
            let continues_word = (kind == before && kind != Kind::OtherScript)
                || (before, kind) == (Kind::Capital, Kind::Small);
            if kind != Kind::Separator {
                words.extend((!continues_word && !words.is_empty()).then_some(' '));
                words.extend(letter.to_lowercase());
            }
            before = kind;
        }
        Self(words)
    }
}

/// Without accents, full-width forms and invisible characters, and with Latin letters in place of
/// those that look like them.
pub fn simplify(name: &str) -> String {
    let decomposed = DecomposingNormalizer::new_nfkd().normalize(name);
    let visible = decomposed.chars().filter(|&it| !is_mark(it) && !text::is_ignorable(it));
    visible.map(|letter| latin_look_alike(letter).unwrap_or(letter)).collect()
}

pub fn is_mark(letter: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(letter))
}

fn latin_look_alike(letter: char) -> Option<char> {
    if letter.is_ascii() || letter.is_numeric() {
        return None;
    }
    let look_of = |cased: String| {
        let look: Vec<char> = unicode_security::skeleton(&cased).collect();
        (look.len() == 1 && look[0].is_ascii_alphabetic()).then(|| look[0].to_ascii_lowercase())
    };
    let cases = [letter.to_lowercase().to_string(), letter.to_uppercase().to_string()];
    cases.into_iter().find_map(look_of)
}

/// A number by itself stays a number, and so does the year of a school class such as "5B".
fn digits_as_letters(part: &str) -> String {
    let is_number = |run: &str| run.chars().all(|sign| sign.is_ascii_digit());
    let is_class = |run: &str| matches!(run.as_bytes(), [b'1'..=b'9', b'A'..=b'F' | b'a'..=b'f']);
    let mut runs = part.split(|sign: char| !sign.is_ascii_alphanumeric());
    if runs.all(|run| is_number(run) || is_class(run)) {
        return part.to_owned();
    }
    let as_letter = |sign| match sign {
        '0' => 'o',
        '1' | '!' | '|' => 'i',
        '3' => 'e',
        '4' => 'a',
        '5' | '$' => 's',
        other => other,
    };
    part.chars().map(as_letter).collect()
}

fn kind_of(letter: char) -> Kind {
    match letter {
        'a'..='z' => Kind::Small,
        'A'..='Z' => Kind::Capital,
        _ if letter.is_numeric() => Kind::Digit,
        _ if letter.is_alphabetic() => Kind::OtherScript,
        _ => Kind::Separator,
    }
}
