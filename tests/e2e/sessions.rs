//! Tokens: rotation, expiry, forgery and logout.

use jsonwebtoken::{EncodingKey, Header};
use reqwest::Method;

use crate::support::*;

async fn refresh(client: &Client) -> Answer {
    client.post("/auth/refresh", json!({"refresh_token": client.refresh_token})).await
}

async fn logout(client: &Client) -> Answer {
    client.post("/auth/logout", json!({"refresh_token": client.refresh_token})).await
}

#[tokio::test]
async fn a_refresh_token_works_until_its_successor_is_used_and_then_revokes_the_session() {
    let server = Server::start().await;
    let first = server.register("Fox").await;
    let other_device = first.with_session(&first.login("Fox", PASSWORD).await.ok());

    let lost_on_the_way = refresh(&first).await.ok();
    let second = first.with_session(&refresh(&first).await.ok());
    assert_ne!(lost_on_the_way["refresh_token"], second.refresh_token);
    assert_ne!(first.refresh_token, second.refresh_token);
    let third = second.with_session(&refresh(&second).await.ok());
    let mut socket = third.socket().await;

    refresh(&first).await.refused(401, "unauthorized");
    assert_eq!(socket.close_code().await, 4403);
    third.get("/me").await.refused(401, "unauthorized");
    refresh(&third).await.refused(401, "unauthorized");
    refresh(&other_device).await.ok();
}

#[tokio::test]
async fn a_logout_ends_one_session_and_outlives_a_restart() {
    let mut server = Server::start().await;
    let phone = server.register("Fox").await;
    let laptop = phone.with_session(&phone.login("Fox", PASSWORD).await.ok());
    let (mut phone_socket, mut laptop_socket) = (phone.socket().await, laptop.socket().await);

    assert_eq!(logout(&phone).await.status, 204);
    assert_eq!(logout(&phone).await.status, 204);
    assert_eq!(phone_socket.close_code().await, 4403);
    assert_eq!(laptop_socket.ask(json!({"type": "ping"})).await["type"], "pong");

    server.crash_and_restart().await;
    phone.get("/me").await.refused(401, "unauthorized");
    refresh(&phone).await.refused(401, "unauthorized");
    let hello = json!({"type": "hello", "token": phone.token});
    assert_eq!(phone.connect().await.ask(hello).await["code"], "unauthorized");
    laptop.get("/me").await.ok();
}

#[tokio::test]
async fn a_session_lasts_a_year_from_its_last_use() {
    let server = Server::start().await;
    let guest = server.guest().await;
    server.database.wait_for_trusted_time().await;
    let age = async |days: i64| {
        let ms = days * 86_400_000;
        let older = format!("UPDATE sessions SET last_used_at = last_used_at - {ms}");
        server.database.execute(&older).await;
    };
    for _ in 0..2 {
        age(364).await;
        refresh(&guest).await.ok();
    }
    age(366).await;
    refresh(&guest).await.refused(401, "unauthorized");
}

#[tokio::test]
async fn an_access_token_expires_and_a_socket_lives_on_only_if_it_renews() {
    let server = Server::with(&[("AMBUSH_ACCESS_TOKEN_SECONDS", "3")]).await;
    let guest = server.guest().await;
    let (mut lapsing, mut renewing) = (guest.socket().await, guest.socket().await);
    sleep_ms(1500).await;
    let renewed = guest.with_session(&refresh(&guest).await.ok());
    renewing.ask(json!({"type": "hello", "token": renewed.token})).await;

    assert_eq!(lapsing.close_code().await, 4401);
    assert_eq!(renewing.ask(json!({"type": "ping"})).await["type"], "pong");
    guest.get("/me").await.refused(401, "unauthorized");
    // Where a token is optional, an expired one is still not taken for none.
    guest.get("/lobby").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_forged_token_is_refused_and_never_taken_for_nobody() {
    let key = "a key that only this test's server knows";
    let server = Server::with(&[("AMBUSH_JWT_SECRET", key)]).await;
    let (fox, wolf) = (server.guest().await, server.guest().await);
    let id = fox.against_bot().await;
    let token = fox.token.clone().unwrap();
    let claims: Value = jsonwebtoken::dangerous::insecure_decode_claims(&token).unwrap();
    let sign = |claims: &Value, key: &str| {
        let key = EncodingKey::from_secret(key.as_bytes()).unwrap();
        jsonwebtoken::encode(&Header::default(), claims, &key).unwrap()
    };
    fox.with_token(&sign(&claims, key)).get("/me").await.ok();

    let mut as_wolf = claims.clone();
    as_wolf["sub"] = wolf.id.into();
    let payload = token.split('.').nth(1).unwrap();
    let unsigned = format!("eyJhbGciOiJub25lIiwidHlwIjoiSldUIn0.{payload}.");
    let wrong_key = sign(&claims, "another key, which is also long enough");
    for forged in [wrong_key, unsigned, sign(&as_wolf, key), fox.refresh_token.clone(), "x".into()]
    {
        let forger = fox.with_token(&forged);
        forger.get("/me").await.refused(401, "unauthorized");
        forger.get(&format!("/matches/{id}")).await.refused(401, "unauthorized");
        let form = json!({"nickname": "Forger", "password": PASSWORD});
        forger.post("/auth/register", form).await.refused(401, "unauthorized");
    }
    let basic = server.anonymous().request(Method::GET, "/lobby").basic_auth("a", Some("b"));
    Answer::to(basic).await.refused(401, "unauthorized");
    server.anonymous().get("/me").await.refused(401, "unauthorized");

    let mut garbled = fox.clone();
    garbled.refresh_token.push('0');
    refresh(&garbled).await.refused(401, "unauthorized");
    logout(&garbled).await.refused(401, "unauthorized");
    refresh(&fox).await.ok();
}

#[tokio::test]
async fn two_holders_of_one_token_who_take_turns_are_noticed() {
    let server = Server::in_process().await;
    let stolen = server.register("Fox").await;
    let owner = stolen.with_session(&refresh(&stolen).await.ok());
    let thief = stolen.with_session(&refresh(&stolen).await.ok());
    let owner = owner.with_session(&refresh(&owner).await.ok());
    assert_eq!(refresh(&thief).await.refused(401, "unauthorized")["reason"], "session_ended");
    refresh(&owner).await.refused(401, "unauthorized");
}
