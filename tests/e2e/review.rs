//! Reviews of finished matches.

use crate::support::*;

async fn finished_review(client: &Client, id: &str, query: &str) -> Value {
    let path = format!("/matches/{id}/review{query}");
    client.post(&path, json!({})).await.ok();
    let is_over =
        async || Some(client.get(&path).await.ok()).filter(|it| it["status"] != "working");
    // It yields to every other test on the machine.
    let review = within(PATIENCE * 10, "the review is done", is_over).await;
    assert_eq!(review["status"], "done");
    assert_eq!(review["total"], review["moves"].as_array().unwrap().len());
    review
}

fn of_moves(review: &Value, field: &str) -> Value {
    field_of_each(&review["moves"], field)
}

/// On one device, Black takes back a move. Later each side lets a five go, and then Black makes it.
async fn careless_gomoku(user: &Client) -> String {
    let form = json!({"game": "gomoku", "seats": ["me", "me"]});
    let id = text(&user.post("/matches", form).await.created()["id"]);
    for action in "h8 g8 o1 undo i8 a1 j8 a2 o9 a3 k8 a4 o15 c15 l8".split(' ') {
        let seq = user.look(&id).await["seq"].take();
        match action {
            "undo" => user.command(&id, "offer_undo").await.ok(),
            _ => user.act(&id, &seq, action).await.ok(),
        };
    }
    id
}

#[tokio::test]
async fn a_review_finds_the_blunder_and_is_kept() {
    let mut server = Server::start().await;
    let user = server.guest().await;
    let id = careless_gomoku(&user).await;
    let path = format!("/matches/{id}/review");
    user.get(&path).await.refused(404, "not_found");
    server.guest().await.post(&path, json!({})).await.refused(403, "forbidden");

    let black = finished_review(&user, &id, "").await;
    assert_eq!(of_moves(&black, "action"), json!(["h8", "i8", "j8", "o9", "k8", "o15", "l8"]));
    assert_eq!(of_moves(&black, "seq"), json!([0, 4, 6, 8, 10, 12, 14]));
    assert_has(&black["moves"][5], json!({"grade": "blunder", "best": "l8", "best_chance": 1.0}));
    assert_has(&black["moves"][6], json!({"grade": "best", "chance": 1.0}));
    assert_eq!(black["worst"][0], 12);
    let white = finished_review(&user, &id, "?seat=1").await;
    assert_has(&white["moves"][5], json!({"action": "c15", "chance": 0.0, "best": "a5"}));

    server.crash_and_restart().await;
    assert_eq!(user.get(&path).await.ok(), black);
}

#[tokio::test]
async fn a_review_that_a_crash_cut_short_goes_on_from_its_progress() {
    let mut server = Server::start().await;
    let user = server.guest().await;
    let id = careless_gomoku(&user).await;
    let whole = finished_review(&user, &id, "").await;
    server.kill().await;
    let mut first = whole["moves"][0].clone();
    first["best_chance"] = 0.999.into();
    server
        .database
        .execute(&format!("UPDATE reviews SET status = 'working', moves = '[{first}]'"))
        .await;
    server.launch().await;

    let resumed = finished_review(&user, &id, "").await;
    assert_eq!(resumed["moves"][0]["best_chance"], 0.999);
    assert_eq!(resumed["moves"].as_array().unwrap()[1..], whole["moves"].as_array().unwrap()[1..]);
}

#[tokio::test]
async fn every_game_is_reviewed_from_the_players_own_view_once_it_is_over() {
    let server = Server::start().await;
    let user = server.guest().await;
    for &game in game_core::GameId::ALL {
        let mut seats = vec!["bot:easy"; game.info().seats];
        seats[0] = "me";
        let id = text(
            &user.post("/matches", json!({"game": game, "seats": seats})).await.created()["id"],
        );
        let mut seen = Vec::new();
        for _ in 0..2 {
            let state = user.until(&id, |it| it["turn"] == 0).await;
            user.post(&format!("/matches/{id}/review"), json!({}))
                .await
                .refused(409, "not_finished");
            // The highest bid there is keeps a deal of Dou Dizhu from being thrown in.
            let action = state["legal"].as_array().unwrap().last().unwrap();
            user.act(&id, &state["seq"], &text(action)).await.ok();
            seen.push(state);
        }
        user.command(&id, "abort").await.ok();

        let review = finished_review(&user, &id, "").await;
        assert_eq!(review["total"], 2);
        let setup = game_core::Setup::new(game, &Value::Null).unwrap();
        for (graded, state) in review["moves"].as_array().unwrap().iter().zip(seen) {
            let mut effort = game_core::Effort::new(state["seq"].as_u64().unwrap());
            effort.nodes = 100_000;
            let sight = setup.sight(0, &state["view"]).unwrap();
            let expected = sight.appraise(&text(&graded["action"]), &effort).unwrap();
            assert_has(graded, json!({"seq": state["seq"], "best": expected.best}));
            assert!(
                (graded["chance"].as_f64().unwrap() - f64::from(expected.chance)).abs() < 0.001
            );
        }
    }
}
