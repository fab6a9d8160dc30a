use std::collections::HashSet;

use super::*;
use crate::swiss::{MOST_ROUNDS, pair};

/// Plays a Swiss that nobody leaves. `check` sees each round before it is played.
fn play(
    players: usize,
    rounds: u32,
    seed: u64,
    mut check: impl FnMut(&History, &[Vec<PlayerIndex>]),
) -> History {
    let (mut history, mut rng) = (nobody_has_played(players), Rng::with_seed(seed));
    let mut present = Vec::from_iter(0..players);
    rng.shuffle(&mut present);
    loop {
        let tables = pair(&history, &present, rounds);
        if tables.is_empty() {
            assert_nothing_repeats(&history);
            return history;
        }
        let mut seated = tables.concat();
        seated.sort_unstable();
        assert!(seated.into_iter().eq(0..players), "{players} players, seed {seed}: {tables:?}");
        assert_eq!(tables.len(), players.div_ceil(2));
        check(&history, &tables);
        play_at_random(&mut history, &tables, &mut rng);
    }
}

/// No game, and no bye.
fn assert_nothing_repeats(history: &History) {
    let mut seen = HashSet::new();
    for pairing in &history.pairings {
        let (lowest, highest) = (pairing.players().min(), pairing.players().max());
        assert!(seen.insert((lowest, highest)), "{pairing:?} came twice");
    }
}

/// For each player: 1 for each game in which they moved first, and -1 for each other.
fn sides(history: &History) -> Vec<Vec<i32>> {
    let mut sides = vec![Vec::new(); history.players];
    for game in history.pairings.iter().filter(|pairing| pairing.seats.len() == 2) {
        game.players().zip([1, -1]).for_each(|(player, side)| sides[player].push(side));
    }
    sides
}

fn is_balanced(sides: &[i32]) -> bool {
    sides.iter().sum::<i32>().abs() <= 2
        && sides.windows(3).all(|run| run.iter().sum::<i32>().abs() < 3)
}

/// The sum of the squared differences in score.
fn spread(tables: &[Vec<PlayerIndex>], history: &History) -> i64 {
    let scores = history.scores();
    let gap = |game: &Vec<usize>| scores[game[0]].half_points - scores[game[1]].half_points;
    tables.iter().filter(|table| table.len() == 2).map(|game| gap(game).pow(2)).sum()
}

#[test]
fn the_rules_hold_for_every_field_from_2_to_200() {
    for players in 2..=200_usize {
        let rounds = players.ilog2() + 2;
        let is_round_robin = rounds as usize >= players.next_multiple_of(2) - 1;
        let history = play(players, rounds, players as u64, |history, tables| {
            if !is_round_robin {
                assert_bye_is_lowest(history, tables);
                assert_no_exchange_is_closer(history, tables, rounds);
            }
        });
        assert!(is_round_robin || history.rounds_begun() == rounds);
        assert!(sides(&history).iter().all(|own| is_balanced(own)), "{players} players");
    }
}

fn assert_bye_is_lowest(history: &History, tables: &[Vec<PlayerIndex>]) {
    // In a handful, the lowest may be needed so that the others have an opponent.
    let Some(bye) = tables.iter().find(|table| table.len() == 1 && history.players > 12) else {
        return;
    };
    let (scores, by_player) = (history.scores(), history.by_player());
    let may_have =
        (0..history.players).filter(|&it| by_player[it].iter().all(|it| it.seats.len() == 2));
    assert_eq!(Some(scores[bye[0]].half_points), may_have.map(|it| scores[it].half_points).min());
}

/// No two games could exchange opponents, within the stronger rules, and be closer in score.
fn assert_no_exchange_is_closer(history: &History, tables: &[Vec<PlayerIndex>], rounds: u32) {
    if rounds as usize > history.players / 2 {
        // The closest round may be one that leaves no way to pair the last.
        return;
    }
    let (scores, sides, by_player) = (history.scores(), sides(history), history.by_player());
    let gap =
        |[one, other]: [usize; 2]| (scores[one].half_points - scores[other].half_points).pow(2);
    let may_take = |player: usize, side| is_balanced(&[&sides[player][..], &[side]].concat());
    let is_allowed = |[one, other]: [usize; 2]| {
        by_player[one].iter().all(|game| game.players().all(|it| it != other))
            && [1, -1].into_iter().any(|side| may_take(one, side) && may_take(other, -side))
    };
    let games: Vec<[usize; 2]> = tables.iter().flat_map(|it| it[..].try_into()).collect();
    for (&[a, b], &[c, d]) in games.iter().flat_map(|one| games.iter().map(move |it| (one, it))) {
        for [one, other] in [[[a, c], [b, d]], [[a, d], [b, c]]] {
            let is_closer = a != c && gap(one) + gap(other) < gap([a, b]) + gap([c, d]);
            assert!(!(is_closer && is_allowed(one) && is_allowed(other)), "{one:?} and {other:?}");
        }
    }
}

#[test]
fn with_enough_rounds_all_meet_once_and_first_moves_are_within_one() {
    for players in 2..=MOST_ROUNDS as usize {
        let needed = players.next_multiple_of(2) as u32 - 1;
        for rounds in [needed, MOST_ROUNDS] {
            let history = play(players, rounds, 1, |_, _| {});
            assert_eq!(history.rounds_begun(), needed);
            for own in sides(&history) {
                assert_eq!(own.len(), players - 1);
                assert!(
                    is_balanced(&own) && own.iter().sum::<i32>().abs() <= 1,
                    "{players}: {own:?}"
                );
            }
        }
    }
}

#[test]
fn a_small_field_never_runs_out_of_pairings_before_its_last_round() {
    for players in 5..=16_usize {
        for rounds in players as u32 / 2..players.next_multiple_of(2) as u32 - 1 {
            for seed in 0..20 {
                assert_eq!(play(players, rounds, seed, |_, _| {}).rounds_begun(), rounds);
            }
        }
    }
}

#[test]
fn as_players_come_and_go_only_those_present_are_paired_and_nothing_repeats() {
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let (players, rounds) = (rng.usize(2..40), rng.u32(1..12));
        let mut history = nobody_has_played(players);
        for _ in 0..rounds {
            let present: Vec<usize> = (0..players).filter(|_| rng.u8(..5) > 0).collect();
            let tables = pair(&history, &present, rounds);
            let seated: HashSet<usize> = tables.concat().into_iter().collect();
            assert_eq!(seated.len(), tables.concat().len());
            assert!(seated.iter().all(|player| present.contains(player)));
            if present.len() > 2 * rounds as usize {
                assert_eq!(seated.len(), present.len());
            }
            play_at_random(&mut history, &tables, &mut rng);
        }
        assert_nothing_repeats(&history);
    }
}

#[test]
fn a_field_of_several_blocks_is_paired_nearly_as_closely_as_its_scores_allow() {
    let history = play(601, 5, 1, |history, tables| {
        // With no other rule, at most one game joins each two neighbouring groups.
        let groups: HashSet<i64> = history.scores().iter().map(|it| it.half_points).collect();
        assert!(spread(tables, history) <= 2 * groups.len() as i64);
    });
    assert!(sides(&history).iter().all(|own| is_balanced(own)));
}
