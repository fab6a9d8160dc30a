//! Confirming an email, and what a confirmed one can reset.

use crate::support::*;

const EMAIL: &str = "parent@example.com";

async fn site_with(mail_server: &MailServer) -> Server {
    let site = "https://games.example.com";
    Server::with(&[("SMTP_URL", &mail_server.url), ("AMBUSH_PUBLIC_URL", site)]).await
}

async fn confirm(server: &Server, token: &str) -> Answer {
    server.anonymous().post("/auth/confirm-email", json!({"token": token})).await
}

async fn status(user: &Client) -> String {
    text(&user.get("/me").await.ok()["email_status"])
}

#[tokio::test]
async fn a_mistyped_email_is_refused() {
    let server = Server::in_process().await;
    let fox = server.register("Fox").await;
    for email in ["alice@gmail,com", "alice@gmail"] {
        assert_eq!(fox.set_email(email).await.invalid("email")["reason"], "bad_format");
    }
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn an_email_that_is_to_be_confirmed_resets_no_password_until_it_is() {
    let mail_server = MailServer::start().await;
    let server = site_with(&mail_server).await;
    let nobody = server.anonymous();
    let form =
        json!({"nickname": "Fox", "password": PASSWORD, "email": EMAIL, "confirm_email": true});
    let fox = nobody.with_session(&nobody.post("/auth/register", form).await.created());
    let token = mail_server.receive().await.token_for("confirm-email");
    assert_eq!(status(&fox).await, "pending");
    nobody.post("/auth/forgot", json!({"email": EMAIL})).await.done();
    let misused = json!({"token": token, "password": "a newer password"});
    nobody.post("/auth/reset", misused).await.invalid("token");
    fox.post("/me/email/confirmation", json!({})).await.done();
    let second = mail_server.receive().await.token_for("confirm-email");
    assert_eq!(server.database.count("password_resets WHERE purpose = 'password'").await, 0);

    confirm(&server, &token).await.done();
    confirm(&server, &token).await.done();
    assert_eq!(status(&fox).await, "confirmed");
    nobody.post("/auth/forgot", json!({"email": EMAIL})).await.done();
    assert!(mail_server.receive().await.text.contains("/reset#"));

    fox.set_email("other@example.com").await.ok();
    confirm(&server, &second).await.invalid("token");
    assert_eq!(status(&fox).await, "unchecked");
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn only_a_confirmed_email_resets_a_parents_pin() {
    let mail_server = MailServer::start().await;
    let server = site_with(&mail_server).await;
    let child = server.register("Cub").await;
    child.set_email(EMAIL).await.ok();
    child.begin_child_mode().await;
    let forgot = async || child.post("/me/child-mode/forgot", json!({})).await;
    forgot().await.forbidden("no_confirmed_email");
    child.post("/me/email/confirmation", json!({})).await.done();
    confirm(&server, &mail_server.receive().await.token_for("confirm-email")).await.done();

    forgot().await.done();
    let token = mail_server.receive().await.token_for("reset-pin");
    let reset = async |pin| {
        server.anonymous().post("/auth/reset-pin", json!({"token": token, "pin": pin})).await
    };
    reset("12").await.invalid("pin");
    reset("1357").await.done();
    reset("2468").await.invalid("token");
    child.post("/me/child-mode/end", json!({"pin": PIN})).await.invalid("pin");
    child.post("/me/child-mode/end", json!({"pin": "1357"})).await.done();
}
