//! Challenges between friends, the score between them, and what each is told while away.

use crate::support::*;

async fn friends(server: &Server) -> [Client; 2] {
    let pair = [server.guest().await, server.guest().await];
    pair[0].befriend(&pair[1]).await;
    pair
}

impl Client {
    /// To Gomoku, unless `terms` says otherwise.
    pub async fn challenge(&self, friend: &Client, terms: Value) -> Answer {
        let form = json!({"game": "gomoku", "seats": ["me", format!("user:{}", friend.id)]});
        self.post("/matches", with(form, terms)).await
    }

    async fn accept(&self, id: &str) -> Answer {
        self.post("/matches/join", json!({"match": id})).await
    }

    async fn decline(&self, id: &str) -> Answer {
        self.post(&format!("/matches/{id}/decline"), json!({})).await
    }

    /// The kinds of the unread notifications about this match, newest first.
    pub async fn unread_about(&self, id: &str) -> Vec<String> {
        let all = self.notifications().await;
        let unread = all.iter().filter(|it| it["match"] == id && it["read"] == false);
        unread.map(|it| text(&it["kind"])).collect()
    }

    async fn games_with(&self, friend: &Client) -> Answer {
        self.get(&format!("/me/friends/{}/games", friend.id)).await
    }
}

pub async fn accepted(players: &[Client; 2], terms: Value) -> Pair {
    let id = text(&players[0].challenge(&players[1], terms).await.created()["id"]);
    players[1].accept(&id).await.ok();
    Pair { id, players: players.clone() }
}

#[tokio::test]
async fn a_seat_is_kept_for_the_friend_alone_through_a_restart_and_the_score_follows() {
    let mut server = Server::start().await;
    let ([host, friend], stranger) = (friends(&server).await, server.guest().await);
    let refusal = host.challenge(&stranger, json!({})).await.refused(403, "forbidden");
    assert_eq!(refusal["reason"], "not_friend");
    host.games_with(&stranger).await.refused(403, "forbidden");
    assert_eq!(host.games_with(&friend).await.ok()["last_terms"], Value::Null);

    let clock = json!({"kind": "bank", "seconds": 300, "increment": 3});
    let terms = json!({"clock": clock, "options": {"rule": "renju"}, "public": true});
    let created = host.challenge(&friend, terms).await.created();
    let id = text(&created["id"]);
    assert_eq!(created["seats"][1]["kept_for"]["user_id"], friend.id);
    server.crash_and_restart().await;
    stranger.join(&created["code"]).await.refused(409, "match_full");
    stranger.accept(&id).await.refused(403, "forbidden");
    stranger.decline(&id).await.refused(403, "forbidden");
    assert!(stranger.items("/lobby").await.is_empty());
    assert_eq!(
        host.command(&id, "fill_bots").await.refused(422, "illegal_action")["reason"],
        "seat_kept"
    );
    assert_eq!(friend.unread_about(&id).await, ["challenge"]);
    let listed = friend.items("/me/challenges").await;
    assert_has(&listed[0], json!({"id": id, "clock": clock}));
    assert_eq!(listed[0]["seats"][1]["kept_for"], created["seats"][1]["kept_for"]);

    assert_has(&friend.accept(&id).await.ok(), json!({"status": "playing", "you": 1}));
    assert!(friend.items("/me/challenges").await.is_empty());
    assert!(friend.unread_about(&id).await.is_empty());
    assert_eq!(host.unread_about(&id).await, ["challenge_accepted"]);
    assert_eq!(friend.decline(&id).await.refused(422, "illegal_action")["reason"], "not_waiting");

    Pair { id: id.clone(), players: [host.clone(), friend.clone()] }.open_and_resign(1).await.ok();
    assert_eq!(host.unread_about(&id).await[0], "result");
    // A game by invitation counts too, and one that a player never saw does not.
    let invited = Pair::at_gomoku([&friend, &host], "freestyle").await;
    invited.open_and_resign(0).await.ok();
    Pair::at_gomoku([&friend, &host], "freestyle").await.command(1, "resign").await.ok();
    let games = friend.games_with(&host).await.ok();
    assert_eq!(games["score"], json!({"wins": 0, "losses": 2, "draws": 0}));
    let terms =
        json!({"game": "gomoku", "options": created["options"], "clock": clock, "rated": false});
    assert_eq!(games["last_terms"], terms);

    // A site that is upgraded counts its earlier matches in the same way.
    server.database.execute("DELETE FROM scores").await;
    let earlier = include_str!("../../migrations/mysql/0063_count_earlier_scores.sql");
    server.database.execute(earlier).await;
    let score = json!({"wins": 2, "losses": 0, "draws": 0});
    assert_eq!(host.games_with(&friend).await.ok()["score"], score);
    let download = host.get("/me/data").await.ok();
    assert_has(&download["scores"][0], json!({"user_id": friend.id, "wins": 2}));
    assert_has(&download["challenges"][0], json!({"match": id, "sent": true}));
    friend.post("/me/delete", json!({})).await.done();
    assert_eq!(server.database.count("scores").await, 0);
}

