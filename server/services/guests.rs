//! Friendly nicknames for new guests and pupils, in their own language.

use crate::base::fields::Nickname;
use crate::base::ids::UserId;
use crate::base::names::NameRules;
use crate::base::problem::{Code, Problem, Result};
use crate::base::random;
use crate::platform::db::{Db, Tx};
use crate::store::users::{self, Role};

const TRIES: u32 = 40;
/// Any more would be taken for a phone number.
const MOST_DIGITS: u32 = 6;

const MOODS: &[(&str, &str)] = &[
    ("Brave", "勇敢的"),
    ("Clever", "聪明的"),
    ("Happy", "快乐的"),
    ("Swift", "敏捷的"),
    ("Curious", "好奇的"),
    ("Gentle", "温柔的"),
    ("Lucky", "幸运的"),
    ("Sleepy", "贪睡的"),
    ("Merry", "活泼的"),
    ("Quiet", "安静的"),
];

const ANIMALS: &[(&str, &str)] = &[
    ("Otter", "水獭"),
    ("Panda", "熊猫"),
    ("Owl", "猫头鹰"),
    ("Deer", "小鹿"),
    ("Rabbit", "兔子"),
    ("Squirrel", "松鼠"),
    ("Hedgehog", "刺猬"),
    ("Badger", "小獾"),
    ("Beaver", "河狸"),
    ("Bear", "小熊"),
];

/// Stores a guest under a name that is free, and has none of the site's blocked words.
pub async fn create(tx: &mut Tx, rules: &NameRules, in_chinese: bool) -> Result<UserId> {
    for attempt in 0..TRIES {
        let name = invent_name(in_chinese, (2 + attempt).min(MOST_DIGITS));
        if rules.check(&name, false).is_ok() {
            match users::insert(tx, &Nickname::parse(&name)?, Role::Player).await {
                Err(problem) if problem.code == Code::NicknameTaken => {}
                inserted => return inserted,
            }
        }
    }
    Err(Problem::unavailable())
}

/// So many different names that are free just now, and have none of the site's blocked words.
pub async fn free_names(
    db: &Db,
    rules: &NameRules,
    in_chinese: bool,
    count: usize,
) -> Result<Vec<Nickname>> {
    let mut names: Vec<Nickname> = Vec::new();
    for attempt in 0..TRIES {
        let mut invented: Vec<Nickname> = Vec::new();
        for _ in names.len()..count {
            // Children read these out, so they get longer only once short ones are scarce.
            let name =
                Nickname::parse(&invent_name(in_chinese, (2 + attempt / 3).min(MOST_DIGITS)))?;
            let is_new = names.iter().chain(&invented).all(|other| other.skeleton != name.skeleton);
            if is_new && rules.check(&name.shown, false).is_ok() {
                invented.push(name);
            }
        }
        if !invented.is_empty() {
            names.extend(users::free_among(db, invented).await?);
        }
        if names.len() == count {
            return Ok(names);
        }
    }
    Err(Problem::unavailable())
}

/// A nickname that ends in a number of `digits` digits. More digits make a clash less likely.
fn invent_name(in_chinese: bool, digits: u32) -> String {
    let mood = MOODS[random::below(MOODS.len())];
    let animal = ANIMALS[random::below(ANIMALS.len())];
    let lowest = 10_usize.pow(digits - 1);
    let number = lowest + random::below(9 * lowest);
    if in_chinese {
        format!("{}{}{number}", mood.1, animal.1)
    } else {
        format!("{} {} {number}", mood.0, animal.0)
    }
}
