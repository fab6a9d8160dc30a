//! Gomoku's board and search: `cargo bench -p lab --bench gomoku`.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game_core::Effort;
use game_core::gomoku_engine::{Board, Grid, Point, Rule, Stone, hard_with, network, tables};

const NODES: u64 = 100_000;
const MIDDLE_GAME: &str = "m4 n3 n1 j4 j5 i6 k4 l3 k5 k3 m3 m5 l4 j6 h6 h5 n4 o4";

fn board() -> Board {
    let moves: Vec<Point> = MIDDLE_GAME.split(' ').map(|name| name.parse().unwrap()).collect();
    Board::new(Rule::Freestyle, &Grid::after(&moves), Stone::after(moves.len()))
}

fn patterns(criterion: &mut Criterion) {
    let mut board = board();
    let points = board.near_points();
    let mut group = criterion.benchmark_group("gomoku board");
    group.throughput(Throughput::Elements(points.count() as u64));
    group.bench_function("place and take back", |timer| {
        timer.iter(|| {
            for point in points {
                board.place(point);
                black_box(&mut board).take_back();
            }
        });
    });
}

fn search(criterion: &mut Criterion) {
    let mut effort = Effort::new(1);
    effort.nodes = NODES;
    let by_network = || hard_with(board(), network::trained(), &effort).unwrap().1;
    let by_tables = || hard_with(board(), &*tables::TUNED, &effort).unwrap().1;
    let mut group = criterion.benchmark_group("gomoku search");
    for (name, search) in [("network", &by_network as &dyn Fn() -> u64), ("tables", &by_tables)] {
        assert!(search() >= NODES, "the position is solved too soon to measure anything");
        group.throughput(Throughput::Elements(NODES));
        group.bench_function(name, |timer| timer.iter(search));
    }
}

criterion_group!(benches, patterns, search);
criterion_main!(benches);
