//! The accounts that a club makes, and the cards with which they sign in.

use futures_util::future::join_all;
use reqwest::Method;

use crate::support::*;

async fn exported(server: &Server) -> String {
    String::from_utf8(run_to_end(server.command().args(["export", "-"]), b"").await.stdout).unwrap()
}

#[tokio::test]
async fn a_pasted_list_is_shown_first_and_then_makes_children_whose_names_only_leaders_see() {
    let server = Server::start().await;
    let class = Class::of(&server, "Teacher", "Ann Lee").await;
    let pasted = json!({"names": "\u{feff}姓名\r\n1. 李明\r\n\r\n２、李明\r\n3) ann  lee\r\n"});
    let preview = class.post("/preview", pasted.clone()).await.ok();
    let twin = json!({"name": "李明", "repeated": true, "in_club": false});
    let known = json!({"name": "ann lee", "repeated": false, "in_club": true});
    assert_has(&preview, json!({"heading": "姓名", "items": [twin, twin, known]}));
    assert_eq!(class.items("/members").await.len(), 2);

    let send = async || {
        let request = class.teacher.request(Method::POST, &class.path("/members")).json(&pasted);
        let request = request.header("Idempotency-Key", "once").header("Accept-Language", "zh");
        Answer::to(request).await.created()["items"].take()
    };
    let (lost, cards) = (send().await, send().await);
    assert_eq!(class.items("/members").await.len(), 5);
    assert_has(&cards[1], json!({"user_id": lost[1]["user_id"], "name": "李明"}));
    assert!(
        cards[0]["nickname"] != cards[1]["nickname"] && text(&cards[0]["nickname"]).contains('的')
    );
    let ann = &class.cards[0];
    assert!(text(&ann["nickname"]).to_lowercase().contains(&text(&ann["avatar"])));
    let nobody = server.anonymous();
    nobody.sign_in_with_card(&lost[0]["sign_in_code"]).await.refused(401, "bad_credentials");
    let code = text(&cards[0]["sign_in_code"]);
    nobody.sign_in_with_card(&json!(code[1..])).await.invalid("code");
    let typed = format!(" {}－{} ", &code[..5].to_lowercase(), &code[5..]);
    let session = nobody.sign_in_with_card(&json!(typed)).await.ok();
    let child =
        json!({"id": cards[0]["user_id"], "child_mode": true, "pupil": true, "guest": false});
    assert_has(&session["user"], child);

    let pupil = nobody.with_session(&session);
    let classmates = pupil.get(&class.path("/members")).await;
    assert_eq!(list(&classmates.ok()["items"]).len(), 4);
    assert!(!classmates.body.contains("李明") && !classmates.body.contains("Ann Lee"));
    assert_eq!(pupil.get(&class.path("")).await.ok()["code"], Value::Null);
    let own = pupil.get("/me/data").await;
    assert!(own.ok()["clubs"][0]["name"] == "李明" && !own.body.contains("Ann Lee"));
    assert!(!exported(&server).await.contains(&code) && !server.log().contains("李明"));
}

#[tokio::test]
async fn a_list_takes_200_and_a_club_500_and_a_refused_list_makes_nobody() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", "Bo").await;
    let add = async |count| {
        insist(async || class.post("/members", json!({"names": "Bo\n".repeat(count)})).await).await
    };
    assert_eq!(add(201).await.invalid("names")["reason"], "too_many");
    class.post("/members", json!({"names": "Ann\nB\0o"})).await.invalid("names");
    // Lists that come at once are nearly sure to draw some of the same nicknames.
    let counts = [200, 200, 99];
    let made = join_all(counts.map(add)).await;
    assert_eq!(Vec::from_iter(made.iter().map(|it| list(&it.created()["items"]).len())), counts);
    assert_eq!(add(1).await.invalid("names")["reason"], "club_full");
    assert_eq!(server.database.count("users").await, 501);
}

#[tokio::test]
async fn a_class_signs_in_from_one_address_and_a_guesser_is_locked_out() {
    let server = Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await;
    let class = Class::of(&server, "Teacher", &"Bo\n".repeat(40)).await;
    let nobody = server.anonymous();
    let mistype_and_retry = async |card: &Value| {
        nobody.sign_in_with_card(&json!("AAAAAAAAAA")).await.refused(401, "bad_credentials");
        nobody.sign_in_with_card(&card["sign_in_code"]).await.ok();
    };
    join_all(class.cards.iter().map(mistype_and_retry)).await;

    let guess = async |_| nobody.sign_in_with_card(&json!("BBBBBBBBBB")).await.status;
    let answered = join_all((0..60).map(guess)).await.into_iter().filter(|&it| it == 401).count();
    assert!((20..40).contains(&answered), "{answered}");
    // Or the refusals would show which guess was right. The lock may have lapsed just now.
    let is_locked_out = async || {
        guess(0).await;
        let answer = nobody.sign_in_with_card(&class.cards[0]["sign_in_code"]).await;
        (answer.status == 429).then_some(())
    };
    eventually("a right code is refused too", is_locked_out).await;
}

