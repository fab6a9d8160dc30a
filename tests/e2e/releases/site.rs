//! A small exported site, and what its users were shown before the export.

use std::collections::BTreeMap;
use std::path::Path;

use futures_util::future::join_all;

use super::filling::{Filled, PLAYERS, fill, play};
use super::read_json;
use crate::support::*;

const OWN_PAGES: [&str; 11] = [
    "",
    "/records",
    "/matches",
    "/cards?limit=200",
    "/deck",
    "/blocks",
    "/friends",
    "/friend-code",
    "/progress",
    "/clubs",
    "/tournaments",
];

pub async fn freeze(server: &Server, folder: &Path) {
    let Filled { players, matches, paths } = fill(server).await;
    let mut answers = BTreeMap::new();
    for (name, player) in PLAYERS.iter().zip(&players) {
        let mut own = OWN_PAGES.map(|page| format!("/me{page}")).to_vec();
        if player.id == players[0].id {
            own.extend(paths.clone());
            own.push(format!("/users/{}/ratings?game=gomoku", player.id));
        }
        for id in &matches {
            let state = players[0].look(id).await;
            if list(&state["seats"]).iter().any(|seat| seat["user_id"] == player.id) {
                own.push(format!("/matches/{id}"));
            }
            if player.id == players[0].id && state["status"] == "finished" {
                own.push(format!("/matches/{id}/replay"));
            }
        }
        for path in own {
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
