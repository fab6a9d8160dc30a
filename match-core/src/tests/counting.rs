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

        let mut resigned_unplayed = TestMatch::with_trade(trade, 10);
        resigned_unplayed.play();
        resigned_unplayed
            .command(resigned_unplayed.state.turn().unwrap(), Command::Resign)
            .unwrap();

        for test in [missed, resigned, resigned_unplayed] {
            assert_eq!(test.endings[0].transfers, []);
        }
    }
    let mut test = TestMatch::with_trade("all", 10).opened();
    test.command(0, Command::Resign).unwrap();
    assert_eq!(test.endings[0].transfers.len(), 5);
}

#[test]
fn a_match_is_rated_only_once_each_person_has_moved() {
    for game in [GameId::ForestAmbush, GameId::Gomoku, GameId::FantasyKill] {
        for (moves, resigner) in (0..3).flat_map(|moves| [(moves, 0), (moves, 1)]) {
            let mut test = TestMatch::between_people(game, 0);
            test.state.header.terms.rated = true;
            (0..moves).for_each(|_| test.play());
            test.command(resigner, Command::Resign).unwrap();
            assert_eq!(test.endings[0].is_rated, moves == 2, "{game} after {moves}");
        }
    }
}

#[test]
fn leaving_a_queue_match_is_missing_its_start_or_losing_on_time_but_not_resigning_a_real_game() {
    let (left, stayed) = (Some(Attendance::Left), Some(Attendance::Stayed));
    let cases = [
        (0, None, [left, None]),
        (1, None, [None, left]),
        (2, None, [left, stayed]),
        (0, Some(0), [left, None]),
        (1, Some(1), [stayed, left]),
        (2, Some(0), [stayed, stayed]),
    ];
    for (moves, resigner, expected) in cases {
        for queued in [true, false] {
            let mut test = TestMatch::between_people(GameId::Gomoku, 10);
            test.state.header.terms.queued = queued;
            (0..moves).for_each(|_| test.play());
            resigner.into_iter().for_each(|seat| _ = test.command(seat, Command::Resign).unwrap());
            while test.endings.is_empty() {
                test.wait(seconds(10));
                if test.state.turn() == Some(1) && moves == 2 {
                    test.play();
                }
            }
            let seen: Vec<_> = test.endings[0].seats.iter().map(|seat| seat.attendance).collect();
            assert_eq!(seen, expected.map(|it| it.filter(|_| queued)), "{moves} {resigner:?}");
        }
    }
}

#[test]
fn a_ban_calls_a_match_off_unless_the_others_need_nothing_more_of_that_player() {
    let mut playing = TestMatch::with_trade("one", 0).opened();
    playing.request(0, Request::Expel).unwrap();
    assert_eq!(playing.snapshot(1)["called_off"]["cause"], "administrator");

    let mut lost = TestMatch::with_trade("one", 0).opened();
    lost.command(0, Command::Resign).unwrap();
    let mut resigned = TestMatch::between_people(GameId::DouDizhu, 0);
    resigned.command(0, Command::Resign).unwrap();
    for mut test in [lost, resigned] {
        test.request(0, Request::Expel).unwrap();
        assert_eq!(test.state.status(), Status::Playing);
    }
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
