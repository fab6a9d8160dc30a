//! Friends: asking and answering, codes, presence, children, and what they leave in the inbox.

use futures_util::future::join_all;

use crate::support::*;

async fn statuses(one: &Client, other: &Client) -> Value {
    json!([one.friend(other).await["status"], other.friend(one).await["status"]])
}

async fn until_hinted(socket: &mut Socket) {
    assert_eq!(socket.answer().await, json!({"type": "notifications"}));
}

/// Every frame that was on its way comes before the answer to a ping.
async fn assert_no_hint(socket: &mut Socket) {
    assert_eq!(socket.ask(json!({"type": "ping"})).await["type"], "pong");
}

#[tokio::test]
async fn a_guest_is_found_by_code_accepts_and_keeps_the_friend_on_registering() {
    let server = Server::in_process().await;
    let (fox, guest) = (server.register("Fox").await, server.guest().await);
    let codes = join_all((0..4).map(|_| guest.friend_code())).await;
    assert!(codes.iter().all(|code| *code == codes[0] && code.len() == 10), "{codes:?}");
    let typed = format!("/friend-codes/ {}－{}", &codes[0][..5], codes[0][5..].to_lowercase());
    assert_eq!(fox.get(&typed).await.ok()["user_id"], guest.id);
    server.anonymous().get(&typed).await.refused(401, "unauthorized");
    assert_ne!(guest.post("/me/friend-code", json!({})).await.ok()["code"], codes[0]);
    fox.get(&typed).await.refused(404, "not_found");
    assert_eq!(fox.add_friend(&fox).await.invalid("user")["reason"], "yourself");

    let (mut follower, mut bystander) = (guest.socket().await, guest.socket().await);
    follower.follow().await;
    for _ in 0..2 {
        assert_has(&fox.add_friend(&guest).await.ok(), json!({"status": "sent", "online": false}));
    }
    until_hinted(&mut follower).await;
    assert_no_hint(&mut follower).await;
    assert_no_hint(&mut bystander).await;
    let [request] = &guest.notifications().await[..] else { panic!("one request is one item") };
    let expected = json!({"kind": "friend_request", "user_id": fox.id, "nickname": "Fox"});
    assert_has(request, expected);
    assert_eq!(guest.unread().await, 1);
    assert_eq!(statuses(&fox, &guest).await, json!(["sent", "received"]));

    assert_eq!(guest.add_friend(&fox).await.ok()["status"], "friend");
    assert_eq!(guest.unread().await, 0);
    assert_has(&fox.notifications().await[0], json!({"kind": "friend_accepted", "read": false}));
    let owl = guest.with_session(&guest.register_as("Owl").await.created());
    assert_has(&fox.friend(&owl).await, json!({"nickname": "Owl", "status": "friend"}));

    for _ in 0..2 {
        owl.remove_friend(&fox).await;
    }
    assert_eq!(statuses(&fox, &owl).await, json!([null, null]));
    fox.befriend(&owl).await;
}

#[tokio::test]
async fn two_who_ask_each_other_at_once_become_friends() {
    let server = Server::in_process().await;
    join_all((0..6).map(async |_| {
        let (one, other) = (server.guest().await, server.guest().await);
        let answers = tokio::join!(one.add_friend(&other), other.add_friend(&one));
        assert_ne!(answers.0.ok()["status"], answers.1.ok()["status"]);
        assert_eq!(statuses(&one, &other).await, json!(["friend", "friend"]));
    }))
    .await;
}

#[tokio::test]
async fn someone_declined_or_blocked_is_not_told_and_cannot_pester() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.guest().await, server.guest().await);
    fox.add_friend(&owl).await.ok();
    let first = owl.notifications().await;
    fox.remove_friend(&owl).await;
    assert_eq!((owl.friend(&fox).await, owl.unread().await), (Value::Null, json!(0)));
    fox.add_friend(&owl).await.ok();
    assert_eq!(owl.notifications().await, first);

    let mut socket = fox.socket().await;
    socket.follow().await;
    owl.remove_friend(&fox).await;
    assert_no_hint(&mut socket).await;
    assert_eq!(statuses(&fox, &owl).await, json!(["sent", null]));
    assert!(!fox.get("/me/data").await.body.contains("declined"));
    // Neither withdrawing nor a block of their own wipes the refusal.
    fox.remove_friend(&owl).await;
    fox.block(&owl).await.done();
    fox.delete(&format!("/me/blocks/{}", owl.id)).await.done();
    fox.add_friend(&owl).await.ok();
    assert_eq!(statuses(&fox, &owl).await, json!(["sent", null]));
    assert_eq!(owl.unread().await, 0);
    assert_eq!(owl.add_friend(&fox).await.ok()["status"], "friend");

    owl.block(&fox).await.done();
    assert_eq!(statuses(&fox, &owl).await, json!([null, null]));
    assert_eq!(owl.add_friend(&fox).await.invalid("user")["reason"], "blocked");
    fox.add_friend(&owl).await.ok();
    assert_eq!(statuses(&fox, &owl).await, json!(["sent", null]));
    assert!(owl.notifications().await.is_empty());
}

