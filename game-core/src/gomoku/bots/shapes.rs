//! What a stone would make: a shape on each of its lines, and from the four shapes a threat.

use std::collections::HashMap;

use super::{Direction, Rule, Stone};

/// What a stone makes on one line, gaps included. Each is named for what one more stone can turn
/// it into: an open three becomes an open four, and a closed three only a four. A wide shape has
/// more ways to grow than an open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    /// Under renju, an overline or two fours on the one line.
    Foul,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// A shape for each direction, four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes(pub u16);

/// What a stone threatens on all its lines together, as far as the search treats it specially.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
// Two of these fill a cell out to sixteen bytes, which copy in one move.
#[repr(u16)]
pub enum Threat {
    #[default]
    None,
    /// It looks like a foul. Only the rules can tell, since a three may not be real.
    Suspect,
    DoubleThree,
    Four,
    /// A four, and on another line the makings of the next threat.
    FourPlus,
    FourThree,
    /// Two ways to five, from an open four or from two fours.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

impl Shape {
    pub const ALL: [Self; 13] = [
        Self::Dead,
        Self::Foul,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];
}

impl Shapes {
    pub fn all() -> impl Iterator<Item = Self> {
        let is_valid =
            |code: &u16| (0..4).all(|it| code >> (4 * it) & 15 < Shape::ALL.len() as u16);
        (0..=u16::MAX).filter(is_valid).map(Self)
    }

    pub fn on(self, direction: Direction) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction as u16) & 15)]
    }

    pub fn each(self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.on(direction))
    }
}

impl Threat {
    pub fn of(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let at_least = |least: Shape| shapes.iter().filter(|&&shape| shape >= least).count();
        let fours = at_least(Shape::Four);
        let threes = at_least(Shape::OpenThree) - fours;
        if shapes.contains(&Shape::Five) {
            Self::Five
        } else if has_fouls && (shapes.contains(&Shape::Foul) || fours >= 2 || threes >= 2) {
            Self::Suspect
        } else if shapes.contains(&Shape::OpenFour) || fours >= 2 {
            Self::OpenFour
        } else if fours == 1 && threes >= 1 {
            Self::FourThree
        } else if fours == 1 && at_least(Shape::OpenTwo) >= 2 {
            Self::FourPlus
        } else if fours == 1 {
            Self::Four
        } else if threes >= 2 {
            Self::DoubleThree
        } else {
            Self::None
        }
    }
}

/// [`Threat::of`], looked up two shapes at a time. A table for all four would crowd the cache.
pub struct ThreatTable {
    /// By the bits of two shapes, the number of that pair among those that threaten differently.
    pairs: [u8; 256],
    threats: [[Threat; 32]; 32],
}

impl ThreatTable {
    pub fn new(has_fouls: bool) -> Self {
        use Shape::{Dead, Five, Foul, Four, OpenFour, OpenThree, OpenTwo};
        // Each stands for the shapes from itself up to the next.
        const GRADES: [Shape; 7] = [Dead, Foul, OpenTwo, OpenThree, Four, OpenFour, Five];
        let grade = |bits: usize| match Shape::ALL.get(bits) {
            Some(&shape) if shape == Foul || shape >= OpenTwo => {
                GRADES.partition_point(|&grade| grade <= shape) - 1
            }
            _ => 0,
        };
        let pairs =
            std::array::from_fn(|bits| pair_number(grade(bits % 16), grade(bits / 16)) as u8);
        let mut threats = [[Threat::None; 32]; 32];
        for (first, (a, b)) in all_pairs(GRADES.len()).enumerate() {
            for (second, (c, d)) in all_pairs(GRADES.len()).enumerate() {
                threats[first][second] = Threat::of([a, b, c, d].map(|it| GRADES[it]), has_fouls);
            }
        }
        Self { pairs, threats }
    }

    #[inline]
    pub fn threat(&self, shapes: Shapes) -> Threat {
        let [first, second] = shapes.0.to_le_bytes().map(|bits| self.pairs[usize::from(bits)]);
        self.threats[usize::from(first) % 32][usize::from(second) % 32]
    }
}

/// Every pair of numbers below `count`, once for both of its orders.
pub fn all_pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|high| (0..=high).map(move |low| (high, low)))
}

/// Where a pair comes in [`all_pairs`].
pub fn pair_number(one: usize, other: usize) -> usize {
    let (low, high) = (one.min(other), one.max(other));
    high * (high + 1) / 2 + low
}

/// Eleven points of a line as one colour sees them, a bit each, with its new stone in the middle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LineSegment {
    pub own: u16,
    pub empty: u16,
}

impl LineSegment {
    pub const MIDDLE: u32 = 5;

    /// The unbroken row through the middle.
    fn run_length(self) -> u32 {
        let below = (self.own << (u16::BITS - Self::MIDDLE)).leading_ones();
        below + (self.own >> Self::MIDDLE).trailing_ones()
    }

    /// With one more stone, on each point that could be in a five with the middle.
    fn grown(self) -> impl Iterator<Item = Self> {
        let free = (1..2 * Self::MIDDLE).map(|at| 1 << at).filter(move |bit| self.empty & bit != 0);
        free.map(move |bit| Self { own: self.own | bit, empty: self.empty & !bit })
    }
}

/// Works out one colour's shapes from their definition, and remembers them.
pub struct ShapeClassifier {
    exactly_five: bool,
    has_fouls: bool,
    known: HashMap<LineSegment, Shape>,
}

impl ShapeClassifier {
    pub fn new(rule: Rule, stone: Stone) -> Self {
        let (exactly_five, has_fouls) = (rule.needs_exactly_five(stone), rule.has_fouls(stone));
        Self { exactly_five, has_fouls, known: HashMap::new() }
    }

    pub fn shape(&mut self, segment: LineSegment) -> Shape {
        if let Some(&shape) = self.known.get(&segment) {
            return shape;
        }
        let shape = match segment.run_length() {
            6.. if self.has_fouls => Shape::Foul,
            6.. if self.exactly_five => Shape::Dead,
            5.. => Shape::Five,
            _ => self.shape_short_of_five(segment),
        };
        self.known.insert(segment, shape);
        shape
    }

    fn shape_short_of_five(&mut self, segment: LineSegment) -> Shape {
        let next: Vec<Shape> = segment.grown().map(|grown| self.shape(grown)).collect();
        let ways_to = |least: Shape| next.iter().filter(|&&shape| shape >= least).count();
        match next.iter().max() {
            Some(Shape::Five) if ways_to(Shape::Five) == 1 => Shape::Four,
            Some(Shape::Five) if self.has_fouls && segment.run_length() < 4 => Shape::Foul,
            Some(Shape::Five) => Shape::OpenFour,
            Some(Shape::OpenFour) if ways_to(Shape::OpenFour) > 1 => Shape::WideThree,
            Some(Shape::OpenFour) => Shape::OpenThree,
            Some(Shape::Four) => Shape::ClosedThree,
            Some(Shape::WideThree) if ways_to(Shape::OpenThree) > 2 => Shape::WideTwo,
            Some(Shape::WideThree | Shape::OpenThree) => Shape::OpenTwo,
            Some(Shape::ClosedThree) => Shape::ClosedTwo,
            Some(Shape::WideTwo | Shape::OpenTwo) => Shape::OpenOne,
            Some(Shape::ClosedTwo) => Shape::ClosedOne,
            _ => Shape::Dead,
        }
    }
}
