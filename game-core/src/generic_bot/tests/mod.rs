//! The generic bot in a game with secrets. Tic-tac-toe's tests have it in a game without.

mod tricks;

use std::cell::Cell;

use self::tricks::{Card, Tricks};
use super::GenericBot;
use crate::game::{Bots, Rules, SeatKnowledge};
use crate::seed::SeededRng;
use crate::{Effort, Level, Seed, Viewer};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn dealt<const SEATS: usize>(number: u8) -> Tricks<SEATS> {
    Tricks::deal(&(), &Seed::from_bytes([number; 32]), Vec::new())
}

/// Puts a question to the seat to act.
fn ask<const SEATS: usize, T>(
    game: &Tricks<SEATS>,
    question: impl FnOnce(SeatKnowledge<'_, Tricks<SEATS>>) -> T,
) -> T {
    let seat = game.turn();
    question(SeatKnowledge { options: &(), view: &game.view(Viewer::Seat(seat)), seat })
}

fn choose<const SEATS: usize>(
    game: &Tricks<SEATS>,
    level: Level,
    effort: &Effort<'_>,
) -> (Card, u64) {
    ask(game, |known| Tricks::choose(known, level, effort)).unwrap()
}

/// How many of 250 deals seat 0 wins against random play. With no level, it plays at random too.
fn wins<const SEATS: usize>(level: Option<Level>) -> usize {
    let mut rng = SeededRng::from_number(1);
    let is_won = |&number: &u8| {
        let mut game = dealt::<SEATS>(number);
        let effort = Effort { nodes: 1_000, ..Effort::new(number.into()) };
        while game.outcome().is_none() {
            let card = match level.filter(|_| game.turn() == 0) {
                Some(level) => choose(&game, level, &effort).0,
                None => *rng.pick(&game.hands[game.turn()]).unwrap(),
            };
            game.apply(&card);
        }
        game.outcome().unwrap().winners.contains(&0)
    };
    (0..250).filter(is_won).count()
}

#[test]
fn it_beats_random_play_with_hidden_hands_at_any_number_of_seats() {
    for (seats, wins) in (2..).zip([wins::<2>, wins::<3>, wins::<4>]) {
        let (at_random, by_search) = (wins(None), wins(Some(Level::Hard)));
        assert!(by_search >= at_random + 25, "{seats} seats: {by_search} and {at_random}");
    }
}

#[test]
fn a_choice_depends_on_the_seed_and_not_on_the_other_hands() {
    let mut rng = SeededRng::from_number(2);
    let mut seed_mattered = false;
    for number in 0..10 {
        let game = dealt::<3>(number);
        let redealt = ask(&game, |known| Tricks::sample_state(known, known.seat, &mut rng));
        assert_ne!(game.hands, redealt.hands);
        for level in LEVELS {
            let choice = choose(&game, level, &Effort::new(1));
            assert_eq!(choose(&redealt, level, &Effort::new(1)), choice);
            seed_mattered |= choose(&game, level, &Effort::new(2)).0 != choice.0;
        }
    }
    assert!(seed_mattered);
}

#[test]
fn a_chance_is_the_share_of_the_possible_deals_that_are_won() {
    // Seat 1 has taken one trick and seat 2 two. Seat 1 holds 11 and 13, and takes the fourth with
    // either, as the 10 and the 9 have been played to it.
    let tricks = [(0, 0), (1, 6), (2, 1), (1, 2), (2, 7), (0, 3), (2, 8), (0, 4), (1, 5)];
    let played = tricks.into_iter().chain([(2, 10), (0, 9)]);
    let played: Vec<_> = played.map(|(seat, card)| (seat, Card(card))).collect();
    // It then loses only if seat 2 takes the last trick, with the 14. Seat 1 cannot tell who holds
    // that card, so its chance is a half in both deals.
    for [first, last] in [[12, 14], [14, 12]] {
        let hands = [vec![Card(first)], vec![Card(11), Card(13)], vec![Card(last)]];
        let game = Tricks { hands, played: played.clone(), turn: 1 };
        let cards = [&Card(11), &Card(13)];
        let chances = ask(&game, |known| Tricks::chances(known, cards, &Effort::new(1)));
        assert!(chances.iter().all(|chance| (0.45..0.55).contains(chance)), "{chances:?}");
    }
}

#[test]
fn it_keeps_to_its_nodes_and_still_has_a_legal_action() {
    let game = dealt::<4>(1);
    for nodes in [0, 1, 19, 3_000] {
        let (card, spent) = choose(&game, Level::Hard, &Effort { nodes, ..Effort::new(1) });
        assert_eq!(spent, nodes);
        assert!(game.hands[game.turn()].contains(&card));
    }
}

#[test]
fn it_answers_as_soon_as_it_is_told_to_stop() {
    let game = dealt::<4>(1);
    let polls = Cell::new(0);
    let after_100_polls = || polls.replace(polls.get() + 1) >= 100;
    let effort = Effort { nodes: u64::MAX, stop: &after_100_polls, ..Effort::new(1) };
    assert_eq!(choose(&game, Level::Hard, &effort).1, 100);

    let hand = &game.hands[game.turn()];
    let chances = ask(&game, |known| Tricks::chances(known, [&hand[0], &hand[1]], &effort));
    assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
    ask(&game, |known| Tricks::accepts_draw(known, Level::Hard, &effort));
    assert_eq!(polls.get(), 103);
}
