//! An account's forms, sent again because their answers were lost.

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_guest_who_registers_again_gets_the_same_account_and_never_an_empty_one() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    guest.command(&guest.against_bot().await, "resign").await.ok();
    let mut answers = join_all([guest.register_as("Fox"), guest.register_as("Fox")]).await;
    answers.push(guest.register_as(" fox").await);
    assert!(answers.iter().all(|answer| answer.created()["user"]["id"] == guest.id));

    let other_password = json!({"nickname": "Fox", "password": "another password"});
    for answer in
        [guest.register_as("Owl").await, guest.post("/auth/register", other_password).await]
    {
        assert_eq!(answer.refused(409, "stale")["reason"], "already_registered");
    }
    assert_eq!(server.database.count("users").await, 1);
    let fox = guest.with_session(&answers[2].created());
    assert_eq!(fox.tally().await, [0, 1, 0]);
    fox.post("/auth/refresh", json!({"refresh_token": fox.refresh_token})).await.ok();
}

#[tokio::test]
async fn signing_out_after_registering_leaves_no_guest_session_open() {
    let server = Server::in_process().await;
    let guest = server.guest().await;
    let fox = guest.with_session(&guest.register_as("Fox").await.created());
    assert_eq!(fox.items("/me/sessions").await.len(), 1);
    fox.post("/auth/logout", json!({"refresh_token": fox.refresh_token})).await.done();
    assert_eq!(guest.get("/me").await.refused(401, "unauthorized")["reason"], "session_ended");
    let refresh = json!({"refresh_token": guest.refresh_token});
    guest.post("/auth/refresh", refresh).await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_password_change_and_a_deletion_succeed_again() {
    let server = Server::in_process().await;
    let fox = server.register("Fox").await;
    let change = json!({"password": PASSWORD, "new_password": "a newer password"});
    for _ in 0..2 {
        fox.put("/me/password", change.clone()).await.done();
    }
    let another = json!({"password": PASSWORD, "new_password": "a third password"});
    fox.put("/me/password", another).await.invalid("password");
    for _ in 0..2 {
        fox.post("/me/delete", json!({"password": "a newer password"})).await.done();
    }

    // A session that has merely ended must not be told that the account is gone.
    let owl = server.register("Owl").await;
    owl.post("/auth/logout", json!({"refresh_token": owl.refresh_token})).await.done();
    owl.post("/me/delete", json!({"password": PASSWORD})).await.refused(401, "unauthorized");
}
