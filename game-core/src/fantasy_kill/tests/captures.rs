//! What a card takes, in positions that were worked out on paper. Seat 0 always places.

use std::collections::BTreeMap;

use super::*;
use crate::Seat;
use crate::fantasy_kill::capture::{self, Capture, PlacementResult};
use crate::fantasy_kill::cell::Side;
use crate::fantasy_kill::grid::{Grid, Placed, Wall};

const MINE: Seat = 0;
const THEIRS: Seat = 1;

struct TestGrid {
    options: Options,
    grid: Grid,
}

impl TestGrid {
    fn new(choices: Value, cards: &[(&str, Seat, &str)]) -> Self {
        let placed = |&(cell, owner, text): &(&str, Seat, &str)| {
            (cell.parse().unwrap(), Placed { owner, card: card(text) })
        };
        let board = cards.iter().map(placed).collect();
        Self {
            options: options(&choices),
            grid: Grid { board, cells: BTreeMap::new(), walls: None },
        }
    }

    fn element(mut self, cell: &str, element: Element) -> Self {
        self.grid.cells.insert(cell.parse().unwrap(), element);
        self
    }

    /// Top, right, bottom and left.
    fn walls(mut self, values: [u8; 4]) -> Self {
        let walls = values.map(|value| Wall { value, owner: None });
        self.grid.walls = Some(Side::ALL.into_iter().zip(walls).collect());
        self
    }

    fn land(&mut self, seat: Seat, text: &str, cell: &str) -> PlacementResult {
        capture::place(&mut self.grid, &self.options, seat, card(text), cell.parse().unwrap())
    }

    /// The captures in order, such as `same b3, chain a3`.
    fn place(mut self, text: &str, cell: &str) -> String {
        let before = self.grid.held_by(MINE);
        let captures = self.land(MINE, text, cell).captures;
        assert_eq!(self.grid.held_by(MINE), before + 1 + captures.len());
        in_words(&captures)
    }
}

