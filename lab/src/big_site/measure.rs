//! Times the dashboard, user search, leaderboards and profiles of a generated site.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::Result;
use crate::client::{api_url, http_client, made_up_nickname};
use crate::score::percentile;
use crate::server::{self, ServerProcess};

const LONGEST_WAIT: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Options {
    /// A database into which a generated site was imported. It gains an administrator
    database_url: String,
    #[arg(long, default_value = "target/release/ambush")]
    server: PathBuf,
    /// How often each page is asked for. The first time counts too
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    times: u32,
}

struct Api {
    http: reqwest::Client,
    root: String,
    token: String,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let login = create_administrator(options).await?;
    let server = ServerProcess::start(
        server::command(&options.server, &options.database_url),
        "warn,ambush=info",
    )
    .await?;
    let started = Instant::now();
    while !server.log()?.contains("the statistics are digested") {
        if started.elapsed() > LONGEST_WAIT {
            return Err(format!("the statistics were not digested: {}", server.log()?).into());
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    let mut report = vec![format!("digested in {:.1?}", started.elapsed())];

    let api = Api::sign_in(&server.address, &login).await?;
    for (name, paths) in pages(&api).await? {
        let mut times = Vec::new();
        for _ in 0..options.times {
            let asked = Instant::now();
            for path in &paths {
                api.fetch(path).await?;
            }
            times.push(asked.elapsed());
        }
        let [median, slowest] = [50, 100].map(|share| percentile(&mut times, share));
        report.push(format!("{name}: median {median:.1?}, slowest {slowest:.1?}"));
    }
    let stats = api.get("/admin/stats").await?;
    report
        .push(format!("{} users, {} finished matches", stats["users"], stats["matches_finished"]));
    Ok(report.join("\n"))
}

/// Each page with the requests that it takes. Finding them asks nothing of the dashboard.
async fn pages(api: &Api) -> Result<Vec<(&'static str, Vec<String>)>> {
    let mut last_page = "/leaderboards/forest-ambush?limit=50".to_owned();
    let mut board = api.get("/leaderboards/forest-ambush?limit=200").await?;
    let mut players = Vec::new();
    loop {
        players.extend(board["items"].as_array().cloned().unwrap_or_default());
        let Some(cursor) = board["next"].as_str() else { break };
        last_page = format!("/leaderboards/forest-ambush?limit=50&cursor={cursor}");
        board = api.get(&format!("/leaderboards/forest-ambush?limit=200&cursor={cursor}")).await?;
    }
    players.sort_by_key(|player| player["matches"].as_u64());
    let profile = |player: Option<&Value>| -> Result<Vec<String>> {
        let id = player.and_then(|it| it["user_id"].as_str()).ok_or("nobody has a rating")?;
        Ok(["", "/matches", "/ratings?game=forest-ambush"]
            .map(|part| format!("/users/{id}{part}"))
            .into())
    };
    let one = |path: &str| vec![path.to_owned()];
    Ok(vec![
        ("dashboard, all time", one("/admin/stats")),
        ("dashboard, all time in Kathmandu", one("/admin/stats?time_zone=Asia/Kathmandu")),
        (
            "dashboard, one game in New York",
            one("/admin/stats?game=gomoku&time_zone=America/New_York"),
        ),
        ("user search, a common word", one("/admin/users?q=otter")),
        ("user search, nobody found", one("/admin/users?q=walrus")),
        ("leaderboard, first page", one("/leaderboards/forest-ambush")),
        ("leaderboard, near the end", one(&last_page)),
        ("profile, the median player", profile(players.get(players.len() / 2))?),
        ("profile, the busiest player", profile(players.last())?),
    ])
}

async fn create_administrator(options: &Options) -> Result<Value> {
    let (nickname, password) = (made_up_nickname(), format!("{:032x}", fastrand::u128(..)));
    let mut command = server::command(&options.server, &options.database_url);
    command.args(["admin", "create", &nickname]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut process =
        command.spawn().map_err(|error| format!("{}: {error}", options.server.display()))?;
    process.stdin.take().ok_or("no input")?.write_all(password.as_bytes()).await?;
    if !process.wait().await?.success() {
        return Err("cannot create an administrator".into());
    }
    Ok(json!({"login": nickname, "password": password}))
}

impl Api {
    async fn sign_in(address: &str, login: &Value) -> Result<Self> {
        let http = http_client(LONGEST_WAIT)?;
        let root = api_url(address, "");
        let session: Value =
            http.post(format!("{root}/auth/login")).json(login).send().await?.json().await?;
        let token = session["access_token"].as_str().ok_or("cannot sign in")?.to_owned();
        Ok(Self { http, root, token })
    }

    async fn fetch(&self, path: &str) -> Result<String> {
        let request = self.http.get(format!("{}{path}", self.root)).bearer_auth(&self.token);
        Ok(request.send().await?.error_for_status()?.text().await?)
    }

    async fn get(&self, path: &str) -> Result<Value> {
        Ok(self.fetch(path).await?.parse()?)
    }
}
