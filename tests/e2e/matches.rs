//! Creating, joining and playing matches over REST.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use game_core::Viewer;
use reqwest::Method;

use crate::support::*;

/// The wins, losses and draws that `result` is for `seat`.
fn tally_of(result: &Value, seat: usize) -> [i64; 3] {
    match result["winners"].get(0) {
        None => [0, 0, 1],
        Some(winner) if winner == seat => [1, 0, 0],
        Some(_) => [0, 1, 0],
    }
}

#[tokio::test]
async fn two_people_meet_by_code_and_finish_a_game() {
    let server = Server::with(&[("AMBUSH_PUBLIC_URL", "https://games.example.com/")]).await;
    let (fox, wolf) = (server.register("Fox").await, server.register("狼来了").await);
    let form = json!({"seats": ["me", "open"], "options": {"rules": "dusk"}});
    let created = fox.create(form).await;
    let (id, code) = (text(&created["id"]), text(&created["code"]));
    assert_has(
        &created,
        json!({"status": "waiting", "you": 0, "seq": 0, "turn": null, "view": null, "legal": [],
            "turn_seconds": 30, "remaining_ms": null, "rated": false,
            "invite_url": format!("https://games.example.com/join/{code}")}),
    );

    let invite = server.anonymous().get(&format!("/invites/{}", code.to_lowercase())).await.ok();
    assert_has(&invite, json!({"game": GAME, "options": {"rules": "dusk"}}));
    assert_eq!(invite["seats"][0]["nickname"], "Fox");
    assert!(!invite.to_string().contains(&id));
    assert_has(&wolf.look(&id).await, json!({"you": null, "code": null, "invite_url": null}));
    wolf.post("/matches/join", json!({"match": id})).await.refused(403, "forbidden");

    let full_width = code.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap());
    let joined = wolf.join(&json!(format!(" {}\r\n", String::from_iter(full_width)))).await.ok();
    assert_has(&joined, json!({"status": "playing", "you": 1, "code": code}));
    assert_has(
        &wolf.join(&json!(code)).await.ok(),
        json!({"you": 1, "version": joined["version"]}),
    );
    assert_eq!(fox.join(&json!(code)).await.ok()["you"], 0);
    server.guest().await.join(&json!(code)).await.refused(409, "match_full");

    let pair = Pair { id, players: [fox, wolf] };
    let end = pair.play_out().await;
    assert_has(&end, json!({"turn": null, "legal": [], "commands": ["rematch"]}));
    assert_has(&end["result"], json!({"reason": "rules", "scores": end["view"]["scores"]}));
    for (seat, player) in pair.players.iter().enumerate() {
        assert_eq!(player.tally().await, tally_of(&end["result"], seat));
        let points = &end["result"]["scores"][seat];
        assert_has(&player.record().await, json!({"player_score": points, "computer_score": 0}));
        let its_row = format!(
            "match_seats WHERE seat = {seat} AND points = {points} AND outcome IS NOT NULL \
             AND user_id IS NOT NULL AND moved_first = {}",
            end["first"] == seat
        );
        assert_eq!(server.database.count(&its_row).await, 1);
    }
    let its_row = "matches WHERE origin = 'invite' AND end_reason = 'rules' \
                   AND created_at <= started_at AND started_at < ended_at";
    assert_eq!(server.database.count(its_row).await, 1);
}

#[tokio::test]
async fn a_guests_record_sums_games_against_a_bot_in_either_seat() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let zeros = json!({"game": GAME, "win": 0, "lose": 0, "draw": 0, "player_score": 0,
        "computer_score": 0, "rating": null});
    assert_eq!(guest.record().await, zeros);

    let (mut tally, mut mine, mut bots) = ([0; 3], 0, 0);
    for (seat, seats) in [["me", "bot:easy"], ["bot:easy", "me"]].into_iter().enumerate() {
        let created = guest.create(json!({"seats": seats})).await;
        assert_has(&created, json!({"status": "playing", "you": seat, "turn_seconds": 0}));
        let bot = json!({"user_id": null, "nickname": null, "bot": "easy", "connected": true});
        assert_has(&created["seats"][1 - seat], bot);
        let result = guest.play_out(&text(&created["id"])).await["result"].take();
        tally = std::array::from_fn(|index| tally[index] + tally_of(&result, seat)[index]);
        mine += result["scores"][seat].as_i64().unwrap();
        bots += result["scores"][1 - seat].as_i64().unwrap();
    }
    assert_eq!(guest.tally().await, tally);
    assert_has(&guest.record().await, json!({"player_score": mine, "computer_score": bots}));
    assert_eq!(server.database.count("match_seats WHERE bot = 'easy' AND points >= 0").await, 2);
}

#[tokio::test]
async fn a_bot_waits_so_that_people_can_follow() {
    let server = Server::with(&[("AMBUSH_BOT_DELAY_MS", "400")]).await;
    let guest = server.guest().await;
    let id = guest.against_bot().await;
    let state = guest.until(&id, |state| state["turn"] == 0).await;
    let before = Instant::now();
    let moved = guest.act(&id, &state["seq"], &flip_of(&state)).await.ok();
    assert_eq!(moved["turn"], 1);
    assert_eq!(guest.until(&id, |state| state["turn"] == 0).await["last"]["by"], "bot");
    assert!(before.elapsed() >= Duration::from_millis(399));
}

