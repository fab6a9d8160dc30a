//! How each card does among its own tier, under perfect play.

use game_core::GameId;
use game_core::cards::{self, Card, DECK_SIZE};
use rayon::prelude::*;

use super::decks::Tiers;
use super::solve;
use crate::game_flags::setup_of;
use crate::{Result, progress_bar, random_seed, trial_rng};

#[derive(clap::Args)]
pub struct Options {
    /// One of the game's options, such as same=true
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// Deals for each tier
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u64).range(1..))]
    deals: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A deck, and 1 if it wins, a half if it draws, or 0.
type DeckResult = (Vec<Card>, f64);

pub fn run(options: &Options) -> Result<String> {
    let setup = setup_of(GameId::FantasyKill, &options.options)?;
    let progress = progress_bar(5 * options.deals);
    let play = |trial: u64| -> Result<[DeckResult; 2]> {
        let mut rng = trial_rng(options.seed, trial);
        let tiers = Tiers([1 + (trial % 5) as u8; DECK_SIZE]);
        let decks = [tiers.deck(&mut rng), tiers.deck(&mut rng)];
        let (starter, margin, _) = solve(&setup, &setup.deal(&random_seed(&mut rng), &decks)?)?;
        let score = f64::from(1 + margin.signum()) / 2.0;
        let deck = |seat: usize| serde_json::from_value(decks[seat].clone());
        progress.inc(1);
        Ok([(deck(starter)?, score), (deck(1 - starter)?, 1.0 - score)])
    };
    let deals: Vec<[DeckResult; 2]> =
        (0..5 * options.deals).into_par_iter().map(play).collect::<Result<_>>()?;
    progress.finish_and_clear();

    let starters = percent(deals.iter().map(|[starter, _]| starter));
    let mut report = format!("{setup:?}\nwhoever starts: {starters:.1}%\n");
    for listing in cards::catalogue() {
        let card = &listing.card;
        let with_card = |order: usize| {
            percent(deals.iter().map(|deal| &deal[order]).filter(|(deck, _)| deck.contains(card)))
        };
        // The two orders count alike, however often the card happened to start.
        let score = (with_card(0) + with_card(1)) / 2.0;
        report +=
            &format!("tier {} {:18} {:2?} {score:.1}%\n", listing.tier, card.id, card.edges());
    }
    Ok(report)
}

fn percent<'a>(results: impl Iterator<Item = &'a DeckResult>) -> f64 {
    let scores: Vec<f64> = results.map(|&(_, score)| score).collect();
    100.0 * scores.iter().sum::<f64>() / scores.len() as f64
}
