//! Whole matches: the score, sudden death, timeouts and trades.

use super::*;
use crate::{EndReason, Seat, Table};

const CELLS: [&str; 9] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

/// Cards named `a0` to `a4`, or `b0` to `b4`, with these edges.
fn deck(letter: char, edges: [&str; 5]) -> Value {
    let named = |place: usize| Card { id: format!("{letter}{place}").into(), ..card(edges[place]) };
    json!([0, 1, 2, 3, 4].map(named))
}

/// A table at which seat 0 starts.
fn table(choices: Value, first: [&str; 5], second: [&str; 5]) -> Table {
    let (setup, decks) = (setup(&choices), [deck('a', first), deck('b', second)]);
    let tables = (0..).map(|byte| setup.deal(&Seed::from_bytes([byte; 32]), &decks).unwrap());
    tables.into_iter().find(|table| table.turn() == Some(0)).unwrap()
}

fn level_table(choices: Value) -> Table {
    table(choices, ["5555"; 5], ["5555"; 5])
}

/// Each seat places its first card on the next cell, and the last effects are given.
fn play_round(table: &mut Table) -> Value {
    let effects = CELLS.map(|cell| table.play(&format!("place:0:{cell}")).unwrap().effects);
    effects[8].get().parse().unwrap()
}

fn view(table: &Table, viewer: Viewer) -> Value {
    table.view(viewer).get().parse().unwrap()
}

/// The ids in a list of cards, with `?` for one that is hidden.
fn ids(cards: &Value) -> String {
    let ids = cards.as_array().unwrap().iter().map(|card| card["id"].as_str().unwrap_or("?"));
    ids.collect::<Vec<_>>().join(" ")
}

/// The ids that each seat won.
fn winnings(table: &Table) -> [String; 2] {
    let transfers = table.transfers();
    assert!(transfers.iter().all(|transfer| transfer.from == 1 - transfer.to));
    [0, 1].map(|seat: Seat| {
        let won: Vec<_> = transfers.iter().filter(|it| it.to == seat).map(|it| &it.card).collect();
        assert_eq!(view(table, Viewer::Spectator)["won"][seat], json!(won));
        ids(&json!(won))
    })
}

/// Seat 0's last card takes b3 and c2, and seat 1's first takes a1: 6 to 4.
fn won_by_seat_0(trade: &str) -> Table {
    let choices = json!({"trade": trade, "open": false});
    let mut table = table(
        choices,
        ["5555", "5555", "5555", "5555", "5566"],
        ["5556", "5555", "5555", "5555", "5555"],
    );
    play_round(&mut table);
    table
}

#[test]
fn the_card_left_in_hand_scores_and_the_later_cards_move_up() {
    let mut table = level_table(json!({}));
    table.play("place:1:b2").unwrap();
    assert_eq!(ids(&view(&table, Viewer::Spectator)["hands"][0]), "a0 a2 a3 a4");

    let mut table = level_table(json!({}));
    play_round(&mut table);
    assert_eq!(json!(table.outcome()), json!({"winners": [], "scores": [5, 5], "reason": "rules"}));
    let table = won_by_seat_0("none");
    assert_eq!(
        json!(table.outcome()),
        json!({"winners": [0], "scores": [6, 4], "reason": "rules"})
    );
    assert_eq!((table.transfers(), table.sight(1).legal()), (vec![], vec![]));
}

#[test]
fn the_fifth_draw_stands_and_the_seats_take_turns_to_start() {
    let mut table = level_table(json!({"sudden_death": true}));
    for round in 1..=5 {
        let seen = view(&table, Viewer::Spectator);
        assert_eq!((&seen["round"], &seen["board"]), (&json!(round), &json!({})));
        assert_eq!(table.turn(), Some((round + 1) % 2));
        assert_eq!(play_round(&mut table)["sudden_death"], round < 5);
    }
    assert_eq!(json!(table.outcome()), json!({"winners": [], "scores": [5, 5], "reason": "rules"}));
    assert_eq!(view(&table, Viewer::Spectator)["board"].as_object().unwrap().len(), 9);
}

/// Seat 1 takes a1 and seat 0 takes b3: a draw.
fn drawn_with_an_exchange(choices: Value) -> Table {
    let mut table = table(
        choices,
        ["5555", "5555", "5555", "5555", "5556"],
        ["5556", "5555", "5555", "5555", "5555"],
    );
    play_round(&mut table);
    table
}

#[test]
fn in_sudden_death_each_takes_its_colour_and_only_the_card_never_played_stays_hidden() {
    let table = drawn_with_an_exchange(json!({"sudden_death": true, "open": false}));
    let hands = |viewer| [0, 1].map(|seat| ids(&view(&table, viewer)["hands"][seat]));
    assert_eq!(hands(Viewer::Seat(1)), ["a1 a2 a3 a4 b3", "a0 b0 b1 b2 b4"]);
    assert_eq!(hands(Viewer::Seat(0)), ["a1 a2 a3 a4 b3", "a0 b0 b1 b2 ?"]);
    assert_eq!(hands(Viewer::Spectator), hands(Viewer::Seat(0)));
}

