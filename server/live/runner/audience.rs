//! Those who watch one match: sockets on this node, and a gallery for each other node.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;

use crate::accounts::UserId;
use crate::matches::dispatch::{Gallery, Report, ready_made};
use crate::matches::machine::{Match, Scene};
use crate::matches::talk::Remark;
use crate::problem::{Code, Problem, Result};
use crate::socket::{self, Outbox, Outgoing};
use crate::timestamp::Timestamp;

pub struct Audience {
    match_id: Arc<str>,
    public_url: Option<String>,
    watchers: Vec<Watcher>,
    galleries: Vec<Gallery>,
}

struct Watcher {
    user: Option<UserId>,
    outbox: Arc<Outbox>,
    /// While another node has the match: the first subscription that named this watcher.
    subscribed_in: Option<u64>,
}

impl Audience {
    pub fn new(match_id: Arc<str>, public_url: Option<String>) -> Self {
        Self { match_id, public_url, watchers: Vec::new(), galleries: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.galleries.is_empty()
    }

    /// Sends the newcomer the state, and the others too if a player has arrived.
    pub fn admit(&mut self, game: &Match, user: Option<UserId>, outbox: Arc<Outbox>) {
        let before = self.present(game);
        self.add(user, outbox);
        if self.present(game) == before {
            self.show_to(game, &self.watchers[self.watchers.len() - 1..], &[], false);
        } else {
            self.show(game);
        }
    }

    pub fn admit_gallery(&mut self, game: &Match, gallery: Gallery) {
        let before = self.present(game);
        self.galleries
            .extract_if(.., |it| it.node() == gallery.node())
            .for_each(Gallery::supersede);
        let others = self.galleries.len();
        self.galleries.extend(Some(gallery).filter(|it| !it.users.is_empty()));
        if self.present(game) == before {
            self.show_to(game, &[], &self.galleries[others..], false);
        } else {
            self.show(game);
        }
    }

    /// Forgets the sockets that have stopped watching, and tells the rest if a player has gone.
    pub fn forget_the_departed(&mut self, game: &Match) {
        let before = self.present(game);
        self.keep_those_who_watch();
        if self.present(game) != before {
            self.show(game);
        }
    }

    pub fn forget_outdated_galleries(&mut self) {
        self.galleries.retain(|gallery| !gallery.is_outdated());
    }

    pub fn dismiss(&mut self, problem: &Problem) {
        for watcher in self.watchers.drain(..) {
            watcher.outbox.end_watch(&self.match_id, problem);
        }
    }

    pub fn show(&self, game: &Match) {
        self.show_to(game, &self.watchers, &self.galleries, true);
    }

    pub fn pass_on(&self, game: &Match, remark: &Remark) -> Result<()> {
        let seat = game.seat_of(Some(remark.speaker));
        let seat = seat.ok_or_else(|| Code::Forbidden.because("only the players may talk"))?;
        let said = Outgoing::Said { match_id: &self.match_id, seat, phrase: &remark.phrase };
        let frame = Utf8Bytes::from(said);
        self.repeat(&frame, &remark.unheard_by);
        for gallery in &self.galleries {
            let (frame, unheard_by) = (ready_made(frame.as_str()), remark.unheard_by.clone());
            gallery.report(Report::Said { frame, unheard_by });
        }
        Ok(())
    }

    /// The match as `user` may see it, as JSON.
    pub fn snapshot(&self, game: &Match, user: Option<UserId>) -> String {
        game.snapshot(user, &self.scene(&self.present(game)))
    }

    /// Serialises once for each player, and once for all the spectators.
    fn show_to(&self, game: &Match, watchers: &[Watcher], galleries: &[Gallery], is_news: bool) {
        let present = self.present(game);
        let scene = self.scene(&present);
        let as_player = |user: Option<UserId>| user.filter(|user| present.contains(user));
        let mut made: Vec<(Option<UserId>, Utf8Bytes)> = Vec::new();
        let mut frame_for = |player: Option<UserId>| {
            if let Some((_, frame)) = made.iter().find(|(made_for, _)| *made_for == player) {
                return frame.clone();
            }
            let frame = socket::state_frame(|json| game.write_snapshot(player, &scene, json));
            made.push((player, frame.clone()));
            frame
        };
        for watcher in watchers {
            watcher.outbox.push_state(&self.match_id, frame_for(as_player(watcher.user)));
        }
        for gallery in galleries {
            let viewers: BTreeSet<_> = gallery.users.iter().map(|&user| as_player(user)).collect();
            let frames = viewers.into_iter().map(|it| (it, ready_made(frame_for(it).as_str())));
            gallery.report(Report::States {
                number: gallery.number,
                is_news,
                frames: frames.collect(),
            });
        }
    }

    /// The seated users who are watching, on any node.
    pub fn present(&self, game: &Match) -> Vec<UserId> {
        let elsewhere = self.galleries.iter().flat_map(|gallery| gallery.users.iter().copied());
        let users = self.watchers.iter().map(|watcher| watcher.user).chain(elsewhere).flatten();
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

/// What needs no match, and so also serves while another node has it.
impl Audience {
    pub fn add(&mut self, user: Option<UserId>, outbox: Arc<Outbox>) {
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.outbox, &outbox));
        self.watchers.push(Watcher { user, outbox, subscribed_in: None });
    }

    pub fn keep_those_who_watch(&mut self) {
        self.watchers.retain(|watcher| watcher.outbox.is_watching(&self.match_id));
    }

    /// For a new owner: the galleries go to it themselves, and everyone here needs a state from it.
    pub fn start_over(&mut self) {
        self.galleries.clear();
        self.keep_those_who_watch();
        self.watchers.iter_mut().for_each(|watcher| watcher.subscribed_in = None);
    }

    /// The users for the subscription with this number.
    pub fn subscribe(&mut self, number: u64) -> Vec<Option<UserId>> {
        for watcher in &mut self.watchers {
            watcher.subscribed_in.get_or_insert(number);
        }
        let users: BTreeSet<_> = self.watchers.iter().map(|watcher| watcher.user).collect();
        users.into_iter().collect()
    }

    /// Shows the owner's frames to those who came with one of these subscriptions. It did not know
    /// of later ones, and a player among them must not be shown a spectator's view.
    pub fn relay(
        &self,
        subscriptions: RangeInclusive<u64>,
        frames: &[(Option<UserId>, Utf8Bytes)],
    ) {
        let made_for = |user| frames.iter().find(|(made_for, _)| *made_for == user);
        for watcher in &self.watchers {
            if watcher.subscribed_in.is_some_and(|number| subscriptions.contains(&number))
                && let Some((_, frame)) = made_for(watcher.user).or_else(|| made_for(None))
            {
                watcher.outbox.push_state(&self.match_id, frame.clone());
            }
        }
    }

    /// Sends table talk to the sockets on this node.
    pub fn repeat(&self, frame: &Utf8Bytes, unheard_by: &[UserId]) {
        for Watcher { user, outbox, .. } in &self.watchers {
            let is_blocked = user.is_some_and(|user| unheard_by.contains(&user));
            if !is_blocked && outbox.is_watching(&self.match_id) {
                outbox.push_news(frame);
            }
        }
    }
}
