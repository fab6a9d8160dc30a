use super::*;

fn table(trade: &str) -> TestMatch {
    TestMatch::with_trade(trade, 0).opened()
}

#[test]
fn the_deal_waits_for_the_deck_of_whoever_sat_down_last() {
    let setup = Setup::new(GameId::FantasyKill, &json!({"trade": "all"})).unwrap();
    let mut test = TestMatch::set_up(setup, vec![Occupant::User(player(0)), Occupant::Open], 0);
    test.state.handle(&player(1), &join(true), test.now).unwrap();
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
    let seen = decided.snapshot(1);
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
