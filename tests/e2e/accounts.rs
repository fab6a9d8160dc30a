//! Registering, signing in and guests.

use futures_util::future::join_all;
use reqwest::Method;

use crate::support::*;

async fn register(client: &Client, nickname: &str, email: Option<&str>) -> Answer {
    let form = json!({"nickname": nickname, "password": PASSWORD, "email": email});
    client.post("/auth/register", form).await
}

#[tokio::test]
async fn a_user_signs_in_by_nickname_or_email_however_they_type_it() {
    let server = Server::start().await;
    let nobody = server.anonymous();
    let session = register(&nobody, " Fox狐狸🦊 ", Some("Fox@Example.com")).await.created();
    assert_eq!(session["expires_in"], 900);
    assert_has(
        &session["user"],
        json!({"nickname": "Fox狐狸🦊", "role": "player", "guest": false}),
    );
    assert_eq!(nobody.with_session(&session).get("/me").await.ok(), session["user"]);

    for login in ["fox狐狸🦊", "　ＦＯＸ狐狸🦊\r\n", "FOX@example.COM ", "ｆｏｘ＠example.com"]
    {
        assert_eq!(nobody.login(login, PASSWORD).await.ok()["user"], session["user"], "{login}");
    }
    let wrong = nobody.login("Fox狐狸🦊", "not the password").await.refused(401, "bad_credentials");
    let unknown = nobody.login("Nobody", PASSWORD).await.refused(401, "bad_credentials");
    assert_eq!(wrong, unknown);
    nobody.login("Fox狐狸🦊", &format!("{PASSWORD} ")).await.refused(401, "bad_credentials");
}

#[tokio::test]
async fn a_nickname_or_email_belongs_to_one_user() {
    let server = Server::start().await;
    let nobody = server.anonymous();
    register(&nobody, "José", Some("a@example.com")).await.created();
    register(&nobody, "ＪＯＳÉ ", None).await.refused(409, "nickname_taken");
    register(&nobody, "Other", Some("A@EXAMPLE.com")).await.refused(409, "email_taken");
    // Accents count, the refused "Other" is still free, and a blank email is no email.
    register(&nobody, "Jose", Some("")).await.created();
    register(&nobody, "Other", Some(" ")).await.created();
    // Different emoji are equal under some of MySQL's collations.
    register(&nobody, "🦊🦊", None).await.created();
    register(&nobody, "🐺🐺", None).await.created();

    let rivals = join_all((0..4).map(|_| register(&nobody, "Wanted", None))).await;
    let mut statuses: Vec<u16> = rivals.iter().map(|answer| answer.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 409, 409, 409]);
}

#[tokio::test]
async fn a_bad_registration_names_the_field_and_the_reason() {
    let server = Server::start().await;
    let nobody = server.anonymous();
    let faults = [
        ("nickname", "x".to_owned(), "too_short"),
        ("nickname", "狐".repeat(31), "too_long"),
        ("nickname", "a@b".to_owned(), "bad_character"),
        ("nickname", "a\u{0}b".to_owned(), "bad_character"),
        ("password", "7 chars".to_owned(), "too_short"),
        ("password", "密".repeat(129), "too_long"),
        ("email", "no at sign".to_owned(), "bad_format"),
        ("email", "a".repeat(250) + "@b.cd", "too_long"),
    ];
    for (field, value, reason) in faults {
        let mut form = json!({"nickname": "Fine", "password": PASSWORD});
        form[field] = value.into();
        assert_eq!(nobody.post("/auth/register", form).await.invalid(field)["reason"], reason);
    }
    assert_eq!(server.database.count("users").await, 0);

    // The longest of everything fits. Folded, each of these letters becomes 18.
    let (nickname, password) = ("ﷺ".repeat(30), "密".repeat(128));
    let form = json!({"nickname": nickname, "password": password, "role": "admin"});
    assert_eq!(nobody.post("/auth/register", form).await.created()["user"]["role"], "player");
    assert_eq!(nobody.login(&nickname, &password).await.ok()["user"]["nickname"], nickname);
}

