use std::cell::Cell;
use std::collections::HashSet;

use super::{RULES, grid, points, table_after};
use crate::gomoku::bots::scales::{FIVE, PROVEN};
use crate::gomoku::bots::{self, Board, Grid, Point, Rule, Stone, network};
use crate::{Effort, Level};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn effort(seed: u64, nodes: u64) -> Effort<'static> {
    Effort { nodes, ..Effort::new(seed) }
}

fn choose(rule: Rule, grid: &Grid, mover: Stone, level: Level, effort: &Effort<'_>) -> Point {
    let (point, _) = bots::choose(Board::new(rule, grid, mover), level, effort).unwrap();
    assert_eq!(rule.check(grid, mover, point), Ok(()));
    point
}

/// Plays on from `moves` to the end, and gives the winner.
fn play_out(rule: Rule, moves: &mut Vec<Point>, levels: [Level; 2], seed: u64) -> Option<Stone> {
    loop {
        let (grid, mover) = (Grid::after(moves), Stone::after(moves.len()));
        if rule.is_won(&grid) {
            return Some(mover.other());
        }
        rule.open_points(&grid, mover).next()?;
        let effort = effort(1_000 * seed + moves.len() as u64, 3_000);
        moves.push(choose(rule, &grid, mover, levels[mover as usize], &effort));
    }
}

#[test]
fn normal_and_hard_take_a_five_or_else_block_one_even_with_no_time() {
    let (four, others_four, three) = ("c3 d4 f6 g7", "k1 l1 m1 n1", "h12 i12 j12");
    for (rule, level) in RULES.into_iter().flat_map(|it| [(it, Level::Normal), (it, Level::Hard)]) {
        for (seed, mover) in (0..20).zip(Stone::BOTH.into_iter().cycle()) {
            let hurried = Effort { stop: &|| seed % 4 < 2, ..Effort::new(seed) };
            let choice = |own, others| {
                let grid =
                    if mover == Stone::Black { grid(own, others) } else { grid(others, own) };
                choose(rule, &grid, mover, level, &hurried).to_string()
            };
            assert_eq!(choice(four, others_four), "e5");
            assert_eq!(choice(three, four), "e5");
        }
    }
}

#[test]
fn when_blacks_only_block_is_forbidden_every_level_still_answers_legally_and_in_time() {
    let moves = "f8 d4 g8 e5 h6 f6 h7 a15 c3 g7";
    let mut table = table_after("renju", moves);
    assert_eq!(table.play("h8").unwrap_err().reason, "double_three");
    for level in LEVELS {
        let is_late = || true;
        let no_time = Effort { nodes: u64::MAX, stop: &is_late, ..Effort::new(1) };
        // With no limit at all, it must see for itself that there is nothing to find.
        for effort in [no_time, effort(1, u64::MAX)] {
            let choice = table.sight(0).choose(level, &effort).unwrap();
            assert!(choice.nodes < 5_000, "{choice:?}");
            let table = table_after("renju", &format!("{moves} {} h8", choice.action));
            assert_eq!(table.outcome().unwrap().winners, [1]);
        }
    }
}

#[test]
fn under_renju_white_wins_by_forcing_black_onto_a_forbidden_point() {
    let grid = grid("f8 g8 h6 h7 c3", "d4 e5 f6 a15");
    let board = Board::new(Rule::Renju, &grid, Stone::White);
    let found = bots::analyse(board, network::trained(), &Effort::new(1)).unwrap();
    assert_eq!((found.best.to_string().as_str(), found.value), ("g7", FIVE - 3));
}

#[test]
fn a_win_that_the_search_claims_is_one_that_it_goes_on_to_get() {
    let mut claims = 0;
    for (seed, rule) in (0..30).zip(RULES.into_iter().cycle()) {
        let mut game = Vec::new();
        play_out(rule, &mut game, [Level::Easy; 2], seed);
        let claim = (2..game.len()).find(|&stones| {
            let board = Board::new(rule, &Grid::after(&game[..stones]), Stone::after(stones));
            let found = bots::analyse(board, network::trained(), &effort(seed, 500));
            found.is_some_and(|found| found.value >= PROVEN)
        });
        let Some(stones) = claim else { continue };
        claims += 1;
        game.truncate(stones);
        assert_eq!(play_out(rule, &mut game, [Level::Hard; 2], seed), Some(Stone::after(stones)));
    }
    assert!(claims > 25);
}

