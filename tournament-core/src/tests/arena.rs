use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::arena::{FreePlayer, WAIT_FOR_OTHERS, pair};

fn waiting(players: &[PlayerIndex], waited: Duration) -> Vec<FreePlayer> {
    players.iter().map(|&player| FreePlayer { player, waited: Some(waited) }).collect()
}

fn sorted(mut tables: Vec<Vec<PlayerIndex>>) -> Vec<Vec<PlayerIndex>> {
    tables.iter_mut().for_each(|table| table.sort_unstable());
    tables.sort_unstable();
    tables
}

#[test]
fn for_every_field_from_2_to_200_all_who_can_play_do_and_no_table_repeats() {
    for (players, seats) in (2..=200).flat_map(|players| [(players, 2), (players, 3)]) {
        let (mut history, mut rng) = (nobody_has_played(players), Rng::with_seed(players as u64));
        for _ in 0..6 {
            let is_free = |_: &usize| rng.u8(..3) > 0;
            let free: Vec<usize> = (0..players).filter(is_free).collect();
            let tables = pair(&history, &waiting(&free, WAIT_FOR_OTHERS), seats, true);
            let seated: HashSet<usize> = tables.concat().into_iter().collect();
            assert_eq!(seated.len(), free.len() - free.len() % seats, "{players} at {seats}");
            assert!(seated.iter().all(|player| free.contains(player)));

            let by_player = history.by_player();
            for table in &tables {
                let is_last_table = |&player: &usize| {
                    by_player[player]
                        .last()
                        .is_some_and(|it| it.players().all(|it| table.contains(&it)))
                };
                let repeating = table.iter().copied().filter(is_last_table).count();
                assert_eq!(table.len(), seats);
                assert!(
                    free.len() == seats || repeating < [1, 3][seats - 2],
                    "{players}: {table:?}"
                );
            }
            play_at_random(&mut history, &tables, &mut rng);
        }
    }
}

#[test]
fn winners_meet_winners_and_whoever_has_waited_longest_is_not_left_out() {
    let pairings = [[0, 1], [2, 3], [4, 5], [6, 7]].map(|table| played(1, &table, Outcome::Win));
    let history = History { players: 9, pairings: pairings.into() };
    let mut free = waiting(&[0, 1, 2, 3], Duration::ZERO);
    assert_eq!(sorted(pair(&history, &free, 2, true)), [[0, 2], [1, 3]]);
    free.push(FreePlayer { player: 8, waited: Some(Duration::from_secs(1)) });
    assert_eq!(sorted(pair(&history, &free, 2, true)), [[0, 2], [1, 8]]);
}

#[test]
fn last_opponents_meet_again_only_when_nobody_else_comes() {
    for table in [&[0, 1][..], &[0, 1, 2]] {
        let history = History { players: 4, pairings: vec![played(1, table, Outcome::Draw)] };
        let meet = |free: &[FreePlayer], are_others_playing| {
            !pair(&history, free, table.len(), are_others_playing).is_empty()
        };
        let (fresh, mut patient) =
            (waiting(table, Duration::ZERO), waiting(table, WAIT_FOR_OTHERS));
        assert_eq!(
            [meet(&fresh, true), meet(&fresh, false), meet(&patient, true)],
            [false, true, true]
        );
        patient.push(FreePlayer { player: 3, waited: None });
        assert!(!meet(&patient, true));
    }
    let history = History { players: 2, pairings: vec![played(1, &[0, 1], Outcome::Win)] };
    assert_eq!(pair(&history, &waiting(&[0, 1], Duration::ZERO), 2, false), [[1, 0]]);
}
