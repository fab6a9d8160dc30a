//! Deleting an account, and guests who never come back.

use crate::support::*;

const DAY_MS: i64 = 86_400_000;

async fn delete(user: &Client) -> Answer {
    user.post("/me/delete", json!({"password": PASSWORD})).await
}

#[tokio::test]
async fn nothing_personal_stays_and_the_opponents_replays_are_whole() {
    let mut server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, owl) = (server.register("Reynard").await, server.register("Owl").await);
    fox.set_email("reynard@example.com").await.ok();
    admin.moderate(&fox, "rename", json!({"nickname": "Reynard II"})).await.done();
    let drawn = Pair::from_queue("gomoku", [&fox, &owl]).await;
    drawn.play("h8 h9").await;
    drawn.command(0, "offer_draw").await.ok();
    drawn.command(1, "accept").await.ok();
    fox.command(&drawn.id, "rematch").await.ok();
    let shared = text(&fox.create(json!({"seats": ["me", "me"]})).await["id"]);
    fox.command(&shared, "offer_draw").await.ok();
    let (live, alone) = (Pair::of([fox.clone(), owl.clone()], 0).await, fox.against_bot().await);
    fox.create(json!({"seats": ["me", "open"], "public": true})).await;
    fox.post("/feedback", json!({"message": "I am Reynard", "contact": "reynard@example.com"}))
        .await
        .done();
    fox.post("/reports", json!({"user_id": owl.id, "reason": "other"})).await.done();
    owl.block(&fox).await.done();
    owl.until(&drawn.id, |it| it.to_string().contains("unavailable")).await;
    let before = owl.replay(&drawn.id).await;
    let (mut socket, (mut watcher, _)) = (fox.socket().await, owl.watch(&live.id).await);

    fox.post("/me/delete", json!({})).await.invalid("password");
    assert_eq!(delete(&admin).await.refused(403, "forbidden")["reason"], "administrator");
    delete(&fox).await.done();

    assert_eq!(socket.close_code().await, 4403);
    let end = watcher.state_where(|state| state["seats"][0]["deleted"] == true).await;
    assert_has(&end["result"], json!({"winners": [1], "reason": "resignation"}));
    assert_eq!(owl.look(&alone).await["result"]["reason"], "aborted");
    assert!(owl.items("/lobby").await.is_empty() && owl.items("/me/blocks").await.is_empty());
    owl.command(&drawn.id, "rematch").await.illegal("player_deleted");
    fox.get("/me").await.refused(401, "unauthorized");
    owl.get(&format!("/users/{}", fox.id)).await.refused(404, "not_found");
    assert_eq!(owl.items("/leaderboards/gomoku").await.len(), 1);
    assert_eq!(admin.get("/admin/stats").await.ok()["users"], 2);
    assert_eq!(admin.items("/admin/users").await.len(), 2);
    assert_eq!(admin.items("/admin/reports").await[0]["reporter"], Value::Null);
    let everything =
        String::from_utf8(run_to_end(server.command().args(["export", "-"]), b"").await.stdout)
            .unwrap();
    assert!(everything.contains("Owl"));
    assert!(!everything.to_lowercase().contains("reynard") && !everything.contains(&fox.id));

    server.crash_and_restart().await;
    assert_eq!(owl.look(&live.id).await["seats"][0], end["seats"][0]);
    let mut after = owl.replay(&drawn.id).await;
    let seat = drawn.players.iter().position(|player| player.id == fox.id).unwrap();
    let gone = std::mem::replace(&mut after["seats"][seat], before["seats"][seat].clone());
    assert_eq!(after, before);
    assert_has(&gone, json!({"nickname": "Deleted player", "deleted": true}));
    assert_ne!(gone["user_id"], end["seats"][0]["user_id"]);
    for id in [&drawn.id, &shared] {
        let replay = owl.replay(id).await.to_string();
        assert!(
            run_to_end(command().args(["verify", "-"]), replay.as_bytes()).await.status.success()
        );
    }
    let successor = server.register("Reynard II").await;
    successor.set_email("reynard@example.com").await.ok();
    assert!(successor.items("/me/matches").await.is_empty());
}

#[tokio::test]
async fn a_match_that_goes_on_without_the_user_settles_and_leaves_them_nothing() {
    let server = Server::start().await;
    let (loser, winner) =
        (server.collector(&["ember-fox", "gale-fox"]).await, server.guest().await);
    let pair = Pair::at_cards([&loser, &winner], json!({"trade": "one"})).await;
    pair.open().await;
    loser.post("/me/delete", json!({})).await.done();

    let picking = winner.look(&pair.id).await;
    winner.act(&pair.id, &picking["seq"], "take:0").await.ok();
    assert_eq!(winner.winnings().await, "ember-fox:1");
    for table in ["records", "collections", "won_cards"] {
        assert_eq!(server.database.count(table).await, 1, "{table}");
    }
}

#[tokio::test]
async fn only_guests_who_stayed_away_are_cleaned_up() {
    let mut server = Server::with(&[("AMBUSH_GUEST_DAYS", "30")]).await;
    let (gone, regular, playing) =
        (server.guest().await, server.guest().await, server.guest().await);
    let member = server.register("Fox").await;
    let played = Pair::of([gone.clone(), member.clone()], 0).await;
    played.open_and_resign(0).await.ok();
    playing.against_bot().await;
    server.database.wait_for_trusted_time().await;
    server.kill().await;
    let long_ago = 31 * DAY_MS;
    let regulars = format!("user_id = (SELECT id FROM users WHERE public_id = '{}')", regular.id);
    for ageing in [
        format!("UPDATE users SET created_at = created_at - {long_ago}"),
        format!("UPDATE user_activity SET quarter_at = quarter_at - {long_ago}"),
        format!("UPDATE sessions SET last_used_at = last_used_at - {long_ago}"),
        format!(
            "UPDATE sessions SET last_used_at = last_used_at + {} WHERE {regulars}",
            2 * DAY_MS
        ),
    ] {
        server.database.execute(&ageing).await;
    }

    server.launch().await;
    assert_eq!(server.logged("deleted guests who never came back").await["guests"], 1);
    gone.get("/me").await.refused(401, "unauthorized");
    for kept in [&regular, &playing, &member] {
        kept.get("/me").await.ok();
    }
    assert_eq!(member.replay(&played.id).await["seats"][0]["deleted"], true);
    assert_eq!(member.tally().await, [1, 0, 0]);
}
