//! Staking cards, and winning them.

use futures_util::future::join_all;

use crate::support::*;

const FOXES: [&str; 2] = ["ember-fox", "gale-fox"];

async fn host_table(host: &Client, trade: &str) -> Answer {
    host.post("/matches", fantasy_kill(["me", "open"], json!({"trade": trade}))).await
}

#[tokio::test]
async fn the_winner_picks_one_card_and_a_starter_fills_its_place() {
    let mut server = Server::start().await;
    let (loser, winner) = (server.collector(&FOXES).await, server.guest().await);
    let created = host_table(&loser, "one").await.created();
    let invite = winner.get(&format!("/invites/{}", text(&created["code"]))).await.ok();
    assert_eq!(invite["options"]["trade"], "one");
    assert_eq!(ids_of(&invite["seats"][0]["stake"]), loser.deck().await);
    let id = text(&winner.join(&created["code"]).await.ok()["id"]);
    Pair { id: id.clone(), players: [loser.clone(), winner.clone()] }.open().await;
    for command in ["offer_draw", "abort"] {
        loser.command(&id, command).await.illegal("not_in_this_game");
    }

    let picking = loser.command(&id, "resign").await.ok();
    assert_has(&picking, json!({"status": "playing", "turn": 1, "result": null, "commands": []}));
    loser.command(&id, "resign").await.illegal("decided");
    server.crash_and_restart().await;
    assert_eq!(loser.count_cards("staked").await.into_keys().collect::<Vec<_>>(), FOXES);
    for _ in 0..2 {
        let end = winner.act(&id, &picking["seq"], "take:1").await.ok();
        assert_eq!(
            end["result"],
            json!({"winners": [1], "scores": [5, 5], "reason": "resignation"})
        );
        assert_eq!(
            [loser.winnings().await, winner.winnings().await],
            ["ember-fox:1", "gale-fox:1"]
        );
        server.crash_and_restart().await;
    }
    let mended = ["ember-fox", "sprout-rabbit", "bamboo-beetle", "hearth-cat", "moon-rabbit"];
    assert_eq!(loser.deck().await, mended);
    assert_eq!(loser.count_cards("staked").await, Owned::new());
}

#[tokio::test]
async fn a_starter_is_copied_and_a_card_that_is_won_back_does_not_return_to_the_deck() {
    let server = Server::start().await;
    let (first, second) = (server.collector(&["ember-fox"]).await, server.guest().await);
    let pair = Pair::at_cards([&first, &second], json!({"trade": "all"})).await;
    pair.open_and_resign(0).await.ok();
    let won = "bamboo-beetle:1 ember-fox:1 hearth-cat:1 moon-rabbit:1 sprout-rabbit:1";
    assert_eq!([first.winnings().await, second.winnings().await], ["", won]);
    let mended = first.deck().await;

    second
        .put_deck(&["ember-fox", "hearth-cat", "hearth-cat", "bell-cat", "brook-carp"])
        .await
        .ok();
    let next = pair.rematch().await;
    next.open().await;
    second.command(&next.id, "resign").await.ok();
    assert_eq!(first.winnings().await, "bell-cat:1 brook-carp:1 ember-fox:1 hearth-cat:2");
    assert_eq!(second.winnings().await, won.replace("ember-fox:1 ", ""));
    assert_eq!(first.deck().await, mended);
}

#[tokio::test]
async fn a_bots_cards_are_new_and_those_that_it_wins_are_gone() {
    let server = Server::start().await;
    let strong = ["iron-tiger", "ocean-dragon", "quake-tiger", "sunset-tiger", "topaz-qilin"];
    let user = server.collector(&strong).await;
    let start = async || {
        let form = fantasy_kill(["me", "bot:easy"], json!({"trade": "one"}));
        text(&user.post("/matches", form).await.created()["id"])
    };
    // Five of the best cards nearly always win.
    let (mut expected, mut has_won) = (user.count_cards("copies").await, false);
    while !has_won {
        let won = user.play_out(&start().await).await["view"]["won"].take();
        for (seat, change) in [(0, 1), (1, -1)] {
            for id in ids_of(&won[seat]).into_iter().filter(|id| seat == 0 || !is_starter(id)) {
                *expected.entry(id).or_default() += change;
            }
        }
        has_won = won[0] != json!([]);
    }
    let id = start().await;
    user.command(&id, "offer_pause").await.ok();
    user.command(&id, "resign").await.ok();
    let end = user.until(&id, |it| it["status"] == "finished").await;
    *expected.get_mut(&ids_of(&end["view"]["won"][1])[0]).unwrap() -= 1;
    expected.retain(|_, copies| *copies > 0);
    assert_eq!(user.count_cards("copies").await, expected);
}