#[tokio::test]
async fn a_child_needs_the_pin_and_is_found_only_by_code_or_after_a_private_match() {
    let server = Server::in_process().await;
    let (child, granny) = (server.guest().await, server.guest().await);
    let (stranger, asked, cousin) =
        (server.guest().await, server.guest().await, server.guest().await);
    Pair::from_queue("gomoku", [&child, &stranger]).await;
    stranger.add_friend(&child).await.ok();
    child.add_friend(&asked).await.ok();
    child.begin_child_mode().await;
    assert!(child.items("/me/friends").await.is_empty() && child.notifications().await.is_empty());
    for user in [&stranger, &asked] {
        user.add_friend(&child).await.refused(404, "not_found");
    }
    let own_code = json!({"code": stranger.friend_code().await});
    stranger.add_friend_with(&child, own_code).await.refused(404, "not_found");

    granny.add_friend_with(&child, json!({"code": child.friend_code().await})).await.ok();
    child.add_friend(&granny).await.forbidden("child_mode");
    child.add_friend_with(&granny, json!({"pin": "0000"})).await.invalid("pin");
    assert_eq!(child.add_friend_with(&granny, json!({"pin": PIN})).await.ok()["status"], "friend");

    cousin.begin_child_mode().await;
    Pair::of([child.clone(), cousin.clone()], 0).await;
    child.add_friend(&cousin).await.forbidden("child_mode");
    child.add_friend_with(&cousin, json!({"pin": PIN})).await.ok();
    assert_eq!(statuses(&child, &cousin).await, json!(["sent", "received"]));
}

#[tokio::test]
async fn friends_watch_only_if_allowed_and_never_across_a_child_and_a_stranger() {
    let server = Server::with(&[("AMBUSH_IDLE_SECONDS", "1")]).await;
    let (granny, grandpa, child) =
        (server.guest().await, server.guest().await, server.guest().await);
    child.begin_child_mode().await;
    granny.befriend(&child).await;
    granny.befriend(&grandpa).await;
    assert_has(&grandpa.friend(&granny).await, json!({"online": false, "playing": false}));

    let alone = granny.against_bot().await;
    let (mut socket, _) = granny.watch(&alone).await;
    let seen = async |viewer: &Client| {
        let is_playing = |it: &Value| it["playing"] == true;
        let playing = async || Some(viewer.friend(&granny).await).filter(is_playing);
        eventually("the friend is playing", playing).await["match"].take()
    };
    assert_eq!(seen(&grandpa).await, Value::Null);
    child.get(&format!("/matches/{alone}")).await.forbidden("child_mode");
    granny.let_friends_watch(true).await;
    assert_eq!([seen(&grandpa).await, seen(&child).await], [json!(alone), json!(alone)]);
    assert_eq!(child.watch(&alone).await.1["you"], Value::Null);

    // To the child, the grandfather is a stranger as yet.
    let waiting = granny.create(json!({"seats": ["me", "open"]})).await;
    let adults = text(&waiting["id"]);
    child.get(&format!("/matches/{adults}")).await.forbidden("child_mode");
    grandpa.join(&waiting["code"]).await.ok();
    let table = granny.watch(&adults).await;
    assert_eq!(seen(&child).await, Value::Null);
    child.get(&format!("/matches/{adults}")).await.forbidden("child_mode");
    let with_child = Pair::of([granny.clone(), child.clone()], 0).await.id;
    let other_table = granny.watch(&with_child).await;
    assert_eq!(seen(&grandpa).await, Value::Null);
    grandpa.befriend(&child).await;
    assert_eq!(seen(&grandpa).await, with_child);
    child.look(&adults).await;

    drop((table, other_table));
    socket.send(json!({"type": "unwatch", "match": alone})).await;
    let idle = async || Some(grandpa.friend(&granny).await).filter(|it| it["playing"] == false);
    let idle = eventually("games that were left do not count", idle).await;
    assert_has(&idle, json!({"online": true, "match": null}));
}

