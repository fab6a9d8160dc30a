//! The tests that every game takes. A game joins them by being in the registry.

mod appraisals;
mod fixtures;
mod ladder;
mod random_play;
mod transcripts;

use serde_json::json;

pub use self::fixtures::{Fixtures, GameUnderTest};
use crate::seed::SeededRng;
use crate::{GameId, Seed, Setup};

/// For each game, its defaults and then each other value of each option, with a name for the pair.
fn setups() -> Vec<(String, Setup)> {
    let mut setups = Vec::new();
    for &game in GameId::ALL {
        setups.push((game.to_string(), Setup::new(game, &json!({})).unwrap()));
        for option in game.info().options {
            for value in &option.values[1..] {
                let name = format!("{game}-{}-{value}", option.name).replace('"', "");
                // A value that needs another option is left to the game's own tests.
                if let Ok(setup) = Setup::new(game, &json!({option.name: value})) {
                    setups.push((name, setup));
                }
            }
        }
    }
    setups
}

fn random_seed(rng: &mut SeededRng) -> Seed {
    Seed::from_bytes(std::array::from_fn(|_| rng.below(256) as u8))
}

#[test]
fn every_game_survives_random_play() {
    for (_, setup) in setups() {
        (setup.game().under_test().check_random_play)(&setup);
    }
}
