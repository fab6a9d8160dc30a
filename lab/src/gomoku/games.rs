//! Files of self-play games, and the examples that they yield. A file has a game on each line.

use std::path::Path;
use std::sync::Arc;

use game_core::gomoku_engine::scales::{PROVEN, expected_score};
use game_core::gomoku_engine::{Board, Grid, Point, Rule, Stone};
use serde::{Deserialize, Serialize};

use crate::Result;

/// How much of a position's target comes from the target of the next, and not from its own search.
const HINDSIGHT: f32 = 0.75;

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub rule: Rule,
    pub moves: Vec<String>,
    /// For each search: the stones on the board, the value to the mover, and the best move.
    pub searches: Vec<(usize, i32, String)>,
    /// The score of the colour that is to move at the end.
    pub last_score: f32,
}

/// A position, with what the search and the rest of the game say of it.
pub struct Example {
    rule: Rule,
    game: Arc<[Point]>,
    stones: usize,
    /// The mover's expected score.
    pub score: f32,
    /// `None` if every move loses.
    pub best: Option<Point>,
}

impl Example {
    pub fn board(&self) -> Board {
        board_after(self.rule, &self.game[..self.stones])
    }
}

pub fn board_after(rule: Rule, moves: &[Point]) -> Board {
    Board::new(rule, &Grid::after(moves), Stone::after(moves.len()))
}

impl Game {
    /// Blends each search's score with what followed, from the last position back.
    pub fn examples(&self) -> Result<Vec<Example>> {
        let game =
            self.moves.iter().map(|name| Ok(name.parse()?)).collect::<Result<Arc<[Point]>>>()?;
        let (mut later_score, mut later_stones) = (self.last_score, game.len());
        let mut examples = Vec::new();
        for &(stones, value, ref best) in self.searches.iter().rev() {
            if stones >= later_stones {
                return Err("the searches do not follow the moves".into());
            }
            let (best, mut score): (Point, f32) = (best.parse()?, expected_score(value));
            if game[stones] == best && value.abs() < PROVEN {
                let is_same_mover = (later_stones - stones).is_multiple_of(2);
                let hindsight = if is_same_mover { later_score } else { 1.0 - later_score };
                score += HINDSIGHT * (hindsight - score);
            }
            (later_score, later_stones) = (score, stones);
            let best = (value > -PROVEN).then_some(best);
            examples.push(Example { rule: self.rule, game: game.clone(), stones, score, best });
        }
        Ok(examples)
    }
}

pub fn read_examples(path: &Path) -> Result<Vec<Example>> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let mut examples = Vec::new();
    for (number, game) in (1..).zip(serde_json::Deserializer::from_str(&text).into_iter::<Game>()) {
        let found = game.map_err(Into::into).and_then(|game| game.examples());
        examples.extend(found.map_err(|why| format!("{}, game {number}: {why}", path.display()))?);
    }
    Ok(examples)
}

#[cfg(test)]
mod tests {
    use game_core::gomoku_engine::scales::FIVE;

    use super::*;

    #[test]
    fn hindsight_flows_back_through_best_moves_only_and_leaves_proofs_alone() {
        let moves = ["a1", "a2", "a3", "a4", "a5", "a6", "a7"].map(String::from).to_vec();
        let searches = [(2, FIVE, "a3"), (3, 0, "h8"), (4, 0, "a5"), (5, 0, "a6")];
        let searches = searches.map(|(stones, value, best)| (stones, value, best.into())).to_vec();
        let game = Game { rule: Rule::Freestyle, moves, searches, last_score: 1.0 };
        let scores: Vec<f32> = game.examples().unwrap().iter().map(|it| it.score).collect();
        assert_eq!(scores, [0.875, 0.21875, 0.5, 1.0]);
    }
}
