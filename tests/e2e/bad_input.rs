//! Bad requests get their documented errors and change nothing.

use reqwest::Method;

use crate::support::*;

async fn post_raw(
    client: &Client,
    path: &str,
    media_type: &str,
    body: impl Into<Vec<u8>>,
) -> Answer {
    let request = client.request(Method::POST, path).header("content-type", media_type);
    Answer::to(request.body(body.into())).await
}

#[tokio::test]
async fn every_route_with_a_body_refuses_one_that_it_cannot_read() {
    let server = Server::in_process().await;
    let (admin, pair) = (
        server.administrator().await,
        Pair::of([server.register("Fox").await, server.guest().await], 0).await,
    );
    let before = pair.state().await;
    let api = admin.page("/openapi.json").await.ok();
    let mut routes = Vec::new();
    for (path, operations) in api["paths"].as_object().unwrap() {
        let with_body =
            ["post", "put"].into_iter().filter(|&it| operations[it].get("requestBody").is_some());
        routes.extend(
            with_body.map(|method| (method.to_uppercase(), path.replace("{id}", &pair.id))),
        );
    }
    assert!(routes.len() >= 20);

    let json = "application/json";
    let deep = "[".repeat(50_000);
    for (method, path) in &routes {
        let user = if path.contains("/admin/") { &admin } else { &pair.players[0] };
        let send = |media_type: &str, body: &[u8]| {
            let request = user.at_root(method.parse().unwrap(), path);
            Answer::to(request.header("content-type", media_type).body(body.to_vec()))
        };
        let unreadable: [&[u8]; 6] =
            [b"", b"{", b"[]", b"{} {}", b"{\"a\": \"\xff\"}", deep.as_bytes()];
        // A friend request needs no body, and every field of the site's settings may be left out.
        let is_friend_request = path.contains("/me/friends/");
        for body in unreadable.into_iter().filter(|body| !(is_friend_request && body.is_empty())) {
            send(json, body).await.refused(400, "malformed");
        }
        let needs_no_field = is_friend_request || path.ends_with("/admin/site");
        let incomplete = if needs_no_field { r#"{"name": 7, "pin": 7}"# } else { "{}" };
        send(json, incomplete.as_bytes()).await.refused(422, "invalid");
        send("text/plain", b"{}").await.refused(415, "unsupported_media_type");
        let limit = if path.ends_with("/offline") { 1024 * 1024 } else { 64 * 1024 };
        send(json, &vec![b' '; limit + 1]).await.refused(413, "too_large");
    }
    assert_eq!(pair.state().await, before);
    assert_eq!(server.database.count("matches").await, 1);
}

#[tokio::test]
async fn json_as_editors_save_it_is_read() {
    let server = Server::in_process().await;
    let body = "\u{feff}{\r\n \"game\": \" Forest-Ambush\",\r\n \"seats\": [\"ME\", \"Ｂｏｔ：Easy\"],\r\n \
                \"options\": {\"Rules\": \"Dusk \"}, \"turn_seconds\": null, \"new_field\": 1}\r\n";
    let guest = server.guest().await;
    let created =
        post_raw(&guest, "/matches", "Application/JSON; charset=UTF-8", body).await.created();
    assert_has(&created, json!({"game": GAME, "options": {"rules": "dusk"}, "status": "playing"}));
}

#[tokio::test]
async fn a_match_that_cannot_be_names_the_field_at_fault() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let faults = [
        ("game", json!(["chess", "", 7, null])),
        (
            "seats",
            json!([[], ["me"], ["me", "open", "open"], ["open", "open"], ["me", "you"], "me"]),
        ),
        ("seats", json!([["me", "bot:expert"], ["me", "hard"], ["me", "bot:"], ["me", 1]])),
        ("options", json!([{"rules": "dawn"}, {"rules": 1}, {"seed": 1}, [], "dusk"])),
        ("turn_seconds", json!([1, 86_401, -1, 2.5, "30", 1e30])),
        ("public", json!(["yes"])),
    ];
    for (field, values) in faults {
        for value in values.as_array().unwrap() {
            let mut form = json!({"game": GAME, "seats": ["me", "open"]});
            form[field] = value.clone();
            guest.post("/matches", form).await.invalid(field);
        }
    }
    guest.post("/matches", json!({"game": GAME})).await.invalid("seats");
    assert_eq!(server.database.count("matches").await, 0);

    let id = guest.against_bot().await;
    for seq in [json!(-1), json!("0"), json!(null), json!(u64::MAX)] {
        guest.act(&id, &seq, "flip:a1").await.invalid("seq");
    }
    guest.act(&id, &json!(u32::MAX), "flip:a1").await.refused(409, "stale");
}

#[tokio::test]
async fn unknown_ids_routes_and_methods_are_problems_too() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    for id in ["22222222222222222222", "1", "%00", "狐", "'%20OR%201=1", &"x".repeat(2000)] {
        for path in
            [format!("/matches/{id}"), format!("/matches/{id}/replay"), format!("/invites/{id}")]
        {
            guest.get(&path).await.refused(404, "not_found");
        }
        guest.act(id, &json!(0), "flip:a1").await.refused(404, "not_found");
        guest.command(id, "resign").await.refused(404, "not_found");
        guest.join(&json!(id)).await.refused(404, "not_found");
        guest.post("/matches/join", json!({"match": id})).await.refused(404, "not_found");
    }
    guest.get("/matches/%ff").await.refused(400, "malformed");
    guest.get("/ws").await.refused(400, "malformed");
    for path in
        ["/api/v1/nothing", "/api/v2/me", "/assets/gone.js", "/docs/gone.js", "/..%2fCargo.toml"]
    {
        guest.page(path).await.refused(404, "not_found");
    }
    // Only the server writes a record.
    for method in [Method::POST, Method::PUT, Method::PATCH, Method::DELETE] {
        let answer = Answer::to(guest.request(method, "/me/records")).await;
        answer.refused(405, "method_not_allowed");
        assert_eq!(answer.header("allow"), "GET,HEAD");
    }
}

#[tokio::test]
async fn a_huge_or_empty_limit_is_taken_as_the_description_says() {
    let server = Server::in_process().await;
    let nobody = server.anonymous();
    let api = nobody.page("/openapi.json").await.ok();
    let parameters = api["paths"]["/api/v1/games"]["get"]["parameters"].as_array().unwrap();
    let limit = parameters.iter().find(|parameter| parameter["name"] == "limit").unwrap();
    assert_has(&limit["schema"], json!({"type": "integer", "minimum": 1}));
    assert_eq!(limit["schema"].get("format"), None);
    assert_eq!(limit["required"], false);
    for limit in ["2147483648", ""] {
        let games = nobody.items(&format!("/games?limit={limit}")).await;
        assert_eq!(games.len(), game_core::GameId::ALL.len());
    }
    nobody.get("/games?limit=0").await.invalid("limit");
}

#[tokio::test]
async fn json_may_nest_up_to_its_limit() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    for (depth, status) in [(127, 201), (128, 400)] {
        let (open, close) = ("[".repeat(depth - 1), "]".repeat(depth - 1));
        let body = format!(r#"{{"game": "gomoku", "seats": ["me", "me"], "x": {open}{close}}}"#);
        assert_eq!(post_raw(&guest, "/matches", "application/json", body).await.status, status);
    }
}
