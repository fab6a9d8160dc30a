//! The load driver: real Gomoku matches over real WebSockets, at a fixed offered rate.

mod ambush;
mod baseline;
mod board;
pub mod cluster;
mod colyseus;
pub mod compare;
mod driver;
pub mod fixed_rate;
mod games;
mod redis;
mod report;
pub mod slow_games;
pub mod soak;
mod test_server;
mod usage;
pub mod visitors;

use std::time::Duration;

use tokio::time::Instant;

use self::games::Point;
use crate::Result;

/// No step waits longer, so every run ends.
const STEP_TIMEOUT: Duration = Duration::from_secs(60);

/// Two players at one board, in some server's protocol.
trait MatchClient: Sized + Send + 'static {
    fn open(http: reqwest::Client, address: String) -> impl Future<Output = Result<Self>> + Send;

    /// Plays the game's move `number`, and waits until both have seen it. Gives the time of the
    /// acknowledgement.
    fn play(&mut self, number: usize, point: Point)
    -> impl Future<Output = Result<Instant>> + Send;

    /// Begins the next game, after the last move of this one.
    fn play_again(&mut self) -> impl Future<Output = Result<()>> + Send;

    /// Does what the server's own client does to keep an idle socket open.
    fn keep_alive(&mut self) -> impl Future<Output = Result<()>> + Send;

    /// The payloads of all the frames that both players have read.
    fn bytes_received(&self) -> usize;
}
