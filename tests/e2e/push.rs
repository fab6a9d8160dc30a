//! Web Push, against push services that the tests start on loopback.

use futures_util::future::join_all;

use crate::support::*;

const SITE: &str = "https://games.example.com";

/// A server that may post to the `listed` services, and trusts the certificates of `trusted`.
async fn server_for(listed: &[&PushService], trusted: &[&PushService]) -> Server {
    let hosts: Vec<&str> = listed.iter().map(|service| service.host.as_str()).collect();
    let certificates = PushService::certificates(trusted);
    Server::with(&[
        ("AMBUSH_PUSH_SERVICES", &hosts.join(", ")),
        ("SSL_CERT_FILE", certificates.path().to_str().unwrap()),
        ("AMBUSH_PUBLIC_URL", SITE),
    ])
    .await
}

async fn subscribe(user: &Client, service: &PushService, device: &str) {
    assert_eq!(
        user.put("/me/push", service.form(device, json!({}))).await.ok()["subscribed"],
        true
    );
}

async fn is_subscribed(user: &Client) -> bool {
    user.get("/me/push").await.ok()["subscribed"] == true
}

async fn until_deliveries(database: &TestDatabase, condition: &str, count: i64) {
    let rows = format!("push_deliveries WHERE {condition}");
    eventually(&rows, async || (database.count(&rows).await == count).then_some(())).await;
}

async fn ask_at_once(askers: &[Client], asked: &Client) {
    let ask = async |asker: &Client| insist(async || asker.add_friend(asked).await).await.ok();
    join_all(askers.iter().map(ask)).await;
}

#[tokio::test]
async fn each_device_gets_a_signed_message_in_its_language_until_its_session_ends() {
    let service = PushService::start().await;
    let mut server = server_for(&[&service], &[&service]).await;
    let (fox, phone) = (server.register("Fox").await, server.register("Owl").await);
    let (tablet, signed_out) = (server.sign_in("Owl").await, server.sign_in("Owl").await);
    let key = server.anonymous().get("/push/key").await.ok();
    subscribe(&phone, &service, "phone").await;
    assert!(!is_subscribed(&tablet).await);
    tablet.put("/me/push", service.form("tablet", json!({"language": "zh"}))).await.ok();
    subscribe(&signed_out, &service, "signed-out").await;
    let logout = json!({"refresh_token": signed_out.refresh_token});
    signed_out.post("/auth/logout", logout).await.done();

    fox.add_friend(&phone).await.ok();
    let pushed = service.message("phone", 0).await;
    let expected = json!({
        "title": "A friend request", "body": "Fox wants to be your friend.", "url": "/friends",
        "tag": fox.id, "unread": 1,
    });
    assert_eq!((pushed.payload, pushed.ttl), (expected, 86_400));
    assert_eq!(
        (json!(pushed.key), &pushed.claims["sub"]),
        (key["public_key"].clone(), &json!(SITE))
    );
    assert_eq!(service.message("tablet", 0).await.payload["body"], "Fox想加你为好友。");
    fox.remove_friend(&phone).await;
    fox.add_friend(&phone).await.ok();
    until_deliveries(&server.database, "TRUE", 0).await;
    assert_eq!(["phone", "tablet", "signed-out"].map(|device| service.count(device)), [1, 1, 0]);

    let download = phone.get("/me/data").await;
    assert_eq!(download.ok()["push_subscriptions"][1]["language"], "zh");
    assert!(!download.body.contains("/tablet"));
    // Someone else signs in on the tablet.
    subscribe(&fox, &service, "tablet").await;
    assert!(!is_subscribed(&tablet).await);
    phone.delete("/me/push").await.done();
    assert!(!is_subscribed(&phone).await);
    fox.post("/me/delete", json!({"password": PASSWORD})).await.done();

    server.crash_and_restart().await;
    assert_eq!(server.anonymous().get("/push/key").await.ok(), key);
    let is_empty = async || (server.database.count("push_subscriptions").await == 0).then_some(());
    eventually("the ended session's subscription is cleaned up", is_empty).await;
}

