//! The sockets that watch one match.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use crate::accounts::UserId;
use crate::matches::machine::{Match, Scene};
use crate::matches::talk::Remark;
use crate::problem::{Code, Problem, Result};
use crate::socket::{self, Outbox, Outgoing};
use crate::timestamp::Timestamp;

pub struct Audience {
    match_id: Arc<str>,
    public_url: Option<String>,
    watchers: Vec<Watcher>,
}

struct Watcher {
    user: Option<UserId>,
    outbox: Arc<Outbox>,
}

impl Audience {
    pub fn new(match_id: Arc<str>, public_url: Option<String>) -> Self {
        Self { match_id, public_url, watchers: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    /// Sends the newcomer the state, and the others too if a player has arrived.
    pub fn admit(&mut self, game: &Match, user: Option<UserId>, outbox: Arc<Outbox>) {
        let before = self.present(game);
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.outbox, &outbox));
        self.watchers.push(Watcher { user, outbox });
        let newcomer = self.watchers.len() - 1;
        self.show_to(
            game,
            &self.watchers[if self.present(game) == before { newcomer } else { 0 }..],
        );
    }

    /// Forgets the sockets that have stopped watching, and tells the rest if a player has gone.
    pub fn forget_the_departed(&mut self, game: &Match) {
        let before = self.present(game);
        self.watchers.retain(|watcher| watcher.outbox.is_watching(&self.match_id));
        if self.present(game) != before {
            self.show(game);
        }
    }

    pub fn dismiss(&mut self, problem: &Problem) {
        for watcher in self.watchers.drain(..) {
            watcher.outbox.end_watch(&self.match_id, problem);
        }
    }

    pub fn show(&self, game: &Match) {
        self.show_to(game, &self.watchers);
    }

    pub fn pass_on(&self, game: &Match, remark: &Remark) -> Result<()> {
        let seat = game.seat_of(Some(remark.speaker));
        let seat = seat.ok_or_else(|| Code::Forbidden.because("only the players may talk"))?;
        let frame = Outgoing::Said { match_id: &self.match_id, seat, phrase: remark.phrase }.into();
        for Watcher { user, outbox } in &self.watchers {
            let is_blocked = user.is_some_and(|user| remark.unheard_by.contains(&user));
            if !is_blocked && outbox.is_watching(&self.match_id) {
                outbox.push_news(&frame);
            }
        }
        Ok(())
    }

    /// The match as `user` may see it, as JSON.
    pub fn snapshot(&self, game: &Match, user: Option<UserId>) -> String {
        game.snapshot(user, &self.scene(&self.present(game)))
    }

    /// Serialises once for each player, and once for all the spectators.
    fn show_to(&self, game: &Match, watchers: &[Watcher]) {
        let present = self.present(game);
        let scene = self.scene(&present);
        let mut frames: Vec<(Option<UserId>, Utf8Bytes)> = Vec::new();
        for watcher in watchers {
            let player = watcher.user.filter(|user| present.contains(user));
            let made = frames.iter().position(|(made_for, _)| *made_for == player);
            let index = made.unwrap_or_else(|| {
                let frame = socket::state_frame(|json| game.write_snapshot(player, &scene, json));
                frames.push((player, frame));
                frames.len() - 1
            });
            watcher.outbox.push_state(&self.match_id, frames[index].1.clone());
        }
    }

    /// The seated users who have a socket here.
    fn present(&self, game: &Match) -> Vec<UserId> {
        let users = self.watchers.iter().filter_map(|watcher| watcher.user);
        let mut present: Vec<UserId> =
            users.filter(|&user| game.seat_of(Some(user)).is_some()).collect();
        present.sort_unstable();
        present.dedup();
        present
    }

    fn scene<'a>(&'a self, present: &'a [UserId]) -> Scene<'a> {
        Scene { now: Timestamp::now(), present, public_url: self.public_url.as_deref() }
    }
}
