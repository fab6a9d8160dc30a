//! Two clients in the room of `lab/colyseus/`, in Colyseus's binary protocol.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use super::{MatchClient, Point};
use crate::Result;
use crate::client::{Socket, connect, receive};
use crate::server::ServerProcess;

// The first byte of a frame.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;
// MessagePack.
const SHORT_TEXT: u8 = 0xa0;
const ONE_BYTE: u8 = 0xcc;

/// The room and its packages, in a temporary folder.
pub struct ColyseusInstall(TempDir);

impl ColyseusInstall {
    pub async fn from_npm() -> Result<Self> {
        let folder = TempDir::new()?;
        let manifest = include_str!("../../colyseus/package.json");
        std::fs::write(folder.path().join("package.json"), manifest)?;
        std::fs::write(folder.path().join("room.js"), include_str!("../../colyseus/room.js"))?;
        let mut npm = Command::new("npm");
        npm.args(["install", "--engine-strict", "--no-audit", "--no-fund"]).current_dir(&folder);
        let cure = "put Node 22 and its npm on the PATH";
        let output = npm.output().await.map_err(|error| format!("npm: {error}; {cure}"))?;
        if !output.status.success() {
            let cause = String::from_utf8_lossy(&output.stderr);
            return Err(format!("cannot install Colyseus; {cure}\n{cause}").into());
        }
        Ok(Self(folder))
    }

    pub async fn start(&self) -> Result<ServerProcess> {
        let mut node = Command::new("node");
        node.arg("room.js").current_dir(&self.0).env("NODE_ENV", "production");
        ServerProcess::run(node.kill_on_drop(true)).await
    }
}

pub struct ColyseusRoom {
    sockets: [Socket; 2],
    bytes_received: usize,
}

impl ColyseusRoom {
    async fn receive_patch(&mut self, seat: usize) -> Result<()> {
        self.bytes_received += expect(&mut self.sockets[seat], ROOM_STATE_PATCH).await?;
        Ok(())
    }

    async fn send(&mut self, seat: usize, name: &str, payload: &[u8]) -> Result<()> {
        let frame = [&[ROOM_DATA, SHORT_TEXT | name.len() as u8], name.as_bytes(), payload];
        Ok(self.sockets[seat].send(frame.concat().into()).await?)
    }
}

impl MatchClient for ColyseusRoom {
    async fn open(http: reqwest::Client, address: String) -> Result<Self> {
        let (first, room) = join(&http, &address, "create/gomoku").await?;
        let (second, _) = join(&http, &address, &format!("joinById/{room}")).await?;
        Ok(Self { sockets: [first, second], bytes_received: 0 })
    }

    async fn play(&mut self, number: usize, point: Point) -> Result<Instant> {
        let seat = number % 2;
        self.send(seat, "move", &[ONE_BYTE, point.0]).await?;
        self.receive_patch(seat).await?;
        let acknowledged_at = Instant::now();
        self.receive_patch(1 - seat).await?;
        Ok(acknowledged_at)
    }

    async fn play_again(&mut self) -> Result<()> {
        self.send(0, "again", &[]).await?;
        for seat in 0..2 {
            self.receive_patch(seat).await?;
        }
        Ok(())
    }

    /// Here the server pings, and reading answers it.
    async fn keep_alive(&mut self) -> Result<()> {
        Ok(())
    }

    fn bytes_received(&self) -> usize {
        self.bytes_received
    }
}

/// Reserves a seat and takes it. Gives the room's id too.
async fn join(http: &reqwest::Client, address: &str, how: &str) -> Result<(Socket, String)> {
    let reserve = http.post(format!("http://{address}/matchmake/{how}")).json(&json!({}));
    let seat: Value = reserve.send().await?.json().await?;
    let field = |name: &str| seat[name].as_str().ok_or_else(|| format!("no seat: {seat}"));
    let (process, room, session) = (field("processId")?, field("roomId")?, field("sessionId")?);
    let mut socket = connect(address, &format!("/{process}/{room}?sessionId={session}")).await?;
    expect(&mut socket, JOIN_ROOM).await?;
    socket.send(Message::binary(vec![JOIN_ROOM])).await?;
    expect(&mut socket, ROOM_STATE).await?;
    Ok((socket, room.to_owned()))
}

/// Gives the frame's length.
async fn expect(socket: &mut Socket, kind: u8) -> Result<usize> {
    let frame = receive(socket).await?;
    if frame.first() != Some(&kind) {
        return Err(format!("Colyseus sent {frame:?} in place of a frame of kind {kind}").into());
    }
    Ok(frame.len())
}
