//! The catalogue, collections and decks.

use crate::support::*;

type Condition<'a> = &'a dyn Fn(&Value) -> bool;

async fn found(client: &Client, query: &str) -> Vec<Value> {
    client.items(&format!("/cards?limit=200&{query}")).await
}

#[tokio::test]
async fn anyone_can_page_through_the_catalogue_and_search_it() {
    let server = Server::in_process().await;
    let nobody = server.anonymous();
    let first = nobody.get("/cards").await.ok();
    let rest = nobody.items(&format!("/cards?cursor={}", text(&first["next"]))).await;
    let all = [first["items"].as_array().unwrap().clone(), rest].concat();
    assert_eq!(all.len(), game_core::cards::catalogue().len());
    let fox = all.iter().find(|card| card["id"] == "ember-fox").unwrap();
    assert_has(
        fox,
        json!({"name": {"en": "Ember Fox", "zh": "余烬狐"}, "tier": 3, "element": "fire"}),
    );

    for name in ["狐", "FOX", "%E3%80%80ｆｏｘ+"] {
        let ids = ids_of(&found(&nobody, &format!("q={name}")).await.into());
        assert_eq!(ids, ["ember-fox", "gale-fox", "silver-fox"], "{name}");
    }
    assert_eq!(found(&nobody, "q=fox++Ember").await, std::slice::from_ref(fox));
    assert!(found(&nobody, "q=%25").await.is_empty());

    let number = |card: &Value, field: &str| card[field].as_u64().unwrap();
    let edges = |card: &Value| ["top", "right", "bottom", "left"].map(|side| number(card, side));
    let searches: [(&str, Condition<'_>); 7] = [
        ("element=Water&tier=２", &|it| it["element"] == "water" && it["tier"] == 2),
        ("element=none&tier=4-", &|it| it["element"].is_null() && number(it, "tier") >= 4),
        ("top=A", &|it| it["top"] == 10),
        ("right=7～9&left=-3", &|it| (7..=9).contains(&edges(it)[1]) && edges(it)[3] <= 3),
        ("bottom=5+-+a", &|it| edges(it)[2] >= 5),
        ("edge=1", &|it| edges(it).contains(&1)),
        ("q=&tier=&edge=10", &|it| edges(it).contains(&10)),
    ];
    for (query, fits) in searches {
        let expected: Vec<Value> = all.iter().filter(|card| fits(card)).cloned().collect();
        assert!(!expected.is_empty() && expected.len() < all.len(), "{query}");
        assert_eq!(found(&nobody, query).await, expected, "{query}");
    }
    for query in ["element=wind", "tier=6", "tier=a", "top=0", "left=9-2", "edge=high"] {
        nobody.get(&format!("/cards?{query}")).await.invalid(query.split('=').next().unwrap());
    }
}

#[tokio::test]
async fn everyone_starts_with_the_same_cards_and_a_deck() {
    let server = Server::in_process().await;
    for user in [server.guest().await, server.register("Collector").await] {
        let owned = user.count_cards("copies").await;
        assert!(
            owned.len() == 8 && owned.iter().all(|(id, &copies)| is_starter(id) && copies == 1)
        );
        assert_eq!(user.deck().await, FIRST_DECK);
        assert_eq!(ids_of(&user.items("/me/cards?q=猫").await.into()), ["bell-cat", "hearth-cat"]);
    }
    for path in ["/me/cards", "/me/deck"] {
        server.anonymous().get(path).await.refused(401, "unauthorized");
    }
}

#[tokio::test]
async fn a_deck_is_five_cards_that_its_owner_has_and_a_refusal_keeps_the_old_one() {
    let mut server = Server::start().await;
    let user = server.collector(&["ember-fox", "ember-fox"]).await;
    let typed = [" Ember-Fox", "bell-cat", "ＥＭＢＥＲ－ＦＯＸ", "brook-carp\r\n", "pebble-frog"];
    let saved = ["ember-fox", "bell-cat", "ember-fox", "brook-carp", "pebble-frog"];
    assert_eq!(user.put_deck(&typed).await.ok(), json!({"cards": saved}));

    for (last, reason) in [
        (&[][..], "wrong_count"),
        (&["hearth-cat", "moon-rabbit"], "wrong_count"),
        (&["'; --"], "unknown_card"),
        (&["gale-fox"], "not_owned"),
        (&["ember-fox"], "not_owned"),
        (&["bell-cat"], "not_owned"),
    ] {
        let refusal = user.put_deck(&[&saved[..4], last].concat()).await.invalid("cards");
        assert_eq!(refusal["reason"], reason, "{last:?}");
    }
    server.crash_and_restart().await;
    assert_eq!(user.deck().await, saved);
}

#[tokio::test]
async fn users_and_matches_from_before_collections_open_whole() {
    let mut server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let before = pair.flip().await;
    server.kill().await;
    let table = if server.database.is_mysql() { "ON match_seats" } else { "" };
    for statement in [
        &format!("DROP INDEX seats_by_stake {table}"),
        "ALTER TABLE match_seats DROP COLUMN staked",
        "DROP TABLE won_cards",
        "DROP TABLE collections",
        "DELETE FROM _sqlx_migrations WHERE version IN (12, 13, 14)",
    ] {
        server.database.execute(statement).await;
    }
    server.launch().await;
    assert_has(&pair.state().await, json!({"view": before["view"], "seats": before["seats"]}));
    assert_eq!(pair.play_out().await["result"]["reason"], "rules");
    assert_eq!(pair.players[0].deck().await, FIRST_DECK);
    Pair::at_cards(pair.players.each_ref(), json!({"trade": "all"})).await;
}
