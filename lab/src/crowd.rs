//! Many people against the server's bots at once, over real sockets on loopback.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use game_core::{Effort, GameId, Level, Setup};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::Result;
use crate::score::percentile;
use crate::server::{self, Server};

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
struct Waits {
    for_ack: Vec<Duration>,
    for_bot: Vec<Duration>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let game = GameId::from_name(&options.game).ok_or("there is no such game")?;
    let folder = tempfile::tempdir()?;
    let database = format!("sqlite://{}", folder.path().join("ambush.db").display());
    let server =
        Server::start(server::command(&options.server, &database), "warn,ambush::bots=debug")
            .await?;
    let http = reqwest::Client::builder().no_proxy().timeout(LONGEST_WAIT).build()?;
    let mut people = Vec::new();
    for _ in 0..options.matches {
        people.push(Person::arrive(&http, &server.address).await?);
    }

    let end = Instant::now() + Duration::from_secs(options.seconds);
    let playing = people.iter_mut().map(async |person| -> Result<()> {
        while Instant::now() < end {
            person.play_match(game, &options.level, end).await?;
        }
        Ok(())
    });
    try_join_all(playing).await?;
    report(&people, &server.log()?)
}

fn report(people: &[Person], log: &str) -> Result<String> {
    let lines: Vec<Value> = log.lines().filter_map(|line| line.parse().ok()).collect();
    let mut nodes: Vec<u64> = lines.iter().filter_map(|line| line["nodes"].as_u64()).collect();
    let stand_ins = log.matches("a bot failed").count();
    let mut acks: Vec<Duration> = people.iter().flat_map(|it| it.waits.for_ack.clone()).collect();
    let mut bots: Vec<Duration> = people.iter().flat_map(|it| it.waits.for_bot.clone()).collect();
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

struct Person {
    http: reqwest::Client,
    api: String,
    token: String,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    waits: Waits,
}

impl Person {
    async fn arrive(http: &reqwest::Client, address: &str) -> Result<Self> {
        let api = format!("http://{address}/api/v1");
        let session: Value = http.post(format!("{api}/auth/guest")).send().await?.json().await?;
        let token = session["access_token"].as_str().ok_or("no token")?.to_owned();
        let url = format!("ws://{address}/api/v1/ws");
        let (socket, _) = tokio_tungstenite::connect_async_with_config(url, None, true).await?;
        let mut person = Self { http: http.clone(), api, token, socket, waits: Waits::default() };
        person.send(json!({"type": "hello", "token": person.token})).await?;
        Ok(person)
    }

    /// Plays seat 0 as the `easy` bot would, until the match or the run ends.
    async fn play_match(&mut self, game: GameId, level: &str, end: Instant) -> Result<()> {
        let mut seats = vec![format!("bot:{level}"); game.info().seats];
        seats[0] = "me".to_owned();
        let create = self.http.post(format!("{}/matches", self.api)).bearer_auth(&self.token);
        let created: Value =
            create.json(&json!({"game": game, "seats": seats})).send().await?.json().await?;
        let id = created.get("id").ok_or_else(|| created.to_string())?;
        let setup = Setup::new(game, &created["options"])?;
        self.send(json!({"type": "watch", "match": id})).await?;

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
            if state["status"] == "finished" || sent.is_none() && Instant::now() >= end {
                return self.send(json!({"type": "unwatch", "match": id})).await;
            }
            if state["turn"] == 0 && sent.is_none() {
                let choice = setup
                    .sight(0, &state["view"])?
                    .choose(Level::Easy, &Effort::new(fastrand::u64(..)));
                let action = choice.ok_or("no legal action")?.action;
                sent = Some((seq, Instant::now()));
                self.send(json!({"type": "act", "match": id, "seq": seq, "action": action}))
                    .await?;
            }
        }
    }

    async fn send(&mut self, frame: Value) -> Result<()> {
        Ok(self.socket.send(frame.to_string().into()).await?)
    }

    async fn receive(&mut self) -> Result<Value> {
        let message = tokio::time::timeout(LONGEST_WAIT, self.socket.next()).await?;
        let frame: Value = message.ok_or("the server hung up")??.to_text()?.parse()?;
        if frame["type"] == "error" { Err(frame.to_string().into()) } else { Ok(frame) }
    }
}
