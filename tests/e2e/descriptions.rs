//! Whether the API's descriptions are true of what the server sends.

use fastrand::Rng;
use game_core::{GameId, Seed, Viewer};

use crate::support::*;

/// The OpenAPI document, with no room for a value or a field that it does not list.
struct StrictSchemas {
    compiler: boon::Compiler,
    compiled: boon::Schemas,
}

impl StrictSchemas {
    fn of(mut document: Value) -> Self {
        for (name, schema) in document["components"]["schemas"].as_object_mut().unwrap() {
            let is_of_a_game =
                GameId::ALL.iter().any(|game| name.starts_with(&format!("{game:?}")));
            if let Some(forms) = schema.get_mut("anyOf").and_then(Value::as_array_mut) {
                forms.pop();
                forms.extend((name == "Effects").then(|| json!({"const": {}})));
            } else if is_of_a_game {
                schema["additionalProperties"] = json!(false);
            }
        }
        let mut compiler = boon::Compiler::new();
        compiler.add_resource("urn:ambush", document).unwrap();
        Self { compiler, compiled: boon::Schemas::new() }
    }

    fn check(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let place = format!("urn:ambush#/components/schemas/{name}");
        let schema = self.compiler.compile(&place, &mut self.compiled).unwrap();
        self.compiled.validate(value, schema).map_err(|error| format!("{value}: {error:#}"))
    }
}

async fn document(server: &Server) -> Value {
    server.anonymous().page("/openapi.json").await.ok()
}

#[tokio::test]
async fn every_view_and_effect_of_random_play_is_as_described() {
    let mut schemas = StrictSchemas::of(document(&Server::in_process().await).await);
    let mut rng = Rng::with_seed(1);
    for &game in GameId::ALL {
        let view_name = format!("{game:?}View");
        for _ in 0..12 {
            let seed = Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)));
            let mut table = random_setup(game, &mut rng).deal(&seed, &[]).unwrap();
            while let Some(seat) = table.turn() {
                let played = table.play(&rng.choice(table.sight(seat).legal()).unwrap()).unwrap();
                schemas.check("Effects", &json!(played.effects)).unwrap();
                let viewers = [Viewer::Seat(seat), Viewer::Spectator, Viewer::Revealed];
                let view = table.view(rng.choice(viewers).unwrap());
                schemas.check(&view_name, &json!(view)).unwrap();
            }
        }
    }
    let gomoku = json!({"moves": [], "forbidden": [], "line": null, "black": 0});
    schemas.check("View", &gomoku).unwrap();
    schemas.check("View", &json!({"moves": []})).unwrap_err();
    schemas.check("Effects", &json!({"redeal": true, "more": 1})).unwrap_err();
}

#[tokio::test]
async fn answers_use_only_the_values_that_are_listed() {
    let server = Server::in_process().await;
    let mut schemas = StrictSchemas::of(document(&server).await);
    let admin = server.administrator().await;
    let id = admin.against_bot().await;
    admin.put("/me/avatar", json!({"avatar": "fox"})).await.ok();
    schemas.check("Match", &admin.get(&format!("/matches/{id}")).await.ok()).unwrap();
    schemas.check("Match", &admin.command(&id, "resign").await.ok()).unwrap();
    schemas.check("Replay", &admin.replay(&id).await).unwrap();
    let answers = [
        ("/me", "User"),
        ("/me/data", "MyData"),
        ("/me/matches", "Page_MatchSummary"),
        ("/site", "Site"),
        ("/games", "Page_Game"),
        ("/queue", "QueueStatus"),
        ("/admin/stats", "Stats"),
        ("/admin/audit", "Page_AuditEntry"),
        ("/matches/nothing", "Problem"),
    ];
    for (path, name) in answers {
        schemas.check(name, &admin.get(path).await.body.parse().unwrap()).unwrap();
    }
    for game in GameId::ALL {
        let puzzles = admin.get(&format!("/puzzles/{game}?limit=200")).await.ok();
        schemas.check("Page_Puzzle", &puzzles).unwrap();
    }
    schemas.check("Problem", &json!({"code": "unheard_of", "detail": ""})).unwrap_err();
}

#[tokio::test]
async fn every_list_of_values_leaves_room_for_more() {
    let document = document(&Server::in_process().await).await;
    let schemas = &document["components"]["schemas"];
    let statuses = json!(["waiting", "playing", "paused", "finished"]);
    assert_eq!(schemas["MatchStatus"]["anyOf"][0]["enum"], statuses);
    let open = schemas.as_object().unwrap().values().filter(|schema| {
        schema["anyOf"][0]["enum"].is_array() && schema["anyOf"][1] == json!({"type": "string"})
    });
    assert_eq!(open.count(), document.to_string().matches(r#""enum":"#).count());
}

/// What a program prints, once it has succeeded.
async fn output_of(command: &mut tokio::process::Command) -> String {
    let finished = tokio::time::timeout(PATIENCE * 8, command.kill_on_drop(true).output());
    let output = finished.await.expect("it should have ended").expect("it should be on the PATH");
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{printed}{errors}");
    printed.into_owned()
}

#[tokio::test]
#[ignore = "needs openapi-python-client, and the Python that has it, on the PATH"]
async fn a_generated_client_registers_and_plays_every_game() {
    let server = Server::with(&[("AMBUSH_RATE_LIMIT", "off")]).await;
    let folder = tempfile::TempDir::new().unwrap();
    let (description, settings) = (folder.path().join("api.json"), folder.path().join("set.json"));
    std::fs::write(&description, document(&server).await.to_string()).unwrap();
    // The hooks would only format the code.
    std::fs::write(&settings, r#"{"post_hooks": []}"#).unwrap();
    let mut generate = tokio::process::Command::new("openapi-python-client");
    generate.args(["generate", "--meta", "none", "--fail-on-warning", "--path"]).arg(description);
    output_of(generate.arg("--config").arg(settings).current_dir(folder.path())).await;

    let mut play = tokio::process::Command::new("python3");
    play.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/support/generated_client.py"));
    play.arg(server.url()).env("PYTHONPATH", folder.path()).env("no_proxy", "*");
    let printed = output_of(&mut play).await;
    let played = server.sign_in("Generated Fox").await.items("/me/matches?status=finished").await;
    assert_eq!(played.len(), GameId::ALL.len());
    assert!(played.iter().all(|it| printed.contains(&text(&it["id"]))), "{printed}");
}
