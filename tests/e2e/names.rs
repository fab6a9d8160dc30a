//! Nicknames and avatars. The rules' own tests, with hundreds of names, are beside the rules.

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_bad_name_is_refused_wherever_a_name_is_chosen() {
    let server = Server::start().await;
    let (admin, fox) = (server.administrator().await, server.register("Fox").await);
    let (nobody, guest) = (server.anonymous(), server.guest().await);
    let refused = [
        ("管理员", "reserved"),
        ("Ｃomputer", "reserved"),
        ("Deleted  player", "reserved"),
        ("傻 逼", "unsuitable"),
        ("f u c k", "unsuitable"),
        ("加我微信13812345678", "unsuitable"),
        ("www.example.com", "unsuitable"),
        ("\u{301}\u{301}", "unsuitable"),
    ];
    for (name, reason) in refused {
        let answers = [
            nobody.register_as(name).await,
            guest.register_as(name).await,
            fox.rename(name).await,
            admin.moderate(&fox, "rename", json!({"nickname": name})).await,
        ];
        for answer in answers {
            assert_eq!(answer.invalid("nickname")["reason"], reason, "{name}");
        }
    }
    admin.rename("管理员").await.ok();
    nobody.register_as("Scunthorpe").await.created();
}

#[tokio::test]
async fn a_name_that_looks_like_a_taken_one_is_taken() {
    let server = Server::in_process().await;
    let (owner, nobody) = (server.register("Gate Keeper").await, server.anonymous());
    for name in ["Gate Kееper", "Gate  Keeper", "GateKeeper", "Ｇate Keeper", "gate keeper"] {
        nobody.register_as(name).await.refused(409, "nickname_taken");
    }
    owner.rename("GateKeeper").await.ok();

    let twins = join_all(["Otter", "Ottеr", "Оtter"].map(|name| nobody.register_as(name))).await;
    let mut statuses: Vec<u16> = twins.iter().map(|answer| answer.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 409, 409]);
}

#[tokio::test]
async fn the_names_of_an_earlier_release_keep_working_and_the_console_lists_them() {
    let mut server = Server::start().await;
    let admin = server.administrator().await;
    let mut users = Vec::new();
    for (number, name) in ["管理员", "Owl", "加我微信13812345678", "keеper"].iter().enumerate()
    {
        let user = server.register(&format!("Player {number}")).await;
        let key = name.to_lowercase();
        let set = format!("nickname = '{name}', nickname_key = '{key}', skeleton = NULL");
        let update = format!("UPDATE users SET {set} WHERE public_id = '{}'", user.id);
        server.database.execute(&update).await;
        users.push(user);
    }
    server.crash_and_restart().await;

    server.sign_in("管理员").await.rename("管理员").await.ok();
    server.sign_in("keеper").await;
    server.anonymous().register_as("Оwl").await.refused(409, "nickname_taken");
    let listed = admin.items("/admin/names").await;
    let faults: Vec<_> = listed.iter().map(|it| [&it["user_id"], &it["fault"]]).collect();
    let expected = [(3, "look_alike"), (2, "unsuitable"), (0, "reserved")];
    assert_eq!(json!(faults), json!(expected.map(|(user, fault)| [&users[user].id, fault])));
    let first = admin.get("/admin/names?limit=2").await.ok();
    let rest = admin.get(&format!("/admin/names?cursor={}", text(&first["next"]))).await.ok();
    assert_eq!(rest, json!({"items": [listed[2]], "next": null}));
    assert_eq!(admin.csv("/admin/names?format=csv").await.len(), 3);
}

#[tokio::test]
async fn the_operator_blocks_more_words_in_new_names() {
    let server = Server::start().await;
    let (admin, older) = (server.administrator().await, server.register("Turnip Head").await);
    let words = json!({"blocked_words": [" Turnip\r", "", "turnip", "大 萝卜", "otter"]});
    let saved = admin.put("/admin/site", words).await.ok();
    assert_eq!(saved["blocked_words"], json!(["Turnip", "大 萝卜", "otter"]));
    for name in ["ＴＵＲＮＩＰ 7", "t u r n i p", "一个大萝卜"] {
        let refusal = server.anonymous().register_as(name).await.invalid("nickname");
        assert_eq!(refusal["reason"], "unsuitable");
    }
    assert_eq!(admin.items("/admin/names").await[0]["user_id"], older.id);
    join_all((0..60).map(|_| server.guest())).await;
    assert_eq!(server.database.count("users WHERE nickname LIKE '%Otter%'").await, 0);
}

#[tokio::test]
async fn an_administrators_rename_sticks_until_it_is_unlocked() {
    let server = Server::start().await;
    let admin = server.administrator().await;
    let (fox, guest) = (server.register("Sly Fox").await, server.guest().await);
    admin.moderate(&fox, "rename", json!({"nickname": "Fox"})).await.done();
    admin.moderate(&guest, "rename", json!({"nickname": "Owl"})).await.done();
    fox.rename("Sly Fox").await.forbidden("name_locked");
    guest.register_as("Sly Fox").await.forbidden("name_locked");
    assert_eq!(guest.register_as("Owl").await.created()["user"]["nickname_locked"], true);

    admin.moderate(&fox, "unlock-name", json!({})).await.done();
    assert_eq!(admin.items("/admin/audit").await[0]["action"], "unlock_name");
    fox.rename("Sly Fox").await.ok();
}

#[tokio::test]
async fn an_avatar_and_a_new_name_reach_every_place_and_device() {
    let server = Server::in_process().await;
    let (fox, owl) = (server.register("Fox").await, server.register("Owl").await);
    let pair = Pair::from_queue("gomoku", [&fox, &owl]).await;
    let (mut watcher, start) = owl.watch(&pair.id).await;
    let own = 1 - seat(&start["you"]);
    let mut other_device = server.sign_in("Fox").await.socket().await;
    other_device.follow().await;

    fox.put("/me/avatar", json!({"avatar": "dragon"})).await.invalid("avatar");
    assert_eq!(fox.put("/me/avatar", json!({"avatar": " Frog"})).await.ok()["avatar"], "frog");
    watcher.state_where(|state| state["seats"][own]["avatar"] == "frog").await;
    fox.rename("Red Fox").await.ok();
    let told = other_device.frame_where(|frame| frame["user"]["nickname"] == "Red Fox").await;
    assert_eq!([&told["type"], &told["user"]["avatar"]], ["user", "frog"]);

    pair.open_and_resign(1 - own).await.ok();
    let shown = [
        owl.get(&format!("/users/{}", fox.id)).await.ok(),
        owl.items("/leaderboards/gomoku").await.remove(0),
        owl.items("/me/matches").await[0]["seats"][own].take(),
        owl.replay(&pair.id).await["seats"][own].take(),
    ];
    for place in shown {
        assert_has(&place, json!({"nickname": "Red Fox", "avatar": "frog"}));
    }
}
