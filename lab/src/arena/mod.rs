//! Two bots of any game, on paired deals.

mod openings;
mod report;
mod seating;

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use game_core::{Level, Setup, Table};
use rayon::prelude::*;
use serde_json::Value;

use self::openings::Opening;
use self::report::MoveCosts;
pub use self::report::Report;
use self::seating::Seating;
use crate::fantasy_kill::decks::{Tiers, equal_decks};
use crate::game_flags::{game_named, setup_of};
use crate::player::{BotKind, Budget, Player};
use crate::score::{GameResult, Points, Score};
use crate::{Result, progress_bar, random_seed, trial_rng};

#[derive(clap::Args, Default)]
pub struct Options {
    /// Such as forest-ambush
    pub game: String,
    /// The bot whose score is reported: a level, a rung, a beginner, `random`, Forest Ambush's
    /// `baseline`, Dou Dizhu's `rule-of-thumb`, `always` or `never`, Gomoku's `tables`, or the path
    /// of a Gomocup engine
    pub first: String,
    /// Its opponent
    pub second: String,
    /// One of the game's options, such as rules=dusk
    #[arg(long = "option", value_name = "NAME=VALUE")]
    pub options: Vec<String>,
    /// Rounded up, so that each deal is played in every seating
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// Time for a move
    #[arg(long, default_value_t = 100)]
    pub ms: u64,
    /// Another time for the second bot, for an engine that leaves much of its turn unused
    #[arg(long, conflicts_with = "nodes")]
    pub second_ms: Option<u64>,
    /// A move that overruns its time by more than this loses the game
    #[arg(long, default_value_t = 1_000)]
    pub grace_ms: u64,
    /// Nodes for a move instead of time, which makes a run repeatable
    #[arg(long, conflicts_with = "ms")]
    pub nodes: Option<u64>,
    /// A JSON list of lists of actions to start from, each in turn
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// In Fantasy Kill, the tiers of each bot's own deck, such as `3 2` or `22222 11122`. Without
    /// it, two decks of the same tiers stay in their seats while the bots change places
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"])]
    pub tiers: Option<Vec<Tiers>>,
    /// Fixes the deals and the bots' tie-breaks
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

struct Arena {
    setup: Setup,
    bots: [(BotKind, Budget); 2],
    grace: Duration,
    costs: [Mutex<MoveCosts>; 2],
}

pub fn run(options: &Options) -> Result<Report> {
    let arena = Arena::new(options)?;
    let openings = options.openings.as_deref().map(openings::read).transpose()?;
    let seats = arena.setup.game().info().seats;
    let seatings = Seating::all(seats);
    let deals = options.games.div_ceil(seatings.len() as u64) as usize;
    let progress = progress_bar((deals * seatings.len()) as u64);
    let play_deal = |deal: usize| {
        let mut rng = trial_rng(options.seed, deal as u64);
        let seed = random_seed(&mut rng);
        let decks: Vec<Value> = match &options.tiers {
            Some(tiers) => tiers.iter().map(|tiers| tiers.deck(&mut rng)).collect(),
            None if arena.setup.deck_rule().is_some() => equal_decks(&mut rng).into(),
            None => Vec::new(),
        };
        let opening = openings.as_ref().map(|all| &all[deal % all.len()]);
        let results = seatings.iter().map(|&seating| {
            let owner = |seat| if options.tiers.is_some() { seating.bot_at(seat) } else { seat };
            let brought: Vec<Value> = (0..decks.len()).map(|it| decks[owner(it)].clone()).collect();
            arena.play(arena.setup.deal(&seed, &brought)?, opening, seating, &mut rng)
        });
        results.inspect(|_| progress.inc(1)).collect::<Result<(Vec<GameResult>, Vec<i64>)>>()
    };
    // One deal a task, so that no core is left with a long share at the end.
    let results = (0..deals).into_par_iter().with_max_len(1).map(play_deal);
    let (results, points): (Vec<Vec<GameResult>>, Vec<Vec<i64>>) =
        results.collect::<Result<_>>()?;
    progress.finish_and_clear();

    // Games from one opening are no more independent than those of one deal.
    let mut samples = vec![Vec::new(); openings.map_or(deals, |all| all.len().min(deals))];
    for (games, sample) in results.into_iter().zip((0..samples.len()).cycle()) {
        samples[sample].extend(games);
    }
    Ok(Report {
        names: [options.first.clone(), options.second.clone()],
        setting: format!("{:?}", arena.setup),
        score: Score { deals: samples },
        // With two seats, the points say little that the score does not.
        points: (seats > 2).then_some(Points { deals: points }),
        costs: arena.costs.map(|it| it.into_inner().unwrap_or_default()),
    })
}

impl Arena {
    fn new(options: &Options) -> Result<Self> {
        let game = game_named(&options.game)?;
        let setup = setup_of(game, &options.options)?;
        if options.tiers.is_some() && setup.deck_rule().is_none() {
            return Err(format!("{game} has no decks, so --tiers does not apply").into());
        }
        let budget =
            |ms| options.nodes.map_or(Budget::Time(Duration::from_millis(ms)), Budget::Nodes);
        let bots = [
            (BotKind::named(&options.first, game)?, budget(options.ms)),
            (
                BotKind::named(&options.second, game)?,
                budget(options.second_ms.unwrap_or(options.ms)),
            ),
        ];
        if bots.iter().any(|(kind, _)| *kind == BotKind::Level(Level::Hard)) {
            setup.prepare();
        }
        let grace = Duration::from_millis(options.grace_ms);
        Ok(Self { setup, bots, grace, costs: Default::default() })
    }

