//! Running a Swiss and an arena. `tournament-core` tests the pairing itself.

use crate::support::*;

fn column(state: &Value, field: &str) -> Value {
    field_of_each(&state["standings"], field)
}

#[tokio::test]
async fn a_round_robin_calls_its_players_and_ends_with_points_and_tie_breaks() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", "Ann\nBo\nCy").await;
    let form = json!({"club": class.id, "rounds": 9, "game": GAME});
    let mut cup = Tournament::new(&class.teacher, &[], form).await;
    cup.players = class.pupils.clone();
    let (ann, cy) = (&class.pupils[0], &class.pupils[2]);
    assert_has(&ann.items("/me/tournaments").await[0], json!({"id": cup.id, "my_status": null}));
    assert_eq!(
        cup.send(&class.teacher, "start").await.refused(409, "stale")["reason"],
        "too_few_players"
    );
    let everyone = json!({"user_ids": Vec::from_iter(class.pupils.iter().map(|it| &it.id))});
    class.teacher.post(&format!("{}/players", cup.path()), everyone).await.ok();
    cup.send(ann, "start").await.forbidden("not_organiser");
    let mut socket = ann.socket().await;
    socket.follow().await;
    assert_has(
        &cup.order("start").await,
        json!({"status": "running", "round": 1, "last_round": 3}),
    );
    assert_eq!(cup.order("start").await["round"], 1);

    // Ann beats Bo and draws with Cy, and Bo beats Cy.
    for round in 1..=3 {
        let game = cup.round(round).await.remove(0);
        let seat_of = |pupil: &Client| game.players.iter().position(|it| it.id == pupil.id);
        if seat_of(ann).is_some() {
            let called = socket.frame_where(|frame| frame["news"] == "started").await;
            assert_has(&called["match"], json!({"id": game.id, "tournament": cup.id}));
            assert_eq!(ann.get(&cup.path()).await.ok()["my_match"], game.id);
        }
        assert_has(&game.state().await, json!({"first": 0, "rated": false}));
        game.open().await;
        game.command(0, "offer_pause").await.illegal("tournament");
        match (seat_of(ann), seat_of(cy)) {
            (Some(_), Some(_)) => {
                game.command(0, "offer_draw").await.ok();
                game.command(1, "accept").await.ok()
            }
            (Some(winner), None) => game.command(1 - winner, "resign").await.ok(),
            (None, loser) => game.command(loser.unwrap(), "resign").await.ok(),
        };
    }
    let end = cup.until_finished().await;
    assert_eq!(column(&end, "name"), json!(["Ann", "Bo", "Cy"]));
    assert_eq!(column(&end, "points"), json!([2.5, 2.0, 1.5]));
    assert_eq!(column(&end, "buchholz"), json!([3.5, 4.0, 4.5]));
    assert_eq!(column(&end, "sonneborn_berger"), json!([2.75, 1.5, 1.25]));
    assert_eq!(list(&end["pairings"]).iter().filter(|it| it["match"].is_null()).count(), 3);
    assert_eq!(column(&ann.get(&cup.path()).await.ok(), "name"), json!([null, null, null]));
    server.anonymous().get(&cup.path()).await.refused(404, "not_found");
    let own = ann.get("/me/data").await.ok();
    assert_eq!([&own["tournaments"], &own["tournament_results"]].map(|it| list(it).len()), [1, 3]);
    assert_eq!(
        class.logged_actions().await[2..],
        ["create_tournament", "enter_players", "start_tournament"]
    );

    class.teacher.post(&class.path_of(cy, "/delete"), json!({})).await.done();
    let after = cup.look().await;
    assert_eq!(column(&after, "points"), column(&end, "points"));
    assert_has(&after["standings"][2], json!({"deleted": true, "nickname": "Deleted player"}));
    assert!(!after.to_string().contains(&cy.id) && !after.to_string().contains("\"Cy\""));
}

#[tokio::test]
async fn a_no_show_loses_only_in_the_tournament_and_late_entry_closes_at_half() {
    let server = Server::in_process().await;
    let form = json!({"rounds": 4, "clock": {"kind": "bank", "seconds": 5}, "turn_seconds": 0});
    let mut cup = Tournament::started(&server, 2, form).await;
    let first = cup.round(1).await.remove(0);
    let (came, absent) = (&first.players[0], &first.players[1]);
    let (late, too_late) = (server.guest().await, server.guest().await);
    cup.send(&late, "join").await.ok();
    cup.players.push(late.clone());
    first.play("h8").await;

    let second = cup.round(2).await.remove(0);
    cup.order("pause").await;
    assert!(second.players.iter().all(|it| it.id != absent.id));
    assert_eq!(cup.look().await["pairings"][0]["outcomes"], json!(["forfeit_win", "forfeit_loss"]));
    assert_has(&cup.standing(absent).await, json!({"status": "withdrawn", "points": 0.0}));
    for player in [came, absent] {
        assert_has(&player.record_of("gomoku").await, json!({"win": 0, "lose": 0}));
    }
    assert_eq!(cup.send(&too_late, "join").await.refused(409, "stale")["reason"], "entry_closed");
    assert_eq!(cup.send(absent, "join").await.ok()["my_status"], "active");
    second.open_and_resign(0).await.ok();
    cup.order("resume").await;
    assert!(cup.round(3).await[0].players.iter().any(|it| it.id == absent.id));
}

