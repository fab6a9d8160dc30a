//! Calling, robbing and doubling.

use super::*;

const ROB: Options = Options { bidding: BiddingRule::Rob, doubling: false };
const DOUBLING: Options = Options { bidding: BiddingRule::Points, doubling: true };
const BOTH: Options = Options { bidding: BiddingRule::Rob, doubling: true };
const STRONG: &str = "789TJQKKAAA2222BR";
const WEAK: &str = "334456778TTJQQK55";

fn under(options: Options, game: DouDizhu) -> DouDizhu {
    DouDizhu { options, public: PublicState::new(options, 0), ..game }
}

/// As the landlord, seat 0 can go out in five plays, and either peasant can stop that with a bomb.
fn quick_deal(options: Options) -> DouDizhu {
    under(options, dealt(["33445566778899TTJ", "QQQQ", "KKKK"], "JA2"))
}

fn choice(game: &DouDizhu, level: Level) -> String {
    game.sight().choose(level, &Effort::new(1)).unwrap().action
}

#[test]
fn every_way_to_call_and_rob_gives_its_landlord_and_stake() {
    for (said, seats, landlord, stake) in [
        ("call - -", "012", 0, 1),
        ("call rob - -", "0120", 1, 2),
        ("call - rob -", "0120", 2, 2),
        ("call rob rob -", "0120", 2, 4),
        ("call rob - rob", "0120", 0, 4),
        ("call - rob rob", "0120", 0, 4),
        ("call rob rob rob", "0120", 0, 8),
        // A seat that would not call is not asked to rob.
        ("- call -", "012", 1, 1),
        ("- call rob -", "0121", 2, 2),
        ("- call rob rob", "0121", 1, 4),
        ("- - call", "012", 2, 1),
    ] {
        let (all_but_last, last) = said.rsplit_once(' ').unwrap();
        let game = quick_deal(ROB).then(all_but_last);
        assert!(game.json(1)["landlord"].is_null() && game.json(1)["kitty"].is_null(), "{said}");
        let game = game.then(last);
        let view = game.json(1);
        assert_eq!(game.history.iter().map(|it| it.seat.to_string()).collect::<String>(), seats);
        assert_eq!((&view["landlord"], &view["multiplier"]), (&json!(landlord), &json!(stake)));
        assert_eq!((game.turn(), &view["counts"][landlord]), (landlord, &json!(20)), "{said}");
        assert!(view.get("question").is_none() && view.get("doubled").is_none());
    }
}

#[test]
fn three_passes_deal_again_under_the_same_options_and_the_third_such_deal_aborts() {
    let game = under(BOTH, seeded(1)).then("- - -");
    assert_eq!(
        (&game.json(0)["deal"], game.sight().legal().join(" ")),
        (&json!(2), "pass call".into())
    );
    assert_eq!(game.then("- - - - - -").outcome(), Some(Outcome::never_dealt(3)));
}

#[test]
fn after_the_kitty_is_taken_the_peasants_and_then_the_landlord_may_double() {
    let mut game = quick_deal(DOUBLING).then("- bid:3");
    assert_eq!((&game.json(0)["kitty"], game.hands[1].len()), (&json!(["Js", "As", "2s"]), 20));
    for (seat, said) in [(2, "double"), (0, "-"), (1, "double")] {
        assert_eq!((game.turn(), &game.json(0)["question"]), (seat, &json!("double")));
        assert_eq!(game.sight().legal(), ["pass", "double"]);
        game = game.then(said);
    }
    let view = game.json(0);
    assert_eq!((game.turn(), game.refusal("pass")), (1, "must_lead"));
    assert_eq!((&view["doubled"], &view["multiplier"]), (&json!([false, true, true]), &json!(3)));
    assert_eq!(view["history"][3], json!({"seat": 0, "action": "pass", "declined": "double"}));
}