#[test]
fn under_trade_one_the_winner_picks_in_a_last_turn() {
    let mut table = won_by_seat_0("one");
    let seen = view(&table, Viewer::Spectator);
    assert_eq!((table.turn(), table.outcome(), table.transfers()), (Some(0), None, vec![]));
    assert_eq!(ids(&seen["prizes"]), "b0 b1 b2 b3 b4");
    assert_eq!(seen["board"].as_object().unwrap().len(), 9);
    assert_eq!(table.sight(0).legal(), ["take:0", "take:1", "take:2", "take:3", "take:4"]);
    assert_eq!([0, 1].map(|seat| table.resign(seat).unwrap_err().reason), ["decided"; 2]);
    assert_eq!(table.play("place:0:a1").unwrap_err().reason, "pick_prize");
    assert_eq!(table.play("take:5").unwrap_err().reason, "no_such_card");

    table.play(" TAKE : 4 ").unwrap();
    assert_eq!(winnings(&table), ["b4", ""]);
    assert_eq!((table.outcome().unwrap().winners, table.sight(0).legal()), (vec![0], vec![]));
}

#[test]
fn the_pick_follows_a_resignation_too_and_any_timeout_takes_the_first() {
    let mut table = level_table(json!({"trade": "one"}));
    table.resign(0).unwrap();
    assert!(table.is_decided() && table.turn() == Some(1));
    let forced = table.sight(1).on_timeout(3);
    table.time_out(forced.as_deref()).unwrap();
    assert_eq!(winnings(&table), ["", "a0"]);
    let outcome = table.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.reason), (vec![1], EndReason::Resignation));
}

#[test]
fn under_direct_each_keeps_its_colour_even_in_a_draw_and_under_all_the_winner_takes_five() {
    assert_eq!(winnings(&won_by_seat_0("direct")), ["b2 b3", "a0"]);
    assert_eq!(winnings(&won_by_seat_0("all")), ["b0 b1 b2 b3 b4", ""]);
    assert_eq!(winnings(&drawn_with_an_exchange(json!({"trade": "direct"}))), ["b3", "a0"]);
    for trade in ["one", "all"] {
        assert_eq!(winnings(&drawn_with_an_exchange(json!({"trade": trade}))), ["", ""]);
    }
}

#[test]
fn cards_carried_through_sudden_death_are_traded_from_the_decks_that_brought_them() {
    let mut table = drawn_with_an_exchange(json!({"trade": "one", "sudden_death": true}));
    table.resign(1).unwrap();
    assert_eq!(ids(&view(&table, Viewer::Seat(0))["prizes"]), "b0 b1 b2 b3 b4");

    // Each card goes where it takes nothing, until the fifth draw.
    let mut table = drawn_with_an_exchange(json!({"trade": "direct", "sudden_death": true}));
    while let Some(seat) = table.turn() {
        let seen = view(&table, Viewer::Seat(seat));
        let cell = CELLS.into_iter().rev().find(|cell| seen["board"].get(cell).is_none()).unwrap();
        table.play(&format!("place:0:{cell}")).unwrap();
    }
    assert_eq!(winnings(&table), ["b3", "a0"]);
}

#[test]
fn resigning_or_a_third_timeout_under_direct_costs_all_five_and_an_abort_nothing() {
    let direct = || level_table(json!({"trade": "direct"}));
    let (mut resigned, mut late, mut aborted) = (direct(), direct(), direct());
    resigned.resign(1).unwrap();
    assert_eq!(winnings(&resigned), ["b0 b1 b2 b3 b4", ""]);

    assert!(late.sight(0).on_timeout(2).is_some_and(|forced| forced.starts_with("place:")));
    late.time_out(late.sight(0).on_timeout(3).as_deref()).unwrap();
    assert_eq!(winnings(&late), ["", "a0 a1 a2 a3 a4"]);
    assert_eq!(late.outcome().unwrap().reason, EndReason::Timeout);

    aborted.abort().unwrap();
    assert_eq!(aborted.transfers(), []);
}

#[test]
fn an_illegal_action_names_its_fault() {
    let mut table = level_table(json!({}));
    table.play("PLACE:0:B2").unwrap();
    let faults = [
        ("place:0:b2", "occupied"),
        ("place:5:a1", "no_such_card"),
        ("place:0:d1", "no_such_cell"),
        ("take:0", "no_prize"),
        ("place:b2", "unreadable"),
        ("place:-1:a1", "unreadable"),
    ];
    for (action, reason) in faults {
        assert_eq!(table.play(action).unwrap_err().reason, reason, "{action}");
    }
}

#[test]
fn forbidden_combinations_are_refused_and_trades_rule_out_an_agreed_draw() {
    let refusal = |choices| Setup::new(GameId::FantasyKill, &choices).unwrap_err().to_string();
    assert_eq!(refusal(json!({"same_wall": true})), r#""same_wall" needs "same""#);
    assert!(refusal(json!({"sudden_death": true, "walls": true})).contains("cannot be combined"));
    let allows_draw = |trade| setup(&json!({"trade": trade})).allows_draw();
    assert_eq!(["none", "one", "direct", "all"].map(allows_draw), [true, false, false, false]);
}

#[test]
fn seeds_give_either_starter_one_to_four_elements_and_walls_of_1_to_10() {
    let mut rng = SeededRng::from_number(1);
    let choices = json!({"elements": "match", "walls": true});
    let states: Vec<_> = (0..200).map(|_| random_state(&choices, 0, &mut rng)).collect();
    let met = |of: &dyn Fn(&FantasyKill) -> usize| {
        Vec::from_iter(states.iter().map(of).collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(met(&|state| state.turn()), [0, 1]);
    assert_eq!(met(&|state| state.grid.cells.len()), [1, 2, 3, 4]);
    let top_wall = |state: &FantasyKill| state.grid.walls.iter().flatten().next().unwrap().1.value;
    assert_eq!(met(&|state| top_wall(state).into()), Vec::from_iter(1..=10));
}
