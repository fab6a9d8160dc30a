use super::table_after;

#[test]
fn three_in_a_row_wins() {
    let table = table_after("a1 a2 b2 b1 c3");
    assert_eq!(table.outcome().unwrap().winners, [0]);
}

#[test]
fn an_illegal_action_names_its_cause() {
    for (before, action, reason) in [
        ("b2", " B2 ", "occupied"),
        ("", "d1", "unreadable"),
        ("a1 a2 b1 b2 c1", "c3", "game_over"),
    ] {
        assert_eq!(table_after(before).play(action).unwrap_err().reason, reason);
    }
}

/// Adds each way that the game can go on to the wins of seat 0, the wins of seat 1 or the draws.
fn count_games(actions: &str, counts: &mut [u32; 3]) {
    let table = table_after(actions);
    match table.turn() {
        Some(seat) => {
            for action in table.sight(seat).legal() {
                count_games(&format!("{actions} {action}"), counts);
            }
        }
        None => counts[table.outcome().unwrap().winners.first().copied().unwrap_or(2)] += 1,
    }
}

#[test]
fn the_255_168_possible_games_end_as_they_are_known_to() {
    let mut counts = [0; 3];
    count_games("", &mut counts);
    assert_eq!(counts, [131_184, 77_904, 46_080]);
}
