//! Offers and wishes can be taken back, and commands can be sent again.

use super::*;

fn keyed(command: Command, key: &str) -> Request {
    Request::Command(CommandRequest { key: Some(key.to_owned()), ..command.into() })
}

fn finished() -> TestMatch {
    let mut test = TestMatch::with_trade("all", 0).opened();
    test.command(0, Command::Resign).unwrap();
    test
}

fn facts(are_kept_apart: bool, first_deck: &str) -> RematchFacts {
    let decks = vec![(UserId(0), DeckHash::of([first_deck])), (UserId(1), DeckHash::of(["owl"]))];
    RematchFacts { are_kept_apart, decks }
}

#[test]
fn the_asker_learns_how_each_kind_of_offer_ended() {
    let kinds = [
        (Command::OfferDraw, "draw"),
        (Command::OfferPause, "pause"),
        (Command::OfferUndo, "undo"),
    ];
    let answers = [
        (1, Command::Accept, "accepted"),
        (1, Command::Decline, "declined"),
        (0, Command::Withdraw, "withdrawn"),
        (1, Command::Resign, "lapsed"),
    ];
    for (offer, kind) in kinds {
        for (user, answer, outcome) in answers {
            let mut test = TestMatch::between_people(GameId::Gomoku, 10).opened();
            test.command(0, offer).unwrap();
            let id = test.snapshot(0)["offer"]["id"].clone();
            test.command(user, answer).unwrap();
            let seen = test.snapshot(0);
            let ended = json!({"id": id, "kind": kind, "seat": 0, "outcome": outcome});
            assert_eq!((&seen["offer"], &seen["ended_offer"]), (&Value::Null, &ended));
        }
    }
}

#[test]
fn only_the_asker_can_withdraw_and_they_can_play_on_instead() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 10).opened();
    test.command(0, Command::OfferUndo).unwrap();
    let refusal = test.command(1, Command::Withdraw).unwrap_err();
    assert_eq!(refusal.reason(), Some("nothing_to_withdraw"));
    test.play();
    assert_eq!(test.snapshot(0)["ended_offer"]["outcome"], "lapsed");
}

#[test]
fn an_undo_request_says_how_much_it_takes_back() {
    for (asker, actions) in [(0, 2), (1, 1)] {
        let mut test = TestMatch::between_people(GameId::Gomoku, 0).opened();
        test.command(asker, Command::OfferUndo).unwrap();
        assert_eq!(test.snapshot(1 - asker)["offer"]["actions"], actions);
    }
}

#[test]
fn a_command_sent_again_with_its_key_succeeds_and_changes_nothing_even_after_a_restart() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 0).opened();
    let steps = [
        (0, Command::OfferDraw),
        (1, Command::Decline),
        (0, Command::OfferPause),
        (1, Command::Accept),
        (0, Command::Resume),
        (1, Command::OfferUndo),
        (1, Command::Withdraw),
        (0, Command::Resign),
    ];
    let mut sent = Vec::new();
    for (number, (user, command)) in steps.into_iter().enumerate() {
        sent.push((user, keyed(command, &number.to_string())));
        let before = test.state.version;
        test.request(user, keyed(command, &number.to_string())).unwrap();
        let version = test.state.version;
        assert!(version > before);

        let log =
            Log { header: test.state.header.clone(), seats: people(), entries: test.log.clone() };
        test.state = Match::from_log(log).unwrap();
        for (user, request) in &sent {
            test.request(*user, request.clone()).unwrap();
        }
        assert_eq!(test.state.version, version, "after {command:?}");
    }
}

#[test]
fn a_key_is_one_users_and_a_refused_command_does_not_use_it_up() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 0);
    test.request(0, keyed(Command::Resume, "tap")).unwrap_err();
    test.request(0, keyed(Command::OfferPause, "tap")).unwrap();
    test.request(1, keyed(Command::Accept, "tap")).unwrap();
    assert_eq!(test.state.status(), Status::Paused);
}

#[test]
fn a_withdrawn_wish_starts_no_match() {
    let mut test = finished();
    for command in [Command::Rematch, Command::Withdraw] {
        test.command(0, command).unwrap();
    }
    test.command(1, Command::Rematch).unwrap();
    let seen = test.snapshot(1);
    assert_eq!(
        (&seen["rematch"], &seen["seats"][0]["wish_ended"]),
        (&Value::Null, &json!("withdrawn"))
    );

    test.command(0, Command::Rematch).unwrap();
    assert!(test.state.next_match.is_some());
    let refusal = test.command(0, Command::Withdraw).unwrap_err();
    assert_eq!(refusal.reason(), Some("nothing_to_withdraw"));
}

#[test]
fn a_block_or_a_changed_deck_voids_a_wish() {
    let changes = [(true, "fox", json!("unavailable")), (false, "cat", json!("deck_changed"))];
    for (are_kept_apart, deck, ended) in changes.into_iter().chain([(false, "fox", Value::Null)]) {
        let mut test = finished();
        test.state.review_wishes(facts(false, "fox"), test.now).unwrap();
        test.command(0, Command::Rematch).unwrap();
        test.state.review_wishes(facts(are_kept_apart, deck), test.now).unwrap();
        test.wait(Duration::ZERO);
        assert_eq!(test.command(1, Command::Rematch).is_err(), are_kept_apart);
        assert_eq!(test.snapshot(0)["seats"][0]["wish_ended"], ended);
        assert_eq!(test.state.next_match.is_some(), ended.is_null());
    }
}

#[test]
fn wishing_cannot_grow_the_log_without_end() {
    let mut test = finished();
    for _ in 0..20 {
        test.command(0, Command::Rematch).unwrap();
        test.command(0, Command::Withdraw).unwrap();
    }
    assert_eq!(test.command(0, Command::Rematch).unwrap_err().reason(), Some("too_many_offers"));
}

#[test]
fn each_player_has_three_unaccepted_offers_of_each_kind_between_two_moves() {
    let kinds = [Command::OfferDraw, Command::OfferPause, Command::OfferUndo];
    let mut test = TestMatch::between_people(GameId::Gomoku, 0).opened();
    for (asker, offer) in kinds.into_iter().flat_map(|offer| [(0, offer), (1, offer)]) {
        for _ in 0..2 {
            test.command(asker, offer).unwrap();
            test.command(1 - asker, Command::Decline).unwrap();
        }
        test.command(asker, offer).unwrap();
        test.command(asker, Command::Withdraw).unwrap();
        assert_eq!(test.command(asker, offer).unwrap_err().reason(), Some("too_many_offers"));
    }
    assert_eq!(test.snapshot(0)["commands"], json!(["resign"]));
    test.play();
    test.command(0, Command::OfferDraw).unwrap();
}

#[test]
fn accepted_pauses_cannot_grow_the_log_without_end_or_use_up_the_others_offers() {
    let mut test = TestMatch::new(people(), 0);
    for _ in 0..100 {
        test.pause();
        test.command(0, Command::Resume).unwrap();
    }
    assert_eq!(test.command(0, Command::OfferPause).unwrap_err().reason(), Some("too_many_offers"));
    test.command(1, Command::OfferPause).unwrap();
}
