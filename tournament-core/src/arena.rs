//! Pairing those who are free in an arena, each with someone near in rank.

use std::cmp::Reverse;
use std::time::Duration;

use crate::first_moves;
use crate::history::{History, Pairing, PlayerIndex};
use crate::matching;

/// If only one table's players are free, they wait this long for someone else before they meet again.
pub const WAIT_FOR_OTHERS: Duration = Duration::from_secs(8);

/// More than the distances in rank of a whole block, so that whoever has waited longest plays.
const PLACE_IN_LINE: i64 = 1 << 26;

/// Someone who is in the arena, and not in a game.
#[derive(Clone, Copy)]
pub struct FreePlayer {
    pub player: PlayerIndex,
    /// The time since their break ended, or `None` during it.
    pub waited: Option<Duration>,
}

/// The tables to begin now. At a table for two, the first moves first.
pub fn pair(
    history: &History,
    free: &[FreePlayer],
    seats: usize,
    are_others_playing: bool,
) -> Vec<Vec<PlayerIndex>> {
    let (scores, by_player) = (history.scores(), history.by_player());
    let arena = Arena { by_player: &by_player };
    let mut line: Vec<FreePlayer> = free.iter().copied().filter(|it| it.waited.is_some()).collect();
    line.sort_by_key(|it| Reverse(it.waited));
    let line_up: Vec<PlayerIndex> = line.iter().map(|it| it.player).collect();
    let by_rank = |players: &[PlayerIndex]| {
        let mut ranked = players.to_vec();
        ranked.sort_by_key(|&player| Reverse(scores[player].half_points));
        ranked
    };
    let are_alone = free.len() == seats && line.len() == seats;
    let may_repeat = are_alone
        && (!are_others_playing || line.iter().all(|it| it.waited >= Some(WAIT_FOR_OTHERS)));
    if seats == 2 {
        return arena.tables_for_two(&by_rank(&line_up), &line_up, may_repeat);
    }
    let mut seated = line_up[..line_up.len() - line_up.len() % seats].to_vec();
    if seated.len() == seats && line_up.len() > seats && arena.is_repeat(&seated) {
        seated[seats - 1] = line_up[seats];
    }
    let mut tables = arena.larger_tables(by_rank(&seated), seats);
    tables.retain(|table| may_repeat || !arena.is_repeat(table));
    tables
}

struct Arena<'a> {
    by_player: &'a [Vec<&'a Pairing>],
}

impl Arena<'_> {
    /// Whether either's last game was with the other.
    fn have_just_met(&self, one: PlayerIndex, other: PlayerIndex) -> bool {
        let was_with = |own: PlayerIndex, theirs| {
            self.by_player[own].last().is_some_and(|last| last.players().any(|it| it == theirs))
        };
        was_with(one, other) || was_with(other, one)
    }

    /// Whether the last game of all of them was one and the same.
    fn is_repeat(&self, table: &[PlayerIndex]) -> bool {
        let last = |player: &PlayerIndex| self.by_player[*player].last();
        last(&table[0]).is_some() && table.iter().all(|player| last(player) == last(&table[0]))
    }

    /// `line` has the same players as `ranked`, with the longest wait first.
    fn tables_for_two(
        &self,
        ranked: &[PlayerIndex],
        line: &[PlayerIndex],
        may_repeat: bool,
    ) -> Vec<Vec<PlayerIndex>> {
        let claims = first_moves::claims(self.by_player);
        let mut place_in_line = vec![0; self.by_player.len()];
        line.iter().zip(0..).for_each(|(&player, place)| place_in_line[player] = place);
        let cost = |higher: usize, lower: usize| {
            let (one, other) = (ranked[higher], ranked[lower]);
            let cost = (place_in_line[one] + place_in_line[other]) * PLACE_IN_LINE
                + ((lower - higher) as i64).pow(2) * 4
                + claims[one].unfairness_with(claims[other]);
            (may_repeat || !self.have_just_met(one, other)).then_some(cost)
        };
        let table = |places: [usize; 2]| {
            first_moves::in_order(places.map(|place| ranked[place]), &claims).to_vec()
        };
        matching::cheapest(ranked.len(), cost).into_iter().map(table).collect()
    }

    /// No matching makes threes, so each table takes the nearest who have not just met anyone at it.
    fn larger_tables(&self, mut ranked: Vec<PlayerIndex>, seats: usize) -> Vec<Vec<PlayerIndex>> {
        let mut tables: Vec<Vec<PlayerIndex>> = Vec::new();
        while !ranked.is_empty() {
            let mut table = Vec::new();
            while table.len() < seats {
                let just_met = |&place: &usize| {
                    table.iter().filter(|&&it| self.have_just_met(it, ranked[place])).count()
                };
                let nearest = (0..ranked.len()).min_by_key(just_met).unwrap_or(0);
                table.push(ranked.remove(nearest));
            }
            // The last table had no choice, so it trades a player with the one above.
            if let Some(above) = tables.last_mut().filter(|_| self.is_repeat(&table)) {
                std::mem::swap(&mut above[seats - 1], &mut table[0]);
            }
            tables.push(table);
        }
        tables
    }
}
