//! One match under a hostile network and a failing server, with every choice drawn from a seed.
//!
//! Requests and bots' answers are dropped, repeated and reordered. Commits are lost, or land
//! unanswered. The server restarts, and turns run out.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use game_core::{Effort, EndReason};

use super::*;

const SEEDS: u64 = 1000;
const MOST_STEPS: usize = 1500;

#[derive(Clone)]
enum Packet {
    Request(usize, Request),
    Bot(Question, Option<String>),
}

/// What outlives a restart.
struct Store {
    header: Header,
    seats: Vec<Occupant>,
    log: Vec<Entry>,
    endings: Vec<Ending>,
}

struct World {
    rng: Rng,
    now: Timestamp,
    store: Store,
    game: Match,
    in_flight: Vec<Packet>,
    /// By the `seq` that they answered.
    acknowledged: BTreeMap<u32, String>,
    /// Which faults and refusals have come up, so that a calm run cannot pass.
    met: BTreeSet<String>,
}

impl Store {
    fn load(&self) -> Match {
        let mut game = Match::new(self.header.clone(), self.seats.clone());
        for entry in &self.log {
            game.apply(entry).unwrap();
        }
        game
    }

    fn commit(&mut self, change: Change) {
        // The log's primary key.
        assert_eq!(change.entries[0].number as usize, self.log.len() + 1);
        self.log.extend(change.entries);
        self.endings.extend(change.ending.map(|ending| *ending));
        for reseating in change.seats {
            self.seats[reseating.seat] = reseating.occupant;
        }
    }
}

impl World {
    fn run(seed: u64) -> Self {
        let mut world = Self::new(seed);
        for _ in 0..MOST_STEPS {
            world.step();
            if world.game.status() == Status::Finished && world.in_flight.is_empty() {
                break;
            }
        }
        // Left alone, every match ends: by the clock, or as abandoned.
        while world.game.status() != Status::Finished {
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
        let Bench { game, now, .. } = Bench::of(game, seats.clone(), 20);
        let seed = Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)));
        let header = Header { seed, ..game.header };
        let store = Store { header, seats, log: Vec::new(), endings: Vec::new() };
        let (in_flight, acknowledged, met) = Default::default();
        Self { rng, now, game: store.load(), store, in_flight, acknowledged, met }
    }

    fn step(&mut self) {
        self.now = self.now + Duration::from_millis(self.rng.u64(..50));
        match self.rng.u32(..1000) {
            0..5 => self.now = self.now + seconds(self.rng.u64(..30)),
            5..15 => self.restart("a restart"),
            15..450 if self.game.status() != Status::Finished => {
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
        if let Some(question) = self.game.question_for_bot().filter(|_| self.rng.bool()) {
            let is_turn = matches!(question.topic, Topic::Action { .. });
            return Some(Packet::Bot(question, is_turn.then(|| self.choose(question.seat))));
        }
        let (user, seq) = (self.rng.usize(..self.store.seats.len()), self.game.seq());
        let Some(seat) = self.game.seat_of(Some(player(user).id)) else {
            return Some(Packet::Request(user, Request::Join { has_code: true }));
        };
        let is_pondering = self.rng.u8(..10) < if self.game.offer.is_some() { 8 } else { 1 };
        if self.game.turn() == Some(seat) && !is_pondering {
            return Some(Packet::Request(user, Request::Act { seq, action: self.choose(seat) }));
        }
        let command = self.rng.choice(self.game.commands(seat))?.parse().unwrap();
        let odds = match command {
            Command::Resign | Command::Abort => 150,
            Command::OfferDraw => 20,
            Command::Leave | Command::FillBots | Command::OfferUndo | Command::OfferPause => 10,
            _ => 1,
        };
        let offer = self.game.offer.as_ref().map(|offer| offer.id);
        let request = Request::Command { command, seq: Some(seq), offer, level: None };
        (self.rng.u32(..odds) == 0).then_some(Packet::Request(user, request))
    }

    fn choose(&mut self, seat: Seat) -> String {
        let sight = self.game.table().unwrap().sight(seat);
        sight.choose(Level::Easy, &Effort::new(self.rng.u64(..))).unwrap().action
    }

    fn deliver(&mut self, packet: Packet) {
        let (user, request) = match packet {
            Packet::Request(user, request) => (user, request),
            Packet::Bot(question, action) => {
                let answer = action.map_or(Answer::Decline, Answer::Play);
                return self.game.take_answer(question, answer, self.now).unwrap();
            }
        };
        if let Err(problem) = self.game.handle(&player(user), &request, self.now) {
            assert!(problem.code != Code::Internal && self.game.take_change().is_none());
            self.met.insert(format!("{:?}", problem.code));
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
        if self.game.awaits_decks() {
            self.game.take_decks(Vec::new());
        }
        self.game.advance(self.now, WEEK).unwrap();
        let Some(change) = self.game.take_change() else {
            return true;
        };
        let fate = self.rng.u8(..40);
        if fate != 0 {
            self.store.commit(change);
        }
        match fate {
            0 => self.restart("a lost commit"),
            1 => self.restart("a lost answer"),
            _ => return true,
        }
        false
    }

    fn restart(&mut self, why: &str) {
        self.met.insert(why.to_owned());
        self.now = self.now + seconds(self.rng.u64(..60));
        self.game = self.store.load();
        self.game.give_time_back(self.now);
        let deadline = self.game.next_deadline(WEEK);
        assert!(deadline.is_none_or(|at| at > self.now), "an outage cost someone their turn");
    }

    fn check_promises(&mut self) {
        let Store { header, seats, log, endings } = &self.store;
        let mut rebuilt = Match::new(header.clone(), seats.clone());
        let mut unfound = self.acknowledged.clone();
        for entry in log {
            // An action that was applied twice would be out of turn, or illegal.
            assert_eq!(rebuilt.audit(&entry.event), Ok(()), "{entry:?}");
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
        assert_eq!((settled.reason, &settled.earned), (replayed.reason, &replayed.earned));
        let scene = Scene { now: self.now, present: &[], public_url: None };
        let seen = |game: &Match| game.snapshot(Some(player(0).id), &scene);
        assert_eq!(seen(&rebuilt), seen(&self.game));
        if settled.reason == EndReason::Rules {
            self.met.insert(header.terms.setup.game().name().to_owned());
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
        met.append(&mut world.met);
    }
    let faults = ["a restart", "a lost commit", "a lost answer", "a retry", "Stale", "MatchOver"];
    let entries = ["timeout", "resign", "undo", "pause", "draw", "leave", "autoplay_on", "abort"];
    let played_out = GameId::ALL.iter().map(|game| game.name());
    for expected in faults.into_iter().chain(entries).chain(played_out) {
        assert!(met.contains(expected), "{expected} never came up");
    }
}

#[test]
fn a_seed_reproduces_its_run() {
    for seed in 0..8 {
        assert_eq!(World::run(seed).store.log, World::run(seed).store.log);
    }
}
