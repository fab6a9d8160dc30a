//! One WebSocket.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{Client, PATIENCE, Value, assert_has, json};

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Every text frame read so far.
    pub received: Vec<String>,
}

impl Client {
    /// A socket that has said nothing yet.
    pub async fn connect(&self) -> Socket {
        self.try_connect().await.unwrap()
    }

    pub async fn try_connect(&self) -> Result<Socket, Error> {
        let url = self.site().replace("http", "ws") + "/api/v1/ws";
        let (stream, _) = tokio_tungstenite::connect_async(url).await?;
        Ok(Socket { stream, received: Vec::new() })
    }

    pub async fn socket(&self) -> Socket {
        self.try_socket().await.expect("it should be welcome")
    }

    pub async fn try_socket(&self) -> Option<Socket> {
        let mut socket = self.try_connect().await.ok()?;
        let answer = socket.try_ask(json!({"type": "hello", "token": self.token})).await?;
        (answer["type"] == "welcome").then_some(socket)
    }

    /// A socket that watches the match, with the first state.
    pub async fn watch(&self, match_id: &str) -> (Socket, Value) {
        let mut socket = self.socket().await;
        socket.send(json!({"type": "watch", "match": match_id})).await;
        let state = socket.state_where(|_| true).await;
        (socket, state)
    }
}

impl Socket {
    pub async fn send(&mut self, frame: Value) {
        assert!(self.try_send(frame).await);
    }

    pub async fn try_send(&mut self, frame: Value) -> bool {
        self.stream.send(frame.to_string().into()).await.is_ok()
    }

    pub async fn send_raw(&mut self, frame: impl Into<Message>) {
        self.stream.send(frame.into()).await.unwrap();
    }

    /// Has the server echo large frames, reading none, until it stops taking more.
    pub async fn fill_until_the_server_cannot_write(&mut self) {
        let echoed = json!({"type": "nonsense", "id": "x".repeat(60_000)});
        while timeout(Duration::from_millis(300), self.send(echoed.clone())).await.is_ok() {}
    }

    /// Sends `frame`, and gives the next frame that is not a state.
    pub async fn ask(&mut self, frame: Value) -> Value {
        self.send(frame).await;
        self.answer().await
    }

    /// Sends `frame` and gives the very next one, unless the connection breaks.
    pub async fn try_ask(&mut self, frame: Value) -> Option<Value> {
        self.try_send(frame).await.then_some(())?;
        self.read().await.ok()
    }

    /// Returns once the server has taken note.
    pub async fn follow(&mut self) {
        self.send(json!({"type": "follow"})).await;
        assert_eq!(self.ask(json!({"type": "ping"})).await["type"], "pong");
    }

    /// The next frame, which must be this news of one of the user's matches. Gives the match.
    pub async fn hear(&mut self, news: &str) -> Value {
        let is_news = |frame: &Value| frame["type"] != "state" && frame["type"] != "notifications";
        let mut frame = self.frame_where(is_news).await;
        assert_has(&frame, json!({"type": "mine", "news": news}));
        frame["match"].take()
    }

    pub async fn answer(&mut self) -> Value {
        self.frame_where(|frame| frame["type"] != "state").await
    }

    pub async fn state_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let is_it = |frame: &Value| frame["type"] == "state" && wanted(&frame["match"]);
        self.frame_where(is_it).await["match"].take()
    }

    pub async fn frame_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            match self.read().await {
                Ok(frame) if wanted(&frame) => return frame,
                Ok(_) => {}
                Err(code) => panic!("closed with {code} after {:?}", self.received.last()),
            }
        }
    }

    pub async fn close_code(&mut self) -> u16 {
        loop {
            if let Err(code) = self.read().await {
                return code;
            }
        }
    }

    /// The next frame, or the close code; 1006 if the connection broke.
    pub async fn read(&mut self) -> Result<Value, u16> {
        let Ok(message) = timeout(PATIENCE, self.stream.next()).await else {
            panic!("nothing came after {:?}", self.received.last());
        };
        match message {
            Some(Ok(Message::Text(text))) => {
                self.received.push(text.to_string());
                Ok(text.parse().unwrap())
            }
            Some(Ok(Message::Close(Some(frame)))) => Err(frame.code.into()),
            _ => Err(1006),
        }
    }
}
