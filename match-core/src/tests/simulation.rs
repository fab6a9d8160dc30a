//! One match under a hostile network and a failing server, with every choice drawn from a seed.
//!
//! Requests and bots' answers are dropped, repeated and reordered. Commits are lost, or land
//! unanswered. The server crashes, other nodes take over, and turns run out.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use game_core::{Effort, EndReason};

use super::downtime::Downtime;
use super::*;

const SEEDS: u64 = 1000;
const MOST_STEPS: usize = 1500;
/// A crash is known to have come within this time after the last one.
const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Clone)]
enum Packet {
    Request(usize, Request),
    Bot(BotRequest, Option<String>),
}

/// What outlives a restart.
struct Store {
    header: Header,
    seats: Vec<Occupant>,
    log: Vec<Entry>,
    endings: Vec<Ending>,
    /// The times at which no server ran, as its heartbeats show them. Every load reads them all.
    site_outages: Vec<Outage>,
    /// Since when this match alone has not been served, until it next stores anything.
    unserved_since: Option<Timestamp>,
}

struct World {
    rng: Rng,
    now: Timestamp,
    store: Store,
    state: Match,
    downtime: Downtime,
    /// A user who takes their seat and never looks at the table.
    elsewhere: Option<usize>,
    in_flight: Vec<Packet>,
    /// By the `seq` that they answered.
    acknowledged: BTreeMap<u32, String>,
    /// Which faults and refusals have come up, so that a calm run cannot pass.
    met: BTreeSet<String>,
}

impl Store {
    fn load(&self) -> Match {
        let (header, seats) = (self.header.clone(), self.seats.clone());
        Match::from_log(Log { header, seats, entries: self.log.clone() }).unwrap()
    }

    fn commit(&mut self, change: Change) {
        // The log's primary key.
        assert_eq!(change.entries[0].number as usize, self.log.len() + 1);
        self.log.extend(change.entries);
        self.endings.extend(change.ending.map(|ending| *ending));
        for seat_change in change.seats {
            self.seats[seat_change.seat] = seat_change.occupant;
        }
    }
}

