//! What a format's reader finds, before the rules have checked it.

use crate::gomoku::options::Rule;
use crate::gomoku::point::{Point, SIDE};
use crate::{Refusal, Seat};

#[derive(Default)]
pub struct Game {
    /// `None` if the text names none.
    pub rule: Option<Rule>,
    pub moves: Vec<Point>,
    pub players: [Option<String>; 2],
    pub winner: Option<Seat>,
}

/// SGF and PSQ count rows from the top. Both numbers here start at 0.
pub fn point_from_top(column: i32, row: i32) -> Result<Point, Refusal> {
    let point = Point::at(column, i32::from(SIDE) - 1 - row);
    point.ok_or(Refusal::new("off_board", "the board has 15 columns and 15 rows"))
}

pub fn row_from_top(point: Point) -> i32 {
    i32::from(SIDE) - 1 - point.row()
}

pub fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}

/// The rule in a label such as `Standard2`.
pub fn rule_in(label: &str) -> Option<Rule> {
    let label = label.to_ascii_lowercase();
    let is_named = |&rule: &Rule| label.contains(&rule_name(rule).to_ascii_lowercase());
    [Rule::Renju, Rule::Standard, Rule::Freestyle].into_iter().find(is_named)
}
