//! Ratings, leaderboards and profiles.

use futures_util::future::join_all;

use crate::support::*;

async fn users(server: &Server, count: usize) -> Vec<Client> {
    join_all((0..count).map(async |number| server.register(&format!("Player {number}")).await))
        .await
}

async fn match_ratings(client: &Client, id: &str) -> Value {
    client.get(&format!("/matches/{id}/ratings")).await.ok()["seats"].take()
}

#[tokio::test]
async fn a_queue_match_between_registered_users_moves_ratings_and_nothing_else_does() {
    let server = Server::in_process().await;
    let (users, nobody) = (users(&server, 2).await, server.anonymous());
    let pair = Pair::from_queue("gomoku", [&users[0], &users[1]]).await;
    let before = json!({"rating": 1500, "change": null, "provisional": true});
    assert_eq!(match_ratings(&nobody, &pair.id).await, json!([before, before]));
    pair.command(0, "offer_pause").await.illegal("rated");
    pair.open_and_resign(0).await.ok();
    let after = json!([{"rating": 1338, "change": -162, "provisional": true}, {"rating": 1662, "change": 162, "provisional": true}]);
    assert_eq!(match_ratings(&nobody, &pair.id).await, after);

    let winner = &pair.players[1];
    pair.command(0, "rematch").await.ok();
    let rematch = text(&pair.command(1, "rematch").await.ok()["rematch"]);
    assert_has(
        &winner.command(&rematch, "resign").await.ok(),
        json!({"rated": false, "queued": false}),
    );
    let with_guest = Pair::from_queue("forest-ambush", [winner, &server.guest().await]).await;
    assert_eq!(with_guest.open_and_resign(0).await.ok()["rated"], false);
    assert_eq!(match_ratings(&nobody, &rematch).await, json!([]));

    let profile = nobody.get(&format!("/users/{}", winner.id)).await.ok();
    let rated = profile["records"].as_array().unwrap().iter().filter(|it| !it["rating"].is_null());
    let ratings: Vec<_> = rated.map(|it| [&it["game"], &it["rating"]]).collect();
    assert_eq!(json!(ratings), json!([["gomoku", 1662.0]]));
    assert_eq!(profile.get("email"), None);
    let shown = nobody.items(&format!("/users/{}/matches", winner.id)).await;
    assert_eq!(ids_of(&shown.into()), [with_guest.id, pair.id]);
    nobody.get("/users/nobody").await.refused(404, "not_found");
}

#[tokio::test]
async fn dou_dizhu_rates_the_landlord_against_the_peasants() {
    let server = Server::in_process().await;
    let users = users(&server, 3).await;
    let (id, players) = meet("dou-dizhu", &users.iter().collect::<Vec<_>>()).await;
    let state = players[0].look(&id).await;
    players[state["turn"].as_u64().unwrap() as usize].act(&id, &state["seq"], "bid:3").await.ok();
    join_all(players.iter().map(|player| player.command(&id, "autoplay_on"))).await;
    let scores =
        players[0].until(&id, |it| it["status"] == "finished").await["result"]["scores"].take();
    let ratings = match_ratings(&players[0], &id).await;
    for seat in 0..3 {
        assert_eq!(ratings[seat]["change"], 75 * scores[seat].as_i64().unwrap().signum());
    }
}

#[tokio::test]
async fn a_hand_of_dou_dizhu_leaves_no_mark_on_someone_who_never_came() {
    let mut server = Server::start().await;
    let users = users(&server, 3).await;
    let (id, players) = meet("dou-dizhu", &users.iter().collect::<Vec<_>>()).await;
    let state = players[0].look(&id).await;
    let landlord = seat(&state["turn"]);
    let (peasant, absent) = ((landlord + 1) % 3, (landlord + 2) % 3);
    players[landlord].act(&id, &state["seq"], "bid:3").await.ok();
    server.database.execute("UPDATE matches SET turn_seconds = 2").await;
    server.crash_and_restart().await;
    for seat in [landlord, peasant] {
        players[seat].until(&id, |_| true).await;
        players[seat].command(&id, "autoplay_on").await.ok();
    }

    let end = players[0].until(&id, |it| it["status"] == "finished").await;
    assert_eq!(end["seats"][absent]["uncounted"], true);
    for (seat, player) in players.iter().enumerate() {
        let record = player.record_of("dou-dizhu").await;
        let is_blank = record["rating"].is_null() && record["win"] == 0 && record["lose"] == 0;
        assert_eq!(is_blank, seat == absent, "{record}");
    }
}