impl World {
    fn run(seed: u64) -> Self {
        let mut world = Self::new(seed);
        for _ in 0..MOST_STEPS {
            world.step();
            if world.state.status() == Status::Finished && world.in_flight.is_empty() {
                break;
            }
        }
        // Left alone, every match ends: by the clock, or as abandoned.
        while world.state.status() != Status::Finished {
            world.now = world.now + WEEK * 2;
            world.catch_up();
        }
        world
    }

    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let game = GameId::ALL[seed as usize % GameId::ALL.len()];
        let mut seats = vec![Occupant::Open; game.info().seats];
        seats[0] = Occupant::User(player(0));
        if rng.u8(..3) == 0 {
            seats[1] = Occupant::Bot(Level::Easy);
        }
        let options = match game {
            GameId::FantasyKill => json!({"trade": rng.choice(["none", "one", "all"])}),
            GameId::Gomoku => json!({"opening": rng.choice(["none", "swap2"])}),
            GameId::DouDizhu => {
                json!({"bidding": rng.choice(["points", "rob"]), "doubling": rng.bool()})
            }
            _ => Value::Null,
        };
        let setup = Setup::new(game, &options).unwrap();
        let time_control = match rng.u8(..8) {
            0 => TimeControl::NONE,
            1..5 => TimeControl::PerTurn(20),
            _ => TimeControl::Bank { seconds: rng.u32(5..60), increment: rng.u32(..3) },
        };
        let TestMatch { state, now, .. } = TestMatch::timed(setup, seats.clone(), time_control);
        let seed = Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)));
        let mut header = Header { seed, ..state.header };
        header.terms.rated = seats[1].bot().is_none() && rng.u8(..4) == 0;
        // Only among three can a match reach its end without one of them, and even then seldom.
        let odds_of_absence = if seats.len() == 3 { 2 } else { 4 };
        let elsewhere = (rng.u8(..odds_of_absence) == 0).then(|| rng.usize(..seats.len()));
        let (log, endings, site_outages, unserved_since) = Default::default();
        let store = Store { header, seats, log, endings, site_outages, unserved_since };
        let (downtime, in_flight, acknowledged, met) = Default::default();
        Self {
            rng,
            now,
            state: store.load(),
            store,
            downtime,
            elsewhere,
            in_flight,
            acknowledged,
            met,
        }
    }

    fn step(&mut self) {
        self.now = self.now + Duration::from_millis(self.rng.u64(..50));
        match self.rng.u32(..1000) {
            0..5 => self.now = self.now + seconds(self.rng.u64(..30)),
            5..10 => self.crash(),
            10..13 => self.take_over(),
            13..15 => self.crash_while_out_of_memory(),
            15..450 if self.state.status() != Status::Finished => {
                let packet = self.think_of_something();
                self.in_flight.extend(packet);
            }
            _ if self.in_flight.is_empty() => {}
            _ => {
                let index = self.rng.usize(..self.in_flight.len());
                match self.rng.u8(..10) {
                    0 => drop(self.in_flight.swap_remove(index)),
                    1..4 => self.deliver(self.in_flight[index].clone()),
                    _ => {
                        let packet = self.in_flight.swap_remove(index);
                        self.deliver(packet);
                    }
                }
            }
        }
        self.catch_up();
    }

    /// What a person or a bot sends, from what they see now.
    fn think_of_something(&mut self) -> Option<Packet> {
        if let Some(request) = self.state.bot_request().filter(|_| self.rng.bool()) {
            let is_turn = matches!(request.task, BotTask::Action { .. });
            return Some(Packet::Bot(request, is_turn.then(|| self.choose(request.seat))));
        }
        let (user, seq) = (self.rng.usize(..self.store.seats.len()), self.state.seq());
        let Some(seat) = self.state.seat_of(Some(player(user).id)) else {
            return Some(Packet::Request(user, join(true)));
        };
        if self.elsewhere == Some(user) {
            return None;
        }
        let is_pondering = self.rng.u8(..10) < if self.state.offer.is_some() { 8 } else { 1 };
        if self.state.turn() == Some(seat) && !is_pondering {
            return Some(Packet::Request(user, Request::Act { seq, action: self.choose(seat) }));
        }
        let command = self.rng.choice(self.state.commands(seat, self.now))?;
        let odds = match command {
            Command::Resign | Command::Abort => 150,
            Command::OfferDraw => 20,
            Command::Withdraw => 5,
            Command::Leave | Command::FillBots | Command::OfferUndo | Command::OfferPause => 10,
            _ => 1,
        };
        let offer = self.state.offer.as_ref().map(|offer| offer.id);
        let key = Some(self.rng.u64(..).to_string());
        let request =
            Request::Command(CommandRequest { seq: Some(seq), offer, key, ..command.into() });
        (self.rng.u32(..odds) == 0).then_some(Packet::Request(user, request))
    }

    fn choose(&mut self, seat: Seat) -> String {
        let sight = self.state.table().unwrap().sight(seat);
        sight.choose(Level::Easy, &Effort::new(self.rng.u64(..))).unwrap().action
    }

    fn deliver(&mut self, packet: Packet) {
        let (user, request) = match packet {
            Packet::Request(user, request) => (user, request),
            Packet::Bot(request, action) => {
                let answer = action.map_or(BotReply::Decline, BotReply::Play);
                return self.state.take_bot_reply(request, answer, self.now).unwrap();
            }
        };
        if let Err(error) = self.state.handle(&player(user), &request, self.now) {
            assert!(!matches!(error, MatchError::Inconsistent(_)));
            assert!(self.state.take_change().is_none());
            match error {
                MatchError::Stale(_) => self.met.insert("Stale".to_owned()),
                MatchError::Over => self.met.insert("MatchOver".to_owned()),
                _ => false,
            };
        } else if self.catch_up()
            && let Request::Act { seq, action } = request
            && let Some(earlier) = self.acknowledged.insert(seq, action.clone())
        {
            assert_eq!(earlier, action, "two actions were acknowledged for seq {seq}");
            self.met.insert("a retry".to_owned());
        }
    }

    /// Does what is due and stores it, as the runner does. False if the commit had no answer.
    fn catch_up(&mut self) -> bool {
        if self.state.awaits_decks() {
            self.state.take_decks(Vec::new());
        }
        let watching = (0..self.store.seats.len()).filter(|&user| self.elsewhere != Some(user));
        let present: Vec<UserId> = watching.map(|user| player(user).id).collect();
        self.state.note_watchers(&present, self.now);
        self.state.log_outages(self.now).unwrap();
        let Some(change) = self.state.step(self.now, WEEK, ids).unwrap() else {
            self.store.unserved_since = None;
            return true;
        };
        let fate = self.rng.u8(..40);
        if fate != 0 {
            self.store.commit(change);
        }
        if fate < 2 {
            self.met.insert(["a lost commit", "a lost answer"][usize::from(fate)].to_owned());
            let outage = self.go_down(Duration::ZERO);
            self.store.unserved_since.get_or_insert(outage.from);
            self.reload();
            return false;
        }
        let began = self.now;
        self.now =
            self.now + Duration::from_millis(if fate == 2 { 1500 } else { self.rng.u64(..40) });
        self.state.note_commit(began, self.now);
        self.downtime.note_commit(Outage { from: began, until: self.now });
        self.store.unserved_since = None;
        true
    }

    fn crash(&mut self) {
        self.met.insert("a restart".to_owned());
        let outage = self.go_down(HEARTBEAT);
        self.store.site_outages.push(outage);
        self.reload();
    }

    fn take_over(&mut self) {
        self.met.insert("a takeover".to_owned());
        self.store.unserved_since = Some(self.go_down(HEARTBEAT).from);
        self.reload();
    }

    /// The match hears of it only when it is next wanted.
    fn crash_while_out_of_memory(&mut self) {
        let outage = self.go_down(HEARTBEAT);
        self.store.site_outages.push(outage);
        self.now = self.now + seconds(self.rng.u64(..5));
        self.reload();
    }

    /// Gives the outage as it will be known, which is up to `doubt` longer than it was.
    fn go_down(&mut self, doubt: Duration) -> Outage {
        let actual = Outage { from: self.now, until: self.now + seconds(self.rng.u64(..60)) };
        let known = Outage { from: actual.from - doubt.mul_f64(self.rng.f64()), ..actual };
        self.downtime.note_outage(actual, known);
        self.now = actual.until;
        known
    }

    fn reload(&mut self) {
        self.state = self.store.load();
        self.state.restart_short_turn(self.now);
        let own = self.store.unserved_since.map(|from| Outage { from, until: self.now });
        for &outage in self.store.site_outages.iter().chain(&own) {
            self.state.note_outage(outage);
        }
        if !self.store.header.terms.counts_outages() {
            let deadline = self.state.next_deadline(WEEK);
            assert!(deadline.is_none_or(|at| at > self.now), "an outage cost someone their turn");
        }
        self.catch_up();
    }

    fn check_promises(&mut self) {
        let Store { header, seats, log, endings, .. } = &self.store;
        let mut rebuilt = Match::new(header.clone(), seats.clone());
        let mut unfound = self.acknowledged.clone();
        for entry in log {
            // An action that was applied twice would be out of turn, or illegal.
            assert_eq!(rebuilt.check_allowed(entry.by, &entry.event), Ok(()), "{entry:?}");
            if let Some(action) = unfound.get(&rebuilt.seq())
                && let (Actor::Player, Event::Action(_, logged)) = (entry.by, &entry.event)
                && header.terms.setup.canonical(logged).as_ref() == Ok(action)
            {
                unfound.remove(&rebuilt.seq());
            }
            rebuilt.apply(entry).unwrap();
            self.met.insert(entry.event.kind().to_owned());
        }
        assert_eq!(unfound, BTreeMap::new(), "acknowledged, and not in the log");

        let [settled] = &endings[..] else { panic!("settled {} times", endings.len()) };
        let replayed = rebuilt.ending(settled.at, rebuilt.outcome.as_ref().unwrap());
        assert_eq!(settled, &replayed);
        let context = SnapshotContext { now: self.now, present: &[], public_url: None };
        let seen = |state: &Match| json!(state.snapshot(Some(player(0).id), &context));
        assert_eq!(seen(&rebuilt), seen(&self.state));
        if settled.reason == EndReason::Rules {
            self.met.insert(header.terms.setup.game().name().to_owned());
        }
        let keys: Vec<i64> = log.iter().filter_map(|entry| Some(entry.key?.0)).collect();
        assert_eq!(keys.len(), BTreeSet::from_iter(&keys).len(), "a command was carried out twice");
    }

    /// Between people, nothing changes for someone who took no turn and sent no resignation.
    fn check_nobody_is_scored_unseen(&mut self) {
        let Store { seats, log, endings, .. } = &self.store;
        let ending = &endings[0];
        if ending.is_rated {
            self.met.insert("a rated result".to_owned());
        }
        if !ending.transfers.is_empty() {
            self.met.insert("a trade".to_owned());
        }
        let people: Vec<Seat> = (0..seats.len()).filter(|&it| seats[it].user().is_some()).collect();
        for &seat in people.iter().filter(|_| people.len() > 1) {
            let took_part = log.iter().any(|entry| match entry.event {
                Event::Action(actor, _) | Event::Resign(actor) => {
                    actor == seat && entry.by == Actor::Player
                }
                // The turns that auto-play takes at someone's request are their own.
                Event::AutoplayOn(asker) => asker == seat,
                _ => false,
            });
            if !took_part {
                // A rating changes only with the record.
                assert!(!ending.seats[seat].counts, "seat {seat} was scored");
                assert!(!ending.changes_collections(), "seat {seat} traded");
                self.met.insert(format!("unseen: {}", ending.reason.name()));
            }
        }
    }
}

