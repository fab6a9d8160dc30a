//! The three levels, and the rungs.

use std::cell::Cell;

use super::solver::{minimax, solved, successors};
use super::*;
use crate::cards::deck_of_tiers;
use crate::fantasy_kill::bots::{accepts_draw, choose};
use crate::game::{Bots, SeatKnowledge};
use crate::{Effort, Level};

fn unbounded(seed: u64) -> Effort<'static> {
    Effort { nodes: u64::MAX, ..Effort::new(seed) }
}

fn choice(state: &FantasyKill, level: Level, effort: &Effort<'_>) -> (Action, u64) {
    let seat = state.turn();
    choose(&state.options, &state.view(Viewer::Seat(seat)), seat, level, effort).unwrap()
}

fn after(state: &FantasyKill, level: Level, effort: &Effort<'_>) -> FantasyKill {
    let mut next = state.clone();
    next.apply(&choice(state, level, effort).0);
    next
}

#[test]
fn easy_takes_the_most_that_it_can_at_once() {
    let mut rng = SeededRng::from_number(1);
    for choices in every_way_of_taking() {
        let state = random_state(&choices, 5, &mut rng);
        let lead =
            |next: &FantasyKill| next.points()[state.turn()] - next.points()[1 - state.turn()];
        let most = successors(&state).iter().map(|(_, next)| lead(next)).max();
        assert_eq!(Some(lead(&after(&state, Level::Easy, &Effort::new(1)))), most);
    }
}

#[test]
fn hard_keeps_the_solved_margin_through_whole_games_against_anyone() {
    let mut rng = SeededRng::from_number(2);
    for (number, choices) in every_way_of_taking().into_iter().enumerate().step_by(3) {
        let mut state = random_state(&choices, number % 2, &mut rng);
        let (seat, promised) = (state.turn(), solved(&choices, &state));
        let rival = [Level::Easy, Level::Normal, Level::Hard][number / 3 % 3];
        while state.outcome().is_none() {
            let level = if state.turn() == seat { Level::Hard } else { rival };
            state = after(&state, level, &unbounded(number as u64));
        }
        let margin = (state.points()[seat] - state.points()[1 - seat]) as i32;
        assert!(margin == promised || (margin > promised && rival != Level::Hard), "{state:?}");
    }
}

#[test]
fn among_equal_moves_hard_leaves_the_most_replies_that_go_wrong() {
    let (mut rng, mut real_choices) = (SeededRng::from_number(3), 0);
    for choices in every_way_of_taking() {
        let state = random_state(&choices, 4, &mut rng);
        let seat = state.turn();
        let merit = |next: &FantasyKill| {
            let replies: Vec<i32> =
                successors(next).iter().map(|it| minimax(&it.1, seat)).collect();
            let value = *replies.iter().min().unwrap();
            let fatal = replies.iter().filter(|reply| reply.signum() > value.signum()).count();
            (value, fatal, replies.iter().filter(|&&reply| reply > value).count())
        };
        let merits: Vec<_> = successors(&state).iter().map(|(_, next)| merit(next)).collect();
        let best = *merits.iter().max().unwrap();
        assert_eq!(merit(&after(&state, Level::Hard, &unbounded(1))), best, "{state:?}");
        real_choices += usize::from(merits.iter().any(|it| it.0 == best.0 && it.1 < best.1));
    }
    assert!(real_choices >= 15, "{real_choices}");
}

#[test]
fn cut_short_hard_plays_its_best_so_far_and_does_better_with_more_time() {
    let (mut rng, choices) = (SeededRng::from_number(4), json!({"same": true, "plus": true}));
    let states: Vec<_> = (0..40).map(|_| random_state(&choices, 2, &mut rng)).collect();
    let margin_lost = [0, 300, u64::MAX].map(|nodes| {
        let lost = |state: &FantasyKill| {
            let effort = Effort { nodes, ..Effort::new(1) };
            assert!(choice(state, Level::Hard, &effort).1 <= nodes);
            solved(&choices, state) + solved(&choices, &after(state, Level::Hard, &effort))
        };
        states.iter().map(lost).sum::<i32>()
    });
    assert!(margin_lost[0] > margin_lost[1] && margin_lost[1] > 0, "{margin_lost:?}");
    assert_eq!(margin_lost[2], 0);
}

