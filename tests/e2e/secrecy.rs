//! Nothing that the server sends before the end depends on a face-down piece or holds the seed.

use game_core::Viewer;
use sha2::{Digest, Sha256};

use crate::patches::PatchedWatch;
use crate::support::*;

const FLIPS: [&str; 3] = ["flip:a1", "flip:b1", "flip:a2"];

/// What a deal shows after [`FLIPS`], and what it would show if every piece were turned up.
fn after_flips(seed: [u8; 32]) -> (String, String) {
    let mut table = deal(seed);
    FLIPS.iter().for_each(|flip| drop(table.play(flip).unwrap()));
    let public = format!("{:?} {}", table.turn(), table.view(Viewer::Spectator));
    (public, table.view(Viewer::Revealed).to_string())
}

/// All that players, an administrator and a stranger can get out of the server about the match.
async fn everything_sent(pair: &Pair, code: &str, onlookers: &[Client]) -> Vec<String> {
    let id = &pair.id;
    let paths = [
        format!("/matches/{id}"),
        format!("/matches/{id}?reveal=true"),
        format!("/matches/{id}/replay"),
        format!("/matches/{id}/replay?reveal=true"),
        format!("/matches/{id}/review"),
        format!("/invites/{code}"),
        "/me/matches".to_owned(),
        "/me/records".to_owned(),
        "/lobby".to_owned(),
        "/admin/users".to_owned(),
    ];
    let state = pair.state().await;
    let legal = pair.sides(&state).0.look(id).await["legal"].take();
    let points = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3"];
    let moves = points.iter().flat_map(|from| points.map(|to| format!("{from}-{to}")));
    let illegal: Vec<String> = moves
        .chain(FLIPS.map(str::to_owned))
        .filter(|action| !legal.as_array().unwrap().contains(&json!(action)))
        .collect();

    let mut sent = Vec::new();
    let mut sockets = Vec::new();
    for client in pair.players.iter().chain(onlookers) {
        for path in &paths {
            sent.push(client.get(path).await.body);
        }
        let (mut socket, _) = client.watch(id).await;
        for action in &illegal {
            let act = json!({"type": "act", "match": id, "seq": state["seq"], "action": action});
            assert_eq!(socket.ask(act).await["type"], "error");
        }
        sent.append(&mut socket.received);
        // Kept open, so that who is connected does not depend on timing.
        sockets.push(socket);
    }
    sent
}

/// The frames that take each of them through [`FLIPS`] by patches.
async fn flip_and_watch(pair: &Pair, onlookers: &[Client]) -> Vec<String> {
    let mut watches = Vec::new();
    for client in pair.players.iter().chain(onlookers) {
        watches.push(PatchedWatch::start(client, &pair.id).await);
    }
    let mut state = pair.state().await;
    for flip in FLIPS {
        state = pair.act(&state, flip).await.ok();
    }
    let mut sent = Vec::new();
    for watch in &mut watches {
        watch.until_version(&state["version"]).await;
        assert_eq!(watch.patches, FLIPS.len());
        let received = &watch.socket.received;
        sent.extend_from_slice(&received[received.len() - FLIPS.len()..]);
    }
    sent
}

/// Without the numbers that depend on how fast the test ran, and on how often it was interrupted.
fn without_times(sent: &str) -> String {
    let mut sent = sent.to_owned();
    for field in ["\"remaining_ms\":", "\"bank_ms\":", "\"version\":"] {
        let is_number = |letter: char| letter.is_ascii_digit() || "[,]".contains(letter);
        let parts: Vec<&str> =
            sent.split(field).map(|it| it.trim_start_matches(is_number)).collect();
        sent = parts.join(field);
    }
    sent
}

#[tokio::test]
async fn every_answer_stays_the_same_when_the_face_down_pieces_are_dealt_again() {
    let bank = json!({"kind": "bank", "seconds": 600, "increment": 1});
    tokio::join!(swap_pieces(Value::Null, str::to_owned), swap_pieces(bank, without_times));
}

