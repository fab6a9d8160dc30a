//! Several nodes on one MySQL and one Redis, and a load balancer's list of those that are up.

use std::sync::Arc;

use futures_util::future::join_all;

use super::client::Urls;
use super::crowd::Site;
use super::{Client, Pair, Redis, Server, TestDatabase, eventually};

pub struct Cluster {
    pub nodes: Vec<Server>,
    pub redis: Redis,
    pub database: Arc<TestDatabase>,
    balanced: Urls,
}

impl Cluster {
    pub async fn of(nodes: usize) -> Self {
        Self::with(nodes, &[]).await
    }

    pub async fn with(nodes: usize, settings: &[(&str, &str)]) -> Self {
        Self::on(Arc::new(TestDatabase::create().await), nodes, settings).await
    }

    /// The nodes start at the same moment.
    pub async fn on(database: Arc<TestDatabase>, count: usize, settings: &[(&str, &str)]) -> Self {
        assert!(database.is_mysql(), "this test needs AMBUSH_TEST_MYSQL_URL");
        let redis = Redis::start().await;
        let nodes = join_all((0..count).map(async |index| {
            let url = redis.admit(index);
            Server::on(database.clone(), &[settings, &[("REDIS_URL", &url)]].concat()).await
        }));
        let nodes = nodes.await;
        let balanced = Arc::new(nodes.iter().map(Server::url).collect::<Vec<_>>().into());
        Self { nodes, redis, database, balanced }
    }

    /// The load balancer sends the node nothing new.
    pub fn take_out(&self, node: usize) {
        self.balanced.lock().retain(|url| *url != self.nodes[node].url());
    }

    pub fn put_back(&self, node: usize) {
        self.balanced.lock().push(self.nodes[node].url());
    }

    pub async fn relaunch(&mut self, node: usize) {
        self.nodes[node].launch().await;
        self.put_back(node);
    }

    /// A match that node 0 has, between two guests who use the nodes with these indices.
    pub async fn pair_at(&self, nodes: [usize; 2], turn_seconds: u32) -> Pair {
        let Pair { id, players } = Pair::with_clock(&self.nodes[0], turn_seconds).await;
        Pair { id, players: [0, 1].map(|seat| players[seat].at(&self.nodes[nodes[seat]])) }
    }

    /// The node's id in the database.
    pub async fn id_of(&self, node: usize) -> i64 {
        self.nodes[node].logged("joined the site").await["node"].as_i64().unwrap()
    }

    /// How many matches the node has.
    pub async fn claims_of(&self, node: usize) -> i64 {
        self.database.count(&format!("claims WHERE node_id = {}", self.id_of(node).await)).await
    }

    pub async fn until_without_matches(&self, node: usize) {
        let has_none = async || (self.claims_of(node).await == 0).then_some(());
        eventually("the node has no match", has_none).await;
    }

    /// Waits until every node counts so many users online.
    pub async fn until_online(&self, nodes: &[usize], users: u64) {
        for &node in nodes {
            let lobby = async || self.nodes[node].anonymous().get("/lobby").await.ok();
            let agrees = async || (lobby().await["online"] == users).then_some(());
            eventually(&format!("node {node} counts {users} online"), agrees).await;
        }
    }
}

impl Site for Cluster {
    fn parts(&self) -> (Client, Arc<TestDatabase>) {
        (Client::new(self.balanced.clone()), self.database.clone())
    }
}
