//! The searching bots in the server, and hints. Their strength and speed are the lab's to measure.

use futures_util::future::join_all;

use crate::support::*;

async fn hint(client: &Client, id: &str) -> Answer {
    client.get(&format!("/matches/{id}/hint")).await
}

#[tokio::test]
async fn every_level_plays_both_rule_sets_to_the_end_at_once_with_no_stand_in_move() {
    let settings = [("AMBUSH_BOT_THINK_MS", "10"), ("AMBUSH_LOG", "ambush=debug")];
    let server = Server::with(&settings).await;
    let guest = server.guest().await;
    let levels = ["easy", "normal", "hard"];
    let tables = levels.iter().flat_map(|level| [(level, "classic"), (level, "dusk")]);
    join_all(tables.map(async |(level, rules)| {
        let form = json!({"seats": [format!("bot:{level}"), "me"], "options": {"rules": rules}});
        let end = guest.play_out(&text(&guest.create(form).await["id"])).await;
        assert_eq!(end["seats"][0]["bot"], *level);
        assert_eq!(end["result"]["reason"], "rules");
    }))
    .await;

    let log = server.log();
    assert!(log.contains(r#""bot":"hard""#) && !log.contains("a bot failed"), "{log}");
    assert_eq!(guest.tally().await.iter().sum::<i64>(), 6);
}

#[tokio::test]
async fn a_hint_is_a_legal_action_for_this_position_and_changes_nothing() {
    let server = Server::with(&[("AMBUSH_BOT_THINK_MS", "10")]).await;
    let guest = server.guest().await;
    let id = guest.against_bot().await;
    for _ in 0..8 {
        let state = guest.until(&id, |state| state["turn"] == 0).await;
        assert_eq!(state["hints"], true);
        let hint = hint(&guest, &id).await.ok();
        assert_eq!(guest.look(&id).await, state);
        assert!(state["legal"].as_array().unwrap().contains(&hint["action"]));
        guest.post(&format!("/matches/{id}/actions"), hint).await.ok();
    }
}

#[tokio::test]
async fn hints_are_only_for_the_player_to_act_against_bots() {
    let server = Server::with(&[("AMBUSH_BOT_DELAY_MS", "600000")]).await;
    let pair = Pair::without_clock(&server).await;
    let (guest, stranger) = pair.sides(&pair.state().await);
    let shared = text(&guest.create(json!({"seats": ["me", "me"]})).await["id"]);
    for id in [&pair.id, &shared] {
        assert_eq!(guest.look(id).await["hints"], false);
        hint(guest, id).await.refused(403, "forbidden");
    }

    let id = guest.against_bot().await;
    assert_eq!(stranger.look(&id).await["hints"], false);
    hint(stranger, &id).await.refused(403, "forbidden");
    hint(&server.anonymous(), &id).await.refused(401, "unauthorized");
    hint(guest, "22222222222222222222").await.refused(404, "not_found");
    if guest.look(&id).await["turn"] == 0 {
        guest.act(&id, &json!(0), "flip:a1").await.ok();
    }
    hint(guest, &id).await.refused(409, "not_your_turn");
    guest.command(&id, "offer_pause").await.ok();
    hint(guest, &id).await.refused(409, "not_playing");
    guest.command(&id, "resign").await.ok();
    hint(guest, &id).await.refused(409, "match_over");
}