#[test]
fn hard_stops_as_soon_as_it_is_told() {
    for open in [true, false] {
        let state = random_state(&json!({"open": open}), 0, &mut SeededRng::from_number(5));
        let polls = Cell::new(0);
        let stop = || polls.replace(polls.get() + 1) >= 2;
        let (_, nodes) = choice(&state, Level::Hard, &Effort { stop: &stop, ..unbounded(1) });
        assert!(polls.get() == 3 && (1..=256).contains(&nodes), "{nodes}");
    }
}

#[test]
fn a_seeded_choice_does_not_change_with_the_closed_hand() {
    let (mut rng, choices) = (SeededRng::from_number(6), json!({"open": false, "plus": true}));
    for placed in 0..8 {
        let state = random_state(&choices, placed, &mut rng);
        let redrawn = state.redraw_secrets(Viewer::Seat(state.turn()), &mut rng);
        assert_ne!(state, redrawn);
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let effort = Effort::new(placed as u64);
            assert_eq!(choice(&state, level, &effort), choice(&redrawn, level, &effort));
        }
    }
}

#[test]
fn against_closed_hands_each_level_beats_the_one_below() {
    let options = options(&json!({"open": false}));
    for (stronger, weaker) in [(Level::Normal, Level::Easy), (Level::Hard, Level::Normal)] {
        let lead = |game: u64| {
            let decks = [0, 1].map(|seat| deck_of_tiers([3; 5], game / 2 * 2 + seat));
            let mut state =
                FantasyKill::dealt(options, &Seed::from_bytes([game as u8 / 2; 32]), decks);
            let seat = game as usize % 2;
            while state.outcome().is_none() {
                let level = if state.turn() == seat { stronger } else { weaker };
                state = after(&state, level, &Effort::new(game));
            }
            (state.points()[seat] - 5).signum()
        };
        let wins_less_losses: i64 = (0..100).map(lead).sum();
        assert!(wins_less_losses >= 10, "{stronger:?}: {wins_less_losses}");
    }
}

#[test]
fn a_bot_takes_a_draw_unless_it_can_win_and_picks_the_strongest_prize() {
    let decks = [["AAAA"; 5], ["1111", "1111", "2222", "1112", "1111"]].map(|it| it.map(card));
    let dealt =
        |choices, decks| FantasyKill::dealt(options(&choices), &Seed::from_bytes([1; 32]), decks);
    let accepts = |state: &FantasyKill, seat| {
        accepts_draw(&state.options, &state.view(Viewer::Seat(seat)), seat, &unbounded(1))
    };
    let uneven = dealt(json!({}), decks.clone());
    assert_eq!([accepts(&uneven, 0), accepts(&uneven, 1)], [false, true]);
    assert!(accepts(&dealt(json!({}), [decks[0].clone(), decks[0].clone()]), 0));

    let mut won = dealt(json!({"trade": "one"}), decks);
    won.forfeit(1, crate::EndReason::Resignation);
    assert_eq!(choice(&won, Level::Easy, &Effort::new(1)).0, Action::Take(2));
}

#[test]
fn the_first_rung_opens_with_its_best_card_and_every_rung_judges_a_draw() {
    let decks = [["1111", "1111", "2222", "1112", "1111"], ["AAAA"; 5]].map(|it| it.map(card));
    let mut state = FantasyKill::dealt(options(&json!({})), &Seed::from_bytes([1; 32]), decks);
    if state.turn() == 1 {
        state.apply(&"place:0:a1".parse().unwrap());
    }
    assert!(matches!(choice(&state, Level::Rung1, &Effort::new(1)).0, Action::Place(2, _)));

    while state.points()[1] == 5 {
        state = after(&state, Level::Easy, &Effort::new(1));
    }
    for &level in Level::ladder(8) {
        let accepts = [0, 1].map(|seat| {
            let view = state.view(Viewer::Seat(seat));
            let known = SeatKnowledge { options: &state.options, view: &view, seat };
            FantasyKill::accepts_draw(known, level, &Effort::new(1))
        });
        assert_eq!(accepts, [true, false], "{level:?}");
    }
}
