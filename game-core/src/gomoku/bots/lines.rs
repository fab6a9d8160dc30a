//! The line-pattern tables: from the points on either side of an empty point to its patterns.
//!
//! A line is a word with two bits a point. Each side of a point is looked up as an *arm*, which
//! drops what lies behind blockers, and the pair of arms gives the pattern. Two small tables stay
//! in the processor's cache, where one for the whole line would not.

use std::collections::BinaryHeap;
use std::sync::LazyLock;

use super::shapes::{
    LineSegment, Shape, ShapeClassifier, Shapes, Threat, ThreatTable, all_pairs, pair_number,
};
use super::{Rule, Stone};

/// The two bits of a point beyond the edge. Those of an empty point are 0.
pub const WALL: u64 = 3;
/// The points of an arm: four that can share a five, and one more that can make it an overline.
pub const ARM: u32 = 5;
const ARM_CODES: usize = 1 << (2 * ARM);
/// Rounded up from the 89 that there are.
const MOST_ARMS: usize = 128;
/// The arms that differ within four points.
const SHORT_ARMS: usize = 57;
/// A *window* is a pair of short arms, in either order. The network has a row for each.
pub const WINDOWS: usize = SHORT_ARMS * (SHORT_ARMS + 1) / 2;

pub fn bits_of(stone: Stone) -> u64 {
    stone as u64 + 1
}

/// What one line through an empty point holds: black's shape in bits 0 to 3, white's in bits 16 to
/// 19, and the window above that.
#[derive(Clone, Copy, Default)]
pub struct Pattern(u32);

impl Pattern {
    pub const SHAPE_BITS: u32 = 0x000f_000f;

    pub fn shape_bits(self) -> u32 {
        self.0 & Self::SHAPE_BITS
    }

    pub fn window(self) -> u32 {
        self.0 >> 20
    }
}

/// The tables of one rule.
pub struct Patterns {
    /// The arms before and after a point, by their bits.
    arms: [[u8; ARM_CODES]; 2],
    pairs: Box<[Pattern; MOST_ARMS * MOST_ARMS]>,
    threats: [ThreatTable; 2],
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [LazyLock<Patterns>; 3] = [
            LazyLock::new(|| Patterns::new(Rule::Freestyle)),
            LazyLock::new(|| Patterns::new(Rule::Standard)),
            LazyLock::new(|| Patterns::new(Rule::Renju)),
        ];
        &TABLES[rule as usize]
    }

    /// The pattern at the point that is [`ARM`] points from the low end of `line`.
    #[inline]
    pub fn pattern(&self, line: u64) -> Pattern {
        let before = usize::from(self.arms[0][line as usize % ARM_CODES]);
        let after = usize::from(self.arms[1][(line >> (2 * ARM + 2)) as usize % ARM_CODES]);
        self.pairs[(before * MOST_ARMS + after) % self.pairs.len()]
    }

    #[inline]
    pub fn threat(&self, stone: Stone, shapes: Shapes) -> Threat {
        self.threats[stone as usize].threat(shapes)
    }

    fn new(rule: Rule) -> Self {
        let length = if rule == Rule::Freestyle { ARM - 1 } else { ARM };
        let (distinct, short) = (Arm::distinct(length), Arm::distinct(ARM - 1));
        let number = |arm: Arm| arm.number_among(&distinct) as u8;
        let before = std::array::from_fn(|bits| number(Arm::new(reversed(bits), length)));
        let after = std::array::from_fn(|bits| number(Arm::new(bits, length)));

        let mut classifiers = Stone::BOTH.map(|stone| ShapeClassifier::new(rule, stone));
        let mut pairs = Box::new([Pattern::default(); MOST_ARMS * MOST_ARMS]);
        for (first, &before) in distinct.iter().enumerate() {
            for (second, &after) in distinct.iter().enumerate() {
                let [black, white] = shapes_between(&mut classifiers, before, after);
                let window = window_between(&short, before.shortened(), after.shortened());
                let bits = (window as u32) << 20 | (white as u32) << 16 | black as u32;
                pairs[first * MOST_ARMS + second] = Pattern(bits);
            }
        }
        let threats = Stone::BOTH.map(|stone| ThreatTable::new(rule.has_fouls(stone)));
        Self { arms: [before, after], pairs, threats }
    }
}

/// What the network and its trainer need to know of a window.
#[derive(Clone, Copy)]
pub struct WindowInfo {
    /// The same window with the colours exchanged.
    pub swapped: usize,
    /// Black's and white's, under the freestyle rule.
    pub shapes: [Shape; 2],
}

/// Every window, by its number.
pub fn windows() -> Vec<WindowInfo> {
    let short = Arm::distinct(ARM - 1);
    let mut classifiers = Stone::BOTH.map(|stone| ShapeClassifier::new(Rule::Freestyle, stone));
    let describe = |(high, low): (usize, usize)| WindowInfo {
        swapped: window_between(&short, short[high].swapped(), short[low].swapped()),
        shapes: shapes_between(&mut classifiers, short[high], short[low]),
    };
    all_pairs(SHORT_ARMS).map(describe).collect()
}

fn window_between(short_arms: &[Arm], one: Arm, other: Arm) -> usize {
    pair_number(one.number_among(short_arms), other.number_among(short_arms))
}

fn shapes_between(classifiers: &mut [ShapeClassifier; 2], before: Arm, after: Arm) -> [Shape; 2] {
    let join = |before: u8, after: u8| {
        u16::from(before.reverse_bits() >> (u8::BITS - ARM)) | u16::from(after) << (ARM + 1)
    };
    [0, 1].map(|colour| {
        let (before, after) = (before.0[colour], after.0[colour]);
        let own = join(before.own, after.own) | 1 << LineSegment::MIDDLE;
        classifiers[colour].shape(LineSegment { own, empty: join(before.empty, after.empty) })
    })
}

fn reversed(arm_bits: usize) -> usize {
    (0..ARM).fold(0, |reversed, step| reversed << 2 | arm_bits >> (2 * step) & 3)
}

/// One side of a point, as black and as white see it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arm([ArmPoints; 2]);

/// The points of an arm up to the first that blocks a colour, a bit each, the nearest lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct ArmPoints {
    own: u8,
    empty: u8,
}

impl Arm {
    fn new(bits: usize, length: u32) -> Self {
        Self(Stone::BOTH.map(|stone| {
            let mut points = ArmPoints::default();
            for step in 0..length {
                match bits as u64 >> (2 * step) & 3 {
                    // The last point matters only if it is the colour's own.
                    0 if step < ARM - 1 => points.empty |= 1 << step,
                    point if point == bits_of(stone) => points.own |= 1 << step,
                    _ => break,
                }
            }
            points
        }))
    }

    /// Sorted. The order numbers the network's rows, so a change needs a new network.
    fn distinct(length: u32) -> Vec<Self> {
        let arms: BinaryHeap<Self> = (0..ARM_CODES).map(|bits| Self::new(bits, length)).collect();
        let mut arms = arms.into_sorted_vec();
        arms.dedup();
        arms
    }

    fn number_among(self, distinct: &[Self]) -> usize {
        distinct.binary_search(&self).expect("every arm is listed")
    }

    fn shortened(self) -> Self {
        Self(self.0.map(|points| ArmPoints { own: points.own & !(1 << (ARM - 1)), ..points }))
    }

    fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}
