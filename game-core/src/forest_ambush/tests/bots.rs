//! The search against slower, plainer ways to the same answers.

use crate::forest_ambush::ForestAmbush;
use crate::forest_ambush::action::Action;
use crate::forest_ambush::bots::board::{Board, Move};
use crate::forest_ambush::bots::endings::Endings;
use crate::forest_ambush::bots::evaluation::{Evaluator, WIN};
use crate::forest_ambush::bots::search::Search;
use crate::forest_ambush::bots::{hard, weights_for};
use crate::forest_ambush::options::RuleSet;
use crate::forest_ambush::piece::{Colour, Piece};
use crate::forest_ambush::point::Point;
use crate::forest_ambush::position::QUIET_LIMIT;
use crate::forest_ambush::tutorial::diagram;
use crate::game::{Bots, Rules, SeatKnowledge};
use crate::seed::SeededRng;
use crate::{Effort, Level, Seat, Seed, Viewer};

const BOTH_RULES: [RuleSet; 2] = [RuleSet::Classic, RuleSet::Dusk];

fn board_of(game: &ForestAmbush) -> Board {
    Board::new(game.rules, &game.position, game.mover)
}

/// Every position of some random games, with the action that was played in it.
fn random_play(games: u8) -> Vec<(ForestAmbush, Action)> {
    let mut rng = SeededRng::from_number(1);
    let mut turns = Vec::new();
    for number in 0..games {
        let rules = BOTH_RULES[usize::from(number % 2)];
        let mut game = ForestAmbush::deal(&rules, &Seed::from_bytes([number; 32]), Vec::new());
        while let Some(&action) = rng.pick(&rules.legal(&game.position, game.mover)) {
            turns.push((game.clone(), action));
            game.apply(&action);
        }
    }
    turns
}

/// Two to four face-up pieces of both colours, anywhere.
fn random_ending(rules: RuleSet, rng: &mut SeededRng) -> ForestAmbush {
    loop {
        let (mut points, mut pieces): (Vec<Point>, Vec<Piece>) =
            (Point::all().collect(), Piece::all().collect());
        rng.shuffle(&mut points);
        rng.shuffle(&mut pieces);
        let placed: Vec<_> = points.into_iter().zip(pieces).take(4 - rng.below(5) / 2).collect();
        let game = ForestAmbush::arrange(rules, Colour::of_seat(rng.below(2)), &placed, &[]);
        if game.outcome().is_none() {
            return game;
        }
    }
}

fn ask<T>(game: &ForestAmbush, question: impl FnOnce(SeatKnowledge<'_, ForestAmbush>) -> T) -> T {
    question(SeatKnowledge {
        options: &game.rules,
        view: &game.view(Viewer::Spectator),
        seat: game.turn(),
    })
}

fn choose(game: &ForestAmbush, level: Level, effort: &Effort<'_>) -> Action {
    ask(game, |known| ForestAmbush::choose(known, level, effort)).unwrap().0
}

fn with_endings(rules: RuleSet, seed: u64) -> Effort<'static> {
    ForestAmbush::prepare(&rules);
    Effort { use_prepared: true, ..Effort::new(seed) }
}

#[test]
fn the_bitboards_follow_the_rules_move_for_move() {
    for (mut game, action) in random_play(200) {
        let board = board_of(&game);
        let moves = board.moves();
        let legal = game.rules.legal(&game.position, game.mover);
        assert_eq!(moves.len(), legal.len());
        assert!(legal.iter().all(|&it| moves.iter().any(|step| step.action() == it)));

        let step = moves.into_iter().find(|step| step.action() == action).unwrap();
        game.apply(&action);
        let expected = board_of(&game);
        if step.is_flip() {
            assert!(board.after_each_flip(step.to).any(|next| next == expected));
        } else {
            assert_eq!(board.after(step), expected);
        }
        let for_mover = |winners: Vec<Seat>| {
            winners.first().map_or(0, |&it| if it == game.turn() { 1 } else { -1 })
        };
        assert_eq!(expected.result(), game.position.winners().map(for_mover));
    }
}

