//! Names that are a way to make contact: a link, a phone number, or a messenger with an id.

use super::reading::{Reading, simplify};

/// The shortest local phone numbers.
const PHONE_DIGITS: usize = 7;
const CHINESE_DIGITS: &str = "〇零一二三四五六七八九幺壹贰叁肆伍陆柒捌玖";

const DOMAINS: &[&str] = &[
    "com", "net", "org", "cn", "io", "gg", "me", "tv", "cc", "co", "uk", "ru", "de", "hk", "tw",
    "ly", "xyz", "top", "vip", "app", "dev", "info", "biz", "club", "site", "link", "online",
];
/// A full stop after one of these begins no domain.
const SHORT_TITLES: &[&str] = &["mr", "mrs", "ms", "dr", "st", "jr"];

/// Whatever follows one of these in letters or digits may be an id.
const MESSENGERS: &[&str] = &[
    "wechat",
    "weixin",
    "whatsapp",
    "telegram",
    "discord",
    "snapchat",
    "instagram",
    "facebook",
    "tiktok",
    "douyin",
    "skype",
    "gmail",
    "hotmail",
    "微信",
    "薇信",
    "威信",
    "v信",
    "扣扣",
    "企鹅号",
    "抖音",
    "快手",
    "小红书",
    "微博",
];
/// These are also words or initials, so the id must look like one.
const SHORT_MESSENGERS: &[&str] =
    &["qq", "wx", "vx", "tg", "ig", "fb", "insta", "snap", "line", "kik", "signal", "tel"];
const INVITATIONS: &[&str] =
    &["加我", "加微", "加v", "加q", "私聊我", "私信我", "联系我", "add me", "dm me", "text me"];

pub fn is_contact(name: &str) -> bool {
    let (simple, reading) = (simplify(name).to_lowercase(), Reading::plain(name));
    has_link(&simple, &reading)
        || has_phone_number(&reading.joined())
        || has_messenger_id(&simple, &reading)
        || has_invitation(&reading)
}

fn has_link(simple: &str, reading: &Reading) -> bool {
    let words_of = |part: &str| Reading::plain(part).as_str().to_owned();
    let dotted = simple.replace(['。', '点', '點'], ".").replace(" dot ", ".");
    let parts: Vec<String> = dotted.split('.').map(words_of).collect();
    let is_domain = |pair: &[String]| {
        let ends_in_label = pair[0].ends_with(|last: char| last.is_ascii_alphanumeric());
        let words: Vec<&str> = pair[1].split(' ').collect();
        // The ending may be spaced out, and a path may follow it.
        let has_ending = (1..=words.len()).any(|end| DOMAINS.contains(&&*words[..end].concat()));
        ends_in_label && !SHORT_TITLES.contains(&pair[0].as_str()) && has_ending
    };
    let joined = reading.joined();
    let is_web = joined.contains("http") || joined.contains("dotcom") || simple.contains("://");
    is_web || simple.replace(' ', "").contains("www.") || parts.windows(2).any(is_domain)
}

fn has_phone_number(joined: &str) -> bool {
    let is_digit = |letter: char| letter.is_numeric() || CHINESE_DIGITS.contains(letter);
    joined.split(|letter| !is_digit(letter)).any(|run| run.chars().count() >= PHONE_DIGITS)
}

fn has_messenger_id(simple: &str, reading: &Reading) -> bool {
    let joined = reading.joined();
    let has_id_beside = |messenger: &&str| {
        let rest = joined.replace(messenger, "");
        rest != joined && rest.chars().filter(char::is_ascii_alphanumeric).count() >= 3
    };
    let unspaced = simple.replace(char::is_whitespace, "");
    let has_id_after = |messenger: &&str| {
        let mut rests = rests_after(reading, messenger);
        let is_labelled = unspaced.contains(&format!("{messenger}:"));
        // No word begins with wx, vx or qq, so there the id may follow at once.
        let is_no_word = messenger.ends_with(['x', 'q']);
        rests.any(|(rest, is_apart)| {
            let digits = rest.chars().filter(|letter| letter.is_numeric()).count();
            let letters = rest.chars().filter(char::is_ascii_alphanumeric).count();
            let is_id = digits >= 4 || (is_labelled && letters >= 3);
            (is_apart && is_id) || (is_no_word && (is_id || (digits > 0 && letters >= 5)))
        })
    };
    MESSENGERS.iter().any(has_id_beside) || SHORT_MESSENGERS.iter().any(has_id_after)
}

/// What follows `prefix` wherever a word begins with it, and whether that begins a new word.
fn rests_after(reading: &Reading, prefix: &str) -> impl Iterator<Item = (String, bool)> {
    let words: Vec<&str> = reading.as_str().split(' ').collect();
    (0..words.len()).filter_map(move |first| {
        let rest = words[first..].concat().strip_prefix(prefix)?.to_owned();
        let is_apart = (first..words.len()).any(|next| words[next..].concat() == rest);
        Some((rest, is_apart))
    })
}

fn has_invitation(reading: &Reading) -> bool {
    INVITATIONS.iter().any(|invitation| {
        let joined = invitation.replace(' ', "");
        let mut rests = rests_after(reading, &joined);
        rests.any(|(rest, is_apart)| is_apart || rest.is_empty() || !invitation.is_ascii())
    })
}