#[tokio::test]
async fn a_challenge_and_each_turn_of_a_slow_game_are_pushed_without_the_move() {
    let service = PushService::start().await;
    let server = server_for(&[&service], &[&service]).await;
    let (fox, owl) = (server.register("Fox").await, server.guest().await);
    fox.befriend(&owl).await;
    subscribe(&owl, &service, "phone").await;
    let seats = ["me", &format!("user:{}", owl.id)];
    let form = json!({"game": "gomoku", "seats": seats, "clock": {"kind": "days", "days": 3}});
    let id = text(&fox.post("/matches", form).await.created()["id"]);
    assert_eq!(service.message("phone", 0).await.payload["url"], format!("/challenge/{id}"));

    owl.post("/matches/join", json!({"match": id})).await.ok();
    let pair = Pair { id: id.clone(), players: [fox.clone(), owl.clone()] };
    let your_turn = json!({
        "title": "Your turn", "body": "Open your game with Fox.", "url": format!("/match/{id}"),
        "tag": id, "unread": 1,
    });
    for (index, moves) in [(1, "h8"), (2, "h9 i8")] {
        pair.play(moves).await;
        assert_eq!(service.message("phone", index).await.payload, your_turn);
    }
    server.guest().await.add_friend(&owl).await.ok();
    let read = owl.post("/me/notifications/read", json!({"match": id})).await;
    assert_eq!(read.ok()["unread"], 1, "the friend request stays unread");
}

#[tokio::test]
async fn a_subscription_needs_a_listed_service_good_keys_and_for_a_child_the_pin() {
    let (service, unlisted) = (PushService::start().await, PushService::start().await);
    let server = server_for(&[&service], &[&service]).await;
    let user = server.guest().await;
    let put = async |more: Value| user.put("/me/push", service.form("phone", more)).await;
    let refusal = user.put("/me/push", unlisted.form("phone", json!({}))).await;
    assert_eq!(refusal.invalid("endpoint")["reason"], "unknown_push_service");
    put(json!({"endpoint": format!("http://{}/phone", service.host)})).await.invalid("endpoint");
    put(json!({"keys": {"p256dh": "AAAA", "auth": "AAAA"}})).await.invalid("keys");
    put(json!({"quiet_from": "21:00"})).await.invalid("quiet_until");
    put(json!({"quiet_from": "25:00", "quiet_until": "8:00"})).await.invalid("quiet_from");
    put(json!({"time_zone": "Narnia"})).await.invalid("time_zone");
    assert!(!is_subscribed(&user).await);

    let typed =
        json!({"quiet_from": "21：00", "quiet_until": " 8:00", "time_zone": "asia/shanghai"});
    let stored =
        json!({"quiet_from": "21:00", "quiet_until": "08:00", "time_zone": "Asia/Shanghai"});
    assert_has(&put(typed).await.ok(), stored);
    user.begin_child_mode().await;
    assert!(!is_subscribed(&user).await);
    put(json!({})).await.forbidden("child_mode");
    put(json!({"pin": "0000"})).await.invalid("pin");
    assert_eq!(put(json!({"pin": PIN})).await.ok()["subscribed"], true);

    let line = complaint(&[("AMBUSH_PUSH_SERVICES", "http://push.example.com")]).await;
    assert!(line.contains("AMBUSH_PUSH_SERVICES") && line.contains("give hosts"), "{line}");
}

#[tokio::test]
async fn quiet_hours_hold_a_message_back_and_it_goes_out_only_if_still_unread() {
    let service = PushService::start().await;
    let server = server_for(&[&service], &[&service]).await;
    let (owl, fox, hare) = (server.guest().await, server.guest().await, server.guest().await);
    let quiet = async |from: &str, until: &str| {
        let hours = json!({"time_zone": zone_at_noon(), "quiet_from": from, "quiet_until": until});
        owl.put("/me/push", service.form("phone", hours)).await.ok();
    };
    quiet("11:00", "15:00").await;
    fox.add_friend(&owl).await.ok();
    hare.add_friend(&owl).await.ok();
    let now = jiff::Timestamp::now().as_millisecond();
    let at_three = format!("due_at BETWEEN {} AND {}", now + 3_600_000, now + 3 * 3_600_000);
    until_deliveries(&server.database, &at_three, 2).await;
    assert_eq!(service.count("phone"), 0);

    owl.remove_friend(&fox).await;
    quiet("16:00", "08:00").await;
    let pushed = service.message("phone", 0).await;
    assert_eq!(pushed.payload["tag"], hare.id);
    assert!((2 * 3_600..=4 * 3_600).contains(&pushed.ttl), "it must not arrive after 16:00");
    until_deliveries(&server.database, "TRUE", 0).await;
    assert_eq!(service.count("phone"), 1);
}

