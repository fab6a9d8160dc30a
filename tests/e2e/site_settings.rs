//! The operator's own settings.

use crate::support::*;

async fn change(admin: &Client, form: Value) -> Value {
    admin.put("/admin/site", form).await.ok()
}

#[tokio::test]
async fn settings_are_stored_as_plain_text_audited_and_exported() {
    let mut server = Server::start().await;
    let (admin, nobody) = (server.administrator().await, server.anonymous());
    let usual = json!({"name": "", "banner": "", "registration": "open", "guests": true});
    assert_has(&nobody.get("/site").await.ok(), usual);
    let form = json!({
        "name": " 森林\r\n棋社 ", "legal_line": "<b>ICP</b>", "privacy_notice": "\u{feff}One\r\n\r\nTwo",
        "invitation_code": "acorn 2026",
    });
    change(&admin, form.clone()).await;
    change(&admin, form).await;
    change(&admin, json!({"banner": "Back at six"})).await;

    server.crash_and_restart().await;
    let expected = json!({
        "name": "森林 棋社", "legal_line": "<b>ICP</b>", "privacy_notice": "One\n\nTwo",
        "banner": "Back at six",
    });
    let site = nobody.get("/site").await.ok();
    assert_has(&site, expected);
    assert!(!site.to_string().contains("acorn"));
    let log = admin.items("/admin/audit").await;
    assert_has(&log[0], json!({"action": "change_site", "detail": "banner"}));
    assert_eq!(text(&log[1]["detail"]).split(", ").count(), 4);
    assert_eq!(log[2]["action"], "create_admin");
    assert_eq!(nobody.register_as("森林棋社").await.invalid("nickname")["reason"], "reserved");

    let export = run_to_end(server.command().args(["export", "-"]), b"").await.stdout;
    let database = TestDatabase::create().await;
    let mut import = command();
    import.env("DATABASE_URL", database.url()).args(["import", "-"]);
    assert!(run_to_end(&mut import, &export).await.status.success());
    assert_eq!(Server::on(database, &[]).await.anonymous().get("/site").await.ok(), site);
}

#[tokio::test]
async fn a_bad_setting_is_refused_by_name_and_changes_nothing() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let too_many: Vec<String> = (0..501).map(|number| format!("word {number}")).collect();
    let bad = [
        ("name", json!("名".repeat(41))),
        ("banner", json!("a\0b")),
        ("privacy_notice", json!("x".repeat(10_001))),
        ("registration", json!("ajar")),
        ("invitation_code", json!("a b c")),
        ("games", json!([])),
        ("games", json!(["chess"])),
        ("blocked_words", json!(too_many)),
    ];
    for (field, value) in bad {
        admin.put("/admin/site", json!({"legal_line": "new", field: value})).await.invalid(field);
    }
    admin.put("/admin/site", json!({"registration": "code"})).await.invalid("invitation_code");
    assert_eq!(admin.get("/admin/site").await.ok()["legal_line"], "");
}

#[tokio::test]
async fn registration_and_guests_are_as_the_operator_says() {
    let server = Server::start().await;
    let (admin, nobody) = (server.administrator().await, server.anonymous());
    let guest = server.guest().await;
    let form = json!({"registration": "Code", "invitation_code": "Acorn 2026", "guests": false});
    change(&admin, form).await;
    nobody.post("/auth/guest", json!({})).await.forbidden("guests_off");
    guest.against_bot().await;
    let register = async |who: &Client, code: Value| {
        let form = json!({"nickname": "Fox", "password": PASSWORD, "invitation_code": code});
        who.post("/auth/register", form).await
    };
    for (who, code) in [(&nobody, Value::Null), (&nobody, json!("acorn")), (&guest, json!(""))] {
        assert_eq!(register(who, code).await.invalid("invitation_code")["reason"], "wrong_code");
    }
    register(&nobody, json!(" ＡＣＯＲＮ2026")).await.created();

    change(&admin, json!({"registration": "closed"})).await;
    register(&guest, json!("acorn 2026")).await.forbidden("registration_closed");
    server.sign_in("Fox").await;
}

#[tokio::test]
async fn a_game_that_is_not_offered_begins_nowhere_and_its_matches_go_on() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let live = Pair::without_clock(&server).await;
    let [host, other] = &live.players;
    let table = host.create(json!({"seats": ["me", "open"], "public": true})).await;
    host.queue(GAME).await;

    assert_eq!(change(&admin, json!({"games": ["Gomoku"]})).await["games"], json!(["gomoku"]));
    assert_eq!(ids_of(&other.items("/games").await.into()), ["gomoku"]);
    assert!(other.items("/lobby").await.is_empty());
    assert_eq!(host.ticket().await["status"], "idle");
    live.open_and_resign(0).await.ok();
    let refused = [
        other.post("/matches", json!({"game": GAME, "seats": ["me", "bot:easy"]})).await,
        other.post("/queue", json!({"game": GAME})).await,
        other.join(&table["code"]).await,
        other.command(&live.id, "rematch").await,
    ];
    refused.iter().for_each(|answer| answer.forbidden("game_not_offered"));
    other.replay(&live.id).await;
}
