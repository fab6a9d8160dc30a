//! Sockets that ask for patches. `match-core` tests the patches themselves.

use match_core::Patched;

use crate::support::*;

/// A socket that takes patches, and the match as they have left it.
pub struct PatchedWatch {
    pub socket: Socket,
    shown: Patched,
    pub patches: usize,
}

impl PatchedWatch {
    pub async fn start(client: &Client, match_id: &str) -> Self {
        let mut socket = client.socket().await;
        let first = json!({"type": "watch", "match": match_id, "patches": true});
        let mut first = socket.try_ask(first).await.unwrap();
        assert_eq!(first["type"], "state");
        Self { socket, shown: Patched::new(first["match"].take()), patches: 0 }
    }

    pub async fn until_version(&mut self, version: &Value) -> &Value {
        while self.shown.snapshot["version"] != *version {
            let mut frame = self.socket.read().await.unwrap();
            match frame["type"].as_str().unwrap() {
                "state" => self.shown = Patched::new(frame["match"].take()),
                "patch" => {
                    self.patches += 1;
                    self.shown.apply(frame).expect("the patch fits");
                }
                _ => {}
            }
        }
        &self.shown.snapshot
    }
}

/// People play a match of each game on `owner`, and watch it with patches on `other`.
pub async fn watch_every_game(owner: &Server, other: &Server) {
    for &game in game_core::GameId::ALL {
        let mut seats = vec!["open"; game.info().seats];
        seats[0] = "me";
        let mut people = vec![owner.guest().await];
        let form = json!({"game": game, "seats": seats, "turn_seconds": 0});
        let created = people[0].post("/matches", form).await.created();
        while people.len() < seats.len() {
            people.push_mut(owner.guest().await).join(&created["code"]).await.ok();
        }
        people.push(owner.anonymous());
        let (id, mut watches) = (text(&created["id"]), Vec::new());
        for person in &people {
            watches.push((person, PatchedWatch::start(&person.at(other), &id).await));
        }
        let mut plain = None;
        for seq in 0..8 {
            // These two come when the others have had patches, and have earlier legal actions.
            if seq == 3 {
                watches.push((&people[0], PatchedWatch::start(&people[0].at(other), &id).await));
            } else if seq == 6 {
                plain = Some(people[1].at(other).watch(&id).await.0);
            }
            let turn = people[0].look(&id).await["turn"].as_u64().unwrap() as usize;
            let action = text(&people[turn].look(&id).await["legal"][0]);
            let act = json!({"type": "act", "match": id, "seq": seq, "action": action});
            watches[turn].1.socket.send(act).await;
            people[0].until(&id, |state| state["seq"] == seq + 1).await;
            for (person, watch) in &mut watches {
                let whole = person.look(&id).await;
                assert_eq!(*watch.until_version(&whole["version"]).await, whole);
            }
        }
        assert!(watches.iter().all(|(_, watch)| watch.patches >= 3), "{game}");
        let mut plain = plain.unwrap();
        plain.state_where(|state| state["seq"] == 8).await;
        assert!(!plain.received.iter().any(|frame| frame.contains(r#""type":"patch""#)));
    }
}

#[tokio::test]
async fn players_spectators_and_latecomers_see_by_patches_what_a_whole_state_shows() {
    let server = Server::in_process().await;
    watch_every_game(&server, &server).await;
}

#[tokio::test]
async fn a_reader_that_has_fallen_behind_gets_a_whole_state_and_then_patches_again() {
    let server = Server::in_process().await;
    let players = [server.guest().await, server.guest().await];
    let pair = Pair::at_gomoku([&players[0], &players[1]], "freestyle").await;
    let mut watch = PatchedWatch::start(&server.anonymous(), &pair.id).await;
    watch.socket.fill_until_the_server_cannot_write().await;
    let latest = pair.play("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1").await;
    assert_eq!(watch.until_version(&latest["version"]).await["view"], latest["view"]);
    let caught_up_with = watch.patches;
    assert!(caught_up_with < 12);

    let latest = pair.act(&pair.state().await, "m1").await.ok();
    assert_eq!(watch.until_version(&latest["version"]).await["view"], latest["view"]);
    assert_eq!(watch.patches, caught_up_with + 1);
}
