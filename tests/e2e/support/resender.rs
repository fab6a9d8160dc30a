//! Sending a request again and again until it is answered, as a client should.

use std::cell::Cell;

use reqwest::{Method, RequestBuilder};

use super::socket::Socket;
use super::{Client, PATIENCE, Server, Value, within};

#[derive(Default)]
pub struct Resender {
    /// While the server is down its port is free, and may become another test's.
    is_down: Cell<bool>,
    /// The requests that were sent and never answered.
    pub cut_off: Cell<usize>,
    pub unavailable: Cell<usize>,
}

impl Resender {
    pub async fn crash_and_restart(&self, server: &mut Server) {
        self.is_down.set(true);
        server.crash_and_restart().await;
        self.is_down.set(false);
    }

    pub async fn insist(&self, request: &impl Fn() -> RequestBuilder) -> Value {
        self.until_answered(async || request().send().await.ok()?.json().await.ok()).await
    }

    pub async fn get(&self, user: &Client, path: &str) -> Value {
        self.insist(&|| user.request(Method::GET, path)).await
    }

    /// Sends `frame` on `socket`, which is opened anew whenever it breaks.
    pub async fn ask(&self, user: &Client, socket: &mut Option<Socket>, frame: &Value) -> Value {
        self.until_answered(async || {
            let mut open = match socket.take() {
                Some(open) => open,
                None => user.try_socket().await?,
            };
            let answer = open.try_ask(frame.clone()).await?;
            *socket = Some(open);
            Some(answer)
        })
        .await
    }

    async fn until_answered(&self, mut send: impl AsyncFnMut() -> Option<Value>) -> Value {
        let attempt = async || {
            if self.is_down.get() {
                return None;
            }
            let failures = match send().await {
                None => &self.cut_off,
                Some(answer) if answer["code"] == "unavailable" => &self.unavailable,
                answer => return answer,
            };
            failures.update(|count| count + 1);
            None
        };
        let answer = within(PATIENCE * 3, "the server answers", attempt).await;
        assert_ne!(answer["code"], "internal");
        answer
    }
}
