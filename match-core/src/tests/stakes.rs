use super::*;

fn table(trade: &str) -> TestMatch {
    let setup = Setup::new(GameId::FantasyKill, &json!({"trade": trade})).unwrap();
    TestMatch::set_up(setup, people(), 0)
}

#[test]
fn the_deal_waits_for_the_deck_of_whoever_sat_down_last() {
    let setup = Setup::new(GameId::FantasyKill, &json!({"trade": "all"})).unwrap();
    let mut test = TestMatch::set_up(setup, vec![Occupant::User(player(0)), Occupant::Open], 0);
    test.state.handle(&player(1), &Request::Join { has_code: true }, test.now).unwrap();
    test.state.advance(test.now, WEEK).unwrap();
    assert_eq!(test.state.status(), Status::Waiting);
    assert_eq!(test.state.take_change().unwrap().card_holders().collect::<Vec<_>>(), [UserId(1)]);
    test.wait(Duration::ZERO);
    assert_eq!(test.state.status(), Status::Playing);
}

#[test]
fn an_abandoned_match_moves_no_card_unless_only_the_pick_was_left() {
    let mut undecided = table("one");
    undecided.wait(WEEK);
    assert_eq!(undecided.state.result().unwrap().reason.name(), "aborted");
    assert_eq!(undecided.state.table().unwrap().transfers(), []);

    let mut decided = table("one");
    decided.command(0, Command::Resign).unwrap();
    decided.wait(WEEK);
    let seen = decided.seen(&decided.state, 1);
    assert_eq!(
        (&seen["result"]["winners"], &seen["last"]["action"]),
        (&json!([1]), &json!("take:0"))
    );
}

#[test]
fn a_loser_cannot_hold_up_the_pick_with_a_pause() {
    let mut test = table("one");
    test.pause();
    test.command(0, Command::Resign).unwrap();
    assert_eq!(test.state.status(), Status::Playing);
    assert_eq!(test.command(0, Command::OfferPause).unwrap_err().reason(), Some("decided"));
}

#[test]
fn a_wish_for_a_rematch_lapses_after_five_minutes_if_cards_are_at_stake() {
    for (trade, wait, begins) in [("all", 300, true), ("all", 301, false), ("none", 9_999, true)] {
        let mut test = table(trade);
        test.command(0, Command::Resign).unwrap();
        test.command(0, Command::Rematch).unwrap();
        test.wait(seconds(wait));
        test.command(1, Command::Rematch).unwrap();
        assert_eq!(test.state.next_match.is_some(), begins, "{trade} after {wait} s");
        test.command(0, Command::Rematch).unwrap();
        assert!(test.state.next_match.is_some());
    }
}
