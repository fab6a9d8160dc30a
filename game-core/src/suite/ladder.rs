//! What every rung promises, in every game and under every option.

use std::cell::Cell;

use serde_json::{Value, json};

use super::{random_seed, setups};
use crate::seed::SeededRng;
use crate::{Effort, GameId, Level, Setup, Sight, Table};

fn deal(setup: &Setup, rng: &mut SeededRng) -> Table {
    let game = setup.game();
    let bring = |_| (game.under_test().sample_brought)(rng);
    let brought: Vec<Value> = (0..game.info().seats).map(bring).collect();
    setup.deal(&random_seed(rng), &brought).unwrap()
}

/// What the seat to act sees at each of the first turns of a game between low rungs.
fn early_sights(game: GameId, turns: u64) -> Vec<Sight> {
    let mut table = deal(&Setup::new(game, &json!({})).unwrap(), &mut SeededRng::from_number(1));
    let play = |seed| {
        let sight = table.sight(table.turn().unwrap());
        table.play(&sight.choose(Level::Rung4, &Effort::new(seed)).unwrap().action).unwrap();
        sight
    };
    (0..turns).map(play).collect()
}

fn games_with_ladders() -> impl Iterator<Item = (GameId, &'static [Level])> {
    let ladders = GameId::ALL.iter().map(|&game| (game, game.info().ladder));
    ladders.filter(|(_, ladder)| !ladder.is_empty())
}

#[test]
fn rungs_are_numbered_from_one_and_known_by_name() {
    for (_, ladder) in games_with_ladders() {
        for (number, &level) in (1..).zip(ladder) {
            let name = format!("rung{number}");
            assert_eq!((level.rung(), level.name()), (Some(number), &*name));
            assert_eq!((Level::from_name(&name), json!(level)), (Some(level), json!(name)));
        }
    }
    assert_eq!((Level::Hard.rung(), Level::from_name("rung13")), (None, None));
}

#[test]
fn the_rungs_play_whole_games_legally_under_every_option() {
    for (name, setup) in setups() {
        let mut rng = SeededRng::from_number(1);
        let ladder = setup.game().info().ladder;
        for &level in ladder {
            let mut table = deal(&setup, &mut rng);
            while let Some(seat) = table.turn() {
                // Only the top rung obeys this, and it would take long otherwise.
                let effort = Effort { stop: &|| true, ..Effort::new(rng.below(1 << 30) as u64) };
                let action = table.sight(seat).choose(level, &effort).unwrap().action;
                assert!(table.play(&action).is_ok(), "{level:?} chose {action} in {name}");
            }
            assert_eq!(table.sight(0).choose(level, &Effort::new(1)), None, "{level:?} in {name}");
        }
    }
}

#[test]
fn a_rung_takes_only_the_seed_from_its_effort_and_only_the_top_one_can_be_stopped() {
    for (game, ladder) in games_with_ladders() {
        let sights = early_sights(game, 6);
        for level in ladder {
            let was_polled = Cell::new(false);
            let poll = || {
                was_polled.set(true);
                false
            };
            let starved = Effort { nodes: 0, stop: &poll, ..Effort::new(1) };
            let unbounded = Effort { nodes: u64::MAX, use_prepared: true, ..Effort::new(1) };
            for sight in &sights {
                let answers =
                    |effort| (sight.choose(*level, effort), sight.accepts_draw(*level, effort));
                assert_eq!(answers(&starved), answers(&unbounded), "{game} {level:?}");
            }
            assert_eq!(was_polled.get(), Some(level) == ladder.last(), "{game} {level:?}");
        }
    }
}

#[test]
fn the_top_rung_chooses_as_hard_does_with_as_many_nodes_and_so_does_any_rung_above_it() {
    for (game, nodes) in [
        (GameId::ForestAmbush, 100_000),
        (GameId::Gomoku, 20_000),
        (GameId::DouDizhu, 20_000),
        (GameId::FantasyKill, 200_000),
    ] {
        let (top, effort) =
            (*game.info().ladder.last().unwrap(), Effort { nodes, ..Effort::new(1) });
        for sight in early_sights(game, 6) {
            let action = |level| sight.choose(level, &effort).unwrap().action;
            assert_eq!(
                [action(top), action(Level::Rung12)],
                [Level::Hard; 2].map(action),
                "{game}"
            );
        }
    }
}
