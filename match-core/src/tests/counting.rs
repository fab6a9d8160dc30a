//! A match between people counts only once each has taken a turn.

use super::*;

fn counted_seats(test: &TestMatch) -> Vec<bool> {
    test.endings[0].seats.iter().map(|seat| seat.counts).collect()
}

#[test]
fn a_missed_first_turn_calls_off_a_match_of_any_game_and_everyone_is_told_whose() {
    for &game in GameId::ALL {
        for turns_taken in 0..game.info().seats {
            let mut test = TestMatch::between_people(game, 10);
            test.state.header.terms.rated = true;
            (0..turns_taken).for_each(|_| test.play());
            let late = test.state.turn().unwrap();
            test.wait(seconds(10));
            for user in 0..game.info().seats {
                let expected = json!({"cause": "missed_first_turn", "seat": late});
                assert_eq!(test.snapshot(user)["called_off"], expected, "{game}");
            }
            assert!(!test.endings[0].is_rated && !counted_seats(&test).contains(&true));
        }
    }
}

#[test]
fn no_card_moves_until_both_have_taken_a_turn() {
    for trade in ["one", "all"] {
        let mut missed = TestMatch::with_trade(trade, 10);
        missed.play();
        missed.wait(seconds(10));

        let mut resigned = TestMatch::with_trade(trade, 10);
        resigned.command(0, Command::Resign).unwrap();
        assert_eq!(resigned.snapshot(1)["called_off"]["cause"], "resigned_early");

        for test in [missed, resigned] {
            assert_eq!(test.endings[0].transfers, []);
        }
    }
    let mut test = TestMatch::with_trade("all", 10);
    test.play();
    test.command(test.state.turn().unwrap(), Command::Resign).unwrap();
    assert_eq!(test.endings[0].transfers.len(), 5, "a resignation is taking part");
}

#[test]
fn resigning_before_the_other_has_moved_is_a_loss_that_is_nobodys_win() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 0);
    test.state.header.terms.rated = true;
    test.command(0, Command::Resign).unwrap();
    assert_eq!((counted_seats(&test), test.endings[0].is_rated), (vec![true, false], false));
    assert_eq!(test.snapshot(1)["seats"][1]["uncounted"], true);
}

#[test]
fn a_draw_agreed_before_any_move_counts_for_nobody() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 0);
    test.command(0, Command::OfferDraw).unwrap();
    test.command(1, Command::Accept).unwrap();
    assert_eq!(counted_seats(&test), [false, false]);
}

#[test]
fn once_there_is_a_landlord_autoplay_finishes_a_hand_that_counts_only_for_those_who_played() {
    let mut test = TestMatch::between_people(GameId::DouDizhu, 10);
    let landlord = test.state.turn().unwrap();
    test.request(landlord, Request::Act { seq: 0, action: "bid:3".into() }).unwrap();
    while test.state.status() != Status::Finished {
        match test.state.bot_request() {
            Some(request) => {
                let action = test.state.sight_for(request).unwrap().legal().remove(0);
                test.state.take_bot_reply(request, BotReply::Play(action), test.now).unwrap();
                test.wait(Duration::ZERO);
            }
            None => test.wait(seconds(10)),
        }
    }
    assert_eq!(test.endings[0].reason.name(), "rules");
    assert_eq!(counted_seats(&test), (0..3).map(|seat| seat == landlord).collect::<Vec<_>>());
}

#[test]
fn a_match_begun_under_the_first_match_rules_counts_as_it_did() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 0);
    test.state.header.match_rules = 1;
    test.command(0, Command::Resign).unwrap();
    assert_eq!(counted_seats(&test), [true, true]);
}

#[test]
fn an_abort_says_who_made_it() {
    let mut by_admin = TestMatch::new(people(), 10);
    by_admin.state.call_off(by_admin.now).unwrap();
    let mut abandoned = TestMatch::new(people(), 0);
    abandoned.wait(WEEK);
    let mut left = TestMatch::new(vec![Occupant::User(player(0)), Occupant::Open], 0);
    left.command(0, Command::Leave).unwrap();
    for (test, cause) in [(by_admin, "administrator"), (abandoned, "abandoned"), (left, "left")] {
        assert_eq!(test.snapshot(0)["called_off"]["cause"], cause);
    }
}