/// Expectiminimax with no pruning, ordering or table.
fn plain_value(evaluator: &mut Evaluator, board: &Board, depth: i32) -> i32 {
    if let Some(result) = board.result() {
        return result * WIN;
    }
    let mut best = if depth <= 0 { evaluator.value(board) } else { -WIN };
    for step in board.moves().into_iter().filter(|&step| depth > 0 || board.is_attack(step)) {
        best = best.max(plain_value_of(evaluator, board, step, depth));
    }
    best
}

fn plain_value_of(evaluator: &mut Evaluator, board: &Board, step: Move, depth: i32) -> i32 {
    if !step.is_flip() {
        return -plain_value(evaluator, &board.after(step), depth - 1);
    }
    let outcomes = board.after_each_flip(step.to);
    let total: i32 = outcomes.map(|next| -plain_value(evaluator, &next, depth - 1)).sum();
    total.div_euclid(board.down.count_ones() as i32)
}

#[test]
fn without_its_guesses_the_search_gives_exactly_the_expectiminimax_value() {
    let boards = random_play(150).into_iter().map(|(game, _)| board_of(&game));
    let is_small =
        |it: &Board| (1..=4).contains(&it.down.count_ones()) && it.alive.count_ones() <= 9;
    let boards: Vec<Board> = boards.filter(is_small).step_by(7).take(40).collect();
    assert_eq!(boards.len(), 40);
    for board in boards {
        let weights = weights_for(&board);
        let mut evaluator = Evaluator::new(weights, &board, 0);
        for step in board.moves().into_iter().step_by(3) {
            let mut search = Search::new(&board, weights, None, Effort::new(0));
            search.selective = false;
            let expected = plain_value_of(&mut evaluator, &board, step, 3);
            assert_eq!(search.value_of(&board, step, 3), expected, "{step} in {board:?}");
        }
    }
}

#[test]
fn every_solved_result_is_the_best_of_its_successors_at_any_count_of_quiet_turns() {
    // Every game ends, so only the true results can satisfy this.
    let mut rng = SeededRng::from_number(2);
    for rules in BOTH_RULES {
        let endings = Endings::solved(rules == RuleSet::Dusk);
        let result = |board: &Board| board.result().or_else(|| endings.result(board)).unwrap();
        for _ in 0..5_000 {
            let mut board = board_of(&random_ending(rules, &mut rng));
            for quiet in 0..QUIET_LIMIT {
                board.quiet = quiet;
                let best = board.moves().into_iter().map(|step| -result(&board.after(step))).max();
                assert_eq!(Some(result(&board)), best, "{board:?}");
            }
        }
    }
}

#[test]
fn hard_wins_won_endings_with_no_turn_to_spare_and_holds_drawn_ones() {
    let mut rng = SeededRng::from_number(3);
    for rules in BOTH_RULES {
        let effort = with_endings(rules, 1);
        let endings = Endings::solved(rules == RuleSet::Dusk);
        let mut results_seen = [0; 3];
        for _ in 0..60 {
            let mut game = random_ending(rules, &mut rng);
            let (seat, result) = (game.turn(), endings.result(&board_of(&game)).unwrap());
            while result != 0
                && endings.result(&board_of(&game)) == Some(result)
                && game.position.quiet < QUIET_LIMIT
            {
                game.position.quiet += 1;
            }
            game.position.quiet = game.position.quiet.saturating_sub(1);
            while game.outcome().is_none() {
                game.apply(&choose(&game, Level::Hard, &effort));
            }
            let winners = [vec![1 - seat], vec![], vec![seat]];
            assert_eq!(game.outcome().unwrap().winners, winners[(result + 1) as usize]);
            results_seen[(result + 1) as usize] += 1;
        }
        assert!(results_seen.iter().all(|&count| count > 0), "{results_seen:?}");
    }
}

#[test]
fn hard_finds_a_short_forced_win_without_the_solved_endings() {
    // From the camp the hunter covers all three ways out of the corner.
    let game = diagram(RuleSet::Classic, "c3=red:1 a1=black:8");
    assert_eq!(choose(&game, Level::Hard, &Effort::new(1)).to_string(), "c3-b2");
}

#[test]
fn a_flip_is_judged_by_what_may_be_under_it() {
    // Black's hunter is face down. Red's elephant must not turn it up next to itself.
    let game = diagram(RuleSet::Dusk, "a1=red:2 a2=?black:1 b1=?red:9 e5=black:8");
    for (seed, level) in (0..10).zip([Level::Normal, Level::Hard].into_iter().cycle()) {
        assert_eq!(choose(&game, level, &Effort::new(seed)).to_string(), "a1-b2");
    }
}