#[tokio::test]
async fn neither_passwords_nor_tokens_are_stored_or_logged() {
    let server = Server::with(&[("AMBUSH_LOG", "debug")]).await;
    let user = server.register("Fox").await;
    user.socket().await;
    assert!(
        server.database.texts("SELECT password_hash FROM users").await[0].starts_with("$argon2id$")
    );
    let stored = server.database.texts("SELECT HEX(token_hash) FROM refresh_tokens").await;
    assert_eq!(stored.len(), 1);
    assert!(!stored[0].eq_ignore_ascii_case(&user.refresh_token));
    for secret in [PASSWORD, &user.refresh_token, user.token.as_ref().unwrap()] {
        assert!(!server.log().contains(secret));
    }
}

#[tokio::test]
async fn a_guest_who_registers_keeps_the_record_and_the_seat() {
    let server = Server::start().await;
    let pair = Pair::without_clock(&server).await;
    let [guest, rival] = &pair.players;
    let before = guest.get("/me").await.ok();
    assert_eq!(before["guest"], true);
    guest.login(&text(&before["nickname"]), "").await.refused(401, "bad_credentials");
    guest.command(&guest.against_bot().await, "resign").await.ok();
    let (mut rival_socket, _) = rival.watch(&pair.id).await;

    server.register("Taken").await;
    register(guest, "taken", None).await.refused(409, "nickname_taken");
    assert_eq!(guest.get("/me").await.ok(), before);

    let session = register(guest, "小狐狸", None).await.created();
    assert_has(&session["user"], json!({"id": guest.id, "nickname": "小狐狸", "guest": false}));
    let elsewhere = guest.with_session(&server.anonymous().login("小狐狸", PASSWORD).await.ok());
    assert_eq!(elsewhere.tally().await, [0, 1, 0]);
    assert_eq!(elsewhere.look(&pair.id).await["you"], 0);
    rival_socket.state_where(|state| state["seats"][0]["nickname"] == "小狐狸").await;

    // A registered user's token takes no part in a registration.
    assert_ne!(register(&elsewhere, "Sibling", None).await.created()["user"]["id"], guest.id);
    assert_eq!(guest.get("/me").await.ok()["nickname"], "小狐狸");
}

#[tokio::test]
async fn a_guests_nickname_is_in_their_language() {
    let server = Server::start().await;
    for (language, is_english) in [("zh-CN,zh;q=0.9,en;q=0.8", false), ("en-GB", true)] {
        let request = server.anonymous().request(Method::POST, "/auth/guest");
        let session = Answer::to(request.header("accept-language", language)).await.created();
        assert_eq!(text(&session["user"]["nickname"]).is_ascii(), is_english);
    }
}

#[tokio::test]
async fn guessing_a_password_is_slowed_down_unless_limits_are_off() {
    let mut server = Server::with(&[("AMBUSH_RATE_LIMIT", "on")]).await;
    server.register("Fox").await;
    server.register("Wolf").await;
    let nobody = server.anonymous();
    let guess = async || join_all((0..12).map(|_| nobody.login("fox", "a wrong guess"))).await;

    let answers = guess().await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 401).count(), 10);
    let limited = answers.iter().find(|answer| answer.status != 401).unwrap();
    limited.refused(429, "rate_limited");
    assert!(limited.header("retry-after").parse::<u32>().unwrap() > 0);
    nobody.login("Wolf", PASSWORD).await.ok();

    server.set("AMBUSH_RATE_LIMIT", "off");
    server.crash_and_restart().await;
    assert!(guess().await.iter().all(|answer| answer.status == 401));
}

#[tokio::test]
async fn feedback_is_stored_as_text() {
    let server = Server::start().await;
    let guest = server.guest().await;
    let message = "好玩'); DROP TABLE feedback; --\r\nsecond line 🦊";
    assert_eq!(guest.post("/feedback", json!({"message": message})).await.status, 204);
    let longest = json!({"message": "🦊".repeat(2000), "contact": "🦊".repeat(200)});
    assert_eq!(server.anonymous().post("/feedback", longest).await.status, 204);
    guest.post("/feedback", json!({"message": " \n"})).await.invalid("message");

    let stored = server.database.texts("SELECT message FROM feedback ORDER BY id").await;
    assert_eq!(stored, [message.replace('\r', ""), "🦊".repeat(2000)]);
    assert_eq!(server.database.count("feedback WHERE user_id IS NULL").await, 1);
}
