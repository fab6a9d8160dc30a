//! Starting from a puzzle's view, and the exact search of an ending with open hands.

use super::bots::position::Position;
use super::card::ranks_of;
use super::move_generation::legal_moves;
use super::play_state::{Role, are_allies};
use super::public_state::SEATS;
use super::state::DouDizhu;
use crate::Seed;
use crate::game::{Aim, SeatKnowledge};

/// The bidding must be over, and the view must show every hand.
pub fn resume(known: SeatKnowledge<'_, DouDizhu>) -> Option<DouDizhu> {
    let view = known.view;
    let (hands, kitty) = view.hands.clone().zip(view.kitty.clone())?;
    let adds_up = (0..SEATS).all(|seat| hands[seat].len() == view.public.cards_left(seat));
    (adds_up && view.public.in_play().is_some()).then(|| DouDizhu {
        options: *known.options,
        // Only a new deal would use it.
        seed: Seed::from_bytes([0; 32]),
        deal: view.deal,
        hands,
        kitty,
        public: view.public,
        history: view.history.clone(),
        is_called_off: false,
        is_open: true,
    })
}

pub fn can_force(state: &DouDizhu, aim: Aim) -> bool {
    let (Some(play_state), Some(landlord)) = (state.public.play_state, state.public.landlord())
    else {
        return false;
    };
    let hands = std::array::from_fn(|role| ranks_of(&state.hands[(landlord + role) % SEATS]));
    goes_out_first(&Position { hands, play_state }, state.public.role_of(aim.seat))
}

/// Whether the side of `role` wins.
fn goes_out_first(position: &Position, role: Role) -> bool {
    if let Some(winner) = position.play_state.winner() {
        return are_allies(winner, role);
    }
    let moves = legal_moves(position.movers_hand(), &position.play_state);
    // The longer and higher plays are listed last, and settle the matter soonest.
    let mut wins = moves.into_iter().rev().map(|next| goes_out_first(&position.after(next), role));
    if are_allies(position.play_state.mover, role) { wins.any(|it| it) } else { wins.all(|it| it) }
}
