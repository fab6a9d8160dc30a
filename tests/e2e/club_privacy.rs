//! A leader tries every route that the API's description lists, knowing ids that are not theirs.

use reqwest::Method;

use crate::support::*;

/// Every route, filled in with each of `ids` and `users`. Those that would take the leader's own
/// account or club away come last, and reading comes first.
async fn walk(
    leader: &Client,
    ids: &[&str],
    users: &[&str],
    body: &Value,
) -> Vec<(String, Answer)> {
    let api = leader.page("/openapi.json").await.ok();
    let mut requests = Vec::new();
    for method in [Method::GET, Method::PUT, Method::POST, Method::DELETE] {
        let routes = api["paths"].as_object().unwrap().iter();
        for (template, _) in
            routes.filter(|(_, it)| it.get(method.as_str().to_lowercase()).is_some())
        {
            let template = template.replace("{game}", "gomoku").replace("{code}", "X");
            let tables: &[&str] = match template.ends_with("/export") {
                true => &["members", "games", "progress", "log"],
                false => &[""],
            };
            for (id, user) in ids.iter().flat_map(|id| users.iter().map(move |user| (id, user))) {
                let path = template.replace("{id}", id).replace("{user}", user);
                for table in tables {
                    let request =
                        (method.clone(), format!("{path}?table={table}&club={id}&seat=0"));
                    if !requests.contains(&request) {
                        requests.push(request);
                    }
                }
            }
        }
    }
    requests.sort_by_key(|(_, path)| path.contains("/close"));
    let mut answers = Vec::new();
    for (method, path) in requests {
        let answer = Answer::to(leader.at_root(method.clone(), &path).json(body)).await;
        assert!(
            answer.status < 500 && !answer.body.contains("session_ended"),
            "{path}: {}",
            answer.body
        );
        answers.push((format!("{method} {path}"), answer));
    }
    answers
}

/// It has every field by which some route could name them.
fn body_naming(club: &str, users: &[&str], match_id: &str) -> Value {
    json!({
        "club": club, "user_ids": users, "matches": [match_id], "name": "Changed", "names": "New",
        "role": "leader", "delete_pupils": true, "game": "gomoku", "format": "swiss", "rounds": 1,
        "seats": ["me", format!("user:{}", users[0])], "seq": 0, "action": "h8", "command": "resign",
    })
}

#[track_caller]
fn assert_shown(answers: &[(String, Answer)], secrets: &[&str], is_shown: bool) {
    for secret in secrets {
        let found = answers.iter().find(|(_, answer)| answer.body.contains(secret));
        assert_eq!(
            found.is_some(),
            is_shown,
            "{secret}: {:?}",
            found.map(|it| (&it.0, &it.1.body))
        );
    }
}

#[tokio::test]
async fn one_clubs_leader_reaches_nothing_of_anothers() {
    let server = Server::in_process().await;
    let theirs = Class::of(&server, "Teacher", "Ann Lee\nBo Chen").await;
    let (own, pupils) = (Class::of(&server, "Rival", "Cy").await, &theirs.pupils);
    let played = theirs.seat([&pupils[0], &pupils[1]]).await;
    played.open_and_resign(0).await.ok();
    let live = theirs.seat([&pupils[0], &pupils[1]]).await;
    let form = json!({"club": theirs.id, "rounds": 1, "name": "Acorn Trophy"});
    let cup = Tournament::new(&theirs.teacher, pupils, form).await;
    let own_cup = Tournament::new(&own.teacher, &[], json!({"club": own.id, "rounds": 1})).await;
    let state = async || {
        let lists = (theirs.items("/members").await, theirs.items("/log").await);
        (lists, cup.look().await, live.state().await["version"].take(), theirs.code().await)
    };
    let before = state().await;

    let code = text(&before.3);
    let secrets = ["Ann Lee", "Acorn Trophy", &code, "Class of Teacher", &played.id, &live.id];
    let ids = [&*theirs.id, &cup.id, &own.id, &own_cup.id, &pupils[0].id];
    let users = [&*pupils[0].id];
    let body = body_naming(&theirs.id, &users, &live.id);
    let answers = walk(&own.teacher, &ids, &users, &body).await;
    assert_shown(&answers, &secrets, false);
    for (asked, answer) in &answers {
        let path = asked.split('?').next().unwrap();
        let names_theirs = [&theirs.id, &cup.id, &pupils[0].id].iter().any(|id| path.contains(*id));
        if names_theirs && (path.contains("/clubs/") || path.contains("/tournaments/")) {
            answer.refused(404, "not_found");
        }
    }
    let review = format!("/matches/{}/review?seat=0", played.id);
    own.teacher.post(&review, json!({})).await.refused(403, "forbidden");
    assert_eq!(state().await, before);
    pupils[0].get("/me").await.ok();

    assert_shown(&walk(&theirs.teacher, &ids[..2], &users, &body).await, &secrets, true);
}

