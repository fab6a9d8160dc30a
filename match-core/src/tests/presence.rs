//! What happens when someone has left the table.

use super::*;

const MINUTE: Duration = Duration::from_secs(60);
const TICK: Duration = Duration::from_millis(1);

/// A match for five cards with no clock. The seat to act, which is given too, has just left.
fn left_with_stakes() -> (TestMatch, Seat) {
    let mut test = TestMatch::with_trade("all", 0).opened();
    let absent = test.state.turn().unwrap();
    test.watch(&[1 - absent]);
    (test, absent)
}

#[test]
fn a_wish_lapses_two_minutes_after_its_owner_has_left_and_not_while_they_stay() {
    for &game in &[GameId::ForestAmbush, GameId::Gomoku, GameId::FantasyKill] {
        for (away, begins) in [(MINUTE * 2 - TICK, true), (MINUTE * 2, false)] {
            let mut test = TestMatch::between_people(game, 0).opened();
            test.command(0, Command::Resign).unwrap();
            test.command(0, Command::Rematch).unwrap();
            test.watch(&[0, 1]);
            test.wait(HOUR);
            test.watch(&[1]);
            test.wait(away);
            test.command(1, Command::Rematch).unwrap();
            assert_eq!(test.state.next_match.is_some(), begins);
            assert_eq!(test.snapshot(1)["seats"][0]["wish_ended"] == "lapsed", !begins);
        }
    }
}

#[test]
fn with_stakes_the_one_who_stays_can_finish_after_ten_minutes() {
    let (mut test, absent) = left_with_stakes();
    test.wait(MINUTE * 10 - TICK);
    assert_eq!(test.state.turn(), Some(absent));
    test.wait(TICK);
    while test.state.status() != Status::Finished {
        assert_eq!(test.snapshot(0)["last"]["by"], "clock");
        test.play();
    }
    let result = test.state.result().unwrap();
    assert_eq!((result.winners, result.reason.name()), (vec![1 - absent], "timeout"));
    assert_eq!(test.endings[0].transfers.len(), 5);
}

#[test]
fn nobody_times_out_for_absence_who_came_back_or_while_both_are_away_or_the_server_is() {
    let (mut came_back, absent) = left_with_stakes();
    came_back.wait(MINUTE * 9);
    came_back.state.note_visit(player(absent).id, came_back.now);
    came_back.wait(MINUTE * 9);

    let (mut both_away, _) = left_with_stakes();
    both_away.watch(&[]);
    both_away.wait(DAY);

    let (mut outage, _) = left_with_stakes();
    outage.state.restart_short_turn(outage.now + HOUR);
    outage.wait(HOUR + MINUTE * 9);

    let mut no_stakes = TestMatch::with_trade("none", 0).opened();
    no_stakes.watch(&[1 - absent]);
    no_stakes.wait(DAY);

    for test in [came_back, both_away, outage, no_stakes] {
        assert_eq!(test.state.seq(), 2);
    }
}

#[test]
fn someone_who_never_came_to_a_table_with_stakes_loses_nothing() {
    let mut test = TestMatch::with_trade("all", 0);
    test.watch(&[1 - test.state.turn().unwrap()]);
    test.wait(MINUTE * 10);
    assert_eq!(test.snapshot(0)["called_off"]["cause"], "missed_first_turn");
}

#[test]
fn in_dou_dizhu_with_no_clock_the_others_can_hand_an_absent_seat_to_autoplay() {
    let mut test = TestMatch::between_people(GameId::DouDizhu, 0);
    let landlord = test.state.turn().unwrap();
    let other = (landlord + 1) % 3;
    test.request(landlord, Request::Act { seq: 0, action: "bid:3".into() }).unwrap();
    test.watch(&[0, 1, 2]);
    test.wait(HOUR);
    test.watch(&[other]);
    test.wait(seconds(30) - TICK);
    assert_eq!(test.command(other, Command::HandOver).unwrap_err().reason(), Some("not_away"));
    test.wait(TICK);
    test.command(other, Command::HandOver).unwrap();
    assert_eq!(test.snapshot(other)["seats"][landlord]["autoplay"], true);
    assert_eq!(test.state.turn(), Some(other));
}

fn in_a_tournament(time_control: TimeControl) -> TestMatch {
    let setup = Setup::new(GameId::Gomoku, &Value::Null).unwrap();
    let mut test = TestMatch::timed(setup, people(), time_control);
    test.state.header.terms.tournament = Some("cup".to_owned());
    test
}

#[test]
fn a_tournament_waits_two_minutes_for_someone_who_has_not_come_unless_it_is_slow() {
    for time_control in [TimeControl::NONE, TimeControl::Bank { seconds: 3600, increment: 0 }] {
        let mut test = in_a_tournament(time_control);
        test.watch(&[0]);
        test.wait(MINUTE * 5);
        test.play();
        test.wait(MINUTE * 2 - TICK);
        assert_eq!(test.state.status(), Status::Playing);
        test.wait(TICK);
        assert!(test.state.has_missed_first_turn(1));
    }
    let slow = in_a_tournament(TimeControl::Days { days: 1 });
    for mut test in [slow, in_a_tournament(TimeControl::NONE).opened()] {
        test.wait(HOUR);
        assert_eq!(test.state.status(), Status::Playing);
    }
}

#[test]
fn a_tournaments_game_has_no_pause_undo_or_rematch() {
    let mut test = in_a_tournament(TimeControl::NONE).opened();
    assert_eq!(test.snapshot(0)["commands"], json!(["resign", "offer_draw"]));
    test.command(0, Command::Resign).unwrap();
    assert_eq!(test.snapshot(0)["commands"], json!([]));
}
