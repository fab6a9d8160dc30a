use std::collections::HashSet;

use serde_json::{Value, json};

use super::{RULES, points, view};
use crate::gomoku::bots::scales::UNIT;
use crate::gomoku::bots::{self, Board, Grid, Rule, Stone, book, network};
use crate::{Effort, GameId, Level, Seed, Setup, Table};

const OFFER: &str = "f7 e7 f11";
/// Black has an open two in the centre, and white a stone in the corner.
const GOOD_FOR_BLACK: &str = "h8 a1 h9";
const GOOD_FOR_WHITE: &str = "a1 h8 o15";

fn setup(rule: Rule) -> Setup {
    Setup::new(GameId::Gomoku, &json!({"rule": rule.name(), "opening": "swap2"})).unwrap()
}

/// The table after `actions`, and the seat that played each.
fn played(rule: Rule, actions: &str) -> (Table, Vec<usize>) {
    let mut table = setup(rule).deal(&Seed::from_bytes([0; 32]), &[]).unwrap();
    let play = |action| table.play(action).unwrap_or_else(|why| panic!("{action}: {why}")).seat;
    let seats = actions.split_whitespace().map(play).collect();
    (table, seats)
}

fn after(actions: &str) -> Table {
    played(Rule::Freestyle, actions).0
}

fn choice(table: &Table, level: Level, seed: u64) -> String {
    table.sight(table.turn().unwrap()).choose(level, &Effort::new(seed)).unwrap().action
}

fn whites_lead(rule: Rule, table: &Table) -> i32 {
    let moves = serde_json::from_value::<Vec<String>>(view(table)["moves"].clone()).unwrap();
    let board = Board::new(rule, &Grid::after(&points(&moves.join(" "))), Stone::White);
    let effort = Effort { nodes: 20_000, ..Effort::new(0) };
    bots::analyse(board, network::trained(), &effort).unwrap().value
}

#[test]
fn each_of_the_four_ways_through_the_opening_ends_with_white_to_move() {
    for rule in RULES {
        for (rest, seats, black) in [
            ("take:white h8 h9", vec![1, 1, 0], 0),
            ("take:black h8 h9", vec![1, 0, 1], 1),
            ("add a1 a2 take:white h8 h9", vec![1, 1, 1, 0, 0, 1], 1),
            ("add a1 a2 take:black h8 h9", vec![1, 1, 1, 0, 1, 0], 0),
        ] {
            let (table, actors) = played(rule, &format!("{OFFER} {rest}"));
            assert_eq!(actors, [vec![0, 0, 0], seats].concat(), "{rest}");
            assert_eq!((&view(&table)["black"], table.turn()), (&json!(black), Some(1 - black)));
        }
    }
}

#[test]
fn each_step_is_named_and_allows_only_its_own_actions() {
    let colours = ["take:black", "take:white"];
    for (actions, step, choices, refused, reason) in [
        ("", json!("place"), vec![], "take:black", "must_place"),
        ("h8 h9", json!("place"), vec![], "add", "must_place"),
        ("h8 h9 i9", json!("choose"), [&colours[..], &["add"]].concat(), "a1", "must_choose"),
        ("h8 h9 i9 ADD", json!("add"), vec![], "take:white", "must_place"),
        ("h8 h9 i9 add a1", json!("add"), vec![], "a1", "occupied"),
        ("h8 h9 i9 add a1 a2", json!("choose"), colours.to_vec(), "add", "must_choose"),
        ("h8 h9 i9 Take:Black", Value::Null, vec![], "take:white", "must_place"),
        ("h8 h9 i9", json!("choose"), [&colours[..], &["add"]].concat(), "take:red", "unreadable"),
    ] {
        let mut table = after(actions);
        let mut legal = table.sight(table.turn().unwrap()).legal();
        legal.retain(|action| action.parse::<bots::Point>().is_err());
        assert_eq!(legal, choices, "{actions}");
        assert_eq!(view(&table)["black"].is_null(), !step.is_null(), "{actions}");
        assert_eq!(view(&table)["step"], step, "{actions}");
        assert_eq!(table.play(refused).unwrap_err().reason, reason, "{actions}");
    }
    let mut plain = super::table_after("freestyle", "h8 h9 i9");
    assert_eq!(plain.play("take:black").unwrap_err().reason, "must_place");
    assert_eq!(view(&plain)["black"], 0);
}

#[test]
fn the_result_and_the_fouls_go_by_colour_and_not_by_seat() {
    let five = after("a1 a3 b1 take:black c3 c1 e3 d1 g3 e1").outcome();
    assert_eq!(json!(five), json!({"winners": [1], "scores": [0, 1], "reason": "rules"}));
    let (mut table, _) = played(Rule::Renju, "f8 a1 g8 take:black a3 h6 a5 h7 a7");
    assert_eq!((table.turn(), &view(&table)["forbidden"]), (Some(1), &json!(["h8"])));
    assert_eq!(table.play("h8").unwrap_err().reason, "double_three");
}

#[test]
fn a_seat_that_has_no_colour_yet_can_still_lose() {
    let mut resigned = after("h8");
    resigned.resign(0).unwrap();
    assert_eq!(resigned.outcome().unwrap().winners, [1]);
    let mut late = after(OFFER);
    late.time_out(None).unwrap();
    assert_eq!(late.outcome().unwrap().winners, [0]);
}