    fn play(
        &self,
        mut table: Table,
        opening: Option<&Opening>,
        seating: Seating,
        rng: &mut fastrand::Rng,
    ) -> Result<(GameResult, i64)> {
        for action in opening.into_iter().flatten() {
            table.play(action).map_err(|refusal| format!("{action:?} in an opening: {refusal}"))?;
        }
        let [first, second] =
            self.bots.each_ref().map(|(kind, budget)| Player::seat(kind, &self.setup, *budget));
        let mut players = [first?, second?];
        while let Some(seat) = table.turn() {
            let bot = seating.bot_at(seat);
            let started = Instant::now();
            let (action, nodes) = players[bot].choose(&table, seat, rng.u64(..))?;
            let time = started.elapsed();
            let mut costs = self.costs[bot].lock().map_err(|error| error.to_string())?;
            costs.moves.push((nodes, time));
            let overrun = match self.bots[bot].1 {
                Budget::Time(turn) => time.saturating_sub(turn),
                Budget::Nodes(_) => Duration::ZERO,
            };
            costs.late_moves += usize::from(!overrun.is_zero());
            if overrun > self.grace {
                costs.losses_on_time += 1;
                return Ok(([GameResult::Lost, GameResult::Won][bot], 0));
            }
            table.play(&action).map_err(|refusal| format!("a bot chose {action}: {refusal}"))?;
        }
        Ok(seating.result_for_first(&table.outcome().ok_or("a game stopped without a result")?))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Command;

    fn arena(arguments: &str) -> Result<Report> {
        match Command::parse_from(["lab", "arena"].into_iter().chain(arguments.split(' '))) {
            Command::Arena(options) => run(&options),
            _ => unreachable!(),
        }
    }

    fn score(first: &str, second: &str, seed: u64) -> Score {
        let setting = "--option Rules=Dusk --games 19 --nodes 500";
        arena(&format!("forest-ambush {first} {second} {setting} --seed {seed}")).unwrap().score
    }

    #[test]
    fn a_seeded_run_repeats_and_scores_the_first_bot() {
        let strong_first = score("normal", "random", 1);
        assert_eq!(strong_first.deals.len(), 10);
        assert!(strong_first.mean() > 0.85 && score("random", "baseline", 1).mean() < 0.15);
        assert_eq!(score("easy", "easy", 2), score("easy", "easy", 2));
        assert_ne!(score("easy", "easy", 2), score("easy", "easy", 3));
    }

    #[test]
    fn at_three_seats_equal_bots_score_a_half_and_no_points() {
        let report = arena("dou-dizhu easy easy --games 60 --nodes 1").unwrap();
        assert_eq!((report.score.deals.len(), report.score.mean()), (10, 0.5));
        assert_eq!(report.points.unwrap().to_string(), "+0.00 ± 0.00 points a game");
        assert!(arena("dou-dizhu normal random --games 60 --nodes 99").unwrap().score.mean() > 0.6);
    }

    #[test]
    fn with_tiers_each_bot_keeps_its_own_deck_in_either_seat() {
        let score = |tiers| {
            arena(&format!(
                "fantasy-kill normal normal --option chain=off --games 40 --tiers {tiers}"
            ))
        };
        let [stronger, weaker] = ["5 1", "11122 4"].map(|it| score(it).unwrap().score.mean());
        assert!(stronger > 0.8 && weaker < 0.2, "{stronger} {weaker}");
    }

    #[test]
    fn each_opening_is_played_with_both_colours_and_counts_as_one_sample() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let black_wins = r#"["b2", "a15", "c2", "c15", "d2", "e15", "E2"]"#;
        std::fs::write(&file, format!("\u{feff}[{black_wins}]\r\n")).unwrap();
        let openings = file.path().display();
        let report =
            arena(&format!("gomoku tables easy --games 4 --nodes 9 --openings {openings}"));
        let (won, lost) = (GameResult::Won, GameResult::Lost);
        assert_eq!(report.unwrap().score.deals, [[won, lost, won, lost]]);
    }

    #[test]
    fn a_move_that_overruns_the_grace_loses_on_time() {
        let report = arena("gomoku easy random --games 2 --ms 0 --second-ms 60000 --grace-ms 0");
        let Report { score, costs, .. } = report.unwrap();
        assert_eq!((score.mean(), costs.map(|it| it.losses_on_time)), (0.0, [2, 0]));
    }

    #[test]
    fn a_rival_that_is_missing_is_named() {
        let complaint = arena("gomoku easy ./nowhere/pbrain-x").err().unwrap().to_string();
        assert!(complaint.starts_with("./nowhere/pbrain-x does not start"), "{complaint}");
    }
}