fn in_words(captures: &[Capture]) -> String {
    let words = |capture: &Capture| {
        let it = json!(capture);
        let target = it.get("cell").unwrap_or(&it["wall"]);
        format!("{} {target}", it["rule"]).replace('"', "")
    };
    captures.iter().map(words).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_basic_rule_takes_each_enemy_whose_facing_edge_is_lower() {
    // b3 faces down with 4, c2 left with 5, b1 up with 6 and a2 right with 1.
    let around = [
        ("b3", THEIRS, "AA4A"),
        ("c2", THEIRS, "AAA5"),
        ("b1", THEIRS, "6AAA"),
        ("a2", MINE, "A1AA"),
        ("a1", THEIRS, "1111"),
    ];
    let taken = |text| TestGrid::new(json!({"chain": "off"}), &around).place(text, "b2");
    assert_eq!([taken("5555"), taken("1779")], ["basic b3", "basic c2, basic b1"]);
}

#[test]
fn a_card_does_not_reach_round_the_end_of_a_row_and_is_not_taken_as_it_lands() {
    let grid = TestGrid::new(json!({}), &[("a2", THEIRS, "1111"), ("b1", THEIRS, "AAAA")]);
    assert_eq!(grid.place("9999", "c1"), "");
}

#[test]
fn a_card_taken_by_the_basic_rule_chains_only_under_chain_all() {
    let row = [("b1", THEIRS, "1911"), ("c1", THEIRS, "9112"), ("c2", THEIRS, "1131")];
    let taken = |chain| TestGrid::new(json!({"chain": chain}), &row).place("1511", "a1");
    assert_eq!(taken("all"), "basic b1, chain c1, chain c2");
    assert_eq!([taken("special"), taken("off")], ["basic b1", "basic b1"]);
}

#[test]
fn same_needs_two_equal_edges_and_its_option() {
    let two = [("b3", THEIRS, "1141"), ("c2", THEIRS, "1117")];
    let taken = |same, text| TestGrid::new(json!({"same": same}), &two).place(text, "b2");
    assert_eq!(taken(true, "4711"), "same b3, same c2");
    assert_eq!([taken(true, "4611"), taken(false, "4711")], ["", ""]);
}

#[test]
fn own_cards_count_for_same_and_for_plus() {
    let mixed = [("b3", MINE, "1141"), ("c2", THEIRS, "1117")];
    assert_eq!(TestGrid::new(json!({"same": true}), &mixed).place("4711", "b2"), "same c2");
    // 5 + 4 = 2 + 7
    let mut grid = TestGrid::new(json!({"plus": true}), &mixed);
    let placement = grid.land(MINE, "5211", "b2");
    assert_eq!(in_words(&placement.captures), "plus c2");
    assert_eq!((placement.plus, placement.same), (vec![Side::Top, Side::Right], vec![]));
}

#[test]
fn two_different_sums_count_at_once() {
    let four = [
        ("b3", THEIRS, "1181"),
        ("c2", THEIRS, "1119"),
        ("b1", THEIRS, "7111"),
        ("a2", THEIRS, "1811"),
    ];
    let taken = |text| TestGrid::new(json!({"plus": true}), &four).place(text, "b2");
    // 1 + 8 = 2 + 7 from top to bottom, and 3 + 9 = 4 + 8 from side to side.
    assert_eq!(taken("1324"), "plus b3, plus c2, plus b1, plus a2");
    assert_eq!(taken("1325"), "plus b3, plus b1");
    assert_eq!(taken("1235"), "");
}

#[test]
fn a_chain_follows_plus_by_the_basic_rule_alone() {
    let cards = [
        ("a2", THEIRS, "6581"),
        ("b1", THEIRS, "2179"),
        // Beaten by a2's 6, it beats b3 in turn.
        ("a3", THEIRS, "1951"),
        ("b3", THEIRS, "1118"),
        // A placed a2 would take it by Plus, as 6 + 5 = 5 + 6.
        ("b2", THEIRS, "A126"),
    ];
    let taken = |chain| {
        let choices = json!({"plus": true, "same": true, "chain": chain});
        // 2 + 8 = 1 + 9
        TestGrid::new(choices, &cards).place("2111", "a1")
    };
    assert_eq!(taken("special"), "plus a2, plus b1, chain a3, chain b3");
    assert_eq!(taken("all"), taken("special"));
    assert_eq!(taken("off"), "plus a2, plus b1");
}

#[test]
fn a_card_taken_both_ways_counts_as_taken_by_plus_and_so_chains() {
    let cards = [("a2", THEIRS, "9121"), ("b1", MINE, "1114"), ("a3", THEIRS, "1111")];
    let grid = TestGrid::new(json!({"plus": true, "chain": "special"}), &cards);
    assert_eq!(grid.place("5311", "a1"), "plus a2, chain a3");
}

#[test]
fn the_basic_rule_comes_before_the_chains_so_its_card_does_not_join_one() {
    // a3 is taken by Same and takes b3, which would take b2. But b2 fell as the card landed.
    let cards = [
        ("a3", THEIRS, "1941"),
        ("a1", MINE, "6111"),
        ("b3", THEIRS, "1191"),
        ("b2", THEIRS, "1911"),
        ("c2", THEIRS, "1111"),
    ];
    let grid = TestGrid::new(json!({"same": true, "chain": "special"}), &cards);
    assert_eq!(grid.place("4561", "a2"), "same a3, basic b2, chain b3");
}

#[test]
fn the_border_counts_for_same_as_an_a_or_as_its_wall_but_never_for_plus() {
    let beside = [("b1", THEIRS, "1114")];
    let same_wall = json!({"same": true, "same_wall": true, "plus": true});
    assert_eq!(TestGrid::new(same_wall.clone(), &beside).place("14A1", "a1"), "same b1");
    assert_eq!(TestGrid::new(json!({"same": true}), &beside).place("14A1", "a1"), "");
    // 7 + 4 = 1 + A
    assert_eq!(TestGrid::new(same_wall, &beside).place("1712", "a1"), "basic b1");

    let walled = json!({"same": true, "same_wall": true, "walls": true});
    let taken = |text| TestGrid::new(walled.clone(), &beside).walls([1, 1, 6, 9]).place(text, "a1");
    assert_eq!(taken("1461"), "same b1", "Same takes no wall");
    assert_eq!(taken("14A1"), "wall bottom");
}

#[test]
fn a_1_on_a_wrong_element_loses_to_a_1() {
    let weak = [("b2", THEIRS, "1111 water")];
    let grid = || TestGrid::new(json!({"elements": "match"}), &weak);
    assert_eq!(grid().element("b2", Element::Fire).place("1111", "a2"), "basic b2");
    assert_eq!(grid().element("c3", Element::Fire).place("1111", "a2"), "");
}

#[test]
fn an_a_on_its_own_element_beats_an_a() {
    let grid = || TestGrid::new(json!({"elements": "match"}), &[("b2", THEIRS, "AAAA")]);
    assert_eq!(grid().element("a2", Element::Wood).place("AAAA wood", "a2"), "basic b2");
    assert_eq!(grid().element("a2", Element::Wood).place("AAAA fire", "a2"), "");
}

#[test]
fn under_cycle_a_cell_that_feeds_adds_two_and_one_that_overcomes_takes_two() {
    use Element::{Earth, Fire, Metal, Water, Wood};
    let bonuses = |elements: &str, ground| {
        let rule = options(&json!({"elements": elements})).elements;
        [Some(Wood), Some(Fire), Some(Earth), Some(Metal), Some(Water), None]
            .map(|card| rule.bonus(ground, card))
    };
    assert_eq!(bonuses("cycle", Wood), [1, 2, -2, -1, -1, -1]);
    assert_eq!(bonuses("cycle", Fire), [-1, 1, 2, -2, -1, -1]);
    assert_eq!(bonuses("cycle", Earth), [-1, -1, 1, 2, -2, -1]);
    assert_eq!(bonuses("cycle", Metal), [-2, -1, -1, 1, 2, -1]);
    assert_eq!(bonuses("cycle", Water), [2, -2, -1, -1, 1, -1]);
    assert_eq!(bonuses("match", Water), [-1, -1, -1, -1, 1, -1]);
}

#[test]
fn same_and_plus_compare_printed_values_but_chains_feel_the_elements() {
    let cards = [("a2", THEIRS, "5141 fire"), ("b1", THEIRS, "1117"), ("a3", THEIRS, "1151")];
    for (rule, text) in [("same", "4711"), ("plus", "4111")] {
        let grid = TestGrid::new(json!({rule: true, "elements": "match"}), &cards);
        let grid = grid.element("a1", Element::Water).element("a2", Element::Fire);
        assert_eq!(grid.place(text, "a1"), format!("{rule} a2, {rule} b1, chain a3"));
    }
}

#[test]
fn a_wall_changes_hands_with_each_card_that_is_higher_than_its_value() {
    let mut grid = TestGrid::new(json!({"walls": true}), &[]).walls([9, 9, 4, 7]);
    let mut play = |seat, text, cell| {
        let captures = in_words(&grid.land(seat, text, cell).captures);
        (captures, [MINE, THEIRS].map(|seat| grid.grid.held_by(seat)))
    };
    assert_eq!(play(MINE, "1AA7", "a1"), ("wall bottom".to_owned(), [2, 0]));
    assert_eq!(play(THEIRS, "1151", "c1"), ("wall bottom".to_owned(), [1, 2]));
    assert_eq!(play(THEIRS, "1191", "b1"), (String::new(), [1, 3]));
    assert_eq!(play(MINE, "A118", "a3"), ("wall top, wall left".to_owned(), [4, 3]));
}

#[test]
fn a_wall_is_fought_after_elements_and_never_by_a_chained_card() {
    let choices = json!({"walls": true, "elements": "match"});
    let grid = || TestGrid::new(choices.clone(), &[("b1", THEIRS, "11A1")]).walls([5, 5, 5, 5]);
    assert_eq!(grid().place("1151", "b2"), "basic b1");
    assert_eq!(grid().element("a2", Element::Fire).place("1115 fire", "a2"), "wall left");
    assert_eq!(grid().element("a2", Element::Fire).place("1116", "a2"), "");
}
