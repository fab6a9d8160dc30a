//! Resetting a password by mail.

use reqwest::Method;
use tokio::net::TcpListener;

use crate::support::*;

const SITE: &str = "https://games.example.com";

async fn site_with_mail(smtp_url: &str) -> (Server, Client) {
    let settings =
        [("SMTP_URL", smtp_url), ("AMBUSH_PUBLIC_URL", SITE), ("AMBUSH_RATE_LIMIT", "on")];
    let server = Server::with(&settings).await;
    let fox = server.register("小狐狸").await;
    fox.set_email("Fox@example.com").await.ok();
    (server, fox)
}

async fn forgot(server: &Server, email: &str, language: &str) -> Answer {
    let request =
        server.anonymous().request(Method::POST, "/auth/forgot").json(&json!({"email": email}));
    Answer::to(request.header("accept-language", language).header("host", "evil.example")).await
}

async fn reset(server: &Server, token: &str, password: &str) -> Answer {
    server.anonymous().post("/auth/reset", json!({"token": token, "password": password})).await
}

fn token_in(text: &str) -> String {
    let link = format!("{SITE}/reset#");
    text.lines().find_map(|line| line.strip_prefix(&link)).unwrap().to_owned()
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_mailed_link_sets_a_password_once_and_ends_every_session() {
    let mail_server = MailServer::start().await;
    let (mut server, fox) = site_with_mail(&mail_server.url).await;
    assert_eq!(server.anonymous().get("/site").await.ok()["password_reset"], true);
    forgot(&server, "nobody@example.com", "en").await.done();
    forgot(&server, " ＦＯＸ＠example.com ", "en-GB").await.done();
    let english = mail_server.receive().await;
    assert_eq!([english.from, english.to], ["no-reply@games.example.com", "Fox@example.com"]);
    assert!(english.subject.contains("password") && english.text.starts_with("Hello 小狐狸,"));
    forgot(&server, "fox@example.com", "zh-CN").await.done();
    let chinese = mail_server.receive().await;
    assert!(chinese.subject.contains("密码") && chinese.text.starts_with("小狐狸，你好"));

    let (first, second) = (token_in(&english.text), token_in(&chinese.text));
    server.crash_and_restart().await;
    let mut socket = fox.socket().await;
    reset(&server, &first, "short").await.invalid("password");
    let (one, other) = tokio::join!(
        reset(&server, &first, "ferns and foxes"),
        reset(&server, &first, "ferns and foxes")
    );
    let (won, lost) = if one.status == 200 { (one, other) } else { (other, one) };
    assert_eq!(lost.invalid("token")["reason"], "expired");
    assert_eq!(fox.with_session(&won.ok()).items("/me/sessions").await.len(), 1);
    assert_eq!(socket.close_code().await, 4403);
    reset(&server, &second, "another password").await.invalid("token");
    server.anonymous().login("fox@example.com", "ferns and foxes").await.ok();
    assert!(mail_server.unread().is_empty() && !server.log().contains(&first));
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_link_dies_after_an_hour_or_with_the_email_or_password_that_it_was_for() {
    let mail_server = MailServer::start().await;
    let (server, fox) = site_with_mail(&mail_server.url).await;
    let link_for = async |email: &str| {
        forgot(&server, email, "en").await.done();
        token_in(&mail_server.receive().await.text)
    };
    let old = link_for("fox@example.com").await;
    server.database.execute("UPDATE password_resets SET created_at = created_at - 3600000").await;
    reset(&server, &old, "ferns and foxes").await.invalid("token");

    let to_old_email = link_for("fox@example.com").await;
    fox.set_email("ｄｅｎ＠example.com").await.ok();
    reset(&server, &to_old_email, "ferns and foxes").await.invalid("token");

    let for_old_password = link_for("den@example.com").await;
    fox.put("/me/password", json!({"password": PASSWORD, "new_password": "oaks and owls"}))
        .await
        .done();
    reset(&server, &for_old_password, "ferns and foxes").await.invalid("token");
}

#[tokio::test]
async fn no_answer_shows_whether_an_email_is_known() {
    // It never greets, so an answer that waited for the mail would not come.
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (server, _) = site_with_mail(&format!("smtp://{}", silent.local_addr().unwrap())).await;
    let mut seen = Vec::new();
    for email in ["fox@example.com", "owl@example.com"] {
        let mut statuses = Vec::new();
        for _ in 0..4 {
            statuses.push(forgot(&server, email, "en").await.status);
        }
        assert_eq!(statuses, [204, 204, 204, 429]);
        seen.push(
            server.anonymous().login(email, "a wrong guess").await.refused(401, "bad_credentials"),
        );
    }
    assert_eq!(seen[0], seen[1]);

    drop(silent);
    server.logged("cannot send a mail; check SMTP_URL and AMBUSH_MAIL_FROM").await;
}

#[tokio::test]
async fn without_a_mail_server_the_site_says_that_it_cannot() {
    let server = Server::start().await;
    assert_eq!(server.anonymous().get("/site").await.ok()["password_reset"], false);
    forgot(&server, "fox@example.com", "en").await.refused(404, "not_found");
    let line =
        complaint(&[("SMTP_URL", "imap://me:hunter2@127.0.0.1"), ("AMBUSH_PUBLIC_URL", SITE)])
            .await;
    assert!(line.contains("use smtps://") && !line.contains("hunter2"), "{line}");
}
