//! What games by the day cost a server while they wait: memory, processor time, and time to start.

use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use super::test_server::{self, TestServer};
use super::{STEP_TIMEOUT, usage};
use crate::Result;
use crate::client::{Guest, http_client, text};
use crate::server::ServerProcess;

const ROWS_IN_A_STATEMENT: u32 = 1_000;
const IN_MEMORY: &str = "ambush_matches_in_memory ";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    server: test_server::Options,
    /// The numbers of waiting games to measure with, rising
    #[arg(long, value_delimiter = ',', default_value = "0,1000,100000")]
    games: Vec<u32>,
    /// How long the idle server is watched each time. It sweeps twice a second
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    if !options.games.is_sorted() {
        return Err("--games must rise".into());
    }
    let site = TestServer::new(&options.server).await?;
    let report = measure_each(&site, options).await;
    site.clear().await?;
    report
}

async fn measure_each(site: &TestServer, options: &Options) -> Result<String> {
    let mut lines = vec![
        "| waiting games | ms to start | in memory | resident MiB | CPU ms a second | MySQL's | ms for a move |"
            .to_owned(),
        "|---|---|---|---|---|---|---|".to_owned(),
    ];
    let (mut stored, mut black) = (0, None);
    for &games in &options.games {
        if games > 0 && black.is_none() {
            (stored, black) = (1, Some(play_first_game(site).await?));
        }
        if games > stored {
            copy_first_game(site, stored + 1, games).await?;
            stored = games;
        }
        lines.push(measure(site, games, black.as_mut(), options.seconds).await?);
    }
    Ok(lines.join("\n"))
}

/// Two moves of a real game, which then leaves memory. Gives the player to act.
async fn play_first_game(site: &TestServer) -> Result<Guest> {
    let mut server = site.start_with(&[("AMBUSH_IDLE_SECONDS", "1")]).await?;
    let http = http_client(STEP_TIMEOUT)?;
    let black = Guest::sign_up(&http, &server.address).await?;
    let white = Guest::sign_up(&http, &server.address).await?;
    let clock = json!({"kind": "days", "days": 3});
    let form = json!({"game": "gomoku", "seats": ["me", "open"], "clock": clock});
    let created = black.post("/matches", &form).await?;
    white.post("/matches/join", &json!({"code": created["code"]})).await?;
    let actions = format!("/matches/{}/actions", text(&created["id"])?);
    black.post(&actions, &json!({"seq": 0, "action": "h8"})).await?;
    white.post(&actions, &json!({"seq": 1, "action": "h9"})).await?;
    sleep(Duration::from_secs(3)).await;
    server.kill().await?;
    Ok(black)
}

/// Copying its rows takes seconds, where playing so many games would take many minutes.
async fn copy_first_game(site: &TestServer, first: u32, last: u32) -> Result<()> {
    let mut statements = vec!["CREATE TABLE copies (id BIGINT, name VARCHAR(32))".to_owned()];
    for start in (first..=last).step_by(ROWS_IN_A_STATEMENT as usize) {
        let ids = start..=last.min(start + ROWS_IN_A_STATEMENT - 1);
        let rows: Vec<String> = ids.map(|id| format!("({id}, '{}')", public_id(id))).collect();
        statements.push(format!("INSERT INTO copies VALUES {}", rows.join(",")));
    }
    let same = "game, rules_version, options, seed, turn_seconds, clock, public, rated, origin, \
                created_by, created_at, status, started_at, match_rules";
    statements.push(format!(
        "INSERT INTO matches (id, public_id, code, wake_at, {same}) \
         SELECT c.id, c.name, c.id, m.wake_at + c.id, {same} FROM copies c, matches m WHERE m.id = 1"
    ));
    for (table, same) in [("match_seats", "seat, user_id"), ("match_logs", "last_number, packed")] {
        statements.push(format!(
            "INSERT INTO {table} (match_id, {same}) \
             SELECT c.id, {same} FROM copies c, {table} t WHERE t.match_id = 1"
        ));
    }
    statements.push("DROP TABLE copies".to_owned());
    site.execute(&statements).await
}

/// In letters that an id may have.
fn public_id(row: u32) -> String {
    format!("{row:020}").replace('0', "a").replace('1', "b")
}

async fn measure(
    site: &TestServer,
    games: u32,
    black: Option<&mut Guest>,
    seconds: u64,
) -> Result<String> {
    let metrics = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
    let began = Instant::now();
    let mut server = site.start_with(&[("AMBUSH_METRICS_LISTEN", &metrics)]).await?;
    let start_ms = began.elapsed().as_millis();
    // The jobs that run once at a start are no part of the waiting.
    sleep(Duration::from_secs(3)).await;

    let used = || -> Result<[Duration; 2]> {
        let mysql = site.mysql_pid().map(usage::cpu_time).transpose()?;
        Ok([usage::cpu_time(server.pid)?, mysql.unwrap_or_default()])
    };
    let before = used()?;
    sleep(Duration::from_secs(seconds)).await;
    let after = used()?;
    let [cpu, mysql] =
        [0, 1].map(|it| (after[it] - before[it]).as_millis() as f64 / seconds as f64);
    let mib = usage::resident_kib(server.pid)? / 1024.0;
    let page = http_client(STEP_TIMEOUT)?.get(format!("http://{metrics}/metrics")).send().await?;
    let page = page.text().await?;
    let in_memory = page.lines().find_map(|line| line.strip_prefix(IN_MEMORY)).unwrap_or("0");

    let move_ms = match black.filter(|_| games > 1) {
        Some(black) => format!("{:.1}", time_a_move(&server, black, games).await?),
        None => "".to_owned(),
    };
    server.kill().await?;
    Ok(format!(
        "| {games} | {start_ms} | {in_memory} | {mib:.1} | {cpu:.1} | {mysql:.1} | {move_ms} |"
    ))
}

/// In the newest game, which must be loaded first. It also shows that the copies are real games.
async fn time_a_move(server: &ServerProcess, black: &mut Guest, row: u32) -> Result<f64> {
    black.reconnect(&server.address).await?;
    let (path, began) = (format!("/matches/{}", public_id(row)), Instant::now());
    black.post(&format!("{path}/actions"), &json!({"seq": 2, "action": "h7"})).await?;
    let took = began.elapsed();
    // Left in memory, it would be woken by the next start.
    black.post(&format!("{path}/commands"), &json!({"command": "resign"})).await?;
    Ok(took.as_secs_f64() * 1000.0)
}
