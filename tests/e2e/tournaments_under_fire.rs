//! A Swiss and an arena, each of 200 scripted players, run while servers are killed. What the players
//! were told must be exactly what the standings hold.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use futures_util::{StreamExt, stream};
use reqwest::Method;

use crate::support::*;

const PLAYERS: usize = 200;
const ROUNDS: usize = 3;
const SWISS_GAMES: usize = ROUNDS * PLAYERS / 2;

struct Contest {
    cup: Tournament,
    resender: Rc<Resender>,
    /// For each match whose end was acknowledged: its players, each with their share of the win.
    results: RefCell<HashMap<String, [(String, f64); 2]>>,
}

impl Contest {
    /// A Swiss and an arena, in both of which the same guests play.
    async fn both(nobody: &Client) -> [Self; 2] {
        let organiser = nobody.new_guest().await;
        let guests = stream::iter(0..PLAYERS).map(|_| nobody.new_guest()).buffered(8);
        let players: Vec<Client> = guests.collect().await;
        let resender = Rc::new(Resender::default());
        let contest = async |form| {
            let cup = Tournament::new(&organiser, &players, form).await;
            Self { cup, resender: resender.clone(), results: RefCell::default() }
        };
        let arena = json!({"format": "arena", "minutes": 60});
        tokio::join!(contest(json!({"rounds": ROUNDS})), contest(arena)).into()
    }

    async fn post(&self, user: &Client, path: &str, body: Value) -> Value {
        let answer = self.resender.insist(&|| user.request(Method::POST, path).json(&body)).await;
        assert!(answer["detail"].is_null(), "{path}: {answer}");
        answer
    }

    async fn order(&self, what: &str) -> Value {
        self.post(&self.cup.organiser, &format!("{}/{what}", self.cup.path()), json!({})).await
    }

    async fn look(&self) -> Value {
        self.resender.get(&self.cup.organiser, &self.cup.path()).await
    }

    async fn play(&self, pairing: &Value) {
        let id = text(&pairing["match"]);
        let players = [0, 1].map(|seat| self.cup.player(&pairing["user_ids"][seat]));
        for (seq, action) in ["h8", "h9"].into_iter().enumerate() {
            let form = json!({"seq": seq, "action": action});
            self.post(players[seq], &format!("/matches/{id}/actions"), form).await;
        }
        let (commands, first_share): (&[_], f64) = match fastrand::u8(..5) {
            0 => (&[(0, "offer_draw"), (1, "accept")], 0.5),
            1 | 2 => (&[(0, "resign")], 0.0),
            _ => (&[(1, "resign")], 1.0),
        };
        for &(seat, command) in commands {
            let form = json!({"command": command, "key": command});
            self.post(players[seat], &format!("/matches/{id}/commands"), form).await;
        }
        let shares =
            [(players[0].id.clone(), first_share), (players[1].id.clone(), 1.0 - first_share)];
        self.results.borrow_mut().insert(id, shares);
    }

    /// Plays what has been paired and not yet played, and says whether there was any.
    async fn play_paired(&self) -> bool {
        let state = self.look().await;
        let is_new = |it: &&Value| !self.results.borrow().contains_key(&text(&it["match"]));
        let new: Vec<&Value> = list(&state["pairings"]).iter().filter(is_new).collect();
        stream::iter(&new).for_each_concurrent(12, |pairing| self.play(pairing)).await;
        !new.is_empty()
    }

    async fn play_until(&self, is_enough: impl Fn() -> bool) {
        self.order("start").await;
        while !is_enough() {
            let has_played = async || {
                let has_played = self.play_paired().await;
                sleep_ms(if has_played { 0 } else { 200 }).await;
                has_played.then_some(())
            };
            within(PATIENCE * 2, "more games are paired", has_played).await;
        }
    }

    fn games(&self) -> usize {
        self.results.borrow().len()
    }

    async fn until_games(&self, games: usize) {
        within(PATIENCE * 4, "enough games", async || (self.games() >= games).then_some(())).await;
    }

