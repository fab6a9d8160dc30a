//! One address, which sends as many requests as its limit allows.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use futures_util::SinkExt;
use futures_util::future::try_join_all;
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use super::account::Account;
use super::requests::{self, Route};
use crate::Result;
use crate::client::{self, FORWARDED_FOR, answer_to, text};
use crate::load::STEP_TIMEOUT;

/// An address's default limit: so many requests at once, and then one in each such time.
const BURST: u32 = 6_000;
const REFILL: Duration = Duration::from_millis(2);
/// Together they may send as much as the address may.
const ACCOUNTS: usize = 5;
const CONNECTIONS: usize = 60;

pub struct Visitor {
    http: reqwest::Client,
    server: String,
    own_address: String,
    routes: Vec<Route>,
    accounts: Vec<Account>,
    /// The tokens of guests that it has made and has no other use for.
    spare_guests: RefCell<Vec<String>>,
}

/// How often each route gave each status.
#[derive(Default)]
pub struct Tally(RefCell<BTreeMap<String, BTreeMap<u16, usize>>>);

impl Visitor {
    pub async fn arrive(server: &str) -> Result<Self> {
        let own_address = client::made_up_address();
        let headers = HeaderMap::from_iter([(FORWARDED_FOR, own_address.parse()?)]);
        let builder = reqwest::Client::builder().no_proxy().timeout(STEP_TIMEOUT);
        let http = builder.default_headers(headers).build()?;
        let description = answer_to(http.get(format!("http://{server}/openapi.json"))).await?;
        let accounts = (0..ACCOUNTS).map(|_| Account::register(&http, server));
        Ok(Self {
            routes: requests::open_routes(&description)?,
            accounts: try_join_all(accounts).await?,
            server: server.to_owned(),
            spare_guests: RefCell::default(),
            own_address,
            http,
        })
    }

    /// Takes the routes in turn. The whole burst goes first, as fast as the server answers.
    pub async fn use_every_route(&self, time: Duration, tally: &Tally) -> Result<()> {
        let (start, sent) = (Instant::now(), Cell::new(0));
        let connection = async |_| -> Result<()> {
            loop {
                let number: u32 = sent.replace(sent.get() + 1);
                let due = Instant::now().max(start + REFILL * number.saturating_sub(BURST));
                if due >= start + time {
                    return Ok(());
                }
                sleep_until(due).await;
                let route = &self.routes[number as usize % self.routes.len()];
                tally.count(route, self.send(route).await?);
            }
        };
        try_join_all((0..CONNECTIONS).map(connection)).await.map(drop)
    }

    async fn send(&self, route: &Route) -> Result<u16> {
        let index = fastrand::usize(..ACCOUNTS);
        let (account, other) = (&self.accounts[index], &self.accounts[(index + 1) % ACCOUNTS]);
        if route.pattern == requests::SOCKET {
            return self.watch(&account.long_match).await;
        }
        let url = format!("http://{}{}", self.server, route.path(account, other));
        let mut request = self.http.request(route.method.clone(), url);
        if route.needs_spare_guest() {
            request = request.bearer_auth(self.spare_guests.borrow_mut().pop().unwrap_or_default());
        } else if route.needs_token {
            request = request.bearer_auth(&account.token);
        }
        if let Some(body) = route.body(account, other)? {
            request = request.header(CONTENT_TYPE, "application/json").body(body);
        }
        let mut response = request.send().await?;
        let status = response.status();
        if route.makes_guest() && status.is_success() {
            let token = text(&response.json::<Value>().await?["access_token"])?;
            self.spare_guests.borrow_mut().push(token);
        } else {
            while response.chunk().await?.is_some() {}
        }
        Ok(status.as_u16())
    }

    /// Opens a socket, waits for the answer to a watch, and hangs up.
    async fn watch(&self, match_id: &str) -> Result<u16> {
        let opened = client::connect_from(&self.own_address, &self.server, requests::SOCKET).await;
        let Ok(mut socket) = opened else {
            return Ok(429);
        };
        for frame in [json!({"type": "hello"}), json!({"type": "watch", "match": match_id})] {
            socket.send(frame.to_string().into()).await?;
            client::receive(&mut socket).await?;
        }
        Ok(101)
    }
}

impl Tally {
    fn count(&self, route: &Route, status: u16) {
        *self.0.borrow_mut().entry(route.to_string()).or_default().entry(status).or_default() += 1;
    }

    fn sum(&self, is_counted: impl Fn(u16) -> bool) -> usize {
        let routes = self.0.borrow();
        routes.values().flatten().filter(|(status, _)| is_counted(**status)).map(|it| it.1).sum()
    }

    pub fn total(&self) -> usize {
        self.sum(|_| true)
    }

    pub fn limited(&self) -> usize {
        self.sum(|status| matches!(status, 429 | 503))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.borrow().iter().try_for_each(|(route, statuses)| writeln!(f, "{route} {statuses:?}"))
    }
}