#[test]
fn the_search_ends_soon_after_it_is_told_to_and_counts_its_nodes() {
    let grid = Grid::after(&points("f7 e7 f11"));
    let board = Board::new(Rule::Freestyle, &grid, Stone::White);
    let nodes = |effort| bots::choose(board.clone(), Level::Hard, effort);
    let polls = Cell::new(0);
    let on_tenth_poll = || polls.replace(polls.get() + 1) >= 9;
    let (limited, stopped) =
        (effort(1, 20_000), Effort { stop: &on_tenth_poll, ..effort(1, u64::MAX) });
    assert!((20_000..20_100).contains(&nodes(&limited).unwrap().1));
    assert!((1_000..3_000).contains(&nodes(&stopped).unwrap().1));
}

#[test]
fn every_level_varies_its_openings_with_either_colour() {
    for level in LEVELS {
        for moves in ["", "h8", "a1", "h8 h9"] {
            let moves = points(moves);
            let (grid, mover) = (Grid::after(&moves), Stone::after(moves.len()));
            let choice = |seed| choose(Rule::Freestyle, &grid, mover, level, &effort(seed, 2_000));
            let choices: HashSet<Point> = (0..20).map(choice).collect();
            assert!(choices.len() > 1, "{level:?} after {moves:?}");
            assert!(choices.iter().all(|point| point.distance(Point::CENTRE) <= 4), "{choices:?}");
        }
    }
}

#[test]
fn in_seeded_games_each_level_beats_the_one_below_even_as_white() {
    for levels in [[Level::Easy, Level::Normal], [Level::Normal, Level::Hard]] {
        let winner = |(seed, rule)| play_out(rule, &mut Vec::new(), levels, seed);
        let games = (0..21).zip(RULES.into_iter().cycle());
        let wins = games.map(winner).filter(|&winner| winner == Some(Stone::White)).count();
        assert!(wins >= 15, "{levels:?}: {wins}");
    }
}

#[test]
fn a_bot_takes_a_draw_only_if_it_is_not_better_off_whoever_is_to_move() {
    for moves in ["h8 a1 h9 o1 h10 a15", "h8 a1 h9 o1 h10 a15 h11"] {
        let table = table_after("freestyle", moves);
        for &level in LEVELS.iter().chain(Level::ladder(12)) {
            let accepts = [0, 1].map(|seat| table.sight(seat).accepts_draw(level, &Effort::new(1)));
            assert_eq!(accepts, [false, true], "{level:?} after {moves}");
        }
    }
}

/// In how many of 200 tries white plays one of `wanted`.
fn times_chosen(black: &str, white: &str, level: Level, wanted: &str) -> usize {
    let grid = grid(black, white);
    let choice = |seed| choose(Rule::Freestyle, &grid, Stone::White, level, &Effort::new(seed));
    (0..200).filter(|&seed| points(wanted).contains(&choice(seed))).count()
}

#[test]
fn a_low_rung_misses_a_diagonal_four_more_often_than_a_straight_one() {
    let straight = times_chosen("e8 f8 g8 h8", "d8 a1 o1", Level::Rung2, "i8");
    let diagonal = times_chosen("e5 f6 g7 h8", "d4 a15 o1", Level::Rung2, "i9");
    assert!(straight < 170 && diagonal + 20 < straight && diagonal > 50, "{straight} {diagonal}");
}

#[test]
fn even_the_first_rung_always_makes_its_five() {
    assert_eq!(times_chosen("a1 a2 a3 a4 d4", "e5 f6 g7 h8", Level::Rung1, "i9"), 200);
}
