//! A refresh token that a browser keeps in a cookie.

use reqwest::Method;

use crate::support::*;

/// As our client sends it. `cookie` is the browser's `name=value`, or empty.
async fn post(client: &Client, path: &str, cookie: &str, body: Value) -> Answer {
    let request = client.request(Method::POST, path).header("ambush-refresh", "cookie");
    Answer::to(request.header("cookie", format!("other=1; {cookie}")).json(&body)).await
}

fn cookie_in(answer: &Answer) -> &str {
    answer.header("set-cookie").split(';').next().unwrap()
}

#[tokio::test]
async fn the_cookie_alone_brings_a_guest_back_and_no_script_sees_it() {
    let server = Server::in_process().await;
    let nobody = server.anonymous();
    post(&nobody, "/auth/refresh", "", json!({})).await.done();
    let first = post(&nobody, "/auth/guest", "", json!({})).await;
    let (session, cookie) = (first.created(), cookie_in(&first));
    assert_eq!(session["refresh_token"], "");
    let attributes = "HttpOnly; SameSite=Strict; Path=/api/v1/auth; Max-Age=31536000";
    assert_eq!(first.header("set-cookie"), format!("{cookie}; {attributes}"));

    // The home screen's app and the browser each have a copy.
    for _ in 0..3 {
        let again = post(&nobody, "/auth/refresh", cookie, json!({})).await;
        assert_eq!((&again.ok()["user"], cookie_in(&again)), (&session["user"], cookie));
    }
    let form = json!({"nickname": "Fox", "password": PASSWORD});
    let registered = post(&nobody.with_session(&session), "/auth/register", cookie, form).await;
    assert_eq!((registered.status, cookie_in(&registered)), (201, cookie));

    let signed_out = post(&nobody, "/auth/logout", cookie, json!({})).await;
    let dead = post(&nobody, "/auth/refresh", cookie, json!({})).await;
    assert_eq!([signed_out.status, dead.status], [204, 401]);
    for answer in [signed_out, dead] {
        assert!(answer.header("set-cookie").ends_with("Max-Age=0"));
    }
}

#[tokio::test]
async fn a_stored_token_moves_into_the_cookie_which_only_those_who_ask_get_or_use() {
    let server = Server::in_process().await;
    let (guest, nobody) = (server.guest().await, server.anonymous());
    let moved = nobody
        .request(Method::POST, "/auth/refresh")
        .header("ambush-refresh", "cookie")
        .header("origin", "https://games.example.com")
        .json(&json!({"refresh_token": guest.refresh_token}));
    let moved = Answer::to(moved).await;
    assert!(moved.header("set-cookie").contains("; Secure"));
    let cookie = cookie_in(&moved);
    assert_eq!(
        post(&nobody, "/auth/refresh", cookie, json!({})).await.ok()["user"]["id"],
        guest.id
    );

    let unasked = nobody.request(Method::POST, "/auth/logout").header("cookie", cookie);
    Answer::to(unasked.json(&json!({}))).await.invalid("refresh_token");
    assert_eq!(nobody.post("/auth/guest", json!({})).await.header("set-cookie"), "");
}
