//! Measures a game's ladder: each beginner against the first rung, and each rung against the one
//! below.

use std::fmt::Write;
use std::ops::RangeInclusive;

use game_core::GameId;

use crate::arena::Report;
use crate::game_flags::game_named;
use crate::score::GameResult;
use crate::{Result, arena, beginners};

#[derive(clap::Args)]
pub struct Options {
    /// Such as forest-ambush. Without it, every game is measured
    game: Option<String>,
    /// One of the game's options, such as rules=dusk
    #[arg(long = "option", value_name = "NAME=VALUE", requires = "game")]
    options: Vec<String>,
    /// For each row
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Only the rows of these rungs, such as 11,12. Those of rung 1 are the beginners'
    #[arg(long, value_delimiter = ',', requires = "game")]
    rungs: Vec<usize>,
    /// Fixes the deals and the bots' tie-breaks
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Two bots, and what the first must score.
struct Pairing {
    first: &'static str,
    second: &'static str,
    band: RangeInclusive<f64>,
}

/// A table in Markdown for each game. If a score is outside its band, that is an error.
pub fn run(options: &Options) -> Result<String> {
    let games = match &options.game {
        Some(name) => vec![game_named(name)?],
        None => GameId::ALL.to_vec(),
    };
    let (mut tables, mut misses) = (String::new(), Vec::new());
    for game in games {
        writeln!(tables, "{game}\n")?;
        writeln!(tables, "| bot | against | score (95% interval) | won, drawn, lost |")?;
        writeln!(tables, "|---|---|---|---|")?;
        for pairing in pairings(game, &options.rungs)? {
            let report = pairing.play(game, options)?;
            writeln!(tables, "{}", row(&report))?;
            if !pairing.band.contains(&report.score.mean()) {
                misses.push(format!("{game}'s {} against {}", pairing.first, pairing.second));
            }
        }
        writeln!(tables)?;
    }
    if !misses.is_empty() {
        return Err(
            format!("outside its band: {}\n\n{}", misses.join(", "), tables.trim_end()).into()
        );
    }
    Ok(tables)
}

fn pairings(game: GameId, only: &[usize]) -> Result<Vec<Pairing>> {
    let ladder = game.info().ladder;
    if let Some(rung) = only.iter().find(|rung| !(1..=ladder.len()).contains(rung)) {
        return Err(format!("{game} has the rungs 1 to {}, and no {rung}", ladder.len()).into());
    }
    // In Dou Dizhu, luck leaves less room between two players.
    let (beginners_band, step_band) =
        if game == GameId::DouDizhu { (0.6..=1.0, 0.53..=0.65) } else { (0.75..=1.0, 0.6..=0.85) };
    let mut pairings = Vec::new();
    for rung in (1..=ladder.len()).filter(|rung| only.is_empty() || only.contains(rung)) {
        let name = ladder[rung - 1].name();
        if rung == 1 {
            pairings.extend(beginners::of(game).iter().map(|beginner| Pairing {
                first: beginner.name,
                second: name,
                band: beginners_band.clone(),
            }));
        } else {
            let second = ladder[rung - 2].name();
            pairings.push(Pairing { first: name, second, band: step_band.clone() });
        }
    }
    Ok(pairings)
}

impl Pairing {
    fn play(&self, game: GameId, options: &Options) -> Result<Report> {
        arena::run(&arena::Options {
            game: game.to_string(),
            first: self.first.into(),
            second: self.second.into(),
            options: options.options.clone(),
            games: options.games,
            // Rungs and beginners ignore the number. Giving one turns the clock off.
            nodes: Some(0),
            seed: options.seed,
            ..Default::default()
        })
    }
}

fn row(Report { names: [first, second], score, .. }: &Report) -> String {
    let (low, high) = score.interval();
    let [mean, low, high] = [score.mean(), low, high].map(|share| share * 100.0);
    let [won, drawn, lost] =
        [GameResult::Won, GameResult::Drawn, GameResult::Lost].map(|it| score.count(it));
    format!(
        "| `{first}` | `{second}` | {mean:.1}% ({low:.1} to {high:.1}) | {won}, {drawn}, {lost} |"
    )
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Command;

    fn ladder(arguments: &str) -> Result<String> {
        match Command::parse_from(["lab", "ladder"].into_iter().chain(arguments.split(' '))) {
            Command::Ladder(options) => run(&options),
            _ => unreachable!(),
        }
    }

    #[test]
    fn in_every_game_the_beginners_beat_the_first_rung_and_so_does_the_second() {
        for game in GameId::ALL {
            let table = ladder(&format!("{game} --rungs 1,2 --games 300")).unwrap();
            assert_eq!(table.matches("| `rung1` |").count(), beginners::of(*game).len() + 1);
        }
    }

    #[test]
    fn a_score_outside_its_band_is_an_error_that_names_the_row() {
        // One deal in Dou Dizhu is six games, and no number of sixths is within the band.
        let complaint = ladder("dou-dizhu --rungs 2 --games 6").unwrap_err().to_string();
        assert!(
            complaint.starts_with("outside its band: dou-dizhu's rung2 against"),
            "{complaint}"
        );
    }

    #[test]
    fn a_rung_that_the_game_lacks_is_named() {
        let complaint = ladder("Dou-Dizhu --rungs 8").unwrap_err().to_string();
        assert_eq!(complaint, "dou-dizhu has the rungs 1 to 7, and no 8");
    }
}
