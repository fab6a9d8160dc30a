//! Names that would pass for the site, its administrators, its bots or a deleted player.

use std::sync::LazyLock;

use super::reading::Reading;
use super::word_list::WordList;

static ADMINISTRATORS: LazyLock<WordList> =
    LazyLock::new(|| WordList::parse(include_str!("administrators.txt")));

/// These are reserved only by themselves, so "Computer 2" is, and "Computer Kid" is not.
const TITLES: &[&str] = &[
    "computer",
    "bot",
    "电脑",
    "電腦",
    "机器人",
    "ambush",
    "forestambush",
    "森林伏兵",
    "system",
    "系统",
    "official",
    "staff",
    "support",
    "deleted",
];
/// What the site says beside a title.
const QUALIFIERS: &[&str] =
    &["the", "easy", "normal", "hard", "player", "team", "简单", "普通", "困难", "玩家"];

/// `site` is the site's own name, [joined](Reading::joined).
pub fn is_reserved(reading: &Reading, site: &str) -> bool {
    let joined = reading.joined();
    let without_digits = joined.replace(char::is_numeric, "");
    let title = QUALIFIERS.iter().fold(without_digits, |rest, word| rest.replace(word, ""));
    let is_site = !site.is_empty() && (joined == site || title == site);
    is_site || TITLES.contains(&title.as_str()) || ADMINISTRATORS.is_found_in(reading)
}