#[tokio::test]
async fn the_organiser_pauses_removes_a_player_and_ends_it() {
    let server = Server::in_process().await;
    let cup = Tournament::started(&server, 6, json!({"rounds": 3, "break_seconds": 1})).await;
    let games = cup.round(1).await;
    assert_eq!(cup.order("pause").await["paused"], true);
    let removed = &games[0].players[0];
    cup.organiser.delete(&format!("{}/players/{}", cup.path(), removed.id)).await.ok();
    cup.send(removed, "join").await.forbidden("removed");
    // One who has left still finishes their game.
    cup.send(&games[1].players[0], "leave").await.ok();
    for game in &games[1..] {
        game.open_and_resign(1).await.ok();
    }
    let settled = |it: &Value| list(&it["pairings"]).iter().all(|it| it["outcomes"] != json!([]));
    let paused = cup.until(settled).await;
    assert_eq!(column(&paused, "points"), json!([1.0, 1.0, 1.0, 0.0, 0.0]));
    assert_eq!(removed.look(&games[0].id).await["result"]["reason"], "aborted");
    sleep_ms(2000).await;
    assert_eq!(cup.look().await["round"], 1);

    cup.order("resume").await;
    cup.until(|it| it["next_round_ms"].is_u64() || it["round"] == 2).await;
    let games = cup.round(2).await;
    assert_eq!(games.len(), 2);
    games[0].open_and_resign(0).await.ok();
    games[1].open().await;
    assert_eq!(cup.order("end").await["status"], "finished");
    let end = cup.look().await;
    assert_eq!(end["pairings"][3]["outcomes"], json!(["loss", "win"]));
    assert_eq!(end["pairings"][4]["outcomes"], json!(["void", "void"]));
    games[1].command(0, "resign").await.ok();
    assert_eq!(cup.order("end").await["standings"], end["standings"]);
    assert_eq!(
        cup.send(&games[1].players[0], "join").await.refused(409, "stale")["reason"],
        "tournament_over"
    );
}

#[tokio::test]
async fn an_arena_pairs_whoever_finishes_and_stops_counting_at_its_end() {
    let server = Server::in_process().await;
    let form = json!({"format": "arena", "minutes": 30, "game": "fantasy-kill"});
    let cup = Tournament::started(&server, 4, form).await;
    let first = cup.round(1).await;
    first[0].open_and_resign(0).await.ok();
    first[1].open().await;
    first[1].command(0, "offer_draw").await.ok();
    first[1].command(1, "accept").await.ok();
    let state = cup.until(|it| list(&it["pairings"]).len() == 4).await;
    assert_eq!(column(&state, "points"), json!([2.0, 1.0, 1.0, 0.0]));
    assert_eq!(column(&state, "rank"), json!([1, 2, 2, 4]));

    let second = cup.round(2).await;
    let was_at_first_table = |it: &&Client| first[0].players.iter().any(|one| one.id == it.id);
    assert_eq!(second[0].players.iter().filter(was_at_first_table).count(), 1);
    let left = cup.order("pause").await["remaining_ms"].as_u64().unwrap();
    second[0].open().await;
    assert_eq!(cup.look().await["remaining_ms"], left);
    assert!((1_700_000..1_800_000).contains(&left));

    // The time runs out before this game ends, and before the job has looked again.
    let now = jiff::Timestamp::now().as_millisecond();
    let run_out = format!("UPDATE tournaments SET paused_at = NULL, ends_at = {}", now - 1);
    server.database.execute(&run_out).await;
    second[0].command(0, "resign").await.ok();
    let end = cup.until_finished().await;
    assert_eq!(column(&end, "points"), column(&state, "points"));
    assert_eq!(list(&end["pairings"]).len(), 4);
}

