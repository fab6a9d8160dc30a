//! Deals that the networks play against themselves, and the examples drawn from them.

use game_core::dou_dizhu_bots::easy;
use game_core::dou_dizhu_bots::features::InformationSet;
use game_core::dou_dizhu_bots::move_generation::list_moves;
use game_core::dou_dizhu_bots::networks::Networks;
use game_core::dou_dizhu_bots::play_state::{HAND_SIZE, Move, ROLES, Role, are_allies};
use game_core::dou_dizhu_bots::position::{Position, Value};
use game_core::dou_dizhu_bots::ranks::{Rank, Ranks};

use super::examples::{Candidate, Example};

/// The most moves that are weighed at one decision, and their least odds against the best.
const MOST_CANDIDATES: usize = 4;
const LEAST_ODDS: f32 = 0.03;
/// At this share of decisions one more move, any at all, is weighed, and at these odds.
const LONG_SHOT_SHARE: f32 = 0.4;
const LONG_SHOT_ODDS: f32 = 0.05;
/// How much of what really followed a move corrects the evaluator's value of it. Less is steadier,
/// and more depends less on the evaluator being right.
const POLICY_HINDSIGHT: f32 = 0.3;
const EVALUATOR_HINDSIGHT: f32 = 0.85;
/// The share of deals in which the best hand is the landlord's, as it tends to be after bidding.
const BID_FOR_SHARE: f32 = 0.25;

pub fn deal(rng: &mut fastrand::Rng) -> Position {
    let mut deck: Vec<Rank> = Ranks::DECK.cards().collect();
    rng.shuffle(&mut deck);
    let mut piles = deck.chunks(HAND_SIZE).map(|pile| pile.iter().copied().collect::<Ranks>());
    let mut hands: [Ranks; ROLES] = std::array::from_fn(|_| piles.next().unwrap_or_default());
    if rng.f32() < BID_FOR_SHARE {
        let bidder = (0..ROLES).max_by_key(|&role| easy::bid(hands[role]));
        hands.rotate_left(bidder.unwrap_or_default());
    }
    Position::dealt(hands, piles.next().unwrap_or_default())
}

/// Plays one deal. At a higher `temperature`, in units of worth, worse moves are tried more often.
pub fn play(networks: &Networks, temperature: f32, rng: &mut fastrand::Rng) -> Vec<Example> {
    let mut position = deal(rng);
    let mut moves = Vec::new();
    let mut decisions: Vec<(Example, usize)> = Vec::new();
    loop {
        if let Some(result) = position.result() {
            return temporal_difference_targets(decisions, result);
        }
        list_moves(position.movers_hand(), &position.play_state, &mut moves);
        let candidates = weigh(networks, &position, &moves, temperature, rng);
        let mut luck = rng.f32();
        let tried = candidates.iter().position(|candidate| {
            luck -= candidate.chance;
            luck < 0.0
        });
        let tried = tried.unwrap_or(0);
        let next = position.after(candidates[tried].next);
        decisions.push((Example { position, value: Value::default(), candidates }, tried));
        position = next;
    }
}

/// The moves worth trying, the best first, each with the evaluator's value.
fn weigh(
    networks: &Networks,
    position: &Position,
    moves: &[Move],
    temperature: f32,
    rng: &mut fastrand::Rng,
) -> Vec<Candidate> {
    let info_set = InformationSet::new(position.movers_hand(), &position.play_state);
    let rated = networks.ranked_moves(&info_set, moves);
    let odds = |&(policy_value, next): &(f32, Move)| {
        (((policy_value - rated[0].0) / temperature).exp(), next)
    };
    let likely = rated.iter().take(MOST_CANDIDATES).map(odds);
    let mut chosen: Vec<(f32, Move)> = likely.take_while(|&(odds, _)| odds >= LEAST_ODDS).collect();
    if chosen.len() < rated.len() && rng.f32() < LONG_SHOT_SHARE {
        // Leaning towards the better ones, of which there is more to learn.
        let mut draw = || rng.usize(chosen.len()..rated.len());
        chosen.push((LONG_SHOT_ODDS, rated[draw().min(draw())].1));
    }
    let total: f32 = chosen.iter().map(|(odds, _)| odds).sum();
    let candidate = |(odds, next): (f32, Move)| {
        let value = networks.evaluate(&position.after(next)).doubled(doublings(next));
        Candidate { next, chance: odds / total, value }
    };
    chosen.into_iter().map(candidate).collect()
}

fn doublings(next: Move) -> u32 {
    next.is_some_and(|play| play.is_explosive()).into()
}

/// Works back from the result, correcting the evaluator's values by what happened.
fn temporal_difference_targets(decisions: Vec<(Example, usize)>, result: Value) -> Vec<Example> {
    let mut later = result;
    let correct = |(mut example, tried): (Example, usize)| {
        // The value is that of best play, so a surprise after any other move does not reach it.
        let best = example.candidates[0].value;
        let candidate = &mut example.candidates[tried];
        let surprise = later.doubled(doublings(candidate.next)).plus(candidate.value, -1.0);
        // Dividing by the chance makes up for the times that the move is not tried.
        candidate.value = candidate.value.plus(surprise, POLICY_HINDSIGHT / candidate.chance);
        example.value = if tried == 0 { best.plus(surprise, EVALUATOR_HINDSIGHT) } else { best };
        later = example.value;
        example
    };
    decisions.into_iter().rev().map(correct).collect()
}

/// The value to `side` of a deal in which the policies' best moves meet the rule bot.
pub fn against_easy(networks: &Networks, mut position: Position, side: Role) -> Value {
    let mut moves = Vec::new();
    loop {
        if let Some(result) = position.result() {
            return result.doubled(position.play_state.bombs_played).for_role(side);
        }
        let (hand, play_state) = (position.movers_hand(), &position.play_state);
        let next = if are_allies(play_state.mover, side) {
            list_moves(hand, play_state, &mut moves);
            networks.best_move(&InformationSet::new(hand, play_state), &moves)
        } else {
            easy::choose(hand, play_state)
        };
        position = position.after(next);
    }
}
