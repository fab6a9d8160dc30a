//! What the evaluation looks at. Each feature is counted for the mover and against the other side,
//! and has a weight that self-play tuned.

use super::board::{BOMB, Board, ELEPHANT, RANKS, RAT, piece, ranks_of};
use super::geometry::{KIND, NEIGHBOURS, WITHIN, bit, set_bits};

/// Pieces are told apart by how many enemies left can take them and survive: none, one or two, or
/// more. The bomb is a fourth kind.
const STRENGTHS: usize = 4;

/// Declares each group's first index, and lists the groups with their sizes.
macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $size:expr,)*) => {
        groups!(@number 0; $($(#[$doc])* $name: $size,)*);
        pub const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
    };
    (@number $first:expr;) => {
        pub const FEATURES: usize = $first;
    };
    (@number $first:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])* const $name: usize = $first;
        groups!(@number $name + $size; $($rest)*);
    };
}

groups! {
    /// Having the move.
    TEMPO: 1,
    /// A piece of each rank being left.
    RANK: RANKS,
    /// How many pieces are left.
    ARMY_SIZE: RANKS,
    /// For each animal, how many enemies left can take it and survive.
    PREDATORS: RANKS - 1,
    /// For each animal, how many enemies left it can take and survive.
    PREY: RANKS - 1,
    /// With equal pairs set aside, one to four animals that outrank all of the enemy's; by who has
    /// a bomb.
    SUPREMACY: 4 * 4,
    /// Animals that no enemy can take or match, up to two; by whether the enemy has a bomb.
    UNMATCHED: 2 * 2,
    /// An elephant while the enemy has a rat, by whether it is among the supreme.
    ELEPHANT_AND_RAT: 2,
    /// A face-up piece, by strength and kind of square.
    SQUARE: STRENGTHS * 6,
    /// Its nearest face-up prey being one to four lines away, by strength.
    NEAREST_PREY: STRENGTHS * 4,
    /// Its nearest face-up predator being one to three lines away, by strength.
    NEAREST_PREDATOR: STRENGTHS * 3,
    /// Its safe steps, up to three; by strength, and whether a predator is within two lines.
    ESCAPES: STRENGTHS * 2 * 4,
    /// Each face-down neighbour, by strength and whether the piece is sheltered.
    BESIDE_HIDDEN: STRENGTHS * 2,
    /// Being open to a predator's attack; by strength, whose move it is, and having a safe step.
    ATTACKED: STRENGTHS * 2 * 2,
    /// Being open to the enemy bomb, by strength and whose move it is.
    BOMBED: STRENGTHS * 2,
    /// Having two pieces open to attack, by whose move it is.
    FORKED: 2,
    /// Having a safe step into a shelter, by whose move it is.
    SHELTER_IN_REACH: 2,
}

/// The enemy ranks that can take `rank` and survive.
fn predator_ranks(rank: u8) -> u32 {
    match rank {
        BOMB => 0,
        ELEPHANT => 1 | 1 << RAT,
        _ => (1 << rank) - 1,
    }
}

/// The enemy ranks that `rank` can take and survive.
fn prey_ranks(rank: u8) -> u32 {
    match rank {
        BOMB => 0,
        RAT => 1 << ELEPHANT,
        _ => (1 << BOMB) - (2 << rank),
    }
}

/// The features that depend only on which pieces are left, and on whose move it is.
pub fn material(board: &Board, mut count: impl FnMut(usize, i32)) {
    count(TEMPO, 1);
    for (side, sign) in [(board.mover, 1), (1 - board.mover, -1)] {
        let (own, enemy) = (ranks_of(board.alive, side), ranks_of(board.alive, 1 - side));
        let has_bomb = |ranks: u32| (ranks >> BOMB) as usize;
        let animals = |ranks: u32| ranks & !(1 << BOMB);
        count(ARMY_SIZE + (own.count_ones() as usize).saturating_sub(1), sign);
        set_bits(own).for_each(|rank| count(RANK + usize::from(rank), sign));
        let mut unmatched = 0;
        for rank in set_bits(animals(own)) {
            let predators = enemy & predator_ranks(rank);
            count(PREDATORS + predators.count_ones() as usize, sign);
            count(PREY + (enemy & prey_ranks(rank)).count_ones() as usize, sign);
            unmatched += usize::from(predators == 0 && enemy & 1 << rank == 0);
        }
        if unmatched > 0 {
            count(UNMATCHED + (unmatched.min(2) - 1) * 2 + has_bomb(enemy), sign);
        }
        let enemy_best = animals(enemy & !own).trailing_zeros().min(BOMB.into());
        let supreme = own & !enemy & ((1 << enemy_best) - 1);
        if supreme != 0 {
            let size = supreme.count_ones().min(4) as usize - 1;
            count(SUPREMACY + size * 4 + has_bomb(own) * 2 + has_bomb(enemy), sign);
        }
        if own & 1 << ELEPHANT != 0 && enemy & 1 << RAT != 0 {
            count(ELEPHANT_AND_RAT + (supreme >> ELEPHANT & 1) as usize, sign);
        }
    }
}

