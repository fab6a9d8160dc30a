//! Listing the plays that a hand holds.

use super::play::{Kickers, Pattern, Play, PlayKind, may_kick};
use super::play_state::{Move, PlayState};
use super::ranks::{Rank, Ranks};
use crate::short_sort;

/// Gives `found` each play in `hand` that beats `to_beat`, or each play at all for a lead.
pub fn plays(hand: Ranks, to_beat: Option<Play>, found: &mut impl FnMut(Play)) {
    let mut lowest_bomb = 0;
    match to_beat {
        Some(Play::ROCKET) => return,
        Some(bomb) if bomb.kind == PlayKind::Bomb => lowest_bomb = bomb.rank() + 1,
        Some(play) => drop(of_shape(hand, play.kind, play.length(), play.rank() + 1, found)),
        None => {
            for kind in PlayKind::PATTERNED.into_iter().filter(|&kind| kind != PlayKind::Bomb) {
                let (shortest, longest) = kind.pattern().lengths;
                for length in shortest..=longest {
                    if !of_shape(hand, kind, length, 0, found) {
                        break;
                    }
                }
            }
        }
    }
    of_shape(hand, PlayKind::Bomb, 1, lowest_bomb, found);
    if hand.contains(Ranks::JOKERS) {
        found(Play::ROCKET);
    }
}

/// Replaces `moves` with those open to the holder of `hand`.
pub fn list_moves(hand: Ranks, play_state: &PlayState, moves: &mut Vec<Move>) {
    moves.clear();
    if play_state.table.is_some() {
        moves.push(None);
    }
    plays(hand, play_state.to_beat(), &mut |play| moves.push(Some(play)));
}

/// As [`list_moves`], for a caller that has no list to reuse.
pub(super) fn legal_moves(hand: Ranks, play_state: &PlayState) -> Vec<Move> {
    let mut moves = Vec::new();
    list_moves(hand, play_state, &mut moves);
    moves
}

/// The legal moves, weakest first.
pub(super) fn sorted_moves(hand: Ranks, play_state: &PlayState) -> Vec<Move> {
    let mut moves = legal_moves(hand, play_state);
    short_sort::sort(&mut moves);
    moves
}

pub fn can_beat(hand: Ranks, play: Play) -> bool {
    let mut can = false;
    plays(hand, Some(play), &mut |_| can = true);
    can
}

/// Lists the plays of one kind and length from the rank `lowest` up. Says whether the hand has the
/// main ranks for any, without which it has none for a longer play either.
fn of_shape(
    hand: Ranks,
    kind: PlayKind,
    length: usize,
    lowest: Rank,
    found: &mut impl FnMut(Play),
) -> bool {
    let Pattern { width, kickers, .. } = kind.pattern();
    let starts = hand.chain_starts(width, length).upwards_from(lowest);
    for rank in starts.ranks() {
        let main = Ranks::run(rank, length);
        let spare = hand.except(main);
        let mut with = |kickers| found(Play::new(kind, length, rank, main * width + kickers));
        match kickers {
            Kickers::None => with(Ranks::NONE),
            Kickers::Solos(each) => choose(spare, each * length, Ranks::NONE, &mut |solos| {
                if may_kick(solos, main) {
                    with(solos);
                }
            }),
            Kickers::Pairs(each) => {
                choose(spare.at_least(2), each * length, Ranks::NONE, &mut |set| with(set * 2));
            }
        }
    }
    !starts.is_empty()
}

/// Gives `found` each way to add `count` cards of `pool` to `chosen`.
fn choose(pool: Ranks, count: usize, chosen: Ranks, found: &mut impl FnMut(Ranks)) {
    if count == 0 {
        return found(chosen);
    }
    for rank in pool.ranks() {
        let card = Ranks::one(rank);
        choose(pool.upwards_from(rank) - card, count - 1, chosen + card, found);
    }
}