#[tokio::test]
async fn two_people_on_one_phone_take_turns_and_leave_no_record() {
    let server = Server::in_process().await;
    let family = server.guest().await;
    let first = family.create(json!({"seats": ["me", "me"]})).await;
    let id = text(&first["id"]);
    let second = family.act(&id, &first["seq"], "flip:a1").await.ok();
    assert_eq!((&first["you"], &second["you"]), (&first["turn"], &second["turn"]));
    assert_ne!(first["you"], second["you"]);
    // The retry comes from the same user, who now speaks for the other seat.
    assert_eq!(family.act(&id, &first["seq"], "flip:a1").await.ok(), second);

    family.play_out(&id).await;
    assert_eq!(server.database.count("records").await, 0);
    assert_eq!(family.items("/me/matches").await.len(), 1);
}

#[tokio::test]
async fn an_action_is_checked_in_the_documented_order() {
    let server = Server::in_process().await;
    let (host, stranger) = (server.guest().await, server.guest().await);
    let waiting = text(&host.create(json!({"seats": ["me", "open"]})).await["id"]);
    stranger.act(&waiting, &json!(9), "nonsense").await.refused(403, "forbidden");
    host.act(&waiting, &json!(9), "nonsense").await.refused(409, "not_playing");

    let pair = Pair::without_clock(&server).await;
    let (id, start) = (&pair.id, pair.state().await);
    let (mover, waiter) = pair.sides(&start);
    assert_eq!(mover.look(id).await["legal"].as_array().unwrap().len(), 20);
    assert_eq!(waiter.look(id).await["legal"], json!([]));
    waiter.act(id, &json!(1), "nonsense").await.refused(409, "stale");
    waiter.act(id, &json!(0), "nonsense").await.refused(409, "not_your_turn");
    mover.act(id, &json!(0), "nonsense").await.illegal("unreadable");
    mover.act(id, &json!(0), "flip:c3").await.illegal("not_face_down");
    mover.act(id, &json!(0), "pass").await.illegal("must_move");
    assert_eq!(pair.state().await, start);

    let moved = mover.act(id, &json!(0), " ＦＬＩＰ：Ａ１ ").await.ok();
    assert_has(&moved["last"], json!({"seat": start["turn"], "action": "flip:a1"}));
    assert_eq!(mover.act(id, &json!(0), "Flip:A1").await.ok(), moved);
    mover.act(id, &json!(0), "flip:a2").await.refused(409, "stale");
    waiter.act(id, &json!(0), "flip:a1").await.refused(409, "stale");
    stranger.act(id, &json!(0), "flip:a1").await.refused(403, "forbidden");

    let ended = mover.command(id, "resign").await.ok();
    assert_eq!(ended["last"], moved["last"]);
    assert_eq!(mover.act(id, &json!(0), "flip:a1").await.ok(), ended);
    waiter.act(id, &json!(9), "flip:a2").await.refused(409, "match_over");
}

#[tokio::test]
async fn an_idempotency_key_creates_one_match() {
    let mut server = Server::start().await;
    let (fox, wolf) = (server.guest().await, server.guest().await);
    let create = async |client: &Client, key: &str, seats: Value| {
        let request = client.request(Method::POST, "/matches").header("idempotency-key", key);
        Answer::to(request.json(&json!({"game": GAME, "seats": seats}))).await
    };
    let seats = || json!(["me", "open"]);
    let answers = join_all((0..8).map(|_| insist(async || create(&fox, "k", seats()).await))).await;
    let id = answers[0].created()["id"].take();
    assert!(answers.iter().all(|answer| answer.created()["id"] == id));

    server.crash_and_restart().await;
    assert_eq!(create(&fox, "k", seats()).await.created()["id"], id);
    create(&fox, "k", json!(["me", "me"])).await.invalid("Idempotency-Key");
    assert_eq!(server.database.count("matches").await, 1);
    assert_ne!(create(&fox, "K", seats()).await.created()["id"], id);
    assert_ne!(create(&wolf, "k", seats()).await.created()["id"], id);
}

#[tokio::test]
async fn a_replay_has_all_that_it_takes_to_play_the_match_again() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let id = guest.against_bot().await;
    guest.get(&format!("/matches/{id}/replay")).await.refused(409, "not_finished");
    let end = guest.play_out(&id).await;

    let replay = server.anonymous().replay(&id).await;
    let revealed = guest.get(&format!("/matches/{id}/replay?reveal=true")).await.ok();
    assert_has(&replay, json!({"game": GAME, "rules_version": 1, "result": end["result"]}));
    assert_has(&replay["seats"][0], json!({"user_id": guest.id, "brought": null}));
    assert_eq!(replay["frames"].as_array().unwrap().len() - 1, end["seq"]);

    let mut table = deal(hex::decode(text(&replay["seed"])).unwrap().try_into().unwrap());
    for entry in replay["entries"].as_array().unwrap() {
        if entry["kind"] == "action" {
            assert_eq!(entry["by"], if entry["seat"] == 0 { "player" } else { "bot" });
            table.play(&text(&entry["action"])).unwrap();
        }
        let seq = entry["seq"].as_u64().unwrap() as usize;
        let view = |viewer| table.view(viewer).get().parse::<Value>().unwrap();
        assert_eq!(replay["frames"][seq], view(Viewer::Spectator));
        assert_eq!(revealed["frames"][seq], view(Viewer::Revealed));
    }
    assert_eq!(json!(table.outcome()), end["result"]);
}