#[tokio::test]
async fn a_pupil_cannot_get_out_of_the_clubs_care_but_may_play_classmates() {
    let server = Server::in_process().await;
    let (class, other) =
        (Class::of(&server, "Teacher", "Ann\nBo").await, Class::of(&server, "Other", "Cy").await);
    let (ann, bo) = (&class.pupils[0], &class.pupils[1]);
    let form = json!({"nickname": "Ann Lee", "pin": PIN, "password": "", "new_password": PASSWORD,
        "code": other.code().await});
    for path in ["/me/nickname", "/me/password", "/me/child-mode"] {
        ann.put(path, form.clone()).await.forbidden("pupil");
    }
    for path in ["/me/child-mode/end", "/me/delete", "/clubs/join"] {
        ann.post(path, form.clone()).await.forbidden("pupil");
    }
    ann.add_friend_with(&other.teacher, form).await.forbidden("pupil");
    ann.delete(&class.path_of(ann, "")).await.forbidden("pupil");
    ann.post("/queue", json!({"game": GAME})).await.forbidden("child_mode");
    ann.post("/clubs", json!({"name": "Mine"})).await.forbidden("child_mode");
    let by_code = json!({"code": ann.friend_code().await});
    other.teacher.add_friend_with(ann, by_code).await.refused(404, "not_found");

    let challenge = async |whom: &Client| {
        let seats = json!(["me", format!("user:{}", whom.id)]);
        ann.post("/matches", json!({"game": "gomoku", "seats": seats})).await
    };
    challenge(&other.pupils[0]).await.forbidden("not_friend");
    challenge(ann).await.forbidden("not_friend");
    let id = challenge(bo).await.created()["id"].take();
    assert_eq!(bo.post("/matches/join", json!({"match": id})).await.ok()["status"], "playing");
    assert_eq!(class.items("/matches").await[0]["id"], id);
    bo.block(ann).await.done();
    challenge(bo).await.forbidden("not_friend");
}

#[tokio::test]
async fn a_card_is_replaced_and_an_account_is_handed_to_a_parent_or_deleted() {
    let server = Server::start().await;
    let class = Class::of(&server, "Teacher", "Ann Lee\nBo Chen\nCy Park").await;
    let (nobody, [ann, bo, cy]) = (server.anonymous(), [0, 1, 2].map(|it| &class.pupils[it]));
    let old_card = async |pupil: usize| {
        let answer = nobody.sign_in_with_card(&class.cards[pupil]["sign_in_code"]).await;
        answer.refused(401, "bad_credentials");
    };

    let mut socket = ann.socket().await;
    let new = class.post("/cards", json!({"user_ids": [ann.id]})).await.ok();
    assert_eq!(socket.close_code().await, 4403);
    old_card(0).await;
    assert_eq!(
        nobody.sign_in_with_card(&new["items"][0]["sign_in_code"]).await.ok()["user"]["id"],
        ann.id
    );
    class.teacher.put(&class.path_of(ann, "/name"), json!({"name": " Anne  Lee"})).await.done();

    let link = async || class.teacher.post(&class.path_of(bo, "/hand-over"), json!({})).await;
    let take_over = async |token: &Value, password: &str| {
        nobody
            .post("/auth/hand-over", json!({"token": token, "password": password, "pin": PIN}))
            .await
    };
    let (replaced, token) = (link().await.ok()["token"].take(), link().await.ok()["token"].take());
    take_over(&replaced, PASSWORD).await.invalid("token");
    take_over(&token, "short").await.invalid("password");
    bo.get("/me").await.ok();
    take_over(&token, PASSWORD).await.ok();
    take_over(&token, "someone else's").await.invalid("token");
    let session = take_over(&token, PASSWORD).await.ok();
    assert!(session["user"]["child_mode"] == true && session["user"].get("pupil").is_none());
    bo.get("/me").await.refused(401, "unauthorized");
    old_card(1).await;
    link().await.forbidden("not_pupil");
    let at_home = server.sign_in(&text(&class.cards[1]["nickname"])).await;
    at_home.post("/me/child-mode/end", json!({"pin": PIN})).await.done();

    let game = class.seat([cy, &at_home]).await;
    game.open().await;
    class.teacher.post(&class.path_of(cy, "/delete"), json!({})).await.done();
    old_card(2).await;
    assert_eq!(at_home.record_of("gomoku").await["win"], 1);
    let members = class.items("/members").await;
    let names: Vec<_> = members[1..].iter().map(|it| [&it["name"], &it["role"]]).collect();
    assert_eq!(json!(names), json!([["Anne Lee", "pupil"], ["Bo Chen", "member"]]));
    let everything = exported(&server).await;
    assert!(!everything.contains("Cy Park") && !everything.contains(&cy.id));
    let logged =
        "create_club add_pupils replace_card rename_pupil hand_over hand_over seat delete_pupil";
    assert_eq!(class.logged_actions().await.join(" "), logged);
}