#[tokio::test]
async fn requests_friends_and_the_inbox_are_bounded() {
    let server = Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await;
    let (fox, owl, hare) = (server.guest().await, server.guest().await, server.guest().await);
    for _ in 0..40 {
        fox.add_friend(&owl).await.ok();
        fox.remove_friend(&owl).await;
    }
    fox.add_friend(&hare).await.refused(429, "rate_limited");
    hare.add_friend(&fox).await.ok();
    assert_eq!(fox.add_friend(&hare).await.ok()["status"], "friend");

    let users = (0..500).map(|n| format!("('x{n}', 'x{n}', 'x{n}', 'player', 0)"));
    let users = users.collect::<Vec<_>>().join(",");
    let for_each = |user: &Client, count: usize| {
        let id = &user.id;
        format!(
            "FROM users me, users x WHERE me.public_id = '{id}' AND x.created_at = 0 LIMIT {count}"
        )
    };
    let friendships = "INSERT INTO friendships (user_id, other_id, changed_at, status)";
    for statement in [
        format!(
            "INSERT INTO users (public_id, nickname, nickname_key, role, created_at) VALUES {users}"
        ),
        format!("{friendships} SELECT me.id, x.id, 0, 'friend' {}", for_each(&hare, 199)),
        format!("{friendships} SELECT me.id, x.id, 0, 'received' {}", for_each(&owl, 100)),
        format!(
            "INSERT INTO notifications (user_id, sender_id, kind, created_at) \
             SELECT me.id, x.id, 'friend_accepted', 0 {}",
            for_each(&hare, 499)
        ),
    ] {
        server.database.execute(&statement).await;
    }
    assert_eq!(hare.add_friend(&owl).await.invalid("user")["reason"], "too_many_friends");
    let newcomer = server.guest().await;
    assert_eq!(newcomer.add_friend(&owl).await.invalid("user")["reason"], "too_many_requests");
    assert_eq!(all_pages(&hare, "/me/friends?limit=70").await.len(), 200);

    newcomer.add_friend(&hare).await.ok();
    let inbox = all_pages(&hare, "/me/notifications?limit=200").await;
    assert_eq!((inbox.len(), &inbox[0]["user_id"]), (500, &json!(newcomer.id)));
    let read = hare.post("/me/notifications/read", json!({"up_to": inbox[2]["id"]})).await;
    assert_eq!(read.ok()["unread"], 2);
    hare.post("/me/notifications/read", json!({})).await.invalid("up_to");
}

#[tokio::test]
async fn a_ban_hides_a_friend_and_a_deletion_leaves_nothing() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, owl, hare) = (server.guest().await, server.guest().await, server.guest().await);
    owl.befriend(&fox).await;
    fox.add_friend(&hare).await.ok();
    fox.let_friends_watch(true).await;
    let code = fox.friend_code().await;
    let data = fox.get("/me/data").await.ok();
    assert_has(&data["friends"][0], json!({"user_id": owl.id, "status": "friend"}));
    assert_eq!(data["friend_settings"], json!({"code": code, "friends_may_watch": true}));
    assert_eq!(data["notifications"], json!(fox.notifications().await));

    admin.moderate(&fox, "ban", json!({"reason": "rude"})).await.done();
    assert_eq!([owl.friend(&fox).await, hare.friend(&fox).await], [Value::Null, Value::Null]);
    assert!(hare.notifications().await.is_empty());
    hare.add_friend(&fox).await.refused(404, "not_found");
    hare.get(&format!("/friend-codes/{code}")).await.refused(404, "not_found");
    admin.moderate(&fox, "unban", json!({})).await.done();
    assert_eq!(owl.friend(&fox).await["status"], "friend");

    fox.add_friend(&hare).await.ok();
    fox.post("/me/delete", json!({})).await.done();
    for table in ["friendships", "friend_settings", "notifications"] {
        assert_eq!(server.database.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn presence_and_hints_cross_nodes() {
    let cluster = Cluster::of(2).await;
    let (fox, owl) = (cluster.nodes[0].guest().await, cluster.nodes[1].guest().await);
    let (mut near, mut far) = (owl.at(&cluster.nodes[0]).socket().await, owl.socket().await);
    near.follow().await;
    far.follow().await;
    fox.add_friend(&owl).await.ok();
    until_hinted(&mut near).await;
    until_hinted(&mut far).await;
    drop((near, far));

    owl.add_friend(&fox).await.ok();
    owl.let_friends_watch(true).await;
    let id = owl.against_bot().await;
    let table = owl.watch(&id).await;
    let is_shown = async || (fox.friend(&owl).await["match"] == id).then_some(());
    eventually("the game on the other node is shown", is_shown).await;
    drop(table);
    let has_left = async || (fox.friend(&owl).await["online"] == false).then_some(());
    eventually("the friend is offline", has_left).await;
}
