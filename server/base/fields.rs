//! Nicknames, emails, passwords, PINs and other typed text, checked as they come in.

use std::ops::RangeInclusive;
use std::str::FromStr;

use icu_properties::props::{EmojiModifier, ExtendedPictographic, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use lettre::Address;
use strum::VariantNames;

use super::names::NameRules;
use super::problem::{Problem, Result};
use super::{names, text};

const JOINER: char = '\u{200d}';

/// Checks that `value` has an allowed number of code points.
pub fn check_length(field: &str, value: &str, allowed: RangeInclusive<usize>) -> Result<()> {
    let (least, most) = (*allowed.start(), *allowed.end());
    let length = value.chars().count();
    if allowed.contains(&length) {
        return Ok(());
    }
    let needed = if least == most { most.to_string() } else { format!("{least} to {most}") };
    let detail = format!("the {field} has {length} characters; it needs {needed}");
    let reason = if length < least { "too_short" } else { "too_long" };
    Err(Problem::invalid(field, detail).with_reason(reason))
}

pub fn plain_text(field: &str, given: &str, allowed: RangeInclusive<usize>) -> Result<String> {
    let trimmed = text::trim(given);
    check_length(field, trimmed, allowed)?;
    if trimmed.chars().any(|letter| letter.is_control() && !letter.is_whitespace()) {
        let detail = format!("the {field} cannot hold control characters");
        return Err(Problem::invalid(field, detail).with_reason("bad_character"));
    }
    Ok(trimmed.to_owned())
}

/// [Plain text](plain_text) with a single space for each run of spaces or line ends.
pub fn one_line(field: &str, given: &str, allowed: RangeInclusive<usize>) -> Result<String> {
    plain_text(field, &given.split_whitespace().collect::<Vec<_>>().join(" "), allowed)
}

/// The `name` of a club or a tournament, which children may read.
pub fn title(given: &str, rules: &NameRules) -> Result<String> {
    let title = one_line("name", given, 1..=60)?;
    let detail = "this name is blank, or has a word that is not allowed here";
    let unsuitable = |_| Problem::invalid("name", detail).with_reason("unsuitable");
    rules.check_words(&title).map_err(unsuitable).map(|()| title)
}

/// The one of a few fixed words that `field` holds, typed in any case.
pub fn choice<T: FromStr + VariantNames>(field: &str, given: &str) -> Result<T> {
    let word = text::fold(given);
    let unknown = |_| Problem::invalid(field, format!("{word:?} is not among {:?}", T::VARIANTS));
    word.parse().map_err(unknown)
}

/// A name that others see.
#[derive(Debug)]
pub struct Nickname {
    pub shown: String,
    /// Two nicknames with the same key are the same.
    pub key: String,
    /// And two with the same skeleton look alike.
    pub skeleton: [u8; 32],
}

impl Nickname {
    /// Checks its form. Whether a site accepts the name is for [`NameRules`] to say.
    pub fn parse(given: &str) -> Result<Self> {
        let shown = text::trim(given);
        check_length("nickname", shown, 2..=30)?;
        let key = text::fold(shown);
        let letters: Vec<char> = shown.chars().collect();
        let is_hidden = |at: usize| is_invisible(letters[at]) && !is_part_of_emoji(&letters, at);
        // A login with an @ is an email.
        if key.contains('@') || (0..letters.len()).any(is_hidden) {
            let detail = "a nickname cannot hold @, control or invisible characters";
            return Err(Problem::invalid("nickname", detail).with_reason("bad_character"));
        }
        Ok(Self { shown: shown.to_owned(), key, skeleton: names::skeleton(shown) })
    }
}

fn is_invisible(letter: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    const BLANK_BRAILLE: char = '\u{2800}';
    let category = CodePointMapData::<GeneralCategory>::new().get(letter);
    matches!(category, Control | Format | LineSeparator | ParagraphSeparator)
        || text::is_ignorable(letter)
        || letter == BLANK_BRAILLE
}

/// Whether the invisible character at `at` joins, colours or tags the emoji around it.
fn is_part_of_emoji(letters: &[char], at: usize) -> bool {
    let is_picture = |&letter: &char| {
        CodePointSetData::new::<ExtendedPictographic>().contains(letter)
            || CodePointSetData::new::<EmojiModifier>().contains(letter)
    };
    let is_selector = |letter: &char| matches!(letter, '\u{fe0e}' | '\u{fe0f}');
    let is_tag = |letter: &char| matches!(letter, '\u{e0020}'..='\u{e007f}');
    let mut before = letters[..at].iter().rev();
    let after = letters.get(at + 1);
    match &letters[at] {
        &JOINER => {
            before.find(|letter| !is_selector(letter)).is_some_and(is_picture)
                && after.is_some_and(is_picture)
        }
        letter if is_selector(letter) => {
            const KEYCAP: char = '\u{20e3}';
            before.next().is_some_and(is_picture) || after == Some(&KEYCAP)
        }
        letter if is_tag(letter) => before.find(|letter| !is_tag(letter)) == Some(&'🏴'),
        _ => false,
    }
}

#[derive(Debug)]
pub struct Email {
    pub shown: String,
    pub key: String,
}

impl Email {
    /// A blank field means no email.
    pub fn parse(given: Option<&str>) -> Result<Option<Self>> {
        let Some(shown) = given.map(text::trim).filter(|shown| !shown.is_empty()) else {
            return Ok(None);
        };
        let key = text::fold(shown);
        check_length("email", shown, 0..=254)?;
        check_length("email", &key, 0..=254)?;
        let is_address = key.parse::<Address>().is_ok_and(|it| it.domain().contains('.'));
        if !is_address || shown.chars().any(|letter| letter.is_whitespace() || is_invisible(letter))
        {
            let detail = "an email looks like name@example.com";
            return Err(Problem::invalid("email", detail).with_reason("bad_format"));
        }
        Ok(Some(Self { shown: shown.to_owned(), key }))
    }
}

/// A password. It is never trimmed, and cannot be printed.
pub struct Password(String);

impl Password {
    pub fn parse(given: &str) -> Result<Self> {
        Self::parse_field("password", given)
    }

    pub fn parse_field(field: &str, given: &str) -> Result<Self> {
        check_length(field, given, 8..=128)?;
        Ok(Self::attempt(given))
    }

    /// A parent's PIN, which is hashed as a password is.
    pub fn parse_pin(given: &str) -> Result<Self> {
        let pin = text::fold(given).replace(' ', "");
        if !(4..=8).contains(&pin.len()) || !pin.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Problem::invalid("pin", "a PIN is 4 to 8 digits").with_reason("bad_format"));
        }
        Ok(Self(pin))
    }

    /// Whatever someone typed to sign in.
    pub fn attempt(given: &str) -> Self {
        Self(text::compose(given))
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nicknames_of_any_script_and_whole_emoji_are_kept_as_typed() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        let longest = "狐".repeat(30);
        let names =
            ["小狐狸", "José", "<b>\"&", "a b", "👨‍👩‍👧", "👩🏽‍🚀", "❤️‍🔥", "1️⃣2️⃣", scotland, &longest];
        for name in names {
            assert_eq!(Nickname::parse(&format!(" {name}\r\n")).unwrap().shown, name);
        }
    }

    #[test]
    fn a_bad_nickname_says_why() {
        let reason = |name: &str| Nickname::parse(name).unwrap_err().reason.unwrap();
        assert_eq!(reason(" 狐 "), "too_short");
        assert_eq!(reason(&"狐".repeat(31)), "too_long");
        let hidden = ["a\0b", "a\nb", "a\u{200b}b", "a\u{200d}b", "ab\u{202e}", "\u{3164}\u{3164}"];
        let others = ["a@b", "a＠b", "🦊\u{200d}", "ab\u{fe0f}", "ab\u{e0067}", "a\u{2028}b"];
        for name in hidden.into_iter().chain(others) {
            assert_eq!(reason(name), "bad_character", "{name:?}");
        }
    }

    #[test]
    fn the_longest_key_fits_its_column() {
        let widest = (char::MIN..=char::MAX).map(|it| text::fold(&it.to_string()).chars().count());
        assert!(widest.max().unwrap() * 30 <= 600);
    }

    #[test]
    fn emails_are_checked_in_their_folded_form() {
        let email = Email::parse(Some(" Fox＠Example.COM ")).unwrap().unwrap();
        assert_eq!(email.key, "fox@example.com");
        assert!(Email::parse(Some("  ")).unwrap().is_none());
        let broken = ["fox", "@example.com", "fox@", "a@b@c", "a b@c.d", "a@b..c", "a@b\r\nBcc: c"];
        let mistyped = ["alice@gmail,com", "alice@gmail", "alice@gmail,co.uk", "a,b@c.d", "a@c.d."];
        for bad in broken.into_iter().chain(mistyped) {
            assert_eq!(
                Email::parse(Some(bad)).unwrap_err().reason.as_deref(),
                Some("bad_format"),
                "{bad}"
            );
        }
    }
}
