//! Two bots of any game, on paired deals.

use std::fmt;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use game_core::{GameId, Level, Seat, Seed, Setup, Viewer};
use rayon::prelude::*;
use serde_json::Value;

use crate::player::{Budget, Player};
use crate::score::{GameResult, Score, percentile};
use crate::{Result, progress_bar, trial_rng};

#[derive(clap::Args)]
pub struct Options {
    /// Such as forest-ambush
    game: String,
    /// The bot whose score is reported: a level, `random` or `baseline`
    first: String,
    /// Its opponent, who takes all the other seats
    second: String,
    /// One of the game's options, such as rules=dusk
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// Rounded up, so that the first bot has every seat of every deal
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Time for a move
    #[arg(long, default_value_t = 100)]
    ms: u64,
    /// Nodes for a move instead of time, which makes a run repeatable
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
    /// Fixes the deals and the bots' tie-breaks
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub struct Report {
    title: String,
    score: Score,
    /// The nodes and time of each of the first bot's moves.
    moves: Vec<(u64, Duration)>,
}

struct Arena {
    setup: Setup,
    players: [Player; 2],
    budget: Budget,
    moves: Mutex<Vec<(u64, Duration)>>,
}

pub fn run(options: &Options) -> Result<Report> {
    let game = GameId::from_name(&options.game.trim().to_lowercase())
        .ok_or_else(|| format!("no game is called {:?}", options.game))?;
    let arena = Arena {
        setup: Setup::new(game, &game_options(&options.options)?)?,
        players: [Player::named(&options.first, game)?, Player::named(&options.second, game)?],
        budget: options
            .nodes
            .map_or(Budget::Time(Duration::from_millis(options.ms)), Budget::Nodes),
        moves: Mutex::default(),
    };
    if arena.players.contains(&Player::Level(Level::Hard)) {
        arena.setup.prepare();
    }
    let seats = game.info().seats;
    let deals = options.games.div_ceil(seats as u64);
    let progress = progress_bar(deals * seats as u64);
    let play_deal = |deal: u64| {
        let mut rng = trial_rng(options.seed, deal);
        let seed = Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)));
        let results = (0..seats).map(|seat| arena.play(&seed, seat, &mut rng));
        results.inspect(|_| progress.inc(1)).collect::<Result<Vec<GameResult>>>()
    };
    // One deal a task, so that no core is left with a long share at the end.
    let results =
        (0..deals as usize).into_par_iter().with_max_len(1).map(|deal| play_deal(deal as u64));
    let deals = results.collect::<Result<_>>()?;
    progress.finish_and_clear();
    Ok(Report {
        title: format!("{} against {} in {:?}", options.first, options.second, arena.setup),
        score: Score { deals },
        moves: arena.moves.into_inner().map_err(|error| error.to_string())?,
    })
}

fn game_options(given: &[String]) -> Result<Value> {
    let read = |option: &String| {
        let (name, value) = option.split_once('=').ok_or("write an option as NAME=VALUE")?;
        let value = value.trim().to_lowercase();
        Ok((name.trim().to_lowercase(), value.parse().unwrap_or(Value::String(value))))
    };
    given.iter().map(read).collect::<Result<_>>().map(Value::Object)
}

impl Arena {
    fn play(&self, seed: &Seed, first_seat: Seat, rng: &mut fastrand::Rng) -> Result<GameResult> {
        let mut table = self.setup.deal(seed, &[])?;
        let mut moves = Vec::new();
        while let Some(seat) = table.turn() {
            let view = table.view(Viewer::Seat(seat)).get().parse()?;
            let player = self.players[usize::from(seat != first_seat)];
            let started = Instant::now();
            let (action, nodes) =
                player.choose(&self.setup, seat, &view, self.budget, rng.u64(..))?;
            if seat == first_seat {
                moves.push((nodes, started.elapsed()));
            }
            table.play(&action)?;
        }
        self.moves.lock().map_err(|error| error.to_string())?.append(&mut moves);
        let winners = table.outcome().ok_or("a game stopped without a result")?.winners;
        Ok(match winners {
            _ if winners.is_empty() => GameResult::Drawn,
            _ if winners.contains(&first_seat) => GameResult::Won,
            _ => GameResult::Lost,
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut nodes, mut times): (Vec<u64>, Vec<Duration>) = self.moves.iter().copied().unzip();
        let (median, slowest) = (percentile(&mut nodes, 50), percentile(&mut times, 100));
        writeln!(f, "{}: {}", self.title, self.score)?;
        write!(f, "its {} moves: median {median} nodes, slowest {slowest:.1?}", nodes.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(first: &str, second: &str, seed: u64) -> Score {
        let [game, first, second] = ["forest-ambush", first, second].map(str::to_owned);
        let options = vec!["Rules = Dusk".to_owned()];
        let options =
            Options { game, first, second, options, games: 19, ms: 0, nodes: Some(500), seed };
        run(&options).unwrap().score
    }

    #[test]
    fn a_seeded_run_repeats_and_scores_the_first_bot() {
        let strong_first = score("normal", "random", 1);
        assert_eq!(strong_first.deals.len(), 10);
        assert!(strong_first.mean() > 0.85 && score("random", "baseline", 1).mean() < 0.15);
        assert_eq!(score("easy", "easy", 2), score("easy", "easy", 2));
        assert_ne!(score("easy", "easy", 2), score("easy", "easy", 3));
    }
}
