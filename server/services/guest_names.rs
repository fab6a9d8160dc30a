//! Friendly nicknames for guests, in their own language.

use crate::base::random;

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

/// A nickname that ends in a number of `digits` digits. More digits make a clash less likely.
pub fn invent(in_chinese: bool, digits: u32) -> String {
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