#[tokio::test]
async fn a_service_that_hangs_fails_redirects_or_is_not_trusted_holds_nothing_up() {
    let (service, hanging, untrusted) =
        (PushService::start().await, PushService::start().await, PushService::start().await);
    let server = server_for(&[&service, &hanging, &untrusted], &[&service, &hanging]).await;
    let fox = server.guest().await;
    let notify = async |service: &PushService, device: &str, answers: &[u16]| {
        let user = server.guest().await;
        service.answer_with(device, answers);
        subscribe(&user, service, device).await;
        fox.add_friend(&user).await.ok();
        user
    };
    let stuck = notify(&hanging, "stuck", &[PushService::HANG; 12]).await;
    ask_at_once(&join_all((0..11).map(|_| server.guest())).await, &stuck).await;
    hanging.message("stuck", 7).await;
    notify(&service, "fine", &[]).await;
    service.message("fine", 0).await;
    assert_eq!(hanging.count("stuck"), 8, "it was sent while the others still hung");
    stuck.post("/me/delete", json!({})).await.done();

    let users = [
        notify(&service, "gone", &[410]).await,
        notify(&service, "unknown", &[404]).await,
        notify(&service, "moved", &[307]).await,
        notify(&service, "busy", &[429]).await,
        notify(&service, "broken", &[500; 9]).await,
        notify(&untrusted, "impostor", &[]).await,
    ];
    service.message("busy", 1).await;
    // The remaining waits are skipped. A claim lasts between 100 s and 120 s from now, and stays.
    eventually("the server gives up", async || {
        let now = jiff::Timestamp::now().as_millisecond();
        let waiting = format!("due_at NOT BETWEEN {} AND {}", now + 100_000, now + 125_000);
        let skip = format!("UPDATE push_deliveries SET due_at = 0 WHERE due_at > 0 AND {waiting}");
        server.database.execute(&skip).await;
        // Any change to the inbox hurries the job.
        fox.remove_friend(&fox).await;
        (server.database.count("push_deliveries").await == 0).then_some(())
    })
    .await;
    let counts = ["gone", "unknown", "moved", "elsewhere", "busy", "broken"];
    assert_eq!(counts.map(|device| service.count(device)), [1, 1, 1, 0, 2, 6]);
    assert_eq!(untrusted.count("impostor"), 0);
    let subscribed = join_all(users.iter().map(is_subscribed)).await;
    assert_eq!(subscribed, [false, false, true, true, true, true]);
    let log = server.log();
    assert!(
        log.contains("307") && log.contains("certificate") && !log.contains("/broken"),
        "{log}"
    );
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn two_nodes_share_the_key_and_send_each_message_once() {
    let service = PushService::start().await;
    let certificates = PushService::certificates(&[&service]);
    let trusted = ("SSL_CERT_FILE", certificates.path().to_str().unwrap());
    let cluster = Cluster::with(2, &[("AMBUSH_PUSH_SERVICES", &service.host), trusted]).await;
    let owl = cluster.nodes[0].guest().await;
    let key = owl.get("/push/key").await.ok();
    assert_eq!(owl.at(&cluster.nodes[1]).get("/push/key").await.ok(), key);
    subscribe(&owl, &service, "phone").await;

    let askers = join_all((0..30).map(|index| cluster.nodes[index % 2].guest())).await;
    ask_at_once(&askers, &owl).await;
    until_deliveries(&cluster.database, "TRUE", 0).await;
    assert_eq!(service.count("phone"), askers.len());
}
