use super::*;

/// The landlord-to-be can go out in two plays, and either peasant can stop that with a bomb.
fn quick_deal() -> DouDizhu {
    dealt(["33445566778899TTJ", "QQQQ", "KKKK"], "JA2")
}

#[test]
fn bidding_ends_with_a_three_or_two_passes_and_an_early_passer_may_still_bid() {
    for (bids, landlord, bid) in [
        ("bid:3", 0, 3),
        ("bid:1 - -", 0, 1),
        ("- - bid:1 - -", 2, 1),
        ("- bid:1 - bid:2 - -", 0, 2),
    ] {
        let (all_but_last, last) = bids.rsplit_once(' ').unwrap_or(("", bids));
        let game = quick_deal().then(all_but_last);
        assert_eq!(
            (&game.json(1)["landlord"], &game.json(1)["kitty"]),
            (&json!(null), &json!(null))
        );
        let game = game.then(last);
        let view = game.json(1);
        assert_eq!((&view["landlord"], &view["multiplier"]), (&json!(landlord), &json!(bid)));
        assert_eq!((game.turn(), &view["counts"][landlord]), (landlord, &json!(20)));
        assert_eq!(view["kitty"], json!(["Js", "As", "2s"]));
    }
    assert_eq!(quick_deal().then("bid:1").sight().legal(), ["pass", "bid:2", "bid:3"]);
}

#[test]
fn three_passes_deal_again_and_the_third_such_deal_aborts() {
    let mut game = seeded(1);
    for deal in [2, 3] {
        let hands = game.hands.clone();
        game = game.then("- - -");
        assert_eq!((&game.json(0)["deal"], &game.json(0)["history"]), (&json!(deal), &json!([])));
        assert!(game.outcome().is_none() && game.hands != hands);
    }
    assert_eq!(game.then("- - -").outcome(), Some(Outcome::never_dealt(3)));
}

#[test]
fn the_seed_picks_who_starts() {
    for seat in 0..SEATS {
        let starts = (0..=255).filter(|&number| seeded(number).turn() == seat).count();
        assert!((60..110).contains(&starts), "{starts}");
    }
}

#[test]
fn later_deals_of_a_seed_are_a_stored_format_too() {
    let summary = |deal| {
        let game = DouDizhu::dealt(Options::default(), &Seed::from_bytes([1; 32]), deal);
        format!("{} {:?}", game.turn(), game.kitty)
    };
    assert_eq!([1, 2, 3].map(summary).join("; "), "0 [9h, 8h, 6d]; 0 [9c, Jc, Jh]; 0 [Jd, 3s, 5h]");
}

#[test]
fn each_refusal_names_its_cause() {
    let bidding = quick_deal().then("bid:2");
    let leading = quick_deal().then("bid:3");
    let following = leading.clone().then("TT");
    let bombed = following.clone().then("QQQQ KKKK");
    for (game, action, reason) in [
        (&bidding, "bid:2", "bid_too_low"),
        (&bidding, "play:R", "bidding"),
        (&bidding, "bid:4", "unreadable"),
        (&leading, "bid:3", "bidding_over"),
        (&leading, "pass", "must_lead"),
        (&leading, "play:", "unreadable"),
        (&leading, "play:3x", "unreadable"),
        (&leading, "play:Bs", "unreadable"),
        (&leading, "play:34", "not_a_play"),
        (&leading, "play:333", "not_in_hand"),
        (&leading, "play:3c", "not_in_hand"),
        (&leading, "play:3s3s", "not_in_hand"),
        (&leading, "play:33333333333333333", "not_in_hand"),
        (&following, "play:Q", "wrong_shape"),
        (&following, "play:33", "too_low"),
        (&bombed, "play:JJ", "wrong_shape"),
    ] {
        assert_eq!(game.refusal(action), reason, "{action}");
    }
}

#[test]
fn the_stake_doubles_for_each_bomb_and_for_a_spring() {
    let scores = |game: DouDizhu| {
        let outcome = game.outcome().unwrap();
        (outcome.winners, outcome.scores, game.json(0)["spring"].clone())
    };
    let spring = quick_deal().then("bid:2 - - 33445566778899TTJJ - - A - - 2");
    assert_eq!(scores(spring), (vec![0], vec![8, -4, -4], json!(true)));
    let plain = quick_deal().then("bid:1 - - 33445566778899TTJJ QQQQ KKKK - - J A - - 2");
    assert_eq!(scores(plain), (vec![0], vec![8, -4, -4], json!(false)));

    let strong_peasant = dealt(["", "", "3456789TJQKA2222R"], "BKA").then("bid:3 3 - R - -");
    let spring = strong_peasant.clone().then("2222 - - 3456789TJQKA");
    assert_eq!(scores(spring), (vec![1, 2], vec![-24, 12, 12], json!(true)));
    let plain = strong_peasant.then("3456789TJQK - - A B - 2222");
    assert_eq!(scores(plain), (vec![1, 2], vec![-12, 6, 6], json!(false)));
}

#[test]
fn the_legal_list_runs_from_weakest_to_strongest_with_bombs_last() {
    let game = dealt(["55", "3333444666789T2BR", ""], "KKK").then("bid:3 55");
    assert_eq!(game.sight().legal(), ["pass", "play:66", "play:3333", "play:BR"]);
}

#[test]
fn cards_are_read_as_people_type_them() {
    for (typed, canonical, exact) in [
        ("PLAY: 4 4 3 3 3", "play:33344", "play:33344"),
        ("play:a,k,q,j,10", "play:TJQKA", "play:TJQKA"),
        ("play:4s3d3S4c3h", "play:33344", "play:3s3h3d4s4c"),
        ("play:10♥10", "play:TT", "play:TTh"),
        ("play:rb", "play:BR", "play:BR"),
        (" Bid: 2 ", "bid:2", "bid:2"),
    ] {
        assert_eq!(setup().canonical(typed).unwrap(), canonical);
        assert_eq!(setup().exact(typed).unwrap(), exact);
    }
}

#[test]
fn exact_cards_leave_the_hand_and_the_history_names_ranks() {
    for (played, kept) in [("3s", "3h"), ("3h", "3s")] {
        let view = quick_deal().then(&format!("bid:3 {played}")).json(0);
        let step = json!({"seat": 0, "action": "play:3", "cards": [played], "kind": "solo"});
        assert_eq!((&view["history"][1], &view["hand"][0]), (&step, &json!(kept)));
    }
}

#[test]
fn the_suit_that_the_server_picks_says_nothing_of_the_cards_that_stay() {
    let (mut first_suit, mut trials) = (0, 0);
    for number in 0..=255 {
        let mut game = seeded(number);
        let seat = game.turn();
        for rank in ranks_of(&game.hands[seat]).exactly(2).ranks() {
            let taken = game.take(seat, Ranks::one(rank), &[])[0];
            first_suit +=
                usize::from(game.hands[seat].iter().any(|it| it.rank() == rank && *it > taken));
            trials += 1;
        }
    }
    assert!((45..=55).contains(&(100 * first_suit / trials)), "{first_suit} of {trials}");
}
