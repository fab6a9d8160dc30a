//! The bot's best few moves, their chances and its line. Each seat is judged by its own view.

use game_core::gomoku_engine::Point;
use game_core::{Effort, GameId, Level, Seat, Sight, Table};
use serde::Serialize;

use crate::bots::check_weights;
use crate::frame::{Frame, Last};
use crate::refusal::Result;
use crate::study::Start;

const MOVES_SHOWN: usize = 3;
const LINE_LENGTH: u64 = 6;
/// A whole search is divided by this for each candidate, to pick those that get a whole one.
const CANDIDATE_DIVISOR: u64 = 50;
/// And by this for each move of the line.
const LINE_DIVISOR: u64 = 5;
/// With more legal moves than this, only those that the quicker bots choose are candidates.
const MOST_CANDIDATES: usize = 40;
/// Fantasy Kill's chances come from solving the game, which is slow on an emptier grid.
const MOST_SOLVED_CANDIDATES: usize = 24;
const QUICK_CHOICES: u64 = 6;

#[derive(Default, Serialize)]
pub struct Analysis {
    seat: Option<Seat>,
    best: Vec<Rated>,
    line: Vec<Frame>,
}

#[derive(Serialize)]
struct Rated {
    action: String,
    /// The seat's expected score, from 0 to 1.
    chance: f32,
}

/// The work is fixed in nodes. On a device that is too slow for it, `is_time_up` cuts the line short
/// first, and then the list.
pub fn analyse(start: &Start, moves: &[String], is_time_up: &dyn Fn() -> bool) -> Result<Analysis> {
    check_weights(start.game, Level::Hard)?;
    let (table, _) = start.table_after(moves)?;
    let Some(seat) = table.turn() else {
        return Ok(Analysis::default());
    };
    let analyst = Analyst { game: start.game, is_time_up };
    let best = analyst.best_moves(&table.sight(seat))?;
    let line = analyst.line(table, seat, best.first().map(|it| it.action.clone()))?;
    Ok(Analysis { seat: Some(seat), best, line })
}

struct Analyst<'a> {
    game: GameId,
    is_time_up: &'a dyn Fn() -> bool,
}

impl Analyst<'_> {
    fn best_moves(&self, sight: &Sight) -> Result<Vec<Rated>> {
        let search = self.effort(1);
        let Some(choice) = sight.choose(Level::Hard, &search) else {
            return Ok(Vec::new());
        };
        let mut best = self.rate(sight, vec![choice.action.clone()], &search)?;
        let mut others = self.candidates(sight, &choice.action);
        others.retain(|action| *action != choice.action);
        if others.len() >= MOVES_SHOWN {
            let ranked = self.rate(sight, others, &self.effort(CANDIDATE_DIVISOR))?;
            others = ranked.into_iter().take(MOVES_SHOWN - 1).map(|it| it.action).collect();
        }
        for rated in self.rate(sight, others, &search)? {
            // A search that the clock cut short is not to be set beside a whole one.
            if !(self.is_time_up)() {
                insert_by_chance(&mut best, rated);
            }
        }
        Ok(best)
    }

    /// The best first. Those after the first are left out once the time is up.
    fn rate(&self, sight: &Sight, actions: Vec<String>, effort: &Effort<'_>) -> Result<Vec<Rated>> {
        let mut rated = Vec::new();
        for action in actions {
            if rated.is_empty() || !(self.is_time_up)() {
                let chance = sight.chance(&action, effort)?;
                insert_by_chance(&mut rated, Rated { action, chance });
            }
        }
        Ok(rated)
    }

    fn candidates(&self, sight: &Sight, choice: &str) -> Vec<String> {
        let mut actions = sight.legal();
        let most =
            if self.game == GameId::FantasyKill { MOST_SOLVED_CANDIDATES } else { MOST_CANDIDATES };
        if actions.len() > most {
            let quick = (0..QUICK_CHOICES).flat_map(|seed| {
                [Level::Normal, Level::Easy].map(|level| sight.choose(level, &Effort::new(seed)))
            });
            let mut chosen: Vec<String> = quick.flatten().map(|it| it.action).collect();
            if self.game == GameId::FantasyKill {
                chosen.retain(|action| action != choice);
                chosen.truncate(MOVES_SHOWN + 1);
            }
            actions.retain(|action| chosen.contains(action) || are_near(action, choice));
        }
        actions
    }

    fn line(&self, mut table: Table, seat: Seat, mut next: Option<String>) -> Result<Vec<Frame>> {
        let mut frames = Vec::new();
        while let Some(action) = next {
            let last = Last::by_bot(table.play(&action)?);
            frames.push(Frame::shown(&table, seat, Some(last)));
            let goes_on = (frames.len() as u64) < LINE_LENGTH && !(self.is_time_up)();
            let sight = table.turn().filter(|_| goes_on).map(|mover| table.sight(mover));
            let choice = sight.and_then(|it| it.choose(Level::Hard, &self.effort(LINE_DIVISOR)));
            next = choice.map(|it| it.action);
        }
        Ok(frames)
    }

    /// A share of a whole search, which takes about as long in every game.
    fn effort(&self, divisor: u64) -> Effort<'_> {
        let nodes = match self.game {
            GameId::Gomoku => 15_000,
            GameId::DouDizhu => 3_000,
            GameId::FantasyKill => 200_000,
            _ => 60_000,
        };
        let mut effort = Effort::new(0);
        (effort.nodes, effort.stop) = (nodes / divisor, self.is_time_up);
        effort
    }
}

/// Among equals, the earlier stays ahead.
fn insert_by_chance(list: &mut Vec<Rated>, rated: Rated) {
    list.insert(list.partition_point(|it| it.chance >= rated.chance), rated);
}

/// Whether both actions are points of Gomoku, within two steps of each other.
fn are_near(one: &str, other: &str) -> bool {
    matches!((one.parse::<Point>(), other.parse()), (Ok(one), Ok(other)) if one.distance(other) <= 2)
}
