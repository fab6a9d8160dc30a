//! Level `hard`: the player's few best moves are each played on in the same imagined deals.
//!
//! In those deals everyone chooses as `normal` does, from their own hand alone. So a move gets no
//! credit for a follow-up that only someone who saw the other hands would find.

use super::features::Outlook;
use super::hand_sampler::Imagination;
use super::networks::Brain;
use super::position::{Position, Value};
use crate::Effort;
use crate::dou_dizhu::move_generation::list_moves;
use crate::dou_dizhu::play_state::Move;

const MOST_CANDIDATES: usize = 8;
/// A move with this much less merit than the favourite is not tried.
const WIDEST_GAP: f32 = 0.7;
/// The choices that are played before the judge is asked. Judging soon is quick and steady, and
/// playing on depends less on the judge being right.
const CHOICES_PLAYED: usize = 16;
/// The usual error of the player's gap between two moves, as long rollouts measure it.
const PLAYERS_ERROR: f32 = 0.18;
/// Moves that trail by this many standard errors are dropped, each time so many deals are done.
const HOPELESS: f32 = 2.2;
const DEALS_BETWEEN_DROPS: u32 = 16;
/// More change next to nothing.
const MOST_DEALS: u32 = 4_000;

/// A move, and by how much it is ahead of the favourite.
struct Candidate {
    next: Move,
    by_merit: f32,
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

    /// The merit and the rollouts, each trusted as far as it is exact.
    fn lead(&self, deals: f32) -> f32 {
        let trust = PLAYERS_ERROR.powi(2) / (PLAYERS_ERROR.powi(2) + self.noise(deals));
        trust * self.leads / deals + (1.0 - trust) * self.by_merit
    }
}

pub fn choose(
    brain: &Brain,
    outlook: &Outlook<'_>,
    moves: &[Move],
    mut imagination: Imagination<'_>,
    effort: &Effort<'_>,
) -> (Move, u64) {
    let mut candidates = shortlist(brain, outlook, moves);
    let mut playout = Playout { brain, moves: Vec::new(), nodes: moves.len() as u64 };
    let mut deals = 0;
    while candidates.iter().filter(|it| !it.is_dropped).count() > 1
        && deals < MOST_DEALS
        && !effort.is_spent(playout.nodes)
    {
        let position = imagination.deal();
        // The favourite is the yardstick, so it is played even once it is dropped.
        let yardstick = playout.value(&position, candidates[0].next).worth();
        for candidate in candidates[1..].iter_mut().filter(|it| !it.is_dropped) {
            let lead = playout.value(&position, candidate.next).worth() - yardstick;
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

/// What each of two moves wins on average, from -1 to 1, in the same imagined deals.
pub fn mean_wins(
    brain: &Brain,
    moves: [Move; 2],
    mut imagination: Imagination<'_>,
    effort: &Effort<'_>,
) -> [f32; 2] {
    let mut playout = Playout { brain, moves: Vec::new(), nodes: 0 };
    let (mut wins, mut deals) = ([0.0; 2], 0);
    while deals == 0 || (deals < MOST_DEALS && !effort.is_spent(playout.nodes)) {
        let position = imagination.deal();
        for (sum, next) in wins.iter_mut().zip(moves) {
            *sum += playout.value(&position, next).win;
        }
        deals += 1;
    }
    wins.map(|sum| sum / deals as f32)
}

/// The favourite first.
fn shortlist(brain: &Brain, outlook: &Outlook<'_>, moves: &[Move]) -> Vec<Candidate> {
    let rated = brain.ranking(outlook, moves);
    let candidates = rated.iter().take(MOST_CANDIDATES).map(|&(merit, next)| Candidate {
        next,
        by_merit: merit - rated[0].0,
        leads: 0.0,
        squares: 0.0,
        is_dropped: false,
    });
    candidates.take_while(|candidate| candidate.by_merit > -WIDEST_GAP).collect()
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
        candidate.is_dropped = best_lead - candidate.lead(deals) > HOPELESS * error;
    }
}

struct Playout<'a> {
    brain: &'a Brain,
    moves: Vec<Move>,
    nodes: u64,
}

impl Playout<'_> {
    /// What `first` is worth to the mover in one imagined deal.
    fn value(&mut self, start: &Position, first: Move) -> Value {
        let mut position = start.after(first);
        for _ in 0..CHOICES_PLAYED {
            if position.progress.winner().is_some() {
                break;
            }
            position = position.after(self.choice(&position));
        }
        self.nodes += 1;
        let value: Value = self.brain.judge(&position);
        let doublings = position.progress.explosions - start.progress.explosions;
        value.doubled(doublings).for_role(start.progress.mover)
    }

    fn choice(&mut self, position: &Position) -> Move {
        let (hand, progress) = (position.movers_hand(), &position.progress);
        list_moves(hand, progress, &mut self.moves);
        self.nodes += self.moves.len() as u64;
        self.brain.favourite(&Outlook::new(hand, progress), &self.moves)
    }
}
