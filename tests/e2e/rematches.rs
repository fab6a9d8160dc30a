//! A wish for a rematch starts no game that its owner no longer wants.

use crate::support::*;

async fn wished_for_by_the_host(pair: Pair) -> Pair {
    pair.open_and_resign(1).await.ok();
    pair.command(0, "rematch").await.ok();
    pair
}

#[tokio::test]
async fn a_block_voids_a_wish_and_refuses_a_new_one_without_saying_who_blocked() {
    let server = Server::in_process().await;
    for blocker in [0, 1] {
        let pair = wished_for_by_the_host(Pair::without_clock(&server).await).await;
        let (mut watcher, _) = pair.players[1].watch(&pair.id).await;
        pair.players[blocker].block(&pair.players[1 - blocker]).await.done();
        let seen = watcher.state_where(|it| it["seats"][0]["wants_rematch"] == false).await;
        assert_eq!(seen["seats"][0]["wish_ended"], "unavailable");
        for seat in [0, 1] {
            pair.command(seat, "rematch").await.illegal("no_rematch");
        }
    }
    assert_eq!(server.database.count("matches").await, 2);
}

#[tokio::test]
async fn a_deck_that_is_changed_after_the_wish_is_not_staked() {
    let mut server = Server::start().await;
    let (host, other) = (server.guest().await, server.guest().await);
    let pair = Pair::at_cards([&host, &other], json!({"trade": "all"})).await;
    let pair = wished_for_by_the_host(pair).await;
    let shown = host.deck().await;
    // The match is out of memory when the deck changes.
    server.crash_and_restart().await;
    let changed = ["hearth-cat", "hearth-cat", "moon-rabbit", "moon-rabbit", "spark-mouse"];
    host.put_deck(&changed).await.ok();

    let seen = pair.command(1, "rematch").await.ok();
    assert_eq!(seen["rematch"], Value::Null);
    assert_has(&seen["seats"][0], json!({"wants_rematch": false, "wish_ended": "deck_changed"}));
    let wish = async |stake: Value| {
        host.command_with(&pair.id, json!({"command": "rematch", "stake": stake})).await
    };
    assert_eq!(wish(json!(shown)).await.refused(409, "stale")["reason"], "deck_changed");
    assert!(wish(json!(changed)).await.ok()["rematch"].is_string());
}

#[tokio::test]
async fn a_wish_lapses_while_its_match_is_out_of_memory_and_the_replay_still_verifies() {
    let mut server = Server::start().await;
    let pair = wished_for_by_the_host(Pair::without_clock(&server).await).await;
    for command in ["withdraw", "rematch"] {
        pair.command(0, command).await.ok();
    }
    server.kill().await;
    server.database.unpack_logs().await;
    server.database.execute("UPDATE match_entries SET made_at = made_at - 121000").await;
    server.launch().await;

    let seen = pair.command(1, "rematch").await.ok();
    assert_eq!(
        (&seen["rematch"], &seen["seats"][0]["wish_ended"]),
        (&Value::Null, &json!("lapsed"))
    );
    let replay = pair.players[0].replay(&pair.id).await.to_string();
    let verified = run_to_end(command().args(["verify", "-"]), replay.as_bytes()).await;
    assert!(verified.status.success(), "{verified:?}");
}

#[tokio::test]
async fn an_old_wish_stands_if_its_owner_was_at_the_table_until_a_moment_ago() {
    let server = Server::with(&[("AMBUSH_LOG", "ambush=debug")]).await;
    let pair = wished_for_by_the_host(Pair::without_clock(&server).await).await;
    drop(pair.players[0].watch(&pair.id).await);
    server.logged("a match left memory").await;
    server.database.unpack_logs().await;
    server.database.execute("UPDATE match_entries SET made_at = made_at - 3600000").await;
    assert!(pair.command(1, "rematch").await.ok()["rematch"].is_string());
}
