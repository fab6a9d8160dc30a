//! Games by the day, between people who are never there together.

use crate::challenges::accepted;
use crate::support::*;

const HOUR_MS: i64 = 3_600_000;

async fn by_the_day(server: &Server) -> Pair {
    let players = [server.guest().await, server.guest().await];
    players[0].befriend(&players[1]).await;
    accepted(&players, json!({"clock": {"kind": "days", "days": 1}})).await
}

async fn until_unloaded(server: &Server) {
    let is_out =
        async || (server.database.count("matches WHERE wake_at > 0").await == 1).then_some(());
    eventually("the match has left memory", is_out).await;
}

/// As if the server had run for so much longer. Every time moves back, and the last uptime grows.
async fn let_hours_pass(server: &mut Server, hours: i64) {
    until_unloaded(server).await;
    server.kill().await;
    let database = &server.database;
    if database.count("match_logs").await > 0 {
        database.unpack_logs().await;
    }
    let ms = hours * HOUR_MS;
    database.execute(&format!("UPDATE match_entries SET made_at = made_at - {ms}")).await;
    database.execute(&format!("UPDATE matches SET wake_at = wake_at - {ms}")).await;
    database.execute(&format!("UPDATE uptimes SET began_at = began_at - {ms}")).await;
    server.launch().await;
}

#[tokio::test]
async fn each_is_told_of_their_turn_reminded_once_and_told_the_result() {
    let mut server = Server::with(&[("AMBUSH_IDLE_SECONDS", "1")]).await;
    let pair = by_the_day(&server).await;
    let ([black, white], id) = (&pair.players, &pair.id);
    assert_eq!(black.unread_about(id).await, ["your_turn", "challenge_accepted"]);
    let mut socket = white.socket().await;
    socket.follow().await;
    pair.play("h8").await;
    socket.frame_where(|frame| frame["type"] == "notifications").await;
    assert!(black.unread_about(id).await.is_empty());
    assert_has(&white.notifications().await[0], json!({"kind": "your_turn", "user_id": black.id}));
    pair.play("h9").await;

    let_hours_pass(&mut server, 13).await;
    let is_warned =
        async || (black.unread_about(id).await == ["time_low", "your_turn"]).then_some(());
    eventually("the reminder has come", is_warned).await;
    let reminder = black.notifications().await.remove(0);
    let_hours_pass(&mut server, 1).await;
    assert_eq!(pair.state().await["remaining_ms"].as_i64().unwrap() / HOUR_MS, 9);
    assert_eq!(black.notifications().await[0], reminder);

    let_hours_pass(&mut server, 11).await;
    for player in [black, white] {
        let is_told = async || (player.unread_about(id).await == ["result"]).then_some(());
        eventually("the result has come", is_told).await;
    }
    assert_has(&pair.state().await["result"], json!({"winners": [1], "reason": "timeout"}));
}

#[tokio::test]
async fn a_move_is_stored_with_its_notification_or_not_at_all() {
    let server = Server::start().await;
    let pair = by_the_day(&server).await;
    server.database.refuse_rows("notifications", "TRUE").await;
    pair.players[0].act(&pair.id, &json!(0), "h8").await.refused(503, "unavailable");
    server.database.stop_refusing_rows().await;
    assert_eq!(pair.state().await["seq"], 0);
}

#[tokio::test]
async fn those_who_watch_are_told_nothing() {
    let server = Server::in_process().await;
    for pair in [by_the_day(&server).await, Pair::without_clock(&server).await] {
        let before = server.database.number("SELECT MAX(id) FROM notifications").await;
        let _black = pair.players[0].watch(&pair.id).await;
        let _white = pair.players[1].watch(&pair.id).await;
        pair.open_and_resign(0).await.ok();
        assert_eq!(server.database.count(&format!("notifications WHERE id > {before}")).await, 0);
    }
}

#[tokio::test]
async fn an_idle_guest_is_kept_for_a_slow_game_or_a_challenge() {
    let mut server = Server::start().await;
    let pair = by_the_day(&server).await;
    let (challenged, _idle) = (server.guest().await, server.guest().await);
    pair.players[0].befriend(&challenged).await;
    pair.players[0].challenge(&challenged, json!({})).await.created();
    server.database.wait_for_trusted_time().await;
    server.kill().await;
    for statement in [
        "UPDATE users SET created_at = 0",
        "UPDATE sessions SET last_used_at = 0",
        "DELETE FROM user_activity",
    ] {
        server.database.execute(statement).await;
    }
    server.launch().await;
    server.logged("deleted guests who never came back").await;
    assert_eq!(server.database.count("users WHERE deleted_at IS NULL").await, 3);
}
