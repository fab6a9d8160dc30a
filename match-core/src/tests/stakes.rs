use super::*;

fn table(trade: &str) -> Bench {
    let setup = Setup::new(GameId::FantasyKill, &json!({"trade": trade})).unwrap();
    Bench::set_up(setup, people(), 0)
}

#[test]
fn the_deal_waits_for_the_deck_of_whoever_sat_down_last() {
    let setup = Setup::new(GameId::FantasyKill, &json!({"trade": "all"})).unwrap();
    let mut bench = Bench::set_up(setup, vec![Occupant::User(player(0)), Occupant::Open], 0);
    bench.game.handle(&player(1), &Request::Join { has_code: true }, bench.now).unwrap();
    bench.game.advance(bench.now, WEEK).unwrap();
    assert_eq!(bench.game.status(), Status::Waiting);
    assert_eq!(bench.game.take_change().unwrap().card_holders().collect::<Vec<_>>(), [UserId(1)]);
    bench.wait(Duration::ZERO);
    assert_eq!(bench.game.status(), Status::Playing);
}

#[test]
fn an_abandoned_match_moves_no_card_unless_only_the_pick_was_left() {
    let mut undecided = table("one");
    undecided.wait(WEEK);
    assert_eq!(undecided.game.result().unwrap().reason, "aborted");
    assert_eq!(undecided.game.table().unwrap().transfers(), []);

    let mut decided = table("one");
    decided.command(0, Command::Resign).unwrap();
    decided.wait(WEEK);
    let seen = decided.seen(&decided.game, 1);
    assert_eq!(
        (&seen["result"]["winners"], &seen["last"]["action"]),
        (&json!([1]), &json!("take:0"))
    );
}

#[test]
fn a_loser_cannot_hold_up_the_pick_with_a_pause() {
    let mut bench = table("one");
    bench.pause();
    bench.command(0, Command::Resign).unwrap();
    assert_eq!(bench.game.status(), Status::Playing);
    assert_eq!(
        bench.command(0, Command::OfferPause).unwrap_err().reason.as_deref(),
        Some("decided")
    );
}

#[test]
fn a_wish_for_a_rematch_lapses_after_five_minutes_if_cards_are_at_stake() {
    for (trade, wait, begins) in [("all", 300, true), ("all", 301, false), ("none", 9_999, true)] {
        let mut bench = table(trade);
        bench.command(0, Command::Resign).unwrap();
        bench.command(0, Command::Rematch).unwrap();
        bench.wait(seconds(wait));
        bench.command(1, Command::Rematch).unwrap();
        assert_eq!(bench.game.next_match.is_some(), begins, "{trade} after {wait} s");
        bench.command(0, Command::Rematch).unwrap();
        assert!(bench.game.next_match.is_some());
    }
}