#[tokio::test]
async fn a_leader_reaches_nothing_of_a_members_life_outside_the_club() {
    let server = Server::in_process().await;
    let class = Class::of(&server, "Teacher", "Ann").await;
    let (member, granny) = (server.register("Fox").await, server.register("Granny Owl").await);
    member.set_email("fox@example.com").await.ok();
    member.befriend(&granny).await;
    let star = json!({"game": "gomoku", "kind": "puzzle", "id": "at-home", "stars": 3});
    member.post("/me/progress", json!({"items": [star]})).await.ok();
    let other_club = granny.post("/clubs", json!({"name": "Knitting"})).await.created();
    member.post("/clubs/join", json!({"code": other_club["code"]})).await.ok();
    Tournament::new(
        &granny,
        std::slice::from_ref(&member),
        json!({"rounds": 1, "name": "Sofa Cup"}),
    )
    .await;
    class.admit(&member).await;
    let mut private = Vec::new();
    for player in [&member, &class.pupils[0]] {
        let over = Pair::at_gomoku([player, &granny], "freestyle").await;
        over.open_and_resign(0).await.ok();
        private.extend([over.id, Pair::at_gomoku([player, &granny], "freestyle").await.id]);
    }
    let in_club = class.seat([&member, &class.pupils[0]]).await;
    in_club.open_and_resign(1).await.ok();
    let _online = member.socket().await;
    assert_has(&class.items("/members").await[2], json!({"online": true, "playing": false}));
    let totals = json!({"wins": 1, "losses": 0, "puzzles": null});
    assert_has(&class.items("/report").await[2], totals);
    for id in [&private[0], &private[2]] {
        let review = format!("/matches/{id}/review?seat=0");
        class.teacher.post(&review, json!({})).await.refused(403, "forbidden");
    }
    class.post("/matches/end", json!({"matches": private})).await.done();
    assert_eq!(granny.items("/me/matches?status=playing").await.len(), 2);
    for rest in ["/delete", "/hand-over"] {
        class.teacher.post(&class.path_of(&member, rest), json!({})).await.forbidden("not_pupil");
    }
    class.post("/cards", json!({"user_ids": [member.id]})).await.forbidden("not_pupil");

    let before = member.get("/me").await.ok();
    let users = [&*member.id, &class.pupils[0].id];
    let body = body_naming(&class.id, &users[..1], &private[1]);
    let answers = walk(&class.teacher, &[&class.id, &member.id], &users, &body).await;
    assert_shown(&answers, &[&in_club.id, "Fox"], true);
    let outside = ["Granny Owl", &granny.id, "fox@example.com", "at-home", "Knitting", "Sofa Cup"];
    assert_shown(&answers, &outside, false);
    assert_shown(&answers, &Vec::from_iter(private.iter().map(String::as_str)), false);
    assert_eq!(member.get("/me").await.ok(), before);
    assert_eq!(member.look(&private[1]).await["status"], "playing");
}
