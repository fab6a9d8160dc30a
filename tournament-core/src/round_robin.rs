//! The circle method: one player stays put while the others go round.

use crate::history::{History, PlayerIndex};

/// How many rounds it takes for all to meet.
pub fn length(players: usize) -> u32 {
    players.next_multiple_of(2).saturating_sub(1) as u32
}

/// The next round of a round robin among `players`, if the rounds so far were of that one.
pub(crate) fn next_round(
    history: &History,
    players: &[PlayerIndex],
) -> Option<Vec<Vec<PlayerIndex>>> {
    let begun = history.rounds_begun();
    let planned = (0..begun).flat_map(|index| round(players, index));
    let paired = history.pairings.iter().map(|pairing| Vec::from_iter(pairing.players()));
    (begun < length(players.len()) && planned.eq(paired)).then(|| round(players, begun))
}

/// With an odd number, the fixed place is empty, and whoever faces it has the bye.
fn round(players: &[PlayerIndex], index: u32) -> Vec<Vec<PlayerIndex>> {
    let (circle, turn) = (length(players.len()) as usize, index as usize);
    // Sides alternate along the circle, so each player's do from round to round.
    let sided = |count: usize, [one, other]: [usize; 2]| match count % 2 {
        0 => [one, other],
        _ => [other, one],
    };
    let facing = |step| sided(step, [(turn + step) % circle, (turn + circle - step) % circle]);
    let tables = (1..=circle / 2).map(facing).chain([sided(turn, [turn, circle])]);
    let seated =
        |places: [usize; 2]| places.iter().flat_map(|&at| players.get(at)).copied().collect();
    tables.map(seated).collect()
}
