//! The search's board. Every empty point knows its patterns, and a stone updates only those on
//! its own four lines.

use super::geometry::{self, NEIGHBOURHOODS};
use super::lines::{ARM, Pattern, Patterns, WALL, bits_of};
use super::point_set::PointSet;
use super::shapes::{Shape, Shapes, THREATS, Threat};
use super::{Direction, Grid, Point, Rule, Stone};
use crate::gomoku::fouls::foul;
use crate::gomoku::point::SLOTS;

/// The patterns of an empty point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// Sixteen bits a direction.
    windows: u64,
    /// Black's [`Shapes`], and white's above them.
    shapes: u32,
    threats: [Threat; 2],
}

impl Cell {
    #[inline]
    pub fn window(&self, direction: Direction) -> usize {
        usize::from((self.windows >> (16 * direction as u32)) as u16)
    }

    #[inline]
    pub fn shapes(&self, stone: Stone) -> Shapes {
        Shapes((self.shapes >> (16 * stone as u32)) as u16)
    }

    #[inline]
    pub fn threat(&self, stone: Stone) -> Threat {
        self.threats[stone as usize]
    }

    #[inline]
    fn with_pattern(mut self, direction: Direction, pattern: Pattern) -> Self {
        let shift = 4 * direction as u32;
        self.windows &= !(0xffff << (4 * shift));
        self.windows |= u64::from(pattern.window()) << (4 * shift);
        self.shapes &= !(Pattern::SHAPE_BITS << shift);
        self.shapes |= pattern.shape_bits() << shift;
        self
    }

    #[inline]
    fn with_threats(mut self, patterns: &Patterns) -> Self {
        self.threats = Stone::BOTH.map(|stone| patterns.threat(stone, self.shapes(stone)));
        self
    }
}

/// An empty point whose line a stone has changed.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Cell,
    pub point: Point,
    pub direction: Direction,
}

/// What taking a stone back needs.
#[derive(Clone, Copy)]
struct Placed {
    point: Point,
    first_change: usize,
    near: PointSet,
    threats: [[PointSet; THREATS]; 2],
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    patterns: &'static Patterns,
    mover: Stone,
    grid: Grid,
    /// By direction and [`geometry::locate`], with [`ARM`] points of wall before the first point.
    lines: [[u64; geometry::LINES]; 4],
    /// An occupied point keeps the cell that it had when it was last empty.
    cells: [Cell; SLOTS],
    /// The empty points, by colour and threat.
    threats: [[PointSet; THREATS]; 2],
    empty: PointSet,
    near: PointSet,
    key: u64,
    placed: Vec<Placed>,
    changes: Vec<Change>,
}

impl Board {
    pub fn new(rule: Rule, grid: &Grid, mover: Stone) -> Self {
        let mut board = Self {
            rule,
            patterns: Patterns::of(rule),
            mover,
            grid: grid.clone(),
            lines: geometry::EMPTY_LINES,
            cells: [Cell::default(); SLOTS],
            threats: Default::default(),
            empty: grid.empty_points().collect(),
            near: PointSet::EMPTY,
            key: 0,
            placed: Vec::new(),
            changes: Vec::new(),
        };
        for (point, stone) in grid.stones() {
            board.toggle_stone(point, stone);
            board.near = board.near | NEIGHBOURHOODS[point.index()];
        }
        for point in board.empty {
            let add_line = |cell: Cell, direction| {
                let line = board.line_around(point, direction);
                cell.with_pattern(direction, board.patterns.pattern(line))
            };
            board.cells[point.index()] = Direction::ALL.into_iter().fold(Cell::default(), add_line);
            board.update_threats(point);
        }
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn mover(&self) -> Stone {
        self.mover
    }

    pub fn has_fouls(&self, stone: Stone) -> bool {
        self.rule.has_fouls(stone)
    }

    /// A hash of the stones. Within one search, their number says who is to move.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn empty_points(&self) -> PointSet {
        self.empty
    }

    /// The empty points that are close enough to a stone to be worth a thought.
    pub fn near_points(&self) -> PointSet {
        self.near & self.empty
    }

    #[inline]
    pub fn cell(&self, point: Point) -> &Cell {
        &self.cells[point.index()]
    }

    /// The points where `stone` would make exactly `threat`.
    #[inline]
    pub fn points_making(&self, stone: Stone, threat: Threat) -> PointSet {
        self.threats[stone as usize][threat as usize]
    }

    /// Whether the rules close the empty `point` to the mover.
    #[inline]
    pub fn is_forbidden(&mut self, point: Point) -> bool {
        self.cell(point).threat(self.mover) == Threat::Suspect
            && foul(&mut self.grid, point).is_some()
    }

    /// The latest stone placed here, and the cells that it changed.
    #[inline]
    pub fn latest(&self) -> (Point, &[Change]) {
        let placed = self.placed.last().expect("a stone has been placed");
        (placed.point, &self.changes[placed.first_change..])
    }

