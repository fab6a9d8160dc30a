//! The bots. They start from a view, and so cannot peek.

// The lab's benchmarks use `solve`, which is no public interface.
#![allow(missing_docs)]

mod beat_graph;
pub(super) mod budget;
mod careless;
mod closed_hands;
mod hand_sampler;
pub(super) mod known_deal;
pub(super) mod ladder;
mod lookahead;
mod open_hands;
mod ordering;
pub(super) mod position;
pub(super) mod solver;
mod transposition;

use std::cmp::Reverse;

use serde::Deserialize;
use serde_json::Value;

use self::budget::Budget;
use self::known_deal::KnownDeal;
use self::ladder::{RUNGS, Rung};
use self::position::Move;
use self::solver::Solver;
use super::FantasyKill;
use super::action::Action;
use super::options::Options;
use super::round::SEATS;
use super::view::{Phase, View};
use crate::bot::Strength;
use crate::game::{Bots, SeatKnowledge};
use crate::seed::SeededRng;
use crate::{Effort, Level, Seat, Setup, short_sort};

/// `normal` sees its card, the reply and its next card.
const NORMAL_REPLIES: u32 = 2;
/// A quick judgement of a closed hand samples it so many times.
const FEW_HANDS: usize = 4;
const HANDS_FOR_A_CHANCE: usize = 200;

impl Bots for FantasyKill {
    fn choose(
        known: SeatKnowledge<'_, Self>,
        level: Level,
        effort: &Effort<'_>,
    ) -> Option<(Action, u64)> {
        choose(known.options, known.view, known.seat, level, effort)
    }

    fn chances(
        known: SeatKnowledge<'_, Self>,
        actions: [&Action; 2],
        effort: &Effort<'_>,
    ) -> [f32; 2] {
        chances(known.options, known.view, known.seat, actions, effort)
    }

    fn accepts_draw(known: SeatKnowledge<'_, Self>, level: Level, effort: &Effort<'_>) -> bool {
        let (view, seat) = (known.view, known.seat);
        match resolve(level, effort) {
            // It goes by the score as it stands.
            (Strength::Rung(Rung::Careless(_)), effort) => {
                Bot::new(known.options, view, seat, &effort).sample_deal(seat).start.margin <= 0
            }
            (_, effort) => accepts_draw(known.options, view, seat, &effort),
        }
    }
}

/// What a bot thinks with.
struct Bot<'a> {
    options: &'a Options,
    view: &'a View,
    seat: Seat,
    rng: SeededRng,
}

impl<'a> Bot<'a> {
    fn new(options: &'a Options, view: &'a View, seat: Seat, effort: &Effort<'_>) -> Self {
        Self { options, view, seat, rng: SeededRng::from_number(effort.seed) }
    }

    fn sees_every_card(&self) -> bool {
        self.view.hands.iter().flatten().all(Option::is_some)
    }

    /// The position with `mover` to act, and a guess for each unseen card.
    fn sample_deal(&mut self, mover: Seat) -> KnownDeal {
        let hands =
            [mover, 1 - mover].map(|it| hand_sampler::sample_hand(self.view, it, &mut self.rng));
        KnownDeal::new(self.options, &self.view.grid, mover, [&hands[0], &hands[1]])
    }

    fn sample_a_few(&mut self, mover: Seat) -> Vec<KnownDeal> {
        let count = if self.sees_every_card() { 1 } else { FEW_HANDS };
        (0..count).map(|_| self.sample_deal(mover)).collect()
    }

    /// Every move, the best first by `value_of` summed over `deals`, and equals in random order.
    fn rank(
        &mut self,
        deals: &[KnownDeal],
        value_of: impl Fn(&KnownDeal, Move) -> i32,
    ) -> Vec<Move> {
        let mut moves: Vec<Move> = deals[0].start.moves().collect();
        self.rng.shuffle(&mut moves);
        short_sort::sort_by_key(&mut moves, |&step| {
            Reverse(deals.iter().map(|it| value_of(it, step)).sum::<i32>())
        });
        moves
    }

    /// The order in which to solve the moves, and the answer if there is no time to.
    fn rank_for_solving(&mut self, deals: &[KnownDeal]) -> Vec<Move> {
        self.rank(deals, |deal, step| {
            let near_value =
                lookahead::value_of(deal, step, 1) + lookahead::value_of(deal, step, 2);
            4 * near_value - deal.exposure(&deal.start, step)
        })
    }

    /// Ranks the moves by a short look ahead, in which each is off by up to `error` points.
    fn misjudge(&mut self, replies: u32, error: u8) -> Vec<Move> {
        let deals = self.sample_a_few(self.seat);
        let mut moves: Vec<Move> = deals[0].start.moves().collect();
        self.rng.shuffle(&mut moves);
        short_sort::sort_by_key(&mut moves, |&step| {
            let sum: i32 = deals.iter().map(|deal| lookahead::value_of(deal, step, replies)).sum();
            Reverse(sum + self.rng.below(usize::from(error) * deals.len() + 1) as i32)
        });
        moves
    }