/// The queue gives a user one match at a time, so these are marked as rated behind its back.
#[tokio::test]
async fn after_racing_endings_each_rating_is_the_sum_of_its_changes() {
    let mut server = Server::start().await;
    let users = users(&server, 4).await;
    let players =
        |number: usize| [number % 4, (number + 1 + number / 4 % 3) % 4].map(|it| users[it].clone());
    let pairs = join_all((0..48).map(|number| Pair::in_a_rush(players(number)))).await;
    server.kill().await;
    server.database.execute("UPDATE matches SET rated = TRUE").await;
    server.launch().await;
    join_all(pairs.iter().map(Pair::open)).await;

    let resignations =
        pairs.iter().flat_map(|pair| [0, 1, 0].map(|seat| pair.command(seat, "resign")));
    assert_eq!(
        join_all(resignations).await.iter().filter(|answer| answer.status == 200).count(),
        48
    );
    for user in &users {
        let path = format!("/users/{}/ratings?game={GAME}&limit=4", user.id);
        let changes = all_pages(user, &path).await;
        let mut rating = 1500;
        for change in changes.iter().rev() {
            rating += change["change"].as_i64().unwrap();
            assert_eq!(change["rating"], rating);
        }
        // Of eight matches with each of three others, three are rated.
        assert_eq!([user.tally().await.iter().sum(), changes.len() as i64], [24, 9]);
        assert_eq!(user.record().await["rating"], rating as f64);
    }
}

#[tokio::test]
async fn a_rating_that_the_database_refuses_takes_the_result_with_it() {
    let server = Server::in_process().await;
    let users = users(&server, 2).await;
    let pair = Pair::from_queue(GAME, [&users[0], &users[1]]).await;
    server.database.refuse_rows("rating_changes", "NEW.points > 0").await;
    pair.open_and_resign(0).await.refused(503, "unavailable");
    assert_eq!(pair.state().await["status"], "playing");
    assert_eq!(server.database.count("ratings").await + server.database.count("records").await, 0);
}

#[tokio::test]
async fn equal_ratings_share_a_rank_across_pages_and_my_own_is_shown() {
    let server = Server::in_process().await;
    let users = users(&server, 7).await;
    for (user, rating) in users.iter().zip([1600, 1900, 1600, 1400, 1600, 1400]) {
        let user = format!("(SELECT id FROM users WHERE public_id = '{}')", user.id);
        let insert =
            format!("INSERT INTO ratings VALUES ({user}, 'gomoku', {rating}, 1, 1, 3, 0, FALSE)");
        server.database.execute(&insert).await;
    }
    for limit in 1..=6 {
        let board =
            all_pages(&server.anonymous(), &format!("/leaderboards/gomoku?limit={limit}")).await;
        let places: Vec<Value> = board.iter().map(|it| json!([it["rank"], it["rating"]])).collect();
        assert_eq!(
            json!(places),
            json!([[1, 1900], [2, 1600], [2, 1600], [2, 1600], [5, 1400], [5, 1400]])
        );
    }
    let board = users[3].get("/leaderboards/Gomoku?limit=1").await.ok();
    assert_has(&board["items"][0], json!({"nickname": "Player 1", "user_id": users[1].id}));
    assert_has(&board["me"], json!({"nickname": "Player 3", "rank": 5, "matches": 3}));
    assert_eq!(users[6].get("/leaderboards/gomoku").await.ok()["me"], Value::Null);
    assert!(users[0].items("/leaderboards/dou-dizhu").await.is_empty());
    users[0].get("/leaderboards/chess").await.refused(404, "not_found");
    users[0].get("/leaderboards/gomoku?cursor=1600_nobody").await.invalid("cursor");
}
