//! Making and leading a club: its members, its games and its reports.

use reqwest::Method;

use crate::support::*;

async fn make_club(user: &Client) -> Answer {
    let request = user.request(Method::POST, "/clubs").json(&json!({"name": " Chess\r\nclub "}));
    Answer::to(request.header("Idempotency-Key", "once")).await
}

#[tokio::test]
async fn a_registered_adult_makes_a_club_unless_the_site_keeps_that_for_the_named() {
    let server = Server::start().await;
    let (admin, fox, owl) =
        (server.administrator().await, server.register("Fox").await, server.register("Owl").await);
    make_club(&server.guest().await).await.forbidden("guest");
    let club = make_club(&fox).await.created();
    assert_has(&club, json!({"name": "Chess club", "role": "leader"}));
    assert_eq!(make_club(&fox).await.created(), club);
    for name in ["", &"x".repeat(61), "\u{200b}", "fuck"] {
        fox.post("/clubs", json!({"name": name})).await.invalid("name");
    }

    admin.put("/admin/site", json!({"anyone_makes_clubs": false})).await.ok();
    make_club(&owl).await.forbidden("not_club_maker");
    assert_eq!(owl.get("/me/clubs").await.ok()["may_create"], false);
    admin.moderate(&owl, "club-maker", json!({"club_maker": true})).await.done();
    assert_ne!(make_club(&owl).await.created()["id"], club["id"]);
    assert_eq!(admin.items("/admin/audit").await[0]["action"], "allow_clubs");
    assert_eq!(fox.items("/me/clubs").await, [club]);
}

#[tokio::test]
async fn players_join_by_code_and_a_club_always_has_a_leader() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", "Ann").await;
    let (teacher, fox, child) =
        (&class.teacher, server.register("Fox").await, server.guest().await);
    let code = json!(text(&class.code().await).to_lowercase());
    child.begin_child_mode().await;
    child.post("/clubs/join", json!({"code": code})).await.forbidden("child_mode");
    child.post("/clubs/join", json!({"code": code, "pin": "0000"})).await.invalid("pin");
    for user in [&child, &fox, &fox, teacher] {
        class.admit(user).await;
    }
    assert_eq!(class.items("/members").await.len(), 4);
    assert_eq!(fox.items(&class.path("/members")).await.len(), 1);
    fox.get(&class.path("/report")).await.forbidden("not_leader");
    fox.delete(&class.path_of(&child, "")).await.forbidden("not_leader");
    class.post("/code", json!({})).await.ok();
    fox.get(&format!("/club-codes/{}", text(&code))).await.refused(404, "not_found");

    let set_role = async |by: &Client, whom: &Client, role: &str| {
        by.put(&class.path_of(whom, "/role"), json!({"role": role})).await
    };
    let delete_account =
        async |it: &Client| it.post("/me/delete", json!({"password": PASSWORD})).await;
    set_role(teacher, &child, "leader").await.invalid("role");
    set_role(teacher, &class.pupils[0], "member").await.forbidden("pupil");
    set_role(teacher, teacher, "member").await.forbidden("last_leader");
    teacher.delete(&class.path_of(teacher, "")).await.forbidden("last_leader");
    delete_account(teacher).await.forbidden("last_leader");
    set_role(teacher, &fox, "Leader").await.done();
    delete_account(teacher).await.done();

    fox.begin_child_mode().await;
    fox.get(&class.path("/log")).await.forbidden("not_leader");
    fox.post("/me/child-mode/end", json!({"pin": PIN})).await.done();
    assert_has(
        &fox.items(&class.path("/log")).await[0],
        json!({"action": "make_leader", "leader": null}),
    );
    child.delete(&class.path_of(&child, "")).await.done();
    child.get(&class.path("")).await.refused(404, "not_found");

    Tournament::new(&fox, &class.pupils, json!({"club": class.id, "rounds": 1})).await;
    let close =
        async |all: bool| fox.post(&class.path("/close"), json!({"delete_pupils": all})).await;
    assert_eq!(close(false).await.refused(409, "stale")["reason"], "has_pupils");
    close(true).await.done();
    class.pupils[0].get("/me").await.refused(401, "unauthorized");
    for table in ["clubs", "club_members", "club_log", "tournaments", "tournament_entrants"] {
        assert_eq!(server.database.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn a_leader_seats_everyone_once_and_watches_without_secrets() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", "A\nB\nC\nD\nAbsent").await;
    let (mut sockets, _own) = (Vec::new(), class.teacher.socket().await);
    for pupil in &class.pupils[..4] {
        sockets.push(pupil.socket().await);
        sockets.last_mut().unwrap().follow().await;
    }
    let everyone = json!({"game": "dou-dizhu"});
    let (one, other) =
        tokio::join!(class.post("/matches", everyone.clone()), class.post("/matches", everyone));
    assert!([one.status, other.status].contains(&201));
    let tables = class.items("/matches").await;
    let bots =
        |table: &Value| list(&table["seats"]).iter().filter(|it| it["bot"] == "easy").count();
    assert_eq!(Vec::from_iter(tables.iter().map(bots)), [0, 2]);
    for socket in &mut sockets {
        assert_eq!(socket.hear("started").await["in_club"], true);
    }
    let members = class.items("/members").await;
    let presence: Vec<_> =
        members.iter().map(|it| (it["online"] == true, it["playing"] == true)).collect();
    assert_eq!(presence, [&[(true, false)][..], &[(true, true); 4], &[(false, false)]].concat());

    let id = text(&tables[0]["id"]);
    let seen = class.teacher.look(&id).await;
    assert_eq!(seen["view"], server.anonymous().look(&id).await["view"]);
    assert_has(&seen, json!({"you": null, "seed": null, "legal": []}));
    assert_eq!(class.pupils[4].look(&id).await["view"], seen["view"]);

    let pair = json!({"game": "gomoku", "user_ids": [class.pupils[0].id, class.pupils[4].id]});
    assert_eq!(
        class.post("/matches", pair.clone()).await.refused(409, "stale")["reason"],
        "member_busy"
    );
    let staked = json!({"game": "fantasy-kill", "options": {"trade": "one"}});
    class.post("/matches", staked).await.invalid("options");
    class.post("/matches/end", json!({"matches": [id, tables[1]["id"]]})).await.done();
    assert_eq!(class.teacher.look(&id).await["result"]["reason"], "aborted");
    let game = class.post("/matches", pair).await.created();
    let called = json!({"kind": "game_ready", "match": game["items"][0]["id"]});
    assert_has(&class.pupils[4].notifications().await[0], called);
}

#[tokio::test]
async fn a_large_club_is_seated_in_order_with_decks_and_one_bot() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", &"Bo\n".repeat(51)).await;
    let ids: Vec<Value> = class.pupils.iter().map(|pupil| json!(pupil.id)).collect();
    let form = json!({"game": "fantasy-kill", "user_ids": ids, "bot": "rung1"});
    let tables = class.post("/matches", form).await.created()["items"].take();
    let seats: Vec<&Value> = list(&tables).iter().flat_map(|it| list(&it["seats"])).collect();
    assert_eq!(Vec::from_iter(seats[..51].iter().map(|it| it["user_id"].clone())), ids);
    assert_eq!(seats[51]["bot"], "rung1");
    let decks =
        server.database.texts("SELECT brought FROM match_seats ORDER BY match_id, seat").await;
    let decks: Vec<Value> = decks.iter().map(|deck| deck.parse().unwrap()).collect();
    assert!(decks.len() == 52 && decks.iter().all(|deck| list(deck).len() == 5));
    assert_eq!(ids_of(&decks[50]), FIRST_DECK);
    assert_eq!(
        class.pupils[50].until(&text(&tables[25]["id"]), |_| true).await["status"],
        "playing"
    );
}