#[tokio::test]
async fn a_challenge_ends_with_a_refusal_a_retreat_or_the_friendship() {
    let server = Server::in_process().await;
    for (ending, cause) in [
        ("decline", "declined"),
        ("take back", "left"),
        ("unfriend", "left"),
        ("block", "declined"),
        ("delete", "declined"),
    ] {
        let [host, friend] = friends(&server).await;
        let id = text(&host.challenge(&friend, json!({})).await.created()["id"]);
        match ending {
            "decline" => assert_eq!(friend.decline(&id).await.ok(), friend.decline(&id).await.ok()),
            "take back" => drop(host.command(&id, "leave").await.ok()),
            "unfriend" => host.remove_friend(&friend).await,
            "block" => friend.put(&format!("/me/blocks/{}", host.id), json!({})).await.done(),
            _ => friend.post("/me/delete", json!({})).await.done(),
        }
        assert_eq!(host.look(&id).await["called_off"]["cause"], cause, "{ending}");
        let is_told = host.unread_about(&id).await == ["challenge_declined"];
        assert_eq!(is_told, cause == "declined", "{ending}");
        assert_eq!(server.database.count("challenges WHERE is_open = TRUE").await, 0);
        if ending != "delete" {
            assert!(friend.unread_about(&id).await.is_empty());
            assert!(friend.accept(&id).await.status >= 400);
        }
    }
}

#[tokio::test]
async fn a_challenger_who_is_away_loses_nothing_and_is_told() {
    let server = Server::in_process().await;
    let players = friends(&server).await;
    let pair = accepted(&players, json!({"turn_seconds": 2})).await;
    let end = players[1].until(&pair.id, |state| state["status"] == "finished").await;
    assert_eq!(end["called_off"], json!({"cause": "missed_first_turn", "seat": 0}));
    assert_eq!(players[0].unread_about(&pair.id).await, ["result", "challenge_accepted"]);
    assert_eq!(players[0].record_of("gomoku").await["lose"], 0);
}

#[tokio::test]
async fn dou_dizhu_seats_two_friends_and_a_bot_or_three_and_a_child_meets_only_friends() {
    let server = Server::in_process().await;
    let ([host, child], third) = (friends(&server).await, server.guest().await);
    host.befriend(&third).await;
    child.begin_child_mode().await;
    let table = async |last: &str| {
        let seats = json!([format!(" USER:{}", child.id), "me", last]);
        host.post("/matches", json!({"game": "dou-dizhu", "seats": seats})).await
    };
    let with_bot = text(&table("bot:normal").await.created()["id"]);
    assert_eq!(child.look(&with_bot).await["status"], "waiting");
    assert_has(&child.accept(&with_bot).await.ok(), json!({"status": "playing", "you": 0}));
    let last_terms = child.games_with(&host).await.ok()["last_terms"].take();
    assert_has(&last_terms, json!({"bot": "normal", "turn_seconds": 30}));

    let kept = format!("user:{}", third.id);
    for last in ["open", &kept] {
        assert_eq!(table(last).await.refused(403, "forbidden")["reason"], "child_mode");
    }
    table(&format!("user:{}", child.id)).await.refused(422, "invalid");
    child.befriend(&third).await;
    let id = text(&table(&kept).await.created()["id"]);
    assert_has(&third.accept(&id).await.ok(), json!({"status": "waiting", "you": 2}));
    let mut state = child.accept(&id).await.ok();
    let seated = [&child, &host, &third];
    while state["status"] != "finished" {
        let player = seated[state["turn"].as_u64().unwrap() as usize];
        let seen = player.look(&id).await;
        // Each bids a little more than the last, so that all three have taken a turn.
        let action = match seen["seq"].as_u64().unwrap() {
            seq @ 0..3 => format!("bid:{}", seq + 1),
            _ => choose(&seen),
        };
        state = player.act(&id, &seen["seq"], &action).await.ok();
    }
    // The landlord has played each farmer, and the farmers have not played each other.
    assert_eq!(server.database.count("scores WHERE wins + losses = 1").await, 2);
    assert_eq!(server.database.count("scores").await, 2);

    let id = text(&child.challenge(&host, json!({})).await.created()["id"]);
    host.accept(&id).await.ok();
    server.database.execute("UPDATE child_modes SET daily_minutes = 0").await;
    let id = text(&host.challenge(&child, json!({})).await.created()["id"]);
    assert_eq!(child.accept(&id).await.refused(403, "forbidden")["reason"], "time_is_up");
}

#[tokio::test]
async fn registered_friends_play_rated_within_the_daily_limit() {
    let server = Server::in_process().await;
    let players = [server.register("Fox").await, server.register("Owl").await];
    let ([host, friend], guest) = (&players, server.guest().await);
    host.befriend(friend).await;
    host.befriend(&guest).await;
    let reason = |answer: Answer| text(&answer.refused(422, "invalid")["reason"]);
    let rated = json!({"rated": true});
    assert_eq!(reason(host.challenge(&guest, rated.clone()).await), "guest");
    for terms in
        [json!({"rated": true, "turn_seconds": 0}), json!({"rated": true, "seats": ["me", "open"]})]
    {
        assert_eq!(reason(host.challenge(friend, terms).await), "unsuitable");
    }
    for _ in 0..3 {
        accepted(&players, rated.clone()).await.open_and_resign(1).await.ok();
    }
    assert!(host.record_of("gomoku").await["rating"].as_f64() > Some(1500.0));
    assert_eq!(reason(host.challenge(friend, rated).await), "pair_limit");
}

#[tokio::test]
async fn challenges_cannot_pester() {
    let server = Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await;
    let [host, friend] = friends(&server).await;
    for count in [4, 4, 2] {
        let mut ids = Vec::new();
        for _ in 0..count {
            ids.push(text(&host.challenge(&friend, json!({})).await.created()["id"]));
        }
        let refusal = host.challenge(&friend, json!({})).await.refused(429, "rate_limited");
        assert_eq!(refusal["reason"], "too_many_challenges");
        for id in ids {
            host.command(&id, "leave").await.ok();
        }
    }
    host.challenge(&friend, json!({})).await.refused(429, "rate_limited");
    friend.challenge(&host, json!({})).await.created();
}
