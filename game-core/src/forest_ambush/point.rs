//! The 25 points, the lines between them, and the camps.

use std::fmt;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

const SIDE: u8 = 5;
pub const POINTS: usize = 25;

/// A point of the board, numbered from a1 = 0 along each row to e5 = 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(u8);

static NEIGHBOURS: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
    let around = |from: Point| Point::all().filter(|&to| from.touches(to)).collect();
    Point::all().map(around).collect()
});

static DISTANCES: LazyLock<[[u8; POINTS]; POINTS]> = LazyLock::new(shortest_paths);

impl Point {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [file @ b'a'..=b'e', row @ b'1'..=b'5'] => {
                Some(Self((row - b'1') * SIDE + file - b'a'))
            }
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    fn file(self) -> u8 {
        self.0 % SIDE
    }

    fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub fn is_camp(self) -> bool {
        matches!((self.file(), self.row()), (1 | 3, 1 | 3) | (2, 2))
    }

    /// Whether one line joins the two points. Diagonal lines run only to and from camps.
    pub fn touches(self, other: Self) -> bool {
        let across = self.file().abs_diff(other.file());
        let up = self.row().abs_diff(other.row());
        match (across, up) {
            (0, 1) | (1, 0) => true,
            (1, 1) => self.is_camp() || other.is_camp(),
            _ => false,
        }
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        NEIGHBOURS[self.index()].iter().copied()
    }

    /// How many lines apart the two points are on an empty board.
    pub fn distance(self, other: Self) -> u8 {
        DISTANCES[self.index()][other.index()]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.row() + 1)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Floyd–Warshall.
fn shortest_paths() -> [[u8; POINTS]; POINTS] {
    let mut distances = [[u8::MAX; POINTS]; POINTS];
    for from in Point::all() {
        distances[from.index()][from.index()] = 0;
        for to in from.neighbours() {
            distances[from.index()][to.index()] = 1;
        }
    }
    for via in 0..POINTS {
        for from in 0..POINTS {
            for to in 0..POINTS {
                let through = distances[from][via].saturating_add(distances[via][to]);
                distances[from][to] = distances[from][to].min(through);
            }
        }
    }
    distances
}