#[test]
fn the_landlord_and_each_peasant_settle_the_stake_times_both_their_factors() {
    let spring = "33445566778899TTJJ - - A - - 2";
    for (doubles, scores) in [
        ("- - -", [16, -8, -8]),
        ("double - -", [24, -16, -8]),
        ("- - double", [32, -16, -16]),
        ("- double double", [48, -16, -32]),
        ("double double double", [64, -32, -32]),
    ] {
        let game = quick_deal(BOTH).then("call rob - rob").then(doubles).then(spring);
        assert_eq!(
            (game.outcome().unwrap().scores, &game.json(0)["multiplier"]),
            (scores.into(), &json!(4))
        );
    }
    let deal = dealt(["3344", "3456789TJQKA2222R", ""], "567");
    let lost = under(DOUBLING, deal).then("bid:1 - - double - - 3 R - - 2222 - - 3456789TJQKA");
    // A bomb and a spring make the stake 4.
    assert_eq!(
        json!(lost.outcome()),
        json!({"winners": [1, 2], "scores": [-12, 8, 4], "reason": "rules"})
    );
}

#[test]
fn an_answer_to_what_was_not_asked_is_refused_with_its_reason() {
    for (options, said, action, reason) in [
        (Options::default(), "", "call", "not_asked"),
        (Options::default(), "bid:3", "double", "bidding_over"),
        (ROB, "", "bid:1", "not_asked"),
        (ROB, "", "ROB", "not_asked"),
        (ROB, "call", "call", "not_asked"),
        (ROB, "call", "play:QQQQ", "bidding"),
        (ROB, "call - -", "rob", "bidding_over"),
        (BOTH, "call", "double", "not_asked"),
        (BOTH, "call - -", "rob", "doubling"),
        (BOTH, "call - - - -", "play:3", "doubling"),
        (BOTH, "call - - - - -", "double", "bidding_over"),
    ] {
        assert_eq!(quick_deal(options).then(said).refusal(action), reason, "{said}, {action}");
    }
}

#[test]
fn every_level_says_yes_with_a_strong_hand_and_the_careful_ones_pass_with_a_weak_one() {
    for (seat, said, yes) in [
        (0, "", "call"),
        (1, "call", "rob"),
        (1, "call - -", "double"),
        (0, "call - - - -", "double"),
    ] {
        let holding = |hand| {
            let mut hands = ["", "", ""];
            hands[seat] = hand;
            under(BOTH, dealt(hands, "369")).then(said)
        };
        for level in Level::all() {
            assert_eq!(choice(&holding(STRONG), level), yes, "{level:?} after {said}");
            assert_eq!(choice(&holding(WEAK), level), "pass", "{level:?} after {said}");
        }
    }
}

#[test]
fn hard_goes_by_the_shape_of_a_hand_and_not_only_by_its_high_cards() {
    let answers = |hand| {
        let game = under(BOTH, dealt([hand, "", ""], "369"));
        [Level::Easy, Level::Hard].map(|level| choice(&game, level))
    };
    assert_eq!(answers("TTTJJJQQQKKKAAA45"), ["pass", "call"]);
    assert_eq!(answers("3446779TQQKAA2258"), ["pass", "pass"]);
}

#[test]
fn no_level_lets_the_last_deal_go_uncalled() {
    let game = DouDizhu { deal: LAST_DEAL, ..under(ROB, dealt(["", "", WEAK], "222")) }.then("- -");
    assert!(Level::all().all(|level| choice(&game, level) == "call"));
}

#[test]
fn reshuffling_the_other_hands_never_changes_a_seeded_answer() {
    let mut rng = SeededRng::from_number(1);
    for number in 0..10 {
        let mut game = under(BOTH, seeded(number));
        while game.public.bidding.question().is_some() {
            let reshuffled = game.redraw_secrets(Viewer::Seat(game.turn()), &mut rng);
            assert_ne!(reshuffled.hands, game.hands);
            assert_eq!(choice(&reshuffled, Level::Hard), choice(&game, Level::Hard));
            game.apply(&choice(&game, Level::Normal).parse().unwrap());
        }
    }
}
