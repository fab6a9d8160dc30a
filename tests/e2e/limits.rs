//! What one user or address may ask for, and what an overloaded server turns away.

use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error;

use crate::support::*;

async fn limited_server() -> Server {
    Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await
}

/// All that the server says to `request` before it hangs up.
async fn answer_to(server: &Server, request: &str) -> String {
    let (mut stream, mut answer) = (server.dial().await, Vec::new());
    // It may hang up before it has read everything.
    let _ = stream.write_all(request.as_bytes()).await;
    let _ =
        timeout(PATIENCE * 2, stream.read_to_end(&mut answer)).await.expect("it should hang up");
    String::from_utf8(answer).unwrap()
}

/// Pings in bursts until one is refused. Gives how many were not, and the refusal.
async fn ping_until_refused(user: &Client) -> (usize, Value) {
    let mut socket = user.socket().await;
    for burst in 0..1000 {
        for _ in 0..100 {
            socket.send(json!({"type": "ping"})).await;
        }
        for ping in 0..100 {
            let answer = socket.answer().await;
            if answer["type"] != "pong" {
                return (burst * 100 + ping, answer);
            }
        }
    }
    panic!("nothing was refused");
}

/// The allowance grows back meanwhile, so it may take a few requests.
async fn first_refusal(user: &Client, path: &str) -> Answer {
    let answers = join_all((0..200).map(|_| user.get(path))).await;
    answers.into_iter().find(|answer| answer.status != 200).expect("one should be refused")
}

#[tokio::test]
async fn a_classroom_of_40_behind_one_address_signs_up_loads_the_app_and_plays() {
    let server = limited_server().await;
    let pupils = join_all((0..40).map(async |number| {
        let nickname = format!("Pupil {number}");
        server.register(&nickname).await;
        server
            .anonymous()
            .login(&nickname, "a slip of the finger")
            .await
            .refused(401, "bad_credentials");
        let pupil = server.sign_in(&nickname).await;
        // As many requests as the app has files.
        for _ in 0..70 {
            assert_eq!(pupil.page("/healthz").await.status, 200);
        }
        pupil
    }))
    .await;
    join_all(pupils.as_chunks().0.iter().map(async |[black, white]| {
        let pair = Pair::at_gomoku([black, white], "freestyle").await;
        let (mut socket, _) = white.watch(&pair.id).await;
        pair.play("a1 a2 b1 b2 c1 c2 d1 d2 e1").await;
        socket.state_where(|state| state["status"] == "finished").await;
    }))
    .await;
}

#[tokio::test]
async fn a_users_requests_and_frames_share_one_allowance_and_an_address_has_another() {
    let server = limited_server().await;
    let (greedy, modest) = (server.guest().await, server.guest().await);
    let (taken, refusal) = ping_until_refused(&greedy).await;
    assert!(taken >= 999 && refusal["code"] == "rate_limited", "{taken}, then {refusal}");
    let refusal = first_refusal(&greedy, "/me").await;
    refusal.refused(429, "rate_limited");
    assert_eq!(refusal.header("retry-after"), "1");
    modest.get("/me").await.ok();

    let nobody = server.anonymous();
    let (taken, refusal) = ping_until_refused(&nobody).await;
    assert!(taken >= 5_700 && refusal["code"] == "rate_limited", "{taken}, then {refusal}");
}

#[tokio::test]
async fn a_user_has_50_sockets_and_an_address_1000() {
    let server = limited_server().await;
    let (user, nobody) = (server.guest().await, server.anonymous());
    let hello = json!({"type": "hello", "token": user.token});
    let mut sockets = join_all((0..50).map(|_| user.socket())).await;
    let refusal = user.connect().await.ask(hello.clone()).await;
    assert_has(&refusal, json!({"code": "rate_limited", "reason": "too_many_sockets"}));
    assert_eq!(sockets[0].ask(hello).await["type"], "welcome", "a renewal needs no room");
    sockets.pop();
    sockets.push(eventually("there is room again", async || user.try_socket().await).await);

    while sockets.len() < 1000 {
        sockets.push(eventually("there is room", async || nobody.try_socket().await).await);
    }
    let refusal = nobody.try_connect().await.err();
    assert!(matches!(refusal, Some(Error::Http(answer)) if answer.status() == 429));
    user.get("/me").await.ok();
}

#[tokio::test]
async fn an_address_has_1000_connections() {
    let server = limited_server().await;
    let request = "GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n";
    let mut idle = Vec::new();
    for _ in 0..1000 {
        idle.push(server.dial().await);
    }
    let answer = answer_to(&server, request).await;
    assert!(answer.starts_with("HTTP/1.1 429") && answer.contains("too_many_connections"));
    drop(idle);
    let is_served = async || answer_to(&server, request).await.contains(" 200 ").then_some(());
    eventually("there is room again", is_served).await;
}

