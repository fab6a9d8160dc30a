//! What is one for the whole site, whichever node is asked.

use futures_util::future::join_all;
use tempfile::TempDir;

use crate::support::*;

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn nodes_that_start_together_migrate_once_and_share_tokens_the_queue_and_the_figures() {
    let cluster = Cluster::of(3).await;
    let migrations = std::fs::read_dir("migrations/mysql").unwrap().count();
    assert_eq!(cluster.database.count("_sqlx_migrations WHERE success").await, migrations as i64);

    // Each token is made by one node and used at another.
    let fox = cluster.nodes[0].register("Fox").await.at(&cluster.nodes[1]);
    let wolf = cluster.nodes[0].guest().await.at(&cluster.nodes[2]);
    let mut sockets = [fox.socket().await, wolf.socket().await];
    let second_device = fox.at(&cluster.nodes[2]).socket().await;
    cluster.until_online(&[0, 1, 2], 2).await;
    let admin = cluster.nodes[0].administrator().await;
    assert_eq!(admin.items("/admin/users?q=Fox").await[0]["online"], true);
    assert_eq!(admin.get("/admin/stats").await.ok()["online"], 2);

    for player in [&fox, &wolf] {
        player.at(&cluster.nodes[0]).post("/queue", json!({"game": "gomoku"})).await.ok();
    }
    let told = [sockets[0].answer().await, sockets[1].answer().await];
    assert_eq!((&told[0], &told[0]["type"]), (&told[1], &json!("matched")));

    let table = fox.create(json!({"seats": ["me", "open"], "public": true})).await;
    assert_eq!(wolf.items("/lobby").await[0]["id"], table["id"]);

    // Fox is still online through the second device.
    drop(sockets);
    cluster.until_online(&[0, 1, 2], 1).await;
    drop(second_device);
    cluster.until_online(&[0, 1, 2], 0).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_rush_on_the_queue_at_every_node_seats_everyone_once_and_every_review_is_made() {
    let cluster = Cluster::of(3).await;
    let users = join_all((0..30).map(|n| cluster.nodes[n % 3].guest())).await;
    let ids = join_all(users.iter().map(async |user| {
        user.queue("gomoku").await;
        let found = async || user.get("/queue").await.ok()["match"].as_str().map(str::to_owned);
        eventually("there is a match", found).await
    }))
    .await;
    assert_eq!(cluster.database.count("match_seats").await, 30);

    // Three in a row fall to the three nodes.
    for (user, id) in users.iter().zip(&ids).take(3) {
        user.command(id, "resign").await;
        user.post(&format!("/matches/{id}/review"), json!({})).await.ok();
    }
    let done = async || cluster.database.count("reviews WHERE status = 'done'").await;
    eventually("the reviews are done", async || (done().await == 3).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_logout_or_a_ban_closes_sockets_on_other_nodes_with_redis_or_without() {
    let mut cluster = Cluster::of(2).await;
    let admin = cluster.nodes[0].administrator().await;
    for has_redis in [true, false] {
        let [leaver, rogue, bystander] = [(); 3].map(|()| cluster.nodes[0].guest());
        let users = [leaver.await, rogue.await, bystander.await];
        let mut sockets = Vec::new();
        for user in &users {
            sockets.push(user.at(&cluster.nodes[1]).socket().await);
        }
        if !has_redis {
            cluster.redis.kill().await;
        }
        let token = json!({"refresh_token": users[0].refresh_token});
        users[0].post("/auth/logout", token).await.done();
        admin.moderate(&users[1], "ban", json!({"reason": "a test"})).await.done();
        assert_eq!([sockets[0].close_code().await, sockets[1].close_code().await], [4403; 2]);
        assert_eq!(sockets[2].ask(json!({"type": "ping"})).await["type"], "pong");
    }
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn rates_are_counted_over_all_nodes_and_by_each_alone_without_redis() {
    let mut cluster = Cluster::with(2, &[("AMBUSH_RATE_LIMIT", "on")]).await;
    let nobodies = [0, 1].map(|node| cluster.nodes[node].anonymous());
    let guess = async |node: usize| nobodies[node].login("Fox", "a wrong guess").await;
    for number in 0..10 {
        guess(number % 2).await.refused(401, "bad_credentials");
    }
    let wait = guess(0).await.refused(429, "rate_limited")["retry_after"].as_u64().unwrap();
    assert!((1..=20).contains(&wait), "{wait}");
    guess(1).await.refused(429, "rate_limited");

    // Neither node sees more than the 1,000 frames that a user may send at once.
    let user = cluster.nodes[0].guest().await;
    let mut refused = [0; 2];
    for (node, refused) in cluster.nodes.iter().zip(&mut refused) {
        let mut socket = user.at(node).socket().await;
        for _ in 0..990 {
            socket.send(json!({"type": "ping"})).await;
        }
        for _ in 0..990 {
            *refused += usize::from(socket.answer().await["code"] == "rate_limited");
        }
    }
    assert!(refused[0] == 0 && refused[1] > 0, "{refused:?}");

    cluster.redis.kill().await;
    let statuses = join_all((0..10).map(async |_| guess(0).await.status)).await;
    assert!(statuses.contains(&401) && statuses.contains(&429), "{statuses:?}");
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn a_redis_that_cannot_be_used_gives_one_line_with_the_cure() {
    let (database, redis) = (TestDatabase::create().await, Redis::start().await);
    let locked = redis.admit(0) + "?pass=hunter2";
    redis.ask::<()>("CONFIG SET requirepass other").await;
    let absent = format!("redis://:hunter2@127.0.0.1:{}", free_port());
    let (folder, identity) =
        (TempDir::new().unwrap(), rcgen::generate_simple_self_signed([]).unwrap());
    let pem = folder.path().join("both.pem").display().to_string();
    std::fs::write(&pem, identity.cert.pem() + &identity.signing_key.serialize_pem()).unwrap();
    let stranger = Server::with(&[("AMBUSH_TLS_CERT", &pem), ("AMBUSH_TLS_KEY", &pem)]).await;
    let untrusted = stranger.url().replace("https://", "rediss://:hunter2@");
    for (url, cure) in [
        (untrusted.as_str(), "SSL_CERT_FILE"),
        (&absent, "start it"),
        ("http://:hunter2@127.0.0.1", "use redis://"),
        (&locked, "check the user and password"),
    ] {
        let line = complaint(&[("DATABASE_URL", &database.url()), ("REDIS_URL", url)]).await;
        assert!(line.contains("REDIS_URL") && line.contains(cure), "{line}");
        assert!(!line.contains("hunter2"), "{line}");
    }
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn settings_names_and_child_mode_hold_on_every_node_at_once() {
    let cluster = Cluster::of(2).await;
    let [one, other] = [&cluster.nodes[0], &cluster.nodes[1]];
    let (admin, fox) = (one.administrator().await, one.register("Fox").await);
    let (mut socket, _) = fox.at(other).watch(&admin.against_bot().await).await;
    socket.follow().await;

    admin.put("/admin/site", json!({"guests": false})).await.ok();
    other.anonymous().post("/auth/guest", json!({})).await.forbidden("guests_off");
    fox.rename("Red Fox").await.ok();
    assert_eq!(socket.answer().await["user"]["nickname"], "Red Fox");
    fox.begin_child_mode().await;
    socket.frame_where(|frame| frame["reason"] == "child_mode").await;
}