#[tokio::test]
async fn a_staked_card_cannot_be_staked_again_until_its_seat_is_given_up() {
    let server = Server::start().await;
    let (user, other) = (server.collector(&FOXES).await, server.guest().await);
    let theirs = host_table(&other, "direct").await.created();
    let (mut watcher, waiting) = other.watch(&text(&theirs["id"])).await;
    let mine = text(&host_table(&user, "one").await.created()["id"]);
    assert_eq!(host_table(&user, "all").await.refused(409, "cards_staked").get("reason"), None);
    user.join(&theirs["code"]).await.refused(409, "cards_staked");
    assert_eq!(other.look(&text(&theirs["id"])).await, waiting);
    assert_eq!(user.items("/me/matches").await.len(), 1);

    // A match without trades, and a random draw, are still open to them.
    host_table(&user, "none").await.created();
    for _ in 0..8 {
        let form = fantasy_kill(["me", "open"], json!({"trade": "all", "random": true}));
        let stake = user.post("/matches", form).await.created()["seats"][0]["stake"].take();
        assert!(ids_of(&stake).iter().all(|id| is_starter(id)), "{stake}");
    }
    user.command(&mine, "leave").await.ok();
    user.join(&theirs["code"]).await.ok();
    assert_eq!(watcher.state_where(|it| it["version"] != 0).await["status"], "playing");
}

#[tokio::test]
async fn a_rematch_waits_while_a_deck_is_staked_elsewhere() {
    let server = Server::start().await;
    let (user, other) = (server.collector(&FOXES).await, server.guest().await);
    let pair = Pair::at_cards([&user, &other], json!({"trade": "all"})).await;
    pair.open_and_resign(1).await.ok();
    pair.command(0, "rematch").await.ok();
    let elsewhere = text(&host_table(&user, "one").await.created()["id"]);
    let refusal = pair.command(1, "rematch").await.refused(409, "cards_staked");
    assert!(!refusal.to_string().contains("-fox"));
    assert_eq!(refusal["reason"], "other_player");
    assert_eq!(other.look(&pair.id).await["commands"], json!(["rematch"]));

    user.command(&elsewhere, "abort").await.ok();
    let next = text(&pair.command(1, "rematch").await.ok()["rematch"]);
    assert_eq!(ids_of(&user.look(&next).await["view"]["hands"][0])[..2], FOXES);
}

#[tokio::test]
async fn of_many_seats_taken_at_once_only_as_many_stake_a_card_as_there_are_copies() {
    let server = Server::start().await;
    let (user, other) = (server.collector(&["ember-fox"; 2]).await, server.guest().await);
    user.put_deck(&[&["ember-fox"], &FIRST_DECK[..4]].concat()).await.ok();
    let host = async |player: &Client| insist(async || host_table(player, "all").await).await;
    let tables = join_all((0..10).map(async |_| host(&other).await.created())).await;
    let joins =
        join_all(tables.iter().map(|table| insist(async || user.join(&table["code"]).await)));
    let (joins, creations) = tokio::join!(joins, join_all((0..10).map(|_| host(&user))));
    let (seated, refused): (Vec<_>, Vec<_>) =
        joins.iter().chain(&creations).partition(|answer| answer.status < 300);
    refused.iter().for_each(|answer| drop(answer.refused(409, "cards_staked")));
    assert_eq!((seated.len(), user.items("/me/matches").await.len()), (2, 2));
}

#[tokio::test]
async fn a_trade_that_the_database_refuses_takes_the_result_with_it() {
    let server = Server::start().await;
    let (loser, winner) = (server.collector(&FOXES).await, server.guest().await);
    let pair = Pair::at_cards([&loser, &winner], json!({"trade": "all"})).await;
    // The loser's side of the trade is written first.
    server.database.refuse_rows("won_cards", "NEW.user_id = (SELECT MAX(id) FROM users)").await;
    pair.open_and_resign(0).await.refused(503, "unavailable");
    assert_eq!(pair.state().await["status"], "playing");
    assert_eq!([loser.winnings().await, winner.winnings().await], ["ember-fox:1 gale-fox:1", ""]);
    assert_eq!(server.database.count("records").await, 0);
}