#[tokio::test]
async fn a_user_has_200_unfinished_matches_and_a_socket_256_watches() {
    let mut server = Server::start().await;
    let (user, host) = (server.guest().await, server.guest().await);
    let form = json!({"game": GAME, "seats": ["me", "open"]});
    let create_many = async |client: &Client, count: usize| -> Vec<Value> {
        stream::iter(0..count).map(|_| client.create(form.clone())).buffered(10).collect().await
    };
    let (own, others) = (create_many(&user, 200).await, create_many(&host, 57).await);
    let ended = user.against_bot().await;
    user.command(&ended, "resign").await.ok();
    server.set("AMBUSH_RATE_LIMIT", "on");
    server.crash_and_restart().await;

    let create = async || user.post("/matches", form.clone()).await;
    for answer in
        [create().await, user.join(&others[0]["code"]).await, user.command(&ended, "rematch").await]
    {
        assert_eq!(answer.refused(429, "rate_limited")["reason"], "too_many_matches");
    }
    user.join(&own[0]["code"]).await.ok();
    user.command(&text(&own[0]["id"]), "leave").await.ok();
    create().await.created();

    let mut socket = user.socket().await;
    for state in own.iter().chain(&others) {
        socket.send(json!({"type": "watch", "match": state["id"], "id": state["id"]})).await;
    }
    assert_has(&socket.answer().await, json!({"code": "invalid", "id": others[56]["id"]}));
}

#[tokio::test]
async fn whoever_stops_halfway_is_hung_up_on() {
    let server = Server::start().await;
    let guest = server.guest().await;
    let never_says_hello = async {
        let mut socket = guest.connect().await;
        sleep_ms(5000).await;
        socket.ask(json!({"type": "ping"})).await;
        assert_eq!(socket.close_code().await, 1008);
    };
    let never_reads = async {
        let mut socket = guest.socket().await;
        socket.fill_until_the_server_cannot_write().await;
        let online = async || server.anonymous().get("/lobby").await.ok()["online"].clone();
        assert_eq!(online().await, 1);
        eventually("it is dropped", async || (online().await == 0).then_some(())).await;
    };
    let head = "POST /api/v1/auth/login HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n";
    let (half_a_body, endless_head) =
        (format!("{head}\r\n{{"), format!("{head}X: {}", "x".repeat(99_999)));
    let ((), (), half_a_head, half_a_body, endless_head) = tokio::join!(
        never_says_hello,
        never_reads,
        answer_to(&server, head),
        answer_to(&server, &half_a_body),
        answer_to(&server, &endless_head),
    );
    assert_eq!(half_a_head, "");
    assert!(half_a_body.contains("the body did not arrive whole"), "{half_a_body}");
    assert!(endless_head.starts_with("HTTP/1.1 431"), "{endless_head}");
}

#[tokio::test]
async fn a_flood_of_logins_is_turned_away_and_does_not_hold_up_moves() {
    let server = Server::start().await;
    let (pair, nobody) = (Pair::without_clock(&server).await, server.anonymous());
    let threads = std::thread::available_parallelism().unwrap().get().div_ceil(2);
    let mut flood: FuturesUnordered<_> =
        (0..400 * threads).map(|_| nobody.login("Nobody", PASSWORD)).collect();
    let refusal = loop {
        let answer = flood.next().await.expect("one should be turned away");
        if answer.status != 401 {
            break answer.refused(503, "unavailable");
        }
    };
    assert_eq!(refusal["reason"], "overloaded");

    // The queue is full now. A move that waited behind it would come after its last login.
    pair.flip().await;
    let answered = server.log().matches(r#""status":401"#).count();
    assert!(answered < 200 * threads, "{answered} logins came first");
}

#[tokio::test]
async fn an_overloaded_server_refuses_new_work_and_goes_on_with_its_matches() {
    let server = limited_server().await;
    let (pair, newcomer) = (Pair::without_clock(&server).await, server.guest().await);
    let mut state = pair.state().await;
    for _ in 0..6 {
        let lock = server.database.hold_up_moves().await;
        let action = flip_of(&state);
        let (answer, ()) = tokio::join!(pair.act(&state, &action), async {
            sleep_ms(900).await;
            drop(lock);
        });
        state = answer.ok();
    }
    let new_match = json!({"game": GAME, "seats": ["me", "open"]});
    let replay = format!("/matches/{}/replay", pair.id);
    let refusals = tokio::join!(
        newcomer.post("/matches", new_match.clone()),
        newcomer.post("/queue", json!({"game": GAME})),
        newcomer.post("/auth/guest", json!({})),
        newcomer.get(&replay),
    );
    for refusal in <[Answer; 4]>::from(refusals) {
        assert_eq!(refusal.refused(503, "unavailable")["reason"], "overloaded");
    }
    pair.flip().await;
    let create = async || newcomer.post("/matches", new_match.clone()).await.status == 201;
    eventually("new work is taken again", async || create().await.then_some(())).await;
}