#[test]
fn an_undo_goes_back_to_before_the_askers_last_action_at_every_step() {
    for rest in ["take:white h8 h9", "take:black h8 h9", "add a1 a2 take:white h8 h9"] {
        let game = format!("{OFFER} {rest}");
        let (actions, (_, seats)): (Vec<&str>, _) =
            (game.split(' ').collect(), played(Rule::Freestyle, &game));
        for (count, seat) in (0..=actions.len()).flat_map(|count| [(count, 0), (count, 1)]) {
            let mut table = after(&actions[..count].join(" "));
            let left = seats[..count].iter().rposition(|&it| it == seat);
            assert_eq!(table.undo(seat).ok(), left.map(|left| count - left));
            assert_eq!(view(&table), view(&after(&actions[..left.unwrap_or(count)].join(" "))));
        }
    }
}

#[test]
fn a_view_from_outside_needs_only_its_stones_and_who_has_black() {
    let turn = |stones: usize, black: Value| {
        let moves = &["h8", "h9", "i9", "a1", "a2", "a3"][..stones];
        let sight = setup(Rule::Renju).sight(0, &json!({"moves": moves, "black": black}));
        sight.map(|sight| sight.turn().unwrap()).map_err(|error| error.to_string())
    };
    let undecided: Vec<usize> = (0..=5).map(|it| turn(it, Value::Null).unwrap()).collect();
    assert_eq!((undecided, turn(6, json!(1))), (vec![0, 0, 0, 1, 1, 0], Ok(1)));
    assert!(turn(6, Value::Null).unwrap_err().contains("the seat that has black"));
    assert!(turn(2, json!(0)).unwrap_err().contains("before the third stone"));
    assert!(turn(3, json!(2)).unwrap_err().contains("no seat 2"));
    assert!(super::setup("renju").sight(0, &json!({"moves": [], "black": 1})).is_err());
}

#[test]
fn every_level_takes_the_colour_that_is_ahead() {
    for rule in RULES {
        for level in Level::all() {
            let taken = |actions: &str| choice(&played(rule, actions).0, level, 1);
            assert_eq!(taken(GOOD_FOR_BLACK), "take:black", "{level:?} under {rule:?}");
            assert_eq!(taken(GOOD_FOR_WHITE), "take:white", "{level:?} under {rule:?}");
            assert_eq!(taken(&format!("{GOOD_FOR_WHITE} add h9 a15")), "take:white");
        }
    }
}

#[test]
fn the_weakest_and_the_strongest_bot_offer_many_openings_and_all_from_the_book() {
    for (rule, level) in RULES.into_iter().flat_map(|it| [(it, Level::Rung1), (it, Level::Hard)]) {
        let known: HashSet<_> = book::openings(rule).flat_map(|it| book::symmetries(&it)).collect();
        let offer = |seed: u64| {
            let mut table = played(rule, "").0;
            let place =
                |stone| table.play(&choice(&table, level, 3 * seed + stone)).unwrap().action;
            points(&(0..3).map(place).collect::<Vec<String>>().join(" "))
        };
        let offers: HashSet<_> = (0..30).map(offer).collect();
        assert!(offers.len() > 20 && offers.is_subset(&known), "{offers:?}");
    }
}

#[test]
fn the_books_openings_are_even() {
    for rule in RULES {
        for opening in book::openings(rule) {
            let stones: Vec<String> = opening.iter().map(ToString::to_string).collect();
            let lead = whites_lead(rule, &played(rule, &stones.join(" ")).0);
            assert!(lead.abs() < UNIT, "{stones:?} under {rule:?}: {lead}");
        }
    }
}

#[test]
fn away_from_the_book_a_bots_last_stone_evens_things_out() {
    for (rule, start) in RULES.into_iter().zip(["h8 i9", "f7 e7 f11 add g9", "h8 h9"]) {
        let (mut table, _) = played(rule, start);
        table.play(&choice(&table, Level::Rung12, 1)).unwrap();
        assert!(whites_lead(rule, &table).abs() < UNIT, "{}", view(&table));
    }
}

#[test]
fn a_bot_sometimes_adds_stones_to_an_even_offer() {
    let choices = book::openings(Rule::Freestyle).zip(0..).map(|(opening, seed)| {
        let stones: Vec<String> = opening.iter().map(ToString::to_string).collect();
        choice(&after(&stones.join(" ")), Level::Hard, seed)
    });
    assert_eq!(choices.collect::<HashSet<String>>().len(), 3);
}

#[test]
fn a_review_faults_a_lopsided_offer_and_the_wrong_colour() {
    let appraise = |actions, seat, action| {
        after(actions).sight(seat).appraise(action, &Effort::new(1)).unwrap()
    };
    let offer = appraise("h8 k11", 0, "h7");
    assert!(offer.chance < 0.1 && offer.best_chance > 0.3, "{offer:?}");
    let taken = appraise(GOOD_FOR_BLACK, 1, "take:white");
    assert!(taken.chance < 0.1 && taken.best == "take:black" && taken.best_chance > 0.9);
}