async fn swap_pieces(clock: Value, comparable: fn(&str) -> String) {
    let compared =
        |sent: Vec<String>| -> Vec<String> { sent.iter().map(|it| comparable(it)).collect() };
    let mut server = Server::start().await;
    let players = [server.guest().await, server.guest().await];
    let onlookers = [server.administrator().await, server.anonymous()];
    let form = json!({"seats": ["me", "open"], "turn_seconds": 0, "clock": clock, "public": true});
    let created = players[0].create(form).await;
    players[1].join(&created["code"]).await.ok();
    let (pair, code) = (Pair { id: text(&created["id"]), players }, text(&created["code"]));
    let patches = compared(flip_and_watch(&pair, &onlookers).await);
    assert!(patches.iter().all(|patch| patch.contains("bank_ms") == clock.is_object()));
    server.crash_and_restart().await;
    let before = compared(everything_sent(&pair, &code, &onlookers).await);

    let seed = server.database.seed_of(&pair.id).await;
    let (public, secret) = after_flips(seed);
    let seeds = (0_u128..).map(|n| [n.to_le_bytes(); 2].concat().try_into().unwrap());
    let twin: [u8; 32] = seeds.into_iter().find(|&seed| after_flips(seed).0 == public).unwrap();
    assert_ne!(after_flips(twin).1, secret);
    server.kill().await;
    server.database.execute(&format!("UPDATE matches SET seed = x'{}'", hex::encode(twin))).await;
    // The flips are taken back, to be played again over the other pieces.
    server.database.unpack_logs().await;
    server.database.execute("DELETE FROM match_entries WHERE kind IN ('action', 'outage')").await;
    server.launch().await;
    assert_eq!(compared(flip_and_watch(&pair, &onlookers).await), patches);
    server.crash_and_restart().await;

    // But for the seed's hash, which is there to show such a swap.
    let [hash, twins_hash] = [seed, twin].map(|seed| hex::encode(Sha256::digest(seed)));
    let expected: Vec<String> =
        before.iter().map(|sent| sent.replace(&hash, &twins_hash)).collect();
    assert_eq!(compared(everything_sent(&pair, &code, &onlookers).await), expected);
    // The swap did take.
    pair.command(0, "resign").await.ok();
    assert_eq!(pair.players[0].replay(&pair.id).await["seed"], hex::encode(twin));
}

#[tokio::test]
async fn through_a_whole_game_no_frame_names_a_piece_before_its_flip_and_no_log_holds_the_seed() {
    let server = Server::with(&[("AMBUSH_LOG", "debug")]).await;
    let guest = server.guest().await;
    let form = json!({"seats": ["me", "bot:easy"], "seed": "00".repeat(32)});
    let id = text(&guest.create(form).await["id"]);
    let seed = server.database.seed_of(&id).await;
    assert_ne!(seed, [0; 32]);
    let mut sockets = [guest.watch(&id).await.0, server.anonymous().watch(&id).await.0];
    guest.play_out(&id).await;

    let frames = guest.replay(&id).await["frames"].take();
    let pieces = ["red", "black"].map(|colour| (1..=10).map(move |n| format!("\"{colour}:{n}\"")));
    let pieces: Vec<String> = pieces.into_iter().flatten().collect();
    let mut sent = server.log();
    for socket in &mut sockets {
        socket.state_where(|state| state["status"] == "finished").await;
        for frame in &socket.received[1..] {
            let state = frame.parse::<Value>().unwrap()["match"].take();
            let seq = state["seq"].as_u64().unwrap();
            let public = frames[seq as usize].to_string();
            let leaks = |piece: &&String| frame.contains(*piece) && !public.contains(*piece);
            assert_eq!(pieces.iter().find(leaks), None, "{frame}");
            if state["status"] != "finished" {
                sent.push_str(frame);
            }
        }
    }
    let sent = sent.to_lowercase().replace(' ', "");
    assert!(!sent.contains(&hex::encode(&seed[..8])));
    assert!(!sent.contains(json!(seed[..8]).to_string().trim_matches(['[', ']'])));
}
