//! Level `hard`: the policy's few best moves are each played on in the same sampled deals.
//!
//! In those deals everyone chooses as `normal` does, from their own hand alone. So a move gets no
//! credit for a follow-up that only someone who saw the other hands would find.

use super::features::InformationSet;
use super::hand_sampler::HandSampler;
use super::networks::Networks;
use super::position::{Position, Value};
use crate::Effort;
use crate::dou_dizhu::move_generation::list_moves;
use crate::dou_dizhu::play_state::Move;
use crate::maths::Maths;

const MOST_CANDIDATES: usize = 8;
/// A move with this much less value than the policy's first choice is not tried.
const WIDEST_GAP: f32 = 0.7;
/// The choices that are played before the evaluator is asked. Evaluating soon is quick and steady,
/// and playing on depends less on the evaluator being right.
const CHOICES_PLAYED: usize = 16;
/// The usual error of the policy's gap between two moves, as long rollouts measure it.
const POLICY_ERROR: f32 = 0.18;
/// Moves that trail by this many standard errors are dropped, each time so many deals are done.
const ERRORS_TO_DROP: f32 = 2.2;
const DEALS_BETWEEN_DROPS: u32 = 16;
/// More change next to nothing.
const MOST_DEALS: u32 = 4_000;

/// A move, and by how much it is ahead of the policy's first choice.
struct Candidate {
    next: Move,
    policy_lead: f32,
    /// Over the deals so far: the sum of its leads, and of their squares.
    leads: f32,
    squares: f32,
    is_dropped: bool,
}

impl Candidate {
    /// The variance of its mean lead. One lead of 1 is assumed, so that a few equal ones prove little.
    fn noise(&self, deals: f32) -> f32 {
        (self.squares - self.leads.powi(2) / deals + 1.0) / deals.powi(2)
    }

    /// The policy's value and the rollouts, each trusted as far as it is exact.
    fn lead(&self, deals: f32) -> f32 {
        let trust = POLICY_ERROR.powi(2) / (POLICY_ERROR.powi(2) + self.noise(deals));
        trust * self.leads / deals + (1.0 - trust) * self.policy_lead
    }
}

pub fn choose(
    networks: &Networks,
    info_set: &InformationSet<'_>,
    moves: &[Move],
    mut sampler: HandSampler<'_>,
    effort: &Effort<'_>,
) -> (Move, u64) {
    let mut candidates = shortlist(networks, info_set, moves);
    let mut playout =
        Playout { networks, maths: effort.maths, moves: Vec::new(), nodes: moves.len() as u64 };
    let mut deals = 0;
    while candidates.iter().filter(|it| !it.is_dropped).count() > 1
        && deals < MOST_DEALS
        && !effort.is_spent(playout.nodes)
    {
        let position = sampler.deal();
        // The others are measured against the first, so it is played even once it is dropped.
        let reference = playout.value(&position, candidates[0].next).worth();
        for candidate in candidates[1..].iter_mut().filter(|it| !it.is_dropped) {
            let lead = playout.value(&position, candidate.next).worth() - reference;
            candidate.leads += lead;
            candidate.squares += lead * lead;
        }
        deals += 1;
        if deals % DEALS_BETWEEN_DROPS == 0 {
            drop_hopeless(&mut candidates, deals as f32);
        }
    }
    (leader(&candidates, deals.max(1) as f32).next, playout.nodes)
}

/// What each of two moves wins on average, from -1 to 1, in the same sampled deals.
pub fn mean_wins(
    networks: &Networks,
    moves: [Move; 2],
    mut sampler: HandSampler<'_>,
    effort: &Effort<'_>,
) -> [f32; 2] {
    let mut playout = Playout { networks, maths: effort.maths, moves: Vec::new(), nodes: 0 };
    let (mut wins, mut deals) = ([0.0; 2], 0);
    while deals == 0 || (deals < MOST_DEALS && !effort.is_spent(playout.nodes)) {
        let position = sampler.deal();
        for (sum, next) in wins.iter_mut().zip(moves) {
            *sum += playout.value(&position, next).win;
        }
        deals += 1;
    }
    wins.map(|sum| sum / deals as f32)
}

/// The policy's first choice comes first.
fn shortlist(networks: &Networks, info_set: &InformationSet<'_>, moves: &[Move]) -> Vec<Candidate> {
    let rated = networks.ranked_moves(info_set, moves);
    let candidates = rated.iter().take(MOST_CANDIDATES).map(|&(policy_value, next)| Candidate {
        next,
        policy_lead: policy_value - rated[0].0,
        leads: 0.0,
        squares: 0.0,
        is_dropped: false,
    });
    candidates.take_while(|candidate| candidate.policy_lead > -WIDEST_GAP).collect()
}

fn leader(candidates: &[Candidate], deals: f32) -> &Candidate {
    let left = candidates.iter().filter(|candidate| !candidate.is_dropped);
    left.max_by(|one, other| one.lead(deals).total_cmp(&other.lead(deals)))
        .unwrap_or(&candidates[0])
}

fn drop_hopeless(candidates: &mut [Candidate], deals: f32) {
    let best = leader(candidates, deals);
    let (best_lead, best_noise) = (best.lead(deals), best.noise(deals));
    for candidate in candidates.iter_mut().filter(|candidate| !candidate.is_dropped) {
        let error = (candidate.noise(deals) + best_noise).sqrt();
        candidate.is_dropped = best_lead - candidate.lead(deals) > ERRORS_TO_DROP * error;
    }
}

struct Playout<'a> {
    networks: &'a Networks,
    maths: Maths,
    moves: Vec<Move>,
    nodes: u64,
}

impl Playout<'_> {
    /// What `first` is worth to the mover in one sampled deal.
    fn value(&mut self, start: &Position, first: Move) -> Value {
        let mut position = start.after(first);
        for _ in 0..CHOICES_PLAYED {
            if position.play_state.winner().is_some() {
                break;
            }
            position = position.after(self.choice(&position));
        }
        self.nodes += 1;
        let value: Value = self.networks.evaluate_with(&position, self.maths);
        let doublings = position.play_state.bombs_played - start.play_state.bombs_played;
        value.doubled(doublings).for_role(start.play_state.mover)
    }

    fn choice(&mut self, position: &Position) -> Move {
        let (hand, play_state) = (position.movers_hand(), &position.play_state);
        list_moves(hand, play_state, &mut self.moves);
        self.nodes += self.moves.len() as u64;
        self.networks.best_move(&InformationSet::new(hand, play_state), &self.moves)
    }
}
