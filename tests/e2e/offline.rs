//! Matches that were played on a device. The replay of a match on the server stands in for one.

use futures_util::future::join_all;
use game_core::GameId;

use crate::support::*;

async fn send(user: &Client, log: &Value) -> Answer {
    user.post("/matches/offline", log.clone()).await
}

fn win_against_hard(id: &str) -> Value {
    offline_gomoku(id, json!([{}, {"bot": "hard"}]), "h8 a1 i8 a2 j8 a3 k8 a4 l8")
}

#[tokio::test]
async fn each_game_counts_once_in_the_record_and_nowhere_else() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (player, owner) = (server.guest().await, server.register("Fox").await);
    let mut logs = Vec::new();
    for game in GameId::ALL {
        let seats = &["me", "bot:easy", "bot:easy"][..game.info().seats];
        let options = (*game == GameId::FantasyKill).then(|| json!({"trade": "none"}));
        let form = json!({"game": game, "seats": seats, "options": options});
        let id = text(&player.post("/matches", form).await.created()["id"]);
        player.play_out(&id).await;
        player.command(&id, "rematch").await.ok();
        logs.push(player.replay(&id).await);
    }
    let figures = async || admin.get("/admin/stats").await.ok()["games"].take();
    let figures_before = figures().await;
    assert!(!figures_before.is_null());

    for log in &logs {
        let mut answers = join_all([send(&owner, log), send(&owner, log)]).await;
        answers.sort_by_key(|answer| answer.status);
        let summary = answers[1].created();
        assert_eq!(answers[0].ok(), summary);
        assert_has(&summary, json!({"offline": true, "rated": false, "status": "finished"}));
        assert_ne!(summary["id"], log["id"]);
        let replay = owner.replay(&text(&summary["id"])).await;
        assert_eq!([&replay["frames"], &replay["result"]], [&log["frames"], &log["result"]]);
        assert_eq!(replay["entries"][1], log["entries"][1]);
        assert_eq!(owner.look(&text(&summary["id"])).await["rematch"], Value::Null);
    }
    assert_eq!(owner.items("/me/records").await, player.items("/me/records").await);
    assert_eq!(owner.items("/me/matches").await.len(), 4);
    assert_eq!(
        (server.database.count("ratings").await, owner.winnings().await),
        (0, String::new())
    );
    assert_eq!(figures().await, figures_before);
}

#[tokio::test]
async fn an_id_belongs_to_its_sender_and_two_on_one_phone_change_no_record() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.guest().await, server.guest().await);
    let first = send(&fox, &win_against_hard("1")).await.created();
    assert_ne!(send(&owl, &win_against_hard("1")).await.created()["id"], first["id"]);
    assert_eq!(send(&fox, &offline_gomoku("1", json!([{}, {}]), "h8")).await.ok(), first);
    send(&fox, &offline_gomoku("2", json!([{}, {}]), "h8 a1 i8 a2 j8 a3 k8 a4 l8")).await.created();
    assert_has(&fox.record_of("gomoku").await, json!({"win": 1, "lose": 0, "rating": null}));
    send(&server.anonymous(), &win_against_hard("3")).await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_bad_log_is_refused_with_its_cause_and_nothing_is_stored() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    let against_bot = |moves| offline_gomoku("1", json!([{}, {"bot": "easy"}]), moves);
    let with = |pointer: &str, value: Value| {
        let mut log = win_against_hard("1");
        *log.pointer_mut(pointer).unwrap() = value;
        log
    };
    let bad_entries = [
        (against_bot("h8 h8"), "entry 3"),
        (against_bot("h8 a1"), "not over after entry 3"),
        (against_bot("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5"), "entry 11"),
        (with("/entries/2/seat", json!(0)), "entry 3"),
        (with("/entries/4/kind", json!("cheat")), "entry 5"),
        (with("/entries/5", json!(7)), "entry 6"),
        (with("/entries/9", json!({"by": "player", "seat": 0, "kind": "abort"})), "entry 10"),
        (with("/entries/9", json!({"by": "server", "kind": "draw"})), "entry 10"),
        (with("/entries", json!(vec![json!({}); 5_001])), "5000 entries"),
    ];
    for (log, cause) in bad_entries {
        let refusal = send(&user, &log).await.invalid("entries");
        assert!(text(&refusal["detail"]).contains(cause), "{refusal}");
    }
    let bad_fields = [
        ("id", json!("")),
        ("id", json!("x".repeat(65))),
        ("game", json!("chess")),
        ("rules_version", json!(99)),
        ("options", json!({"rule": "mine"})),
        ("seed", json!("07")),
        ("seats", json!([{"bot": "easy"}, {"bot": "easy"}])),
        ("seats", json!([{}, {"bot": "perfect"}])),
        ("seats", json!([{}])),
    ];
    for (field, value) in bad_fields {
        send(&user, &with(&format!("/{field}"), value)).await.invalid(field);
    }
    let mut cards = with("/game", json!("fantasy-kill"));
    cards["options"] = json!({"trade": "all"});
    send(&user, &cards).await.invalid("options");
    cards["options"] = json!({"trade": "none"});
    let card = json!({"id": "call me", "top": 1, "right": 1, "bottom": 1, "left": 1});
    cards["seats"][0]["brought"] = json!(vec![card; 5]);
    send(&user, &cards).await.invalid("seats");
    send(&user, &with("/id", json!("x".repeat(1 << 20)))).await.refused(413, "too_large");
    assert_eq!(server.database.count("matches").await, 0);
}

#[tokio::test]
async fn the_longest_honest_log_is_taken_whatever_the_devices_clock_said() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    let mut log = win_against_hard("long");
    let entries = log["entries"].as_array_mut().unwrap();
    let undo = [
        entries[1].clone(),
        entries[2].clone(),
        json!({"by": "player", "seat": 0, "kind": "offer", "offer": "undo"}),
        json!({"by": "server", "seat": 0, "kind": "undo"}),
    ];
    entries.splice(1..1, undo.iter().cycle().take(500 * undo.len()).cloned());
    for (entry, at) in
        entries.iter_mut().zip(["1970-01-01T00:00:00Z", "2999-01-01T00:00:00Z"].iter().cycle())
    {
        entry["at"] = json!(at);
    }
    let summary = send(&user, &log).await.created();
    let ended: jiff::Timestamp = text(&summary["ended_at"]).parse().unwrap();
    assert!(jiff::Timestamp::now().duration_since(ended).abs().as_secs() < 60);
    assert_eq!(server.database.entries_of(&text(&summary["id"])).await.len(), 2_010);
}

#[tokio::test]
async fn a_childs_offline_play_counts_towards_the_day_once() {
    let server = Server::in_process().await;
    let child = server.guest().await;
    let form = json!({"pin": PIN, "daily_minutes": 2, "time_zone": zone_at_noon()});
    child.put("/me/child-mode", form).await.ok();
    let mut log = win_against_hard("1");
    let start = jiff::Timestamp::now().as_second() - 600;
    for (entry, number) in log["entries"].as_array_mut().unwrap().iter_mut().zip(0..) {
        entry["at"] = json!(jiff::Timestamp::from_second(start + 10 * number).unwrap().to_string());
    }
    send(&child, &log).await.created();
    send(&child, &log).await.ok();
    assert_eq!(child.get("/me/child-mode").await.ok()["seconds_left"], 30);
}
