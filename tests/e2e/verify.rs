//! Fixed deals, and `ambush verify`.

use sha2::{Digest, Sha256};

use crate::support::*;

/// What the command prints: `Ok` on its output, or `Err` on its errors.
pub async fn verify(file: &[u8], flags: &[&str]) -> Result<String, String> {
    let output = run_to_end(command().args(["verify", "-"]).args(flags), file).await;
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[tokio::test]
async fn every_game_shows_its_seeds_hash_from_the_start_and_verifies_from_any_eyes() {
    let server = Server::start().await;
    let user = server.guest().await;
    for &game in game_core::GameId::ALL {
        let mut seats = vec!["open"; game.info().seats];
        seats[0] = "me";
        let form = json!({"game": game, "seats": seats, "turn_seconds": 0});
        let waiting = user.post("/matches", form).await.created();
        let (id, hash) = (text(&waiting["id"]), text(&waiting["seed_hash"]));
        for command in ["fill_bots", "offer_pause", "resume"] {
            assert_has(
                &user.command(&id, command).await.ok(),
                json!({"seed_hash": hash, "seed": null}),
            );
        }
        let end = user.play_out(&id).await;
        assert_eq!(hex::encode(Sha256::digest(hex::decode(text(&end["seed"])).unwrap())), hash);
        user.command(&id, "rematch").await.ok();

        for (client, query) in [(&user, ""), (&server.anonymous(), ""), (&user, "?reveal=true")] {
            let replay = client.get(&format!("/matches/{id}/replay{query}")).await;
            let report =
                verify(replay.body.as_bytes(), &["--seed-hash", &hash.to_uppercase()]).await;
            assert!(report.as_ref().unwrap().contains(&end["result"].to_string()), "{report:?}");
            let moments = replay.ok()["moments"].take();
            assert_eq!(moments[0], json!({"turn": end["first"], "last": null}));
            assert_eq!(
                moments[end["seq"].as_u64().unwrap() as usize],
                json!({"turn": null, "last": end["last"]})
            );
        }
    }
}

#[tokio::test]
async fn a_changed_replay_is_refused_at_the_first_thing_that_is_wrong() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    for flip in ["flip:a1", "flip:e5", "flip:a5"] {
        pair.act(&pair.state().await, flip).await.ok();
    }
    pair.command(0, "offer_draw").await.ok();
    pair.command(1, "accept").await.ok();
    // Join, start, three flips, offer, accept and draw.
    let replay = pair.players[0].replay(&pair.id).await;
    let other_seat = 1 - replay["entries"][3]["seat"].as_u64().unwrap();
    let entries = replay["entries"].as_array().unwrap();
    let changes = [
        ("/seed", json!("11".repeat(32)), "the deal is wrong"),
        ("/seed", json!("11"), "64 hexadecimal digits"),
        ("/entries/3/action", json!("flip:e1"), "entry 4 is wrong: frame 2 is not the position"),
        ("/entries/3/action", json!("flip:a1"), "entry 4 is wrong"),
        ("/entries/3/seat", json!(other_seat), "entry 4 is wrong: it is not that seat's turn"),
        ("/entries/3/seat", json!(7), "entry 4 is wrong"),
        ("/entries/3", entries[4].clone(), "entry 4 is wrong: it is numbered 5"),
        ("/entries/6/kind", json!("decline"), "entry 8 is wrong: the others have not agreed"),
        ("/entries", json!(entries[..7]), "stop before the end"),
        ("/frames/3/board/a1", json!("hidden"), "entry 5 is wrong"),
        ("/result/winners", json!([0]), "the result is wrong"),
        ("/rules_version", json!(99), "no rules version 99"),
        ("/seats", json!([]), "has 2 seats"),
        ("/entries", json!("none"), "this is no replay: entries"),
    ];
    for (path, value, fault) in changes {
        let mut changed = replay.clone();
        *changed.pointer_mut(path).unwrap() = value;
        let complaint = verify(changed.to_string().as_bytes(), &[]).await.expect_err(fault);
        assert!(complaint.contains(fault), "{path}: {complaint}");
    }
    let other_deal = verify(replay.to_string().as_bytes(), &["--seed-hash", &"0".repeat(64)]).await;
    assert!(other_deal.unwrap_err().contains("the deal is wrong"));

    let saved = format!("\u{feff}{replay:#}\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [saved.as_bytes(), &utf16] {
        assert!(verify(file, &[]).await.unwrap().contains("All 8 entries are sound"));
    }
    let missing = run_to_end(command().args(["verify", "no-such-replay.json"]), b"").await;
    assert!(String::from_utf8_lossy(&missing.stderr).starts_with("ambush: no-such-replay.json: "));
}

#[tokio::test]
async fn an_agreed_draw_is_refused_in_a_game_that_has_none() {
    let server = Server::in_process().await;
    let user = server.guest().await;
    let form = json!({"game": "dou-dizhu", "seats": ["me", "bot:easy", "bot:easy"]});
    let id = text(&user.post("/matches", form).await.created()["id"]);
    user.command(&id, "abort").await.ok();
    let mut replay = user.replay(&id).await;
    let entry = |number: u32, by: &str, seat: Option<u32>, kind: &str| json!({"number": number, "seq": 0, "by": by, "seat": seat, "kind": kind, "offer": "draw"});
    replay["entries"] = json!([
        replay["entries"][0],
        entry(2, "player", Some(0), "offer"),
        entry(3, "bot", Some(1), "accept"),
        entry(4, "bot", Some(2), "accept"),
        entry(5, "server", None, "draw"),
    ]);
    replay["frames"] = json!([replay["frames"][0]]);
    replay["result"] = json!({"winners": [], "scores": [0, 0, 0], "reason": "agreement"});
    let complaint = verify(replay.to_string().as_bytes(), &[]).await.unwrap_err();
    assert!(complaint.contains("entry 2 is wrong: this game has no such command"), "{complaint}");
}
