//! The engine's incremental board, against the rules and against boards built afresh.

use std::fmt::Debug;

use super::{RULES, grid, renju_cases};
use crate::gomoku::bots::evaluator::Evaluator;
use crate::gomoku::bots::lines::{self, WINDOWS};
use crate::gomoku::bots::shapes::{Shape, Shapes, Threat, ThreatTable};
use crate::gomoku::bots::threats::Situation;
use crate::gomoku::bots::{Board, Direction, Grid, Point, Rule, Stone, network, tables};
use crate::seed::SeededRng;

/// Crowded positions with no five, some at an edge, as the moves that make them.
fn random_games(rule: Rule, games: u64) -> impl Iterator<Item = Vec<Point>> {
    (0..games).map(move |seed| {
        let mut rng = SeededRng::from_number(seed);
        let centre = Point::at(rng.below(15) as i32, rng.below(15) as i32).unwrap();
        let mut area: Vec<Point> = Point::all().filter(|it| it.distance(centre) <= 4).collect();
        rng.shuffle(&mut area);
        let mut moves = Vec::new();
        for point in area.into_iter().take(12 + rng.below(36)) {
            moves.push(point);
            if rule.is_won(&Grid::after(&moves)) {
                moves.pop();
            }
        }
        moves
    })
}

fn board_after(rule: Rule, moves: &[Point]) -> Board {
    Board::new(rule, &Grid::after(moves), Stone::after(moves.len()))
}

fn summary(board: &Board) -> impl PartialEq + Debug + use<> {
    let cells: Vec<_> = board.empty_points().map(|point| (point, *board.cell(point))).collect();
    let threats =
        Stone::BOTH.map(|stone| (board.fours(stone), board.points_making(stone, Threat::Five)));
    (cells, threats, board.key(), board.mover(), board.candidates(), board.near_points())
}

#[test]
fn shapes_are_named_for_what_they_can_become_gaps_included() {
    let cases = [
        ("e8 f8 g8 i8", "", Shape::Five),
        ("e8 f8 g8", "", Shape::OpenFour),
        ("e8 f8 g8", "d8", Shape::Four),
        ("d8 e8 g8", "", Shape::Four),
        ("e8 g8 i8 k8", "", Shape::OpenFour),
        ("f8 g8", "", Shape::WideThree),
        ("f8 g8", "d8", Shape::OpenThree),
        ("e8 g8", "", Shape::OpenThree),
        ("f8 g8", "d8 j8", Shape::ClosedThree),
        ("f8 j8", "", Shape::ClosedThree),
        ("g8", "", Shape::WideTwo),
        ("e8", "", Shape::OpenTwo),
        ("d8", "", Shape::ClosedTwo),
        ("e8 f8 g8", "d8 i8", Shape::Dead),
    ];
    for (own, blockers, shape) in cases {
        let board = Board::new(Rule::Freestyle, &grid(own, blockers), Stone::Black);
        let shapes = board.cell(Point::CENTRE).shapes(Stone::Black);
        assert_eq!(shapes.on(Direction::Across), shape, "{own} against {blockers}");
    }
}

#[test]
fn the_threat_table_and_the_windows_agree_with_their_definitions() {
    for has_fouls in [false, true] {
        let table = ThreatTable::new(has_fouls);
        assert!(Shapes::all().all(|it| table.threat(it) == Threat::of(it.each(), has_fouls)));
    }
    let windows = lines::windows();
    assert_eq!(windows.len(), WINDOWS);
    for (number, window) in windows.iter().enumerate() {
        let swapped = windows[window.swapped];
        assert_eq!((swapped.swapped, swapped.shapes[0]), (number, window.shapes[1]));
    }
}

#[test]
fn placing_and_taking_back_give_the_board_and_sums_that_building_afresh_gives() {
    for (rule, moves) in
        RULES.iter().flat_map(|&rule| random_games(rule, 30).map(move |it| (rule, it)))
    {
        let (tables, network) = (&*tables::TUNED, network::trained());
        let mut board = board_after(rule, &[]);
        let mut sums = (tables.sum(&board), network.sum(&board));
        for stones in 1..=moves.len() {
            board.place(moves[stones - 1]);
            tables.add_latest_stone(&mut sums.0, &board);
            network.add_latest_stone(&mut sums.1, &board);
            let fresh = board_after(rule, &moves[..stones]);
            assert_eq!(summary(&board), summary(&fresh));
            assert_eq!(sums, (tables.sum(&fresh), network.sum(&fresh)));
        }
        for stones in (0..moves.len()).rev() {
            board.take_back();
            assert_eq!(summary(&board), summary(&board_after(rule, &moves[..stones])));
        }
    }
}

#[test]
fn fives_fours_and_fouls_are_those_of_the_rules() {
    let wins = |rule: Rule, grid: &Grid, stone, point| {
        let mut grid = grid.clone();
        grid[point] = Some(stone);
        rule.line_through(&grid, point).is_some()
    };
    let cases = renju_cases().into_iter().map(|(moves, _)| super::points(&moves.join(" ")));
    let cases: Vec<Vec<Point>> = cases.collect();
    for rule in RULES {
        for moves in cases.iter().cloned().chain(random_games(rule, 60)) {
            let (grid, mut board) = (Grid::after(&moves), board_after(rule, &moves));
            let mover = board.mover();
            let had_five = board.can_make(mover, Threat::Five);
            for point in grid.empty_points() {
                let threat = board.cell(point).threat(mover);
                assert_eq!(threat == Threat::Five, wins(rule, &grid, mover, point));
                assert_eq!(board.is_forbidden(point), rule.check(&grid, mover, point).is_err());
                if had_five || threat == Threat::Suspect {
                    continue;
                }
                board.place(point);
                let ways = board.points_making(mover, Threat::Five).count().min(2);
                board.take_back();
                let promised = [Threat::Four, Threat::OpenFour].map(|it| usize::from(threat >= it));
                assert_eq!(ways, promised[0] + promised[1], "{point} after {moves:?}");
            }
        }
    }
}

#[test]
fn every_move_that_a_threat_rules_out_loses_to_continuous_fours() {
    let mut threatened = 0;
    for rule in RULES {
        for moves in random_games(rule, 800) {
            let mut board = board_after(rule, &moves);
            let is_open = board.situation() == Situation::Open;
            let Some(candidates) = board.defences().filter(|_| is_open) else { continue };
            threatened += 1;
            for point in board.empty_points().filter(|&point| !candidates.contains(point)) {
                board.place(point);
                let loses = matches!(board.situation(), Situation::Wins(_))
                    || board.win_by_fours(&mut 100).is_some();
                assert!(loses, "{point} after {moves:?} under {rule:?}");
                board.take_back();
            }
        }
    }
    assert!(threatened > 100, "{threatened}");
}
