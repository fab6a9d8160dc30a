//! Many things at once, of which exactly one may happen.

use futures_util::future::join_all;
use game_core::{Effort, Level, Table};

use crate::support::*;

#[tokio::test]
async fn of_twenty_users_who_race_for_a_seat_one_gets_it() {
    let server = Server::start().await;
    let host = server.guest().await;
    let rivals = join_all((0..20).map(|_| server.guest())).await;
    let created = host.create(json!({"seats": ["me", "open"]})).await;

    let join = async |rival: &Client| insist(async || rival.join(&created["code"]).await).await;
    let answers = join_all(rivals.iter().map(join)).await;
    let (seated, turned_away): (Vec<_>, Vec<_>) =
        rivals.iter().zip(&answers).partition(|(_, answer)| answer.status == 200);
    assert_eq!(seated.len(), 1);
    for (rival, answer) in turned_away {
        answer.refused(409, "match_full");
        assert!(rival.items("/me/matches").await.is_empty());
    }
    assert_eq!(host.look(&text(&created["id"])).await["seats"][1]["user_id"], seated[0].0.id);
    assert_eq!(server.database.count_entries("join").await, 1);
}

#[tokio::test]
async fn one_position_takes_one_action_however_many_are_sent() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let state = pair.state().await;
    let actions = ["flip:a1", "flip:a2", "flip:a3"].repeat(4);
    let answers = join_all(actions.iter().map(|action| pair.act(&state, action))).await;

    let after = pair.state().await;
    assert_eq!(after["seq"], 1);
    for (action, answer) in actions.iter().zip(answers) {
        assert_eq!(answer.status, if after["last"]["action"] == *action { 200 } else { 409 });
    }
}

#[tokio::test]
async fn matches_that_end_together_all_reach_the_record() {
    let server = Server::start().await;
    let (fox, wolf) = (server.guest().await, server.guest().await);
    let seatings = [[fox.clone(), wolf.clone()], [wolf.clone(), fox.clone()]];
    let pairs = join_all((0..25).map(|index| Pair::in_a_rush(seatings[index % 2].clone()))).await;
    join_all(pairs.iter().map(Pair::open)).await;
    for answer in join_all(pairs.iter().map(|pair| pair.command(0, "resign"))).await {
        answer.ok();
    }
    assert_eq!((fox.tally().await, wolf.tally().await), ([12, 13, 0], [13, 12, 0]));
}

/// After these the match counts.
const FIRST_TURNS: [&str; 2] = ["flip:a5", "flip:e1"];
/// The flips that come between the first mover's two timeouts.
const OPENING: [&str; 2] = ["flip:a1", "flip:e5"];

/// Actions after the opening that end with the first mover's winning attack.
fn path_to_victory(seed: [u8; 32]) -> Vec<String> {
    let attempt = |luck: u64| {
        let mut table: Table = deal(seed);
        let hero = table.turn().unwrap();
        for flip in FIRST_TURNS {
            table.play(flip).unwrap();
        }
        for flip in OPENING {
            table.time_out(Some("pass")).unwrap();
            table.play(flip).unwrap();
        }
        let (mut actions, mut last_mover) = (Vec::new(), hero);
        while let Some(seat) = table.turn() {
            let effort = Effort::new(luck * 1000 + actions.len() as u64);
            actions.push(table.sight(seat).choose(Level::Easy, &effort).unwrap().action);
            last_mover = table.play(actions.last().unwrap()).unwrap().seat;
        }
        (last_mover == hero && table.outcome().unwrap().winners == [hero]).then_some(actions)
    };
    (0..100_000).find_map(attempt).expect("some line of play wins")
}

/// Brings a player to one move from winning and one timeout from losing. That move and their
/// resignation are then sent `offset_ms` from the deadline. Gives the reason that prevailed.
async fn race_three_endings(server: &Server, offset_ms: i64, resign_first: bool) -> String {
    let pair = Pair::with_clock(server, 3).await;
    let mut state = pair.play(&FIRST_TURNS.join(" ")).await;
    let path = path_to_victory(server.database.seed_of(&pair.id).await);
    let (winning_move, approach) = path.split_last().unwrap();

    for (flip, seq) in OPENING.into_iter().zip([3, 5]) {
        let passed = pair.players[0].until(&pair.id, |state| state["seq"] == seq).await;
        state = pair.act(&passed, flip).await.ok();
    }
    for action in approach {
        state = pair.act(&state, action).await.ok();
    }

    let (hero, rival) = pair.sides(&state);
    sleep_ms((state["remaining_ms"].as_i64().unwrap() + offset_ms).max(0) as u64).await;
    let (win, resign) = (pair.act(&state, winning_move), hero.command(&pair.id, "resign"));
    let (won, resigned) = if resign_first {
        let (resigned, won) = tokio::join!(resign, win);
        (won, resigned)
    } else {
        tokio::join!(win, resign)
    };

    let end = pair.state().await;
    let reason = text(&end["result"]["reason"]);
    assert_eq!(end["seq"], state["seq"].as_u64().unwrap() + 1);
    for (answer, its_reason) in [(won, "rules"), (resigned, "resignation")] {
        if reason == its_reason {
            assert_eq!(answer.ok()["result"], end["result"]);
        } else {
            answer.refused(409, "match_over");
        }
    }
    let (winner, loser) = if reason == "rules" { (hero, rival) } else { (rival, hero) };
    assert_eq!((winner.tally().await, loser.tally().await), ([1, 0, 0], [0, 1, 0]));
    assert_eq!(pair.players[0].record().await["player_score"], end["result"]["scores"][0]);
    reason
}

#[tokio::test]
async fn a_resignation_a_timeout_and_a_winning_move_race_and_the_record_changes_once() {
    let server = Server::start().await;
    let offsets_ms = [-2000, -30, -15, -8, -4, 0, 4, 2500];
    let races = offsets_ms.into_iter().enumerate();
    let reasons =
        join_all(races.map(|(at, ms)| race_three_endings(&server, ms, at % 2 == 0))).await;
    assert_ne!(reasons[0], "timeout");
    assert_eq!(reasons[7], "timeout");
}