    /// The cell that `point` would have with `stone` so many steps along one of its lines.
    pub fn cell_if(&self, point: Point, direction: Direction, steps: i32, stone: Stone) -> Cell {
        let added = bits_of(stone) << (2 * (ARM as i32 + steps));
        let line = self.line_around(point, direction) | added;
        self.cell(point)
            .with_pattern(direction, self.patterns.pattern(line))
            .with_threats(self.patterns)
    }

    /// Puts the mover's stone on an empty point.
    /// The stones placed here, the latest first.
    #[inline]
    pub(super) fn latest_points(&self) -> impl Iterator<Item = Point> {
        self.placed.iter().rev().map(|placed| placed.point)
    }

    pub fn place(&mut self, point: Point) {
        self.placed.push(Placed {
            point,
            first_change: self.changes.len(),
            near: self.near,
            threats: self.threats,
        });
        self.grid[point] = Some(self.mover);
        self.empty.remove(point);
        self.near = self.near | NEIGHBOURHOODS[point.index()];
        self.unlist_threats(point);
        self.toggle_stone(point, self.mover);
        // Written out, so that each direction's steps and shifts are constants.
        let mut urgent: u64 = 0;
        self.update_line(point, Direction::Across, &mut urgent);
        self.update_line(point, Direction::Up, &mut urgent);
        self.update_line(point, Direction::Rising, &mut urgent);
        self.update_line(point, Direction::Falling, &mut urgent);
        while urgent != 0 {
            let from_end = urgent.trailing_zeros() as usize;
            urgent &= urgent - 1;
            self.update_threats(self.changes[self.changes.len() - 1 - from_end].point);
        }
        self.mover = self.mover.other();
    }

    /// Takes back the latest stone placed.
    pub fn take_back(&mut self) {
        let placed = self.placed.last().expect("a stone has been placed");
        let (point, first_change) = (placed.point, placed.first_change);
        (self.near, self.threats) = (placed.near, placed.threats);
        self.placed.truncate(self.placed.len() - 1);
        for Change { point, before, .. } in self.changes.drain(first_change..) {
            self.cells[point.index()] = before;
        }
        self.mover = self.mover.other();
        self.toggle_stone(point, self.mover);
        self.empty.insert(point);
        self.grid[point] = None;
    }

    /// Shifts a bit into `urgent` for each change, set if a threat may have changed. Acting on
    /// that here would make every point wait for a branch that the processor cannot predict.
    #[inline(always)]
    fn update_line(&mut self, point: Point, direction: Direction, urgent: &mut u64) {
        const LOW_BITS: u64 = u64::MAX / WALL;
        let (number, place) = geometry::locate(point, direction);
        let line = self.lines[direction as usize][number];
        // Only a rule that minds overlines looks at an arm's last point.
        let radius = if self.rule == Rule::Freestyle { ARM - 1 } else { ARM };
        let within_reach = ((1 << (4 * radius + 2)) - 1) << (2 * (place + ARM - radius));
        // Short of a foul, a threat takes an open three or better, and those have the high bit set.
        const { assert!(Shape::OpenThree as u8 == 8) };
        let threat_bits = if self.rule == Rule::Renju { u32::MAX } else { 0x8888_8888 };
        let mut empty = !(line | line >> 1) & LOW_BITS & within_reach;
        while empty != 0 {
            let other_place = empty.trailing_zeros() / 2 - ARM;
            empty &= empty - 1;
            let other = point.shifted(direction, other_place as i32 - place as i32);
            let before = *self.cell(other);
            self.changes.push(Change { before, point: other, direction });
            let after =
                before.with_pattern(direction, self.patterns.pattern(line >> (2 * other_place)));
            self.cells[other.index()] = after;
            *urgent = *urgent << 1 | u64::from((before.shapes | after.shapes) & threat_bits != 0);
        }
    }

    #[inline]
    fn update_threats(&mut self, point: Point) {
        self.unlist_threats(point);
        self.cells[point.index()] = self.cell(point).with_threats(self.patterns);
        for (sets, threat) in self.threats.iter_mut().zip(self.cells[point.index()].threats) {
            sets[threat as usize].insert(point);
        }
    }

    #[inline]
    fn unlist_threats(&mut self, point: Point) {
        for (sets, threat) in self.threats.iter_mut().zip(self.cells[point.index()].threats) {
            sets[threat as usize].remove(point);
        }
    }

    #[inline]
    fn toggle_stone(&mut self, point: Point, stone: Stone) {
        self.key ^= geometry::KEYS[stone as usize][point.index()];
        for direction in Direction::ALL {
            let (number, place) = geometry::locate(point, direction);
            self.lines[direction as usize][number] ^= bits_of(stone) << (2 * (place + ARM));
        }
    }

    /// The line through `point`, from [`ARM`] points before it.
    #[inline]
    fn line_around(&self, point: Point, direction: Direction) -> u64 {
        let (number, place) = geometry::locate(point, direction);
        self.lines[direction as usize][number] >> (2 * place)
    }
}