#[test]
fn a_draw_is_accepted_only_by_a_bot_that_is_not_better_off() {
    let accepts = |rules, pieces, level| {
        let effort = with_endings(rules, 1);
        ask(&diagram(rules, pieces), |known| ForestAmbush::accepts_draw(known, level, &effort))
    };
    let ahead = "a1=red:1 b1=red:2 c1=red:3 a5=black:7 c5=black:8 e5=?black:6";
    let behind = "a1=black:1 b1=black:2 c1=black:3 a5=red:7 c5=red:8 e5=?red:6";
    for level in [Level::Normal, Level::Hard] {
        for rules in BOTH_RULES {
            assert!(!accepts(rules, ahead, level) && accepts(rules, behind, level));
        }
        // A lone hunter cannot catch a fox that has the camps to run between.
        assert!(accepts(RuleSet::Classic, "a1=red:1 d3=black:8", level));
        assert!(!accepts(RuleSet::Dusk, "c3=red:1 e4=black:8", level));
    }
}

#[test]
fn a_search_obeys_its_node_limit_and_its_stop_and_still_has_a_move() {
    let game = &random_play(1)[12].0;
    let nodes = |effort: &Effort<'_>| hard(&board_of(game), effort).1;
    assert_eq!(nodes(&Effort { nodes: 30_000, ..Effort::new(1) }), 30_000);
    let stopped = Effort { nodes: u64::MAX, stop: &|| true, ..Effort::new(1) };
    assert!(nodes(&stopped) < 2_000);
    let action = choose(game, Level::Hard, &stopped);
    assert_eq!(game.rules.check(&game.position, game.mover, action), Ok(()));
}

/// Red is to move.
fn with_pieces(placed: &[(&str, &str)]) -> ForestAmbush {
    let read = |&(point, piece)| (Point::parse(point).unwrap(), Piece::parse(piece).unwrap());
    let placed: Vec<_> = placed.iter().map(read).collect();
    ForestAmbush::arrange(RuleSet::Classic, Colour::Red, &placed, &[])
}

/// In how many of 100 tries the bot's action is one of `wanted`.
fn times_chosen(game: &ForestAmbush, level: Level, wanted: &[&str]) -> usize {
    let choice = |seed| choose(game, level, &Effort::new(seed)).to_string();
    (0..100).filter(|&seed| wanted.contains(&&*choice(seed))).count()
}

#[test]
fn the_first_rung_runs_at_a_stronger_piece_and_the_sixth_keeps_away() {
    let game = with_pieces(&[("a1", "red:5"), ("c1", "black:1")]);
    let [first, sixth] =
        [Level::Rung1, Level::Rung6].map(|it| times_chosen(&game, it, &["a1-b1", "a1-b2"]));
    assert!(first == 100 && sixth < 80, "{first} {sixth}");
    assert!(times_chosen(&game, Level::Rung6, &["a1-b1"]) < 10);
}

#[test]
fn higher_rungs_overlook_fewer_captures() {
    let game = with_pieces(&[("a1", "red:3"), ("b1", "black:7"), ("e5", "black:8")]);
    let taken =
        [Level::Rung1, Level::Rung4, Level::Rung6].map(|it| times_chosen(&game, it, &["a1-b1"]));
    assert!(taken[0] < 15 && (35..70).contains(&taken[1]) && taken[2] > 90, "{taken:?}");
}

#[test]
fn every_rung_takes_a_draw_when_far_behind_and_not_when_far_ahead() {
    let strong = |colour| [1, 2, 3, 4].map(|number| format!("{colour}:{number}"));
    for (ahead, behind, accepts) in [("red", "black:7", false), ("black", "red:7", true)] {
        let pieces = strong(ahead);
        let mut placed: Vec<_> =
            ["a1", "b1", "c1", "d1"].into_iter().zip(pieces.iter().map(String::as_str)).collect();
        placed.push(("e5", behind));
        for &level in Level::ladder(12) {
            let answer = ask(&with_pieces(&placed), |known| {
                ForestAmbush::accepts_draw(known, level, &Effort::new(1))
            });
            assert_eq!(answer, accepts, "{level:?}");
        }
    }
}
