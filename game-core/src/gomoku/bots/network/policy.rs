//! The ratings of moves.
//!
//! A move is good for what it makes of the other points on its lines, so each empty point sends a
//! *message*, which is the clipped sum of a row for each of its windows. A move adds up the
//! messages along each of its lines. Its window on that line has a *gate*, which says how much each
//! channel of them matters, and a bias. The rating is how well the total matches the head's query.

use multiversion::multiversion;

use crate::gomoku::bots::board::{Board, Cell};
use crate::gomoku::bots::evaluator::RatedMove;
use crate::gomoku::bots::geometry::WITHIN_THREE_STEPS;
use crate::gomoku::bots::lines::WindowInfo;
use crate::gomoku::bots::point_set::PointSet;
use crate::gomoku::bots::scales::UNIT;
use crate::gomoku::bots::{Direction, Point, SIDE, Stone};

pub const CHANNELS: usize = 32;
/// A window is stored as its part of a message, its gate and its bias.
pub const ROW: usize = 3 * CHANNELS;
/// Those three are stored in so many parts. Finer ones would only make the file compress less.
pub const STORED_SCALES: [f32; 3] = [64.0, 256.0, 64.0];
pub const LARGEST_MESSAGE: f32 = 3.0;
pub const LARGEST_TOTAL: f32 = 8.0;
/// A move hears the points up to so many steps away.
pub const REACH: usize = 3;

// Products keep their high 16 bits, which one vector instruction yields. These scales make the most
// of those bits.
const MESSAGE_SCALE: f32 = 1024.0;
const GATE_SCALE: f32 = 8192.0;
const TOTAL_SCALE: f32 = MESSAGE_SCALE * GATE_SCALE / 65_536.0;
const TOTAL_SHIFT: u32 = 5;
const QUERY_SCALE: f32 = (UNIT << (16 - TOTAL_SHIFT)) as f32 / TOTAL_SCALE;

/// The messages are laid out with a border of zeros, so that a line needs no test for the edge.
const STRIDE: usize = SIDE as usize + REACH;
/// How far apart two neighbours are, by direction.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const BORDER: usize = REACH * (STRIDE + 1);
pub const PLACES: usize = SIDE as usize * STRIDE + 2 * BORDER;

#[inline(always)]
pub fn place_of(point: Point) -> usize {
    BORDER + point.row() as usize * STRIDE + point.column() as usize
}

/// On a whole cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Channels([i16; CHANNELS]);

/// Room for every point's message.
pub struct Messages(Vec<Channels>);

impl Default for Messages {
    fn default() -> Self {
        Self(vec![Channels([0; CHANNELS]); PLACES])
    }
}

/// What the head looks for in a move.
pub(super) struct Query([i16; CHANNELS]);

impl Query {
    #[inline(always)]
    pub fn new(wanted: &[f32; CHANNELS]) -> Self {
        Self(wanted.map(|it| (it * QUERY_SCALE) as i16))
    }
}

struct Line {
    gate: Channels,
    bias: Channels,
}

/// By window, for one colour to move.
pub(super) struct PolicyRows {
    messages: Vec<Channels>,
    lines: Vec<Line>,
}

impl PolicyRows {
    /// From a [`ROW`] for each window, with black to move.
    pub fn new(numbers: &[i16], windows: &[WindowInfo], mover: Stone) -> Self {
        let part = |window: usize, part: usize, scale: f32| {
            let window = if mover == Stone::Black { window } else { windows[window].swapped };
            let stored = &numbers[window * ROW + part * CHANNELS..];
            let factor = (scale / STORED_SCALES[part]) as i16;
            Channels(std::array::from_fn(|at| stored[at].saturating_mul(factor)))
        };
        let line = |it| Line { gate: part(it, 1, GATE_SCALE), bias: part(it, 2, TOTAL_SCALE) };
        Self {
            messages: (0..windows.len()).map(|window| part(window, 0, MESSAGE_SCALE)).collect(),
            lines: (0..windows.len()).map(line).collect(),
        }
    }
}

#[inline(always)]
fn of_windows<'a, T>(rows: &'a [T], cell: &Cell) -> [&'a T; 4] {
    let [across, up, rising, falling] = Direction::ALL;
    let row = |direction| &rows[cell.window(direction)];
    [row(across), row(up), row(rising), row(falling)]
}

#[inline(always)]
fn high_half(one: i16, other: i16) -> i16 {
    ((i32::from(one) * i32::from(other)) >> 16) as i16
}

// The loops over the channels are the outer ones, since the compiler vectorises only those well.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn rate(
    rows: &PolicyRows,
    query: &Query,
    board: &Board,
    moves: &mut [RatedMove],
    messages: &mut Messages,
) {
    let within_reach = |points, it: &RatedMove| points | WITHIN_THREE_STEPS[it.point.index()];
    let heard = moves.iter().fold(PointSet::EMPTY, within_reach);
    // A `for` loop over a set of points takes much longer.
    heard.without(board.empty_points()).for_each(|point| {
        messages.0[place_of(point)].0 = [0; CHANNELS];
    });
    (heard & board.empty_points()).for_each(|point| {
        let parts = of_windows(&rows.messages, board.cell(point));
        let mut message = [0; CHANNELS];
        for (at, channel) in message.iter_mut().enumerate() {
            let sum = parts.iter().fold(0, |sum: i16, part| sum.wrapping_add(part.0[at]));
            *channel = sum.clamp(0, (LARGEST_MESSAGE * MESSAGE_SCALE) as i16);
        }
        messages.0[place_of(point)].0 = message;
    });
    for RatedMove { point, rating } in moves {
        let around = messages.0[place_of(*point) - BORDER..].first_chunk();
        let lines = of_windows(&rows.lines, board.cell(*point));
        *rating = rating_of(around.expect("the border has room"), lines, query).into();
    }
}

/// The move's own place is in the middle of `around`.
#[inline(always)]
fn rating_of(around: &[Channels; 2 * BORDER + 1], lines: [&Line; 4], query: &Query) -> i16 {
    let mut matches = [0; CHANNELS];
    for (at, matched) in matches.iter_mut().enumerate() {
        let mut total: i16 = 0;
        for (line, step) in lines.iter().zip(STEPS) {
            let mut heard: i16 = 0;
            for steps in 1..REACH + 1 {
                heard = heard.wrapping_add(around[BORDER + steps * step].0[at]);
                heard = heard.wrapping_add(around[BORDER - steps * step].0[at]);
            }
            total = total.wrapping_add(high_half(heard, line.gate.0[at]));
            total = total.wrapping_add(line.bias.0[at]);
        }
        let total = total.clamp(0, (LARGEST_TOTAL * TOTAL_SCALE) as i16 - 1);
        *matched = high_half(total << TOTAL_SHIFT, query.0[at]);
    }
    matches.iter().fold(0, |sum, matched| matched.wrapping_add(sum))
}
