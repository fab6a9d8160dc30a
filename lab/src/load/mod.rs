//! The load driver: real Gomoku matches over real WebSockets, at a fixed offered rate.

mod ambush;
pub mod cluster;
mod colyseus;
pub mod compare;
mod games;
mod hall;
mod redis;
mod report;
pub mod soak;
mod stage;
mod usage;

use std::time::Duration;

use futures_util::StreamExt;
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Bytes;
use tokio_tungstenite::tungstenite::protocol::{Message, WebSocketConfig};

use self::games::Point;
use self::hall::Hall;
use crate::Result;

/// No step waits longer, so every run ends.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Options {
    /// A server of yours that runs with `--rate-limit off`. It gains two guests for each match
    #[arg(long, default_value = "127.0.0.1:8080")]
    address: String,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Moves a second, over all matches
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> Result<String> {
    let mut hall = Hall::<ambush::Pair>::open(&options.address, options.matches).await?;
    Ok(hall.offer(options.rate, Duration::from_secs(options.seconds)).await?.to_string())
}

/// Two players at one board, in some server's protocol.
trait Table: Sized + Send + 'static {
    fn open(http: reqwest::Client, address: String) -> impl Future<Output = Result<Self>> + Send;

    /// Plays the game's move `number`, and waits until both have seen it. Gives the time of the
    /// acknowledgement.
    fn play(&mut self, number: usize, point: Point)
    -> impl Future<Output = Result<Instant>> + Send;

    /// Begins the next game, after the last move of this one.
    fn play_again(&mut self) -> impl Future<Output = Result<()>> + Send;

    /// Does what the server's own client does to keep an idle socket open.
    fn keep_alive(&mut self) -> impl Future<Output = Result<()>> + Send;
}

type Socket = WebSocketStream<TcpStream>;

async fn connect(address: &str, path: &str) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    // The library clears its whole buffer at every read.
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let url = format!("ws://{address}{path}");
    Ok(tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await?.0)
}

/// The next text or binary frame.
async fn receive(socket: &mut Socket) -> Result<Bytes> {
    loop {
        match socket.next().await.ok_or("the server hung up")?? {
            Message::Close(why) => return Err(format!("the server hung up: {why:?}").into()),
            Message::Ping(_) | Message::Pong(_) => {}
            frame => return Ok(frame.into_data()),
        }
    }
}