#[test]
fn the_promises_hold_whatever_is_dropped_repeated_reordered_or_restarted() {
    let mut met = BTreeSet::new();
    for seed in 0..SEEDS {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut world = World::run(seed);
        world.check_promises();
        world.check_nobody_is_scored_unseen();
        let Store { header, seats, log, .. } = &world.store;
        met.extend(world.downtime.check_banks(Match::new(header.clone(), seats.clone()), log));
        met.append(&mut world.met);
    }
    let faults = ["a restart", "a lost commit", "a lost answer", "a retry", "Stale", "MatchOver"];
    let entries = ["timeout", "resign", "undo", "pause", "draw", "leave", "autoplay_on", "abort"];
    let played_out = GameId::ALL.iter().map(|game| game.name());
    let results =
        ["a rated result", "a trade", "unseen: aborted", "unseen: rules", "unseen: resignation"];
    let banks = ["a takeover", "outage", "a charge across an outage", "an empty bank"];
    for expected in faults.into_iter().chain(banks).chain(entries).chain(results).chain(played_out)
    {
        assert!(met.contains(expected), "{expected} never came up");
    }
}

#[test]
fn a_seed_reproduces_its_run() {
    for seed in 0..8 {
        assert_eq!(World::run(seed).store.log, World::run(seed).store.log);
    }
}
