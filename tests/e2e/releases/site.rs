//! A small exported site, and what its users were shown before the export.

use std::collections::BTreeMap;
use std::path::Path;

use futures_util::future::join_all;
use game_core::GameId;

use super::read_json;
use crate::support::*;

/// All are registered, as a guest would be deleted a year later.
const PLAYERS: [&str; 3] = ["Fox", "小熊猫", "Owl"];
const MOVES_IN_HALF_A_MATCH: usize = 5;

pub async fn freeze(server: &Server, folder: &Path) {
    let players = join_all(PLAYERS.map(|name| server.register(name))).await;
    let [fox, panda, owl] = [0, 1, 2].map(|index| &players[index]);
    let rated = Pair::from_queue("gomoku", [fox, panda]).await;
    let mut ids = vec![text(&rated.play("h8 a1 i8 a2 j8 a3 k8 a4 l8").await["id"])];
    let traded = Pair::at_cards([panda, fox], json!({"trade": "all"})).await;
    traded.open_and_resign(0).await.ok();
    ids.push(traded.id);
    fox.put_deck(&["hearth-cat", "hearth-cat", "moon-rabbit", "moon-rabbit", "spark-mouse"])
        .await
        .ok();
    for &game in GameId::ALL {
        for moves in [usize::MAX, MOVES_IN_HALF_A_MATCH] {
            let id = open_table(&players, game).await;
            play(&players, &id, moves).await;
            ids.push(id);
        }
    }
    owl.block(fox).await.done();

    let mut answers = BTreeMap::new();
    for (name, player) in PLAYERS.iter().zip(&players) {
        let own = ["", "/records", "/matches", "/cards?limit=200", "/deck", "/blocks"];
        let mut paths = own.map(|page| format!("/me{page}")).to_vec();
        paths.push(format!("/users/{}/ratings?game=gomoku", player.id));
        for id in &ids {
            paths.push(format!("/matches/{id}"));
            if player.id == fox.id && fox.look(id).await["status"] == "finished" {
                paths.push(format!("/matches/{id}/replay"));
            }
        }
        for path in paths {
            answers.insert(format!("{name} {path}"), player.get(&path).await.ok());
        }
    }
    std::fs::write(folder.join("answers.json"), format!("{}\n", json!(answers))).unwrap();
    let export = run_to_end(server.command().args(["export", "-"]), b"").await;
    std::fs::write(folder.join("site.jsonl"), export.stdout).unwrap();
}

pub async fn check(folder: &Path) {
    let database = TestDatabase::create().await;
    let mut import = command();
    import.env("DATABASE_URL", database.url()).arg("import").arg(folder.join("site.jsonl"));
    let imported = run_to_end(&mut import, b"").await;
    assert!(imported.status.success(), "{imported:?}");
    let server = Server::on(database, &[]).await;
    let players = join_all(PLAYERS.map(|name| server.sign_in(name))).await;

    let answers = read_json(folder.join("answers.json"));
    for (question, then) in answers.as_object().unwrap() {
        let (name, path) = question.split_once(' ').unwrap();
        let asker = &players[PLAYERS.iter().position(|it| *it == name).unwrap()];
        assert_holds(&asker.get(path).await.ok(), then, question);
    }

    let unfinished = players[0].items("/me/matches?status=playing").await;
    assert!(unfinished.len() >= 4, "{unfinished:?}");
    for table in unfinished {
        let (game, id) = (text(&table["game"]), text(&table["id"]));
        let played = async || {
            let record = players[0].record_of(&game).await;
            ["win", "lose", "draw"].iter().map(|it| record[it].as_i64().unwrap()).sum::<i64>()
        };
        let before = played().await;
        assert_eq!(play(&players, &id, usize::MAX).await["result"]["reason"], "rules");
        assert_eq!(played().await, before + 1, "{game}");
    }
}

async fn open_table(players: &[Client], game: GameId) -> String {
    let mut seats = vec!["open"; game.info().seats];
    seats[0] = "me";
    let form = json!({"game": game, "seats": seats, "turn_seconds": 0});
    let created = players[0].post("/matches", form).await.created();
    for guest in &players[1..seats.len()] {
        guest.join(&created["code"]).await.ok();
    }
    text(&created["id"])
}

/// Plays so many moves, or to the end. `players` are by seat.
async fn play(players: &[Client], id: &str, moves: usize) -> Value {
    let mut state = players[0].look(id).await;
    for _ in 0..moves {
        let Some(turn) = state["turn"].as_u64() else {
            break;
        };
        let mover = &players[turn as usize];
        state = mover.act(id, &state["seq"], &choose(&mover.look(id).await)).await.ok();
    }
    state
}

/// A later release may add fields, and games and cards at the ends of their lists.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                let now = now.get(name).unwrap_or_else(|| panic!("{place} has lost `{name}`"));
                assert_holds(now, then, &format!("{place}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            let may_grow = place.contains("/me/records") || place.contains("/me/cards");
            assert!(now.len() == then.len() || may_grow && now.len() > then.len(), "{place}");
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_holds(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}