/// The features that depend on where the face-up pieces stand.
#[inline(always)]
pub fn placement(board: &Board, mut count: impl FnMut(usize, i32)) {
    placement_of(board, board.mover, &mut count);
    placement_of(board, 1 - board.mover, |feature, times| count(feature, -times));
}

#[inline(always)]
fn placement_of(board: &Board, side: usize, mut count: impl FnMut(usize, i32)) {
    let (own_ranks, enemy_ranks) =
        (ranks_of(board.alive & !board.hidden, side), ranks_of(board.alive, 1 - side));
    let (empty, shelter) = (board.empty_squares(), board.shelter());
    let waits = usize::from(side != board.mover);
    let enemy_square = |rank: u8| board.square_of[usize::from(piece(1 - side, rank))];
    let around = |square: u8| NEIGHBOURS[usize::from(square & 31)];
    let enemy_animals = board.up[1 - side] & !bit(enemy_square(BOMB));

    // Going down the ranks, each enemy that is passed becomes a predator of all that follow.
    let (mut stronger, mut their_reach) = (0, 0);
    let (mut attacked_pieces, mut safe_steps) = (0, 0);
    for rank in 0..RANKS as u8 {
        let equal = enemy_square(rank);
        if own_ranks & 1 << rank != 0 {
            let square = board.square_of[usize::from(piece(side, rank))];
            let weaker = enemy_animals & !stronger & !bit(equal);
            let (predators, danger, prey) = match rank {
                ELEPHANT => {
                    let rat = enemy_square(RAT);
                    (stronger | bit(rat), their_reach | around(rat), weaker)
                }
                RAT => (stronger, their_reach, bit(enemy_square(ELEPHANT))),
                // The bomb hunts the enemy's best, and fears being spent on its worst.
                BOMB => {
                    let ranks = ranks_of(board.alive & !board.hidden, 1 - side) & !(1 << BOMB);
                    let best = (enemy_ranks & !(1 << BOMB)).trailing_zeros().min(8) as u8;
                    let worst = ranks.checked_ilog2().map_or(best, |rank| rank as u8);
                    let (worst, best) = (enemy_square(worst), enemy_square(best));
                    let threat = if worst == best { 0 } else { bit(worst) };
                    (threat, if threat == 0 { 0 } else { around(worst) }, bit(best))
                }
                _ => (stronger, their_reach, weaker),
            };
            let strength = strength(rank, enemy_ranks);
            let is_sheltered = shelter & bit(square) != 0;
            let escapes = around(square) & empty & (shelter | !danger);
            safe_steps |= if is_sheltered { 0 } else { escapes };

            count(SQUARE + strength * 6 + usize::from(KIND[usize::from(square)]), 1);
            let (to_prey, to_predator) = (gap(square, prey), gap(square, predators));
            count(NEAREST_PREY + strength * 4 + to_prey.min(3), i32::from(to_prey < 4));
            count(NEAREST_PREDATOR + strength * 3 + to_predator.min(2), i32::from(to_predator < 3));
            let is_hunted = usize::from(to_predator < 2);
            count(ESCAPES + (strength * 2 + is_hunted) * 4 + up_to_three(escapes), 1);
            let hidden_beside = (around(square) & board.down).count_ones() as i32;
            count(BESIDE_HIDDEN + strength * 2 + usize::from(is_sheltered), hidden_beside);

            let is_attacked = i32::from(!is_sheltered && to_predator == 0);
            let is_trapped = usize::from(escapes == 0);
            count(ATTACKED + (strength * 2 + waits) * 2 + is_trapped, is_attacked);
            attacked_pieces += is_attacked;
            let is_bombed = !is_sheltered && around(enemy_square(BOMB)) & bit(square) != 0;
            count(BOMBED + strength * 2 + waits, i32::from(is_bombed));
        }
        stronger |= bit(equal);
        their_reach |= around(equal);
    }
    count(FORKED + waits, i32::from(attacked_pieces > 1));
    count(SHELTER_IN_REACH + waits, i32::from(safe_steps & shelter != 0));
}

/// The lines from `square` to the nearest of `targets`, less one; or 4 if it is further or absent.
fn gap(square: u8, targets: u32) -> usize {
    let [one, two, three, four] = WITHIN[usize::from(square & 31)];
    let misses = |near: u32| usize::from(near & targets == 0);
    misses(one) + misses(two) + misses(three) + misses(four)
}

fn strength(rank: u8, enemy_ranks: u32) -> usize {
    const BY_PREDATORS: [usize; 4] = [0, 1, 1, 2];
    if rank == BOMB { 3 } else { BY_PREDATORS[up_to_three(enemy_ranks & predator_ranks(rank))] }
}

/// The number of set bits, or three if there are more. It beats a portable population count.
fn up_to_three(bits: u32) -> usize {
    let without_one = bits & bits.wrapping_sub(1);
    let without_two = without_one & without_one.wrapping_sub(1);
    usize::from(bits != 0) + usize::from(without_one != 0) + usize::from(without_two != 0)
}