#[tokio::test]
async fn a_child_whose_minutes_are_used_is_neither_seated_nor_paired() {
    let server = Server::in_process().await;
    let (class, child) = (Class::of(&server, "Teacher", "A\nB").await, server.guest().await);
    let limit = json!({"pin": PIN, "daily_minutes": 1, "time_zone": zone_at_noon()});
    child.put("/me/child-mode", limit).await.ok();
    class.admit(&child).await;
    let players = [&class.pupils[..], std::slice::from_ref(&child)].concat();
    let cup =
        Tournament::new(&class.teacher, &players, json!({"club": class.id, "rounds": 1})).await;
    server.database.execute("UPDATE child_modes SET played_ms = 60000").await;

    let form = json!({"game": GAME, "user_ids": [child.id]});
    class.post("/matches", form).await.forbidden("member_unavailable");
    assert_eq!(list(&cup.order("start").await["pairings"]).len(), 1);
    assert_eq!(cup.standing(&child).await["status"], "withdrawn");
    cup.send(&child, "join").await.forbidden("time_is_up");
}

#[tokio::test]
async fn a_leader_has_each_pupils_results_stars_and_reviews_and_exports_them() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", "=1+1\n李明").await;
    let (first, second) = (&class.pupils[0], &class.pupils[1]);
    let game = class.seat([first, second]).await;
    game.open_and_resign(1).await.ok();
    // Children may have a rematch of it, and that is a club game too.
    let rematch = game.rematch().await;
    rematch.open().await;
    rematch.command(0, "offer_draw").await.ok();
    rematch.command(1, "accept").await.ok();
    let star = |kind: &str, id: &str| json!({"game": "gomoku", "kind": kind, "id": id, "stars": 2});
    let stars = [star("rung", "rung1"), star("puzzle", "p1"), star("puzzle", "p2")];
    first.post("/me/progress", json!({"items": stars})).await.ok();

    let totals =
        json!({"wins": 1, "draws": 1, "losses": 0, "rungs": 1, "lessons": 0, "puzzles": 2});
    assert_has(&class.items("/report").await[1], totals);
    let games = class.teacher.items(&class.path_of(second, "/matches")).await;
    let seats: Vec<_> = games.iter().map(|it| [&it["id"], &it["you"]]).collect();
    assert_eq!(json!(seats), json!([[rematch.id, 0], [game.id, 1]]));
    assert_eq!(class.teacher.items(&class.path_of(first, "/progress")).await.len(), 3);
    let review = format!("/matches/{}/review?seat=1", game.id);
    assert_has(&class.teacher.post(&review, json!({})).await.ok(), json!({"seat": 1, "total": 1}));
    first.get(&review).await.refused(403, "forbidden");
    // In child mode a leader counts as a member.
    class.teacher.begin_child_mode().await;
    class.teacher.get(&review).await.refused(403, "forbidden");
    class.teacher.post("/me/child-mode/end", json!({"pin": PIN})).await.done();

    let column = async |table: &str, name: &str| {
        let rows = class.teacher.csv(&class.path(&format!("/export?table={table}"))).await;
        rows.iter().map(|row| row[name].clone()).collect::<Vec<_>>()
    };
    assert_eq!(column("members", "name").await, ["", "'=1+1", "李明"]);
    assert_eq!(column("games", "result").await, ["draw", "win", "draw", "loss"]);
    assert_eq!(column("Progress", "id").await, ["p1", "p2", "rung1"]);
    assert_eq!(column("log", "detail").await[..3], ["progress", "games", "members"]);
    class.teacher.get(&class.path("/export?table=users")).await.invalid("table");
}
