//! Many people against the server's bots at once, over real sockets on loopback.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use game_core::{Effort, GameId, Level, Setup};
use serde_json::{Value, json};

use crate::Result;
use crate::client::{self, Guest, MatchStatus, http_client};
use crate::game_flags::game_named;
use crate::score::percentile;
use crate::server::{self, ServerProcess};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Options {
    /// The binary to start, with its default settings on a new SQLite file
    #[arg(long, default_value = "target/release/ambush")]
    server: PathBuf,
    #[arg(long, default_value = "forest-ambush")]
    game: String,
    #[arg(long, default_value = "hard")]
    level: String,
    /// Matches at once. Each person answers at once, and starts a new match when one ends
    #[arg(long, default_value_t = 200)]
    matches: usize,
    #[arg(long, default_value_t = 60)]
    seconds: u64,
}

/// Both are timed from the sending of a person's move.
#[derive(Default)]
struct Latencies {
    for_ack: Vec<Duration>,
    for_bot: Vec<Duration>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let game = game_named(&options.game)?;
    let folder = tempfile::tempdir()?;
    let database = format!("sqlite://{}", folder.path().join("ambush.db").display());
    let server =
        ServerProcess::start(server::command(&options.server, &database), "warn,ambush=debug")
            .await?;
    let http = http_client(LONGEST_WAIT)?;
    let mut players = Vec::new();
    for _ in 0..options.matches {
        let guest = Guest::sign_up(&http, &server.address).await?;
        players.push(SimulatedPlayer { guest, waits: Latencies::default() });
    }

    let end = Instant::now() + Duration::from_secs(options.seconds);
    let playing = players.iter_mut().map(async |player| -> Result<()> {
        while Instant::now() < end {
            player.play_match(game, &options.level, end).await?;
        }
        Ok(())
    });
    try_join_all(playing).await?;
    report(&players, &server.log()?)
}

fn report(players: &[SimulatedPlayer], log: &str) -> Result<String> {
    let lines: Vec<Value> = log.lines().filter_map(|line| line.parse().ok()).collect();
    let mut nodes: Vec<u64> = lines.iter().filter_map(|line| line["nodes"].as_u64()).collect();
    let stand_ins = log.matches("a bot failed").count();
    let mut acks: Vec<Duration> = players.iter().flat_map(|it| it.waits.for_ack.clone()).collect();
    let mut bots: Vec<Duration> = players.iter().flat_map(|it| it.waits.for_bot.clone()).collect();
    if bots.is_empty() {
        return Err("no bot replied; run for longer".into());
    }
    let spread = |waits: &mut [Duration]| {
        let [median, p99, slowest] = [50, 99, 100].map(|share| percentile(waits, share));
        format!(
            "{}: median {median:.0?}, 99th percentile {p99:.0?}, slowest {slowest:.2?}",
            waits.len()
        )
    };
    Ok(format!(
        "acknowledgements, {}\nbots' replies, {}\nmedian nodes {}, stand-in moves {stand_ins}",
        spread(&mut acks),
        spread(&mut bots),
        percentile(&mut nodes, 50),
    ))
}

struct SimulatedPlayer {
    guest: Guest,
    waits: Latencies,
}

impl SimulatedPlayer {
    /// Plays seat 0 as the `easy` bot would, until the match or the run ends.
    async fn play_match(&mut self, game: GameId, level: &str, end: Instant) -> Result<()> {
        let mut seats = vec![format!("bot:{level}"); game.info().seats];
        seats[0] = "me".to_owned();
        let created = self.guest.post("/matches", &json!({"game": game, "seats": seats})).await?;
        let id = &created["id"];
        let setup = Setup::new(game, &created["options"])?;
        self.guest.send(&json!({"type": "watch", "match": id})).await?;

        let mut sent: Option<(u64, Instant)> = None;
        loop {
            let frame = self.receive().await?;
            let state = &frame["match"];
            let (Some(seq), true) = (state["seq"].as_u64(), state["id"] == *id) else {
                self.waits
                    .for_ack
                    .extend(sent.filter(|_| frame["type"] == "ack").map(|(_, at)| at.elapsed()));
                continue;
            };
            if let Some((_, at)) = sent.take_if(|(answered, _)| seq > *answered + 1) {
                self.waits.for_bot.push(at.elapsed());
            }
            let is_finished = MatchStatus::of(state) == MatchStatus::Finished;
            if is_finished || sent.is_none() && Instant::now() >= end {
                return self.guest.send(&json!({"type": "unwatch", "match": id})).await;
            }
            if state["turn"] == 0 && sent.is_none() {
                let choice = setup
                    .sight(0, &state["view"])?
                    .choose(Level::Easy, &Effort::new(fastrand::u64(..)));
                let action = choice.ok_or("no legal action")?.action;
                sent = Some((seq, Instant::now()));
                let act = json!({"type": "act", "match": id, "seq": seq, "action": action});
                self.guest.send(&act).await?;
            }
        }
    }

    async fn receive(&mut self) -> Result<Value> {
        let next = client::receive(&mut self.guest.socket);
        let frame: Value =
            serde_json::from_slice(&tokio::time::timeout(LONGEST_WAIT, next).await??)?;
        if frame["type"] == "error" { Err(frame.to_string().into()) } else { Ok(frame) }
    }
}
