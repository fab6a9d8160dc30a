//! Friendly nicknames for new guests and pupils, in their own language.

use match_core::Avatar;

use crate::base::fields::Nickname;
use crate::base::ids::UserId;
use crate::base::names::NameRules;
use crate::base::problem::{Code, Problem, Result};
use crate::base::random;
use crate::platform::db::{Db, Tx};
use crate::store::generated_users::{self, Looks};
use crate::store::users::{self, Role};

const TRIES: u32 = 40;
/// Any more would be taken for a phone number.
pub const MOST_DIGITS: u32 = 6;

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

/// A child who cannot read finds their account by its picture, so the two show the same animal.
const PUPILS_ANIMALS: &[(Avatar, (&str, &str))] = &[
    (Avatar::Bear, ("Bear", "小熊")),
    (Avatar::Cat, ("Cat", "小猫")),
    (Avatar::Fox, ("Fox", "狐狸")),
    (Avatar::Frog, ("Frog", "青蛙")),
    (Avatar::Koala, ("Koala", "考拉")),
    (Avatar::Panda, ("Panda", "熊猫")),
    (Avatar::Penguin, ("Penguin", "企鹅")),
    (Avatar::Rabbit, ("Rabbit", "兔子")),
];

/// Stores a guest under a name that is free, and has none of the site's blocked words.
pub async fn create_guest(tx: &mut Tx, rules: &NameRules, in_chinese: bool) -> Result<UserId> {
    for attempt in 0..TRIES {
        let animal = ANIMALS[random::below(ANIMALS.len())];
        let name = invent_name(animal, in_chinese, 2 + attempt);
        if rules.check(&name, false).is_ok() {
            match users::insert(tx, &Nickname::parse(&name)?, Role::Player).await {
                Err(problem) if problem.code == Code::NicknameTaken => {}
                inserted => return inserted,
            }
        }
    }
    Err(Problem::unavailable())
}

/// So many pupils' looks, with different names that are free just now and have no blocked word.
pub async fn free_looks(
    db: &Db,
    rules: &NameRules,
    in_chinese: bool,
    count: usize,
    fewest_digits: u32,
) -> Result<Vec<Looks>> {
    let mut found: Vec<Looks> = Vec::new();
    for attempt in 0..TRIES {
        // In turn, so that few in a class share a picture.
        let animals = PUPILS_ANIMALS.iter().cycle().skip(random::below(PUPILS_ANIMALS.len()));
        let mut invented: Vec<Looks> = Vec::new();
        for &(avatar, animal) in animals.take(count - found.len()) {
            // Children read these out, so they get longer only once short ones are scarce.
            let digits = fewest_digits + attempt / 3;
            let nickname = Nickname::parse(&invent_name(animal, in_chinese, digits))?;
            let is_like = |other: &Looks| other.nickname.skeleton == nickname.skeleton;
            if !found.iter().chain(&invented).any(is_like)
                && rules.check(&nickname.shown, false).is_ok()
            {
                invented.push(Looks { nickname, avatar });
            }
        }
        found.extend(generated_users::free_among(db, invented).await?);
        if found.len() == count {
            return Ok(found);
        }
    }
    Err(Problem::unavailable())
}

/// A nickname that ends in a number of `digits` digits. More digits make a clash less likely.
fn invent_name(animal: (&str, &str), in_chinese: bool, digits: u32) -> String {
    let (mood, digits) = (MOODS[random::below(MOODS.len())], digits.min(MOST_DIGITS));
    let lowest = 10_usize.pow(digits - 1);
    let number = lowest + random::below(9 * lowest);
    if in_chinese {
        format!("{}{}{number}", mood.1, animal.1)
    } else {
        format!("{} {} {number}", mood.0, animal.0)
    }
}
