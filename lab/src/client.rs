//! What the lab's simulated players share: REST calls, guest accounts and WebSockets.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::header::HeaderName;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Bytes;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::{Message, WebSocketConfig};

use crate::Result;

pub type Socket = WebSocketStream<TcpStream>;

/// A server that trusts loopback as a proxy counts its limits by this header.
pub const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

/// An address for that header, from the range that is kept for documentation.
pub fn made_up_address() -> String {
    format!("2001:db8:{:x}:{:x}::1", fastrand::u16(..), fastrand::u16(..))
}

/// Chinese characters. Random letters can spell a refused word, and digits make a phone number.
pub fn made_up_nickname() -> String {
    let letters: Vec<char> = "山水风云花草星月林海松竹梅兰雪雨".chars().collect();
    (0..8).map(|_| letters[fastrand::usize(..letters.len())]).collect()
}

/// It ignores any proxy in the environment, which would be measured along with the server.
pub fn http_client(timeout: Duration) -> Result<reqwest::Client> {
    Ok(reqwest::Client::builder().no_proxy().timeout(timeout).build()?)
}

/// A guest account on an Ambush server, and its signed-in socket.
pub struct Guest {
    http: reqwest::Client,
    address: String,
    token: String,
    pub socket: Socket,
}

impl Guest {
    pub async fn sign_up(http: &reqwest::Client, address: &str) -> Result<Self> {
        let request =
            http.post(api_url(address, "/auth/guest")).header(FORWARDED_FOR, made_up_address());
        let token = text(&answer_to(request).await?["access_token"])?;
        let socket = signed_in_socket(address, &token).await?;
        Ok(Self { http: http.clone(), address: address.to_owned(), token, socket })
    }

    /// Moves to the server at `address`, with a new socket.
    pub async fn reconnect(&mut self, address: &str) -> Result<()> {
        self.socket = signed_in_socket(address, &self.token).await?;
        self.address = address.to_owned();
        Ok(())
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        let request =
            self.http.post(api_url(&self.address, path)).header(FORWARDED_FOR, made_up_address());
        answer_to(request.bearer_auth(&self.token).json(body)).await
    }

    pub async fn send(&mut self, frame: &Value) -> Result<()> {
        Ok(self.socket.send(frame.to_string().into()).await?)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchStatus {
    Playing,
    Finished,
    /// One that the lab never acts on.
    #[default]
    #[serde(other)]
    Other,
}

impl MatchStatus {
    /// From the `match` of a `state` frame.
    pub fn of(state: &Value) -> Self {
        Self::deserialize(&state["status"]).unwrap_or(Self::Other)
    }
}

pub fn api_url(address: &str, path: &str) -> String {
    format!("http://{address}/api/v1{path}")
}

/// The answer's JSON. A refusal becomes an error that gives the server's reason.
pub async fn answer_to(request: reqwest::RequestBuilder) -> Result<Value> {
    let response = request.send().await?;
    let path = response.url().path().to_owned();
    let answer: Value = response.json().await?;
    match answer.get("detail") {
        Some(detail) => Err(format!("{path}: {detail}").into()),
        None => Ok(answer),
    }
}

async fn signed_in_socket(address: &str, token: &str) -> Result<Socket> {
    let mut socket = connect(address, "/api/v1/ws").await?;
    socket.send(json!({"type": "hello", "token": token}).to_string().into()).await?;
    Ok(socket)
}

pub async fn connect(address: &str, path: &str) -> Result<Socket> {
    connect_from(&made_up_address(), address, path).await
}

pub async fn connect_from(own_address: &str, address: &str, path: &str) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    // The library clears its whole buffer at every read.
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let mut request = format!("ws://{address}{path}").into_client_request()?;
    request.headers_mut().insert(FORWARDED_FOR, own_address.parse()?);
    Ok(tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?.0)
}

/// The next text or binary frame.
pub async fn receive(socket: &mut Socket) -> Result<Bytes> {
    loop {
        match socket.next().await.ok_or("the server hung up")?? {
            Message::Close(why) => return Err(format!("the server hung up: {why:?}").into()),
            Message::Ping(_) | Message::Pong(_) => {}
            frame => return Ok(frame.into_data()),
        }
    }
}

pub fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().ok_or_else(|| format!("{value} is not text"))?.to_owned())
}
