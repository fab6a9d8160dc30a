//! Games between the weaker bots, which now and then blunder, as a puzzle needs someone to.

use fastrand::Rng;
use game_core::gomoku_engine::Point;
use game_core::{Effort, GameId, Level, Setup, Table};
use serde_json::json;

use super::position::Position;
use crate::fantasy_kill::decks::equal_decks;
use crate::{Result, random_seed};

const MOVES_PER_BLUNDER: u32 = 8;
/// Gomoku's first stones fall at random, or its games would be much alike.
const RANDOM_STONES: usize = 4;

/// The positions of one game that could be puzzles.
pub fn positions(game: GameId, rng: &mut Rng) -> Result<Vec<Position>> {
    let setup = setup(game, rng)?;
    let decks = if setup.deck_rule().is_some() { equal_decks(rng).to_vec() } else { Vec::new() };
    let mut table = setup.deal(&random_seed(rng), &decks)?;
    if game == GameId::DouDizhu {
        play_down_to_an_ending(&mut table, rng)?;
    }
    let levels = [(); 3].map(|()| if rng.bool() { Level::Easy } else { Level::Normal });
    let (mut positions, mut last) = (Vec::new(), Point::CENTRE);
    while let Some(seat) = table.turn() {
        positions.extend(Position::of(&setup, &table, seat)?);
        let sight = table.sight(seat);
        let is_opening = game == GameId::Gomoku && positions.len() <= RANDOM_STONES;
        let mut blunders = Vec::new();
        if is_opening || rng.u32(..MOVES_PER_BLUNDER) == 0 {
            blunders = sight.legal();
            blunders.retain(|it| it.parse().ok().is_none_or(|point| last.distance(point) <= 2));
        }
        let action = match blunders.len() {
            0 => sight.choose(levels[seat], &Effort::new(rng.u64(..))).ok_or("no move")?.action,
            count => blunders.swap_remove(rng.u32(..count as u32) as usize),
        };
        last = action.parse().unwrap_or(last);
        table.play(&action)?;
    }
    Ok(positions)
}

/// Left alone, one player goes out while another still holds half a hand, which is too much to think
/// through. So each holds back a few cards, until all three are down to theirs.
fn play_down_to_an_ending(table: &mut Table, rng: &mut Rng) -> Result<()> {
    let most_kept = rng.u32(3..=7);
    let kept = [(); 3].map(|()| rng.u32(most_kept - 2..=most_kept) as usize);
    let mut held = [17; 3];
    while let Some(seat) = table.turn().filter(|_| (0..3).any(|it| held[it] > kept[it])) {
        let sight = table.sight(seat);
        let legal = sight.legal();
        let cards_in = |action: &str| action.strip_prefix("play:").map_or(0, str::len);
        let is_spare = |action: &&String| cards_in(action) + kept[seat] <= held[seat];
        // A play at random leaves a more varied hand than a bot, which keeps its highest cards.
        let spare: Vec<&String> = legal.iter().filter(is_spare).collect();
        let action = match spare.len() {
            0 => &legal[0],
            1 => spare[0],
            count => spare[rng.u32(1..count as u32) as usize],
        };
        let was_bidding = !table.is_past_opening();
        table.play(action)?;
        held[seat] -= cards_in(action);
        if let Some(landlord) = table.turn().filter(|_| was_bidding && table.is_past_opening()) {
            held[landlord] += 3;
        }
    }
    Ok(())
}

fn setup(game: GameId, rng: &mut Rng) -> Result<Setup> {
    let options = match (game, rng.u32(..6)) {
        (GameId::ForestAmbush, 0..3) => json!({"rules": "dusk"}),
        (GameId::FantasyKill, 0) => json!({"same": true, "plus": true}),
        (GameId::FantasyKill, 1) => json!({"elements": "match"}),
        _ => json!({}),
    };
    Ok(Setup::new(game, &options)?)
}
