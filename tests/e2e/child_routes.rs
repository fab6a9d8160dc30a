//! A child tries every route and frame that the API's documents list, knowing a stranger's ids.

use reqwest::Method;

use crate::support::*;

const STRANGER: &str = "Grey Wolf";
const COMMANDS: [&str; 5] = ["rematch", "fill_bots", "offer_draw", "accept", "leave"];

/// What a stranger has out in the open.
struct Stranger {
    user: Client,
    /// One that waits in the lobby, one that is live and one that is over.
    matches: [String; 3],
    lobby_code: String,
}

impl Stranger {
    async fn new(server: &Server) -> Self {
        let (user, other) = (server.register(STRANGER).await, server.register("Owl").await);
        let over = Pair::from_queue("gomoku", [&user, &other]).await;
        over.open_and_resign(0).await.ok();
        user.command(&over.id, "rematch").await.ok();
        let public = json!({"seats": ["me", "open"], "public": true, "turn_seconds": 0});
        let (waiting, live) = (user.create(public.clone()).await, user.create(public).await);
        other.join(&live["code"]).await.ok();
        user.queue(GAME).await;
        let matches = [text(&waiting["id"]), text(&live["id"]), over.id];
        Self { user, matches, lobby_code: text(&waiting["code"]) }
    }

    /// Every way to fill in a route's path.
    fn paths(&self, template: &str) -> Vec<String> {
        let filled = template.replace("{game}", "gomoku").replace("{code}", &self.lobby_code);
        let filled = filled.replace("{user}", &self.user.id);
        let ids = self.matches.iter().chain([&self.user.id]);
        let mut paths: Vec<String> = ids.map(|id| filled.replace("{id}", id)).collect();
        paths.dedup();
        assert!(!paths[0].contains('{'), "teach this test to fill in {template}");
        let query = if template.ends_with("/ratings") { "?game=gomoku" } else { "" };
        paths.into_iter().map(|path| path + query).collect()
    }

    /// Each has every field by which some route or frame could name the stranger.
    fn bodies(&self) -> Vec<Value> {
        let body = |id: &str, command: &str, code: Option<&str>| {
            json!({
                "match": id, "code": code, "user_id": self.user.id, "command": command,
                "game": GAME, "seats": ["me", "open"], "public": true, "phrase": "hello",
                "seq": 0, "action": "flip:a1", "reason": "other", "pin": "0000",
            })
        };
        let by_id = self.matches.iter().flat_map(|id| COMMANDS.map(|it| body(id, it, None)));
        by_id.chain([body("", "leave", Some(&self.lobby_code))]).collect()
    }

    #[track_caller]
    fn assert_not_in(&self, seen: &str, asked: &str) {
        assert!(!seen.contains(STRANGER) && !seen.contains(&self.user.id), "{asked}: {seen}");
    }
}

/// Each request with its answer. Reading comes first, since a block puts a name on one's own list.
async fn walk_routes(user: &Client, stranger: &Stranger) -> Vec<(String, String)> {
    let api = user.page("/openapi.json").await.ok();
    let mut seen = Vec::new();
    for method in [Method::GET, Method::POST, Method::PUT, Method::DELETE] {
        let paths = api["paths"].as_object().unwrap().iter();
        let templates = paths.filter(|(_, it)| it.get(method.as_str().to_lowercase()).is_some());
        for path in templates.flat_map(|(template, _)| stranger.paths(template)) {
            let has_body = method == Method::POST || method == Method::PUT;
            for body in if has_body { stranger.bodies() } else { vec![Value::Null] } {
                let answer = Answer::to(user.at_root(method.clone(), &path).json(&body)).await;
                assert!(answer.status < 500 && answer.status != 401, "{path}: {}", answer.body);
                seen.push((format!("{method} {path}"), answer.body));
            }
        }
    }
    seen
}

async fn walk_frames(user: &Client, stranger: &Stranger) -> String {
    let api = user.page("/asyncapi.json").await.ok();
    let mut socket = user.socket().await;
    for message in api["operations"]["receive"]["messages"].as_array().unwrap() {
        let kind = text(&message["$ref"]).rsplit('/').next().unwrap().to_owned();
        for mut frame in stranger.bodies() {
            frame["type"] = json!(kind);
            frame["token"] = json!(user.token);
            socket.send(frame).await;
        }
        // A match answers in order, so a watch that was granted has had its state by then.
        for id in &stranger.matches {
            socket.send(json!({"type": "act", "match": id, "id": 1, "seq": 0, "action": ""})).await;
            socket.frame_where(|frame| frame["id"] == 1).await;
        }
    }
    socket.received.concat()
}

#[tokio::test]
async fn no_route_or_frame_leads_a_child_to_a_stranger() {
    let server = Server::start().await;
    let stranger = Stranger::new(&server).await;
    // Not even the console's.
    let child = server.administrator().await;
    child.begin_child_mode().await;
    let (mut listener, _) = stranger.user.watch(&stranger.matches[1]).await;
    listener.follow().await;

    stranger.assert_not_in(&walk_frames(&child, &stranger).await, "the socket");
    let answers = walk_routes(&child, &stranger).await;
    assert!(answers.len() > 500);
    for (asked, answer) in &answers {
        stranger.assert_not_in(answer, asked);
    }
    assert!(child.items("/me/matches").await.is_empty());
    assert_eq!(stranger.user.ticket().await["status"], "waiting");
    listener.ask(json!({"type": "ping"})).await;
    let heard = listener.received.concat();
    assert!(!heard.contains(&child.id) && !heard.contains("said"), "{heard}");
}

#[tokio::test]
async fn the_same_walk_does_lead_anyone_else_there() {
    let server = Server::in_process().await;
    let (stranger, adult) = (Stranger::new(&server).await, server.register("Bear").await);
    assert!(walk_frames(&adult, &stranger).await.contains(STRANGER));
    let answers = walk_routes(&adult, &stranger).await;
    for route in ["/lobby", "/leaderboards/", "/users/", "/invites/", "/replay", "/matches/join"] {
        let mut answers = answers.iter().filter(|(asked, _)| asked.contains(route));
        assert!(answers.any(|(_, answer)| answer.contains(STRANGER)), "{route}");
    }
}