    fn hard(&mut self, budget: &mut Budget<'_>) -> Vec<Move> {
        let deals = self.sample_a_few(self.seat);
        let mut moves = self.rank_for_solving(&deals);
        // Stopped or not, the best so far comes first.
        let _ = if self.sees_every_card() {
            open_hands::improve(&mut Solver::new(&deals[0], budget), &mut moves)
        } else {
            closed_hands::improve(|| self.sample_deal(self.seat), budget, &mut moves)
        };
        moves
    }
}

pub(super) fn choose(
    options: &Options,
    view: &View,
    seat: Seat,
    level: Level,
    effort: &Effort<'_>,
) -> Option<(Action, u64)> {
    match view.phase() {
        Phase::Placing if !view.hands[seat].is_empty() => {}
        Phase::Picking(prizes) => {
            let strongest = (0..prizes.len()).max_by_key(|&it| prizes[it].edge_sum())?;
            return Some((Action::Take(strongest), 0));
        }
        _ => return None,
    }
    let (strength, effort) = resolve(level, effort);
    let (mut bot, mut budget) = (Bot::new(options, view, seat, &effort), Budget::new(&effort));
    let moves = match strength {
        Strength::Easy => {
            let deal = bot.sample_deal(seat);
            bot.rank(&[deal], |deal, step| lookahead::value_of(deal, step, 0))
        }
        Strength::Normal => {
            let deals = bot.sample_a_few(seat);
            bot.rank(&deals, |deal, step| lookahead::value_of(deal, step, NORMAL_REPLIES))
        }
        Strength::Rung(Rung::Careless(habits)) => {
            habits.rank(&bot.sample_deal(seat), &view.hands[seat], &mut bot.rng)
        }
        Strength::Rung(Rung::Lookahead { replies, error, solves_from })
            if view.grid.empty_cells().count() > solves_from =>
        {
            bot.misjudge(replies, error)
        }
        Strength::Hard | Strength::Rung(Rung::Lookahead { .. } | Rung::Search) => {
            bot.hard(&mut budget)
        }
    };
    Some((moves[0].action(), budget.nodes))
}

fn resolve<'a>(level: Level, effort: &Effort<'a>) -> (Strength<Rung>, Effort<'a>) {
    let (strength, mut effort) = level.resolve(&RUNGS, effort);
    if let Strength::Rung(rung) = strength {
        effort.nodes = rung.nodes();
    }
    (strength, effort)
}

/// The result of each of two legal actions under perfect play, averaged over sampled hands.
fn chances(
    options: &Options,
    view: &View,
    seat: Seat,
    actions: [&Action; 2],
    effort: &Effort<'_>,
) -> [f32; 2] {
    // Only a winner picks a prize.
    let [Some(one), Some(other)] = actions.map(|&action| Move::of(action)) else {
        return [1.0; 2];
    };
    let mut bot = Bot::new(options, view, seat, effort);
    let most_hands = if bot.sees_every_card() { 1 } else { HANDS_FOR_A_CHANCE };
    // A hand that is begun is solved to the end, so that there is always an answer.
    let mut budget = Budget::unbounded();
    let (mut scores, mut hands) = ([0.0; 2], 0);
    while hands == 0 || (hands < most_hands && !effort.is_spent(budget.nodes)) {
        let deal = bot.sample_deal(seat);
        let mut solver = Solver::new(&deal, &mut budget);
        for (score, step) in scores.iter_mut().zip([one, other]) {
            let secures =
                |&target: &i32| solver.secures(&deal.start, step, target).unwrap_or(false);
            *score +=
                [0, deal.margin_unit].iter().copied().take_while(secures).count() as f32 / 2.0;
        }
        hands += 1;
    }
    scores.map(|score| score / hands as f32)
}

/// Yes, if perfect play would not win. Where the view does not show whose turn it is, a win in
/// either case counts, and a bot that is out of time plays on.
pub(super) fn accepts_draw(
    options: &Options,
    view: &View,
    seat: Seat,
    effort: &Effort<'_>,
) -> bool {
    let (mut bot, mut budget) = (Bot::new(options, view, seat, effort), Budget::new(effort));
    let mut movers = (0..SEATS).filter(|&mover| view.turn().is_none_or(|turn| turn == mover));
    movers.all(|mover| {
        let value = |deal: KnownDeal| Solver::new(&deal, &mut budget).value(&deal.start, 0);
        let sum: Result<i32, _> = bot.sample_a_few(mover).into_iter().map(value).sum();
        sum.is_ok_and(|sum| if mover == seat { sum <= 0 } else { sum >= 0 })
    })
}

/// The final margin of `seat`, which is to place in a view that shows every card, under perfect
/// play; and the nodes that it took to find, with a move that reaches it.
pub fn solve(setup: &Setup, view: &Value, seat: Seat) -> serde_json::Result<(i32, u64)> {
    let (options, view) = (Options::deserialize(setup.options())?, View::deserialize(view)?);
    let mut bot = Bot::new(&options, &view, seat, &Effort::new(0));
    let mut budget = Budget::unbounded();
    let deals = bot.sample_a_few(seat);
    let mut moves = bot.rank_for_solving(&deals);
    let solved = open_hands::solve(&mut Solver::new(&deals[0], &mut budget), &mut moves);
    Ok((solved.expect("the effort has no bound").0, budget.nodes))
}
