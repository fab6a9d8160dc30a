//! The ladder's rungs in matches and in the engine, and stars.

use game_core::GameId;

use crate::support::*;

fn stars(game: &str, kind: &str, id: &str, stars: u8) -> Value {
    json!({"game": game, "kind": kind, "id": id, "stars": stars})
}

async fn merge(user: &Client, items: Value) -> Answer {
    user.post("/me/progress", json!({"items": items})).await
}

async fn stars_by_id(user: &Client) -> Value {
    let items = user.items("/me/progress").await;
    Value::Object(items.iter().map(|it| (text(&it["id"]), it["stars"].clone())).collect())
}

/// A game of Gomoku that a device has won, with `help` before the first move.
fn offline_win(id: &str, level: &str, help: &[Value]) -> Value {
    let mut log = offline_gomoku(id, json!([{}, {"bot": level}]), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    log["entries"].as_array_mut().unwrap().splice(1..1, help.iter().cloned());
    log
}

#[tokio::test]
async fn every_listed_rung_takes_a_seat_and_answers_the_same_whatever_its_time() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    for game in user.items("/games").await {
        let (name, ladder) = (text(&game["id"]), game["ladder"].as_array().unwrap());
        assert_eq!(game["bot_levels"], json!(["easy", "normal", "hard"]));
        assert!((if name == "dou-dizhu" { 5 } else { 8 }..=12).contains(&ladder.len()));
        let seat_count = GameId::from_name(&name).unwrap().info().seats;
        let create = async |level: &str| {
            let bot = format!("bot:{level}");
            let seats = &[&*bot, "me", &bot][..seat_count];
            user.post("/matches", json!({"game": name, "seats": seats})).await
        };
        create(&format!("rung{}", ladder.len() + 1)).await.invalid("seats");
        let level = text(&ladder[3]["level"]);
        let id = text(&create(&level).await.created()["id"]);
        let state = user.until(&id, |it| it["turn"] == 1 || it["status"] == "finished").await;
        assert_eq!(state["ladder"], json!({"level": "rung4", "aided": false, "stars": 0}));

        let query = |budget_ms: u32| {
            let (options, view) = (&state["options"], &state["view"]);
            json!({"game": name, "options": options, "seat": 1, "view": view, "level": level,
                "seed": 7, "budget_ms": budget_ms})
        };
        let lines = format!("{}\n{}\n", query(0), query(5_000));
        let output = run_to_end(command().arg("engine"), lines.as_bytes()).await.stdout;
        let answers: Vec<&str> = str::from_utf8(&output).unwrap().lines().collect();
        assert!(answers[0].contains("action") && answers[0] == answers[1], "{answers:?}");
    }
}

#[tokio::test]
async fn a_hint_is_remembered_through_a_crash_and_makes_a_win_worth_one_star() {
    let mut server = Server::start().await;
    let user = server.guest().await;
    let form = json!({"game": "gomoku", "seats": ["me", "bot:rung1"]});
    let id = text(&user.post("/matches", form).await.created()["id"]);
    let hint = async || user.get(&format!("/matches/{id}/hint")).await.ok();
    hint().await;
    server.crash_and_restart().await;
    let mut state = user.until(&id, |_| true).await;
    assert_eq!(state["ladder"]["aided"], true);
    while state["status"] != "finished" {
        user.act(&id, &state["seq"], &text(&hint().await["action"])).await.ok();
        state = user.until(&id, |it| it["turn"] != 1).await;
    }
    assert_eq!(state["ladder"]["stars"], 1);
    assert_eq!(stars_by_id(&user).await, json!({"rung1": 1}));
    assert_eq!(server.database.count_entries("hint").await, 1);
    let replay = user.replay(&id).await.to_string();
    assert!(run_to_end(command().args(["verify", "-"]), replay.as_bytes()).await.status.success());
}

#[tokio::test]
async fn an_unaided_win_earns_three_stars_and_no_later_game_takes_them_away() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    let hint = [json!({"by": "player", "seat": 0, "kind": "hint"})];
    let undo = [
        json!({"by": "player", "seat": 0, "kind": "action", "action": "h8"}),
        json!({"by": "player", "seat": 0, "kind": "offer", "offer": "undo"}),
        json!({"by": "server", "seat": 0, "kind": "undo"}),
    ];
    let lost = offline_gomoku("lost", json!([{"bot": "rung4"}, {}]), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    let logs = [
        offline_win("1", "rung1", &hint),
        offline_win("2", "rung1", &[]),
        offline_win("3", "rung1", &hint),
        offline_win("4", "rung2", &undo),
        offline_win("5", "hard", &[]),
        lost,
    ];
    for log in logs {
        user.post("/matches/offline", log).await.created();
    }
    assert_eq!(stars_by_id(&user).await, json!({"rung1": 3, "rung2": 1}));
}

#[tokio::test]
async fn stars_merge_from_devices_stay_on_registering_and_go_with_the_account() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let phone = json!([stars("gomoku", "rung", "rung2", 3), stars(GAME, "puzzle", "00ff", 1)]);
    let tablet = json!([
        stars("Gomoku", "Rung", "rung2", 1),
        stars(GAME, "puzzle", "00ff", 3),
        stars(GAME, "lesson", "camps", 1),
        stars(GAME, "lesson", "camps", 2),
    ]);
    for device in [&phone, &tablet, &phone] {
        merge(&guest, device.clone()).await.ok();
    }
    guest.register_as("Fox").await.created();
    let fox = server.sign_in("Fox").await;
    let expected = json!({"rung2": 3, "00ff": 3, "camps": 2});
    assert_eq!(stars_by_id(&fox).await, expected);

    let bad = [
        stars("chess", "rung", "rung1", 1),
        stars(GAME, "medal", "gold", 1),
        stars("dou-dizhu", "rung", "rung12", 1),
        stars(GAME, "puzzle", "call me", 1),
        stars(GAME, "puzzle", "00ff", 4),
    ];
    for item in bad {
        let refusal = merge(&fox, json!([stars(GAME, "lesson", "new", 1), item])).await;
        assert!(text(&refusal.invalid("items")["detail"]).starts_with("items[1]"));
    }
    assert_eq!(stars_by_id(&fox).await, expected);
    assert_eq!(fox.get("/me/data").await.ok()["progress"], json!(fox.items("/me/progress").await));
    fox.post("/me/delete", json!({"password": PASSWORD})).await.done();
    assert_eq!(server.database.count("progress").await, 0);
}

#[tokio::test]
async fn a_user_has_room_for_five_thousand_items() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    let puzzles = |numbers: std::ops::Range<u32>| {
        Value::Array(numbers.map(|it| stars(GAME, "puzzle", &it.to_string(), 1)).collect())
    };
    merge(&user, puzzles(0..501)).await.invalid("items");
    for first in (0..5_000).step_by(500) {
        merge(&user, puzzles(first..first + 500)).await.ok();
    }
    merge(&user, puzzles(5_000..5_001)).await.invalid("items");
    merge(&user, json!([stars(GAME, "puzzle", "7", 3)])).await.ok();
}