    /// Gives the pairings.
    async fn check(&self, database: &TestDatabase, worth_of_a_win: f64) -> Vec<Value> {
        let (end, results) = (self.cup.until_finished().await, self.results.take());
        let stored = database.count(&format!("matches WHERE tournament = '{}'", self.cup.id)).await;
        let paired: HashSet<String> =
            list(&end["pairings"]).iter().map(|it| text(&it["match"])).collect();
        assert_eq!([list(&end["pairings"]).len(), stored as usize], [results.len(); 2]);
        assert_eq!(paired, results.keys().cloned().collect());
        assert_eq!(list(&end["standings"]).len(), PLAYERS);
        for standing in list(&end["standings"]) {
            let own = results.values().flatten().filter(|(id, _)| standing["user_id"] == *id);
            assert_eq!(
                standing["points"],
                own.map(|(_, share)| share * worth_of_a_win).sum::<f64>()
            );
        }
        let at_two_tables = format!(
            "match_seats a JOIN match_seats b ON b.user_id = a.user_id AND b.match_id > a.match_id \
             JOIN matches one ON one.id = a.match_id JOIN matches other ON other.id = b.match_id \
             WHERE one.tournament = '{}' AND other.tournament = one.tournament \
             AND other.created_at < one.ended_at",
            self.cup.id
        );
        assert_eq!(database.count(&at_two_tables).await, 0);
        list(&end["pairings"]).to_vec()
    }
}

/// `faults` must be over before the Swiss is.
async fn endure(
    contests: &[Contest; 2],
    database: &TestDatabase,
    faults: impl Future<Output = ()>,
) {
    let [swiss, arena] = contests;
    let is_over = || swiss.games() >= SWISS_GAMES && arena.games() >= PLAYERS;
    tokio::join!(
        swiss.play_until(|| swiss.games() >= SWISS_GAMES),
        arena.play_until(is_over),
        faults
    );
    arena.order("pause").await;
    arena.play_paired().await;
    arena.order("end").await;
    assert!(swiss.resender.cut_off.get() > 0, "too calm to show anything");

    let games = swiss.games() + arena.games();
    let on_records = database.number("SELECT CAST(SUM(win + lose + draw) AS SIGNED) FROM records");
    assert_eq!(on_records.await as usize, 2 * games);
    arena.check(database, 2.0).await;
    let (mut meetings, mut seats) = (HashSet::new(), HashSet::new());
    for pairing in swiss.check(database, 1.0).await {
        let mut players = [0, 1].map(|seat| text(&pairing["user_ids"][seat]));
        players.sort();
        seats.extend(players.clone().map(|player| (pairing["round"].as_u64(), player)));
        meetings.insert(players);
    }
    assert_eq!([meetings.len(), seats.len()], [SWISS_GAMES, ROUNDS * PLAYERS]);
}

#[tokio::test]
async fn no_game_or_point_is_lost_or_doubled_through_kills() {
    let mut server = Server::start().await;
    let (contests, database) = (Contest::both(&server.anonymous()).await, server.database.clone());
    let faults = async {
        // In mid-round, and at about the moments at which a round is settled and the next is paired.
        for games in [50, 100, 150, 200, 280] {
            contests[0].until_games(games).await;
            sleep_ms(if games % 100 == 0 { fastrand::u64(..700) } else { 0 }).await;
            contests[0].resender.crash_and_restart(&mut server).await;
        }
    };
    endure(&contests, &database, faults).await;
}

#[tokio::test]
#[ignore = "needs MySQL, and redis-server on the PATH"]
async fn no_game_or_point_is_lost_or_doubled_through_the_loss_of_each_node() {
    let mut cluster = Cluster::of(2).await;
    let (nobody, database) = cluster.parts();
    let contests = Contest::both(&nobody).await;
    let faults = async {
        // Each node runs one of the two tournaments, and so must take the other's over.
        for (node, games) in [(0, 100), (1, 240)] {
            contests[0].until_games(games).await;
            cluster.take_out(node);
            cluster.nodes[node].kill().await;
            if node == 0 {
                contests[0].until_games(150).await;
                cluster.relaunch(node).await;
            }
        }
    };
    endure(&contests, &database, faults).await;
}
