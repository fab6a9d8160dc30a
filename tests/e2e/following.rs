//! What a player hears of their matches while they are on another screen.

use crate::support::*;

/// `host` stays on the home screen, while `friend` plays.
pub async fn check_news_reaches(host: &Client, friend: &Client, created: &Value) {
    let id = text(&created["id"]);
    let mut home = host.socket().await;
    home.follow().await;
    let listed = async || host.items("/me/matches").await.remove(0);

    friend.join(&created["code"]).await.ok();
    let started = home.hear("started").await;
    assert_has(&started, json!({"id": id, "status": "playing", "you": 1, "your_turn": false}));
    assert_eq!(started, listed().await);

    friend.act(&id, &json!(0), "h8").await.ok();
    let moved = home.hear("your_turn").await;
    assert_eq!((&moved["your_turn"], &moved), (&json!(true), &listed().await));
    assert_eq!(friend.items("/me/matches").await[0]["your_turn"], false);

    friend.command(&id, "offer_draw").await.ok();
    home.hear("offer").await;
    friend.command(&id, "resign").await.ok();
    let ended = home.hear("ended").await;
    assert_eq!((&ended["seats"][1]["uncounted"], &ended), (&json!(true), &listed().await));
    friend.command(&id, "rematch").await.ok();
    home.hear("rematch").await;
    let next = host.command(&id, "rematch").await.ok()["rematch"].take();
    friend.look(&text(&next)).await;
    assert_eq!(home.hear("started").await["id"], next);
}

pub async fn invite_to_gomoku(host: &Client) -> Value {
    let form = json!({"game": "gomoku", "seats": ["open", "me"], "public": true});
    host.post("/matches", form).await.created()
}

#[tokio::test]
async fn a_host_on_the_home_screen_hears_of_everything_that_needs_them() {
    let server = Server::in_process().await;
    let (host, friend) = (server.guest().await, server.guest().await);
    check_news_reaches(&host, &friend, &invite_to_gomoku(&host).await).await;
}

#[tokio::test]
async fn news_goes_only_to_a_players_sockets_that_asked_and_do_not_watch_the_match() {
    let server = Server::in_process().await;
    let (host, friend) = (server.guest().await, server.guest().await);
    let created = invite_to_gomoku(&host).await;
    let (mut at_home, mut never_asked) = (host.socket().await, host.socket().await);
    let (mut at_table, _) = host.watch(&text(&created["id"])).await;
    let mut stranger = server.guest().await.socket().await;
    for socket in [&mut at_home, &mut at_table, &mut stranger] {
        socket.follow().await;
    }

    friend.join(&created["code"]).await.ok();
    at_home.hear("started").await;
    for socket in [&mut never_asked, &mut at_table, &mut stranger] {
        assert_eq!(socket.ask(json!({"type": "ping"})).await["type"], "pong");
    }
    let mut spectator = server.anonymous().socket().await;
    assert_eq!(spectator.ask(json!({"type": "follow"})).await["code"], "unauthorized");
}

#[tokio::test]
async fn the_lobby_says_whether_a_tables_host_is_online() {
    let server = Server::in_process().await;
    let host = server.guest().await;
    invite_to_gomoku(&host).await;
    let is_online = async || server.anonymous().items("/lobby").await[0]["host_online"] == true;
    assert!(!is_online().await);
    let socket = host.socket().await;
    assert!(is_online().await);
    drop(socket);
    eventually("the host is offline", async || (!is_online().await).then_some(())).await;
}
