//! Pairing a round of a Swiss. Nobody meets twice or has a second bye. Within that, the rules are,
//! from the strongest down:
//!
//! 1. As many play as can, in this round and in those to come.
//! 2. Nobody is taken past the limits on first moves.
//! 3. The bye goes to the lowest score.
//! 4. Scores are as close as they can be, by the sum of the squares of their differences.
//! 5. First moves alternate.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::first_moves::{self, Claim};
use crate::history::{History, Pairing, PlayerIndex};
use crate::{matching, round_robin};

/// The costs below leave room for this many.
pub const MOST_ROUNDS: u32 = 30;

// Each is more than all the lesser costs of a round together.
const CLASH_OF_FIRST_MOVES: i64 = 1 << 36;
const HALF_POINT_WITH_BYE: i64 = 1 << 29;
const SQUARED_HALF_POINT: i64 = 1 << 9;

/// A random way through the remaining rounds nearly always works at once, if any does.
const TRIES_AHEAD: usize = 40;

/// The tables of the next round, each with its first mover first. A bye is a table of one. There
/// are none once the rounds are over, or no two may meet any more.
///
/// `present` are those who will play, in an order that was drawn by lot and stays the same.
pub fn pair(history: &History, present: &[PlayerIndex], rounds: u32) -> Vec<Vec<PlayerIndex>> {
    let rounds_left = rounds.saturating_sub(history.rounds_begun()) as usize;
    if rounds_left == 0 || present.len() < 2 {
        return Vec::new();
    }
    if rounds >= round_robin::length(present.len())
        && let Some(round) = round_robin::next_round(history, present)
    {
        return round;
    }
    let field = Field::new(history, present);
    field.tables(&field.best_pairs(rounds_left))
}

type Pairs = Vec<[usize; 2]>;

/// The players of a round, by place from the highest score down. With an odd number, one more place
/// stands for the bye.
struct Field {
    players: Vec<PlayerIndex>,
    half_points: Vec<i64>,
    without_bye: Vec<PlayerIndex>,
    /// By player, and not by place.
    claims: Vec<Claim>,
    may_meet: MayMeet,
}

impl Field {
    fn new(history: &History, present: &[PlayerIndex]) -> Self {
        let (scores, by_player) = (history.scores(), history.by_player());
        let mut players = present.to_vec();
        players.sort_by_key(|&player| Reverse(scores[player].half_points));
        let mut place_of = vec![None; history.players];
        players.iter().enumerate().for_each(|(place, &player)| place_of[player] = Some(place));

        let places = players.len().next_multiple_of(2);
        let bye = (places > players.len()).then_some(players.len());
        let places_in = |pairing: &Pairing| match &pairing.seats[..] {
            [one, other] => Some([place_of[one.player]?, place_of[other.player]?]),
            alone => Some([place_of[alone[0].player]?, bye?]),
        };
        let met: Pairs = history.pairings.iter().filter_map(places_in).collect();
        let has_had_no_bye =
            |&player: &PlayerIndex| by_player[player].iter().all(|it| it.seats.len() > 1);
        Self {
            half_points: players.iter().map(|&player| scores[player].half_points).collect(),
            without_bye: players.iter().copied().filter(has_had_no_bye).collect(),
            players,
            claims: first_moves::claims(&by_player),
            may_meet: MayMeet::all(places).without(&met),
        }
    }

    fn cost(&self, [one, other]: [usize; 2]) -> i64 {
        let Some(&opponent) = self.players.get(other) else {
            return self.half_points[one] * HALF_POINT_WITH_BYE;
        };
        let (own, theirs) = (self.claims[self.players[one]], self.claims[opponent]);
        i64::from(own.clashes_with(theirs)) * CLASH_OF_FIRST_MOVES
            + (self.half_points[one] - self.half_points[other]).pow(2) * SQUARED_HALF_POINT
            + own.unfairness_with(theirs)
    }

    /// In a small field, the cheapest round may leave no way to pair a later one.
    fn best_pairs(&self, rounds_left: usize) -> Pairs {
        let cheapest_in = |allowed: &MayMeet| allowed.pair(|pair| self.cost(pair));
        let cheapest = cheapest_in(&self.may_meet);
        let later = rounds_left.min(self.may_meet.fewest_opponents()).saturating_sub(1);
        let leaves_a_way = |pairs: &Pairs| {
            self.may_meet.is_full_round(pairs) && self.may_meet.without(pairs).lasts(later)
        };
        if later == 0 || leaves_a_way(&cheapest) {
            return cheapest;
        }
        let Some(any_way) = self.may_meet.first_of_rounds(later + 1) else {
            return cheapest;
        };
        let near = cheapest.iter().map(|&pair| cheapest_in(&self.may_meet.without(&[pair])));
        let total = |pairs: &Pairs| pairs.iter().map(|&pair| self.cost(pair)).sum::<i64>();
        near.filter(leaves_a_way).chain([any_way]).min_by_key(total).unwrap_or(cheapest)
    }

    fn tables(&self, pairs: &Pairs) -> Vec<Vec<PlayerIndex>> {
        let games = pairs.iter().filter(|[_, other]| *other < self.players.len());
        let game = |places: &[usize; 2]| {
            first_moves::in_order(places.map(|place| self.players[place]), &self.claims).to_vec()
        };
        let mut tables: Vec<Vec<PlayerIndex>> = games.map(game).collect();
        if !tables.is_empty() {
            // After withdrawals, more than one may be left without an opponent.
            let playing = tables.concat();
            let left = self.without_bye.iter().filter(|player| !playing.contains(player));
            tables.extend(left.map(|&player| vec![player]));
        }
        tables
    }
}

/// Which places may still be paired.
#[derive(Clone)]
struct MayMeet(Vec<Vec<bool>>);

impl MayMeet {
    fn all(places: usize) -> Self {
        Self((0..places).map(|one| (0..places).map(|other| one != other).collect()).collect())
    }

    fn without(&self, pairs: &[[usize; 2]]) -> Self {
        let mut left = self.clone();
        for &[one, other] in pairs {
            (left.0[one][other], left.0[other][one]) = (false, false);
        }
        left
    }

    fn pair(&self, mut cost: impl FnMut([usize; 2]) -> i64) -> Pairs {
        matching::cheapest(self.0.len(), |one, other| {
            self.0[one][other].then(|| cost([one, other]))
        })
    }

    fn is_full_round(&self, pairs: &Pairs) -> bool {
        pairs.len() * 2 == self.0.len()
    }

    fn fewest_opponents(&self) -> usize {
        self.0.iter().map(|row| row.iter().filter(|&&may| may).count()).min().unwrap_or(0)
    }

    /// Whether so many more full rounds can be paired.
    fn lasts(&self, rounds: usize) -> bool {
        // By Dirac's theorem, all can be paired while each may meet half of the field.
        self.fewest_opponents() + 1 >= rounds + self.0.len() / 2
            || self.first_of_rounds(rounds).is_some()
    }

    /// The first of so many full rounds, if a random search finds that many.
    fn first_of_rounds(&self, rounds: usize) -> Option<Pairs> {
        let mut rng = Rng::with_seed(0);
        (0..TRIES_AHEAD).find_map(|_| {
            let (mut left, mut first) = (self.clone(), None);
            for _ in 0..rounds {
                let pairs =
                    Some(left.pair(|_| rng.i64(0..1000))).filter(|it| left.is_full_round(it))?;
                left = left.without(&pairs);
                first.get_or_insert(pairs);
            }
            first
        })
    }
}
