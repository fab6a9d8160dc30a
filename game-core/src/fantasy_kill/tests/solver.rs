//! The solver, against plain minimax over the plain rules.

use super::*;
use crate::Seat;
use crate::fantasy_kill::bots::budget::Budget;
use crate::fantasy_kill::bots::known_deal::KnownDeal;
use crate::fantasy_kill::bots::solve;
use crate::fantasy_kill::bots::solver::Solver;

/// The state after each legal action.
pub fn successors(state: &FantasyKill) -> Vec<(Action, FantasyKill)> {
    let cards = 0..state.round.hands[state.turn()].len();
    let actions =
        cards.flat_map(|it| state.grid.empty_cells().map(move |to| Action::Place(it, to)));
    let follow = |action| {
        let mut next = state.clone();
        next.apply(&action);
        (action, next)
    };
    actions.map(follow).collect()
}

fn margin(state: &FantasyKill, seat: Seat) -> i32 {
    (state.points()[seat] - state.points()[1 - seat]) as i32
}

/// The margin of `seat` at the end of this round. It neither prunes nor remembers.
pub fn minimax(state: &FantasyKill, seat: Seat) -> i32 {
    if state.round.is_over() || state.round.number > 1 {
        return margin(state, seat);
    }
    let values = successors(state).into_iter().map(|(_, next)| minimax(&next, seat));
    if state.turn() == seat { values.max() } else { values.min() }.unwrap()
}

pub fn solved(choices: &Value, state: &FantasyKill) -> i32 {
    solve(&setup(choices), &json!(state.view(Viewer::Revealed)), state.turn()).unwrap().0
}

fn known_deal_of(state: &FantasyKill) -> KnownDeal {
    let (seat, view) = (state.turn(), state.view(Viewer::Revealed));
    let hands = view.hands.map(|hand| hand.into_iter().flatten().collect::<Vec<_>>());
    KnownDeal::new(&state.options, &state.grid, seat, [&hands[seat], &hands[1 - seat]])
}

#[test]
fn the_fast_route_scores_every_move_as_the_rules_do() {
    let mut rng = SeededRng::from_number(1);
    for choices in every_way_of_taking() {
        for placed in (0..9).cycle().take(27) {
            let state = random_state(&choices, placed, &mut rng);
            let (deal, successors) = (known_deal_of(&state), successors(&state));
            assert_eq!(deal.start.moves().count(), successors.len());
            for step in deal.start.moves() {
                let (_, next) = successors.iter().find(|it| it.0 == step.action()).unwrap();
                let fast = deal.margin_after(&deal.start, step);
                assert_eq!(fast, margin(next, state.turn()), "{step:?} in {state:?}");
            }
        }
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax_under_every_option() {
    let (mut rng, ways) = (SeededRng::from_number(2), every_way_of_taking());
    assert_eq!(ways.len(), 108);
    for (number, mut choices) in ways.into_iter().enumerate() {
        // The other options ride along.
        choices["trade"] = ["none", "one", "direct", "all"][number % 4].into();
        choices["sudden_death"] = (number % 5 < 2 && choices["walls"] == false).into();
        (choices["open"], choices["random"]) = ((number % 7 < 4).into(), (number % 11 < 4).into());
        let fewest_placed = if number % 7 == 0 { 3 } else { 4 };
        for placed in fewest_placed..9 {
            let state = random_state(&choices, placed, &mut rng);
            assert_eq!(solved(&choices, &state), minimax(&state, state.turn()), "{state:?}");
        }
    }
}

/// Plain minimax would take hours here, so each value is checked against the next move's.
#[test]
fn on_a_nearly_empty_grid_a_value_is_the_best_of_its_successors() {
    let mut rng = SeededRng::from_number(3);
    for (number, choices) in every_way_of_taking().into_iter().enumerate().step_by(5) {
        let state = random_state(&choices, number % 3, &mut rng);
        let best = successors(&state).iter().map(|(_, next)| -solved(&choices, next)).max();
        assert_eq!(Some(solved(&choices, &state)), best, "{state:?}");

        let deal = known_deal_of(&state);
        let from_a_bad_guess = Solver::new(&deal, &mut Budget::unbounded()).value(&deal.start, 9);
        assert_eq!(from_a_bad_guess.ok(), best);
    }
}