#[tokio::test]
async fn dou_dizhu_has_arenas_at_tables_of_three_by_its_points() {
    let server = Server::in_process().await;
    let form = json!({"format": "arena", "minutes": 5, "game": "dou-dizhu"});
    let cup = Tournament::started(&server, 4, form).await;
    let table = cup.look().await["pairings"][0].take();
    let players = [0, 1, 2].map(|seat| cup.player(&table["user_ids"][seat]).clone());
    let hand = Trio { id: text(&table["match"]), players };
    hand.make_landlord().await;
    let scores = hand.play_out().await["result"]["scores"].take();
    let state = cup.until(|it| it["round"] == 2).await;
    for (player, score) in hand.players.iter().zip(list(&scores)) {
        assert_eq!(cup.standing(player).await["points"].as_f64(), score.as_f64());
    }
    let waited = cup.players.iter().find(|it| !list(&table["user_ids"]).contains(&json!(it.id)));
    assert!(list(&state["pairings"][1]["user_ids"]).contains(&json!(waited.unwrap().id)));
}

#[tokio::test]
async fn an_open_tournament_is_for_anyone_with_its_link_but_a_child() {
    let server = Server::in_process().await;
    let (fox, owl, child) = (server.guest().await, server.guest().await, server.guest().await);
    let players = [fox.clone(), owl.clone(), child.clone(), server.guest().await];
    let cup = Tournament::new(&fox, &players, json!({"rounds": 1})).await;
    cup.send(&players[3], "leave").await.ok();
    child.begin_child_mode().await;
    child.get(&cup.path()).await.forbidden("child_mode");
    cup.send(&child, "join").await.forbidden("child_mode");
    assert!(child.items("/me/tournaments").await.is_empty());
    let enter = json!({"user_ids": [child.id]});
    fox.post(&format!("{}/players", cup.path()), enter).await.refused(403, "forbidden");
    cup.order("start").await;
    let seen = server.anonymous().get(&cup.path()).await;
    assert_eq!(list(&seen.ok()["standings"]).len(), 2);
    assert!(!seen.body.contains(&child.id));
    assert_eq!(owl.items("/me/tournaments?finished=false").await[0]["my_status"], "active");
    assert!(owl.items("/me/tournaments?finished=true").await.is_empty());
}

#[tokio::test]
async fn a_tournament_that_cannot_be_names_the_field_at_fault() {
    let server = Server::in_process().await;
    let fox = server.register("Fox").await;
    let create = async |change: Value| {
        let form = json!({"name": "Cup", "game": "gomoku", "format": "Swiss ", "rounds": 3});
        fox.post("/tournaments", with(form, change)).await
    };
    let faults = [
        ("name", json!({"name": " "})),
        ("format", json!({"format": "knockout"})),
        ("format", json!({"game": "dou-dizhu"})),
        ("rounds", json!({"rounds": null})),
        ("rounds", json!({"rounds": 31})),
        ("minutes", json!({"format": "arena", "minutes": 0})),
        ("clock", json!({"format": "arena", "minutes": 5, "clock": {"kind": "days", "days": 1}})),
        ("turn_seconds", json!({"turn_seconds": 1})),
        ("break_seconds", json!({"break_seconds": 86_401})),
        ("options", json!({"game": "fantasy-kill", "options": {"trade": "all"}})),
    ];
    for (field, change) in faults {
        create(change).await.invalid(field);
    }
    for _ in 0..20 {
        assert_has(
            &create(json!({})).await.created(),
            json!({"status": "waiting", "standings": []}),
        );
    }
    assert_eq!(
        create(json!({})).await.refused(429, "rate_limited")["reason"],
        "too_many_tournaments"
    );
}

#[tokio::test]
async fn a_tournament_and_its_cards_go_on_after_an_export_and_an_import() {
    let mut server = Server::start().await;
    let class = Class::of(&server, "Teacher", "Ann\nBo").await;
    let cup =
        Tournament::new(&class.teacher, &class.pupils, json!({"club": class.id, "rounds": 1}))
            .await;
    cup.order("start").await;
    let game = cup.round(1).await.remove(0);
    game.open().await;
    let members = class.items("/members").await;
    server.stop().await;
    let file = run_to_end(server.command().args(["export", "-"]), b"").await.stdout;

    let database = TestDatabase::create().await;
    let mut import = command();
    import.env("DATABASE_URL", database.url()).args(["import", "-"]);
    assert!(run_to_end(&mut import, &file).await.status.success());
    let moved = Server::on(database, &[]).await;
    let session = moved.anonymous().sign_in_with_card(&class.cards[0]["sign_in_code"]).await.ok();
    assert_eq!(class.teacher.at(&moved).items(&class.path("/members")).await.len(), members.len());
    moved.anonymous().with_session(&session).command(&game.id, "resign").await.ok();
    let cup = Tournament { organiser: class.teacher.at(&moved), ..cup };
    assert_eq!(column(&cup.until_finished().await, "name"), json!(["Bo", "Ann"]));
}
