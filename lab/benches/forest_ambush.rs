//! Forest Ambush's move generation and search: `cargo bench -p lab`.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_core::forest_ambush_bots::board::Board;
use game_core::forest_ambush_bots::{board_from_view, hard};
use game_core::{Effort, GameId, Level, Seed, Setup, Viewer};
use serde_json::json;

const NODES: u64 = 100_000;

/// Three stages of one seeded game between `easy` bots, which no tuning changes.
fn positions() -> Vec<(&'static str, Board)> {
    let setup = Setup::new(GameId::ForestAmbush, &json!({"rules": "dusk"})).unwrap();
    let mut table = setup.deal(&Seed::from_bytes([1; 32]), &[]).unwrap();
    let mut turn = 0;
    let mut reach = |face_down: u32| loop {
        let seat = table.turn().expect("the game lasts until every piece is up");
        let view = table.view(Viewer::Spectator).get().parse().unwrap();
        let board = board_from_view(setup.options(), &view, seat).unwrap();
        if board.down.count_ones() == face_down {
            return board;
        }
        turn += 1;
        let choice = table.sight(seat).choose(Level::Easy, &Effort::new(turn)).unwrap();
        table.play(&choice.action).unwrap();
    };
    vec![("16 face down", reach(16)), ("6 face down", reach(6)), ("all face up", reach(0))]
}

/// The positions `depth` turns on, with every outcome of every flip.
fn leaves(board: &Board, depth: u32) -> u64 {
    if depth == 0 || black_box(board).result().is_some() {
        return 1;
    }
    let below = |next: Board| leaves(&next, depth - 1);
    let moves = board.moves().into_iter();
    moves
        .map(|it| {
            if it.is_flip() {
                board.after_each_flip(it.to).map(below).sum()
            } else {
                below(board.after(it))
            }
        })
        .sum()
}

fn move_generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("move generation");
    for (name, board) in positions() {
        group.throughput(Throughput::Elements(leaves(&board, 2)));
        group.bench_function(name, |timer| timer.iter(|| leaves(&board, 2)));
    }
}

fn search(criterion: &mut Criterion) {
    let mut effort = Effort::new(1);
    effort.nodes = NODES;
    let mut group = criterion.benchmark_group("search");
    for (name, board) in positions() {
        group.throughput(Throughput::Elements(hard(&board, &effort).1));
        group.bench_function(name, |timer| timer.iter(|| hard(black_box(&board), &effort)));
    }
}

criterion_group!(benches, move_generation, search);
criterion_main!(benches);
