//! The machine with time in the test's hands.

mod autoplay;
mod simulation;
mod stakes;

use std::time::Duration;

use game_core::{GameId, Level, Seed, Setup};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::*;
use crate::problem::Code;
use crate::timestamp::{DAY, HOUR};

const WEEK: Duration = DAY.saturating_mul(7);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn player(number: usize) -> Player {
    let name = format!("player {number}");
    Player { id: UserId(number as i64), public_id: name.clone(), nickname: name }
}

fn people() -> Vec<Occupant> {
    vec![Occupant::User(player(0)), Occupant::User(player(1))]
}

/// A match, its log and its time.
struct Bench {
    game: Match,
    log: Vec<Entry>,
    endings: usize,
    now: Timestamp,
}

impl Bench {
    fn new(seats: Vec<Occupant>, turn_seconds: u32) -> Self {
        Self::of(GameId::ForestAmbush, seats, turn_seconds)
    }

    fn of(game: GameId, seats: Vec<Occupant>, turn_seconds: u32) -> Self {
        Self::set_up(Setup::new(game, &Value::Null).unwrap(), seats, turn_seconds)
    }

    fn set_up(setup: Setup, seats: Vec<Occupant>, turn_seconds: u32) -> Self {
        let now = Timestamp(1_700_000_000_000);
        let terms = Terms {
            setup,
            turn_seconds,
            public: true,
            rated: false,
            queued: false,
            host: Some(UserId(0)),
        };
        let header = Header { seed: Seed::from_bytes([7; 32]), ..Header::fresh(terms, now) };
        let mut bench = Self { game: Match::new(header, seats), log: Vec::new(), endings: 0, now };
        bench.wait(Duration::ZERO);
        bench
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        // With no store to fix the decks, the game lends some.
        if self.game.awaits_decks() {
            self.game.take_decks(Vec::new());
        }
        self.game.advance(self.now, WEEK).unwrap();
        self.game.arrange_rematch(self.now, Header::fresh).unwrap();
        let change = self.game.take_change().unwrap_or_default();
        self.endings += usize::from(change.ending.is_some());
        self.log.extend(change.entries);
    }

    fn request(&mut self, user: usize, request: Request) -> Result<u32> {
        let answer = self.game.handle(&player(user), &request, self.now);
        assert!(answer.is_ok() || self.game.take_change().is_none(), "a refusal left an entry");
        self.wait(Duration::ZERO);
        answer
    }

    fn command(&mut self, user: usize, command: Command) -> Result<u32> {
        self.request(user, Request::Command { command, seq: None, offer: None, level: None })
    }

    fn play(&mut self) {
        let seat = self.game.turn().unwrap();
        let action = self.game.table().unwrap().sight(seat).legal().remove(0);
        self.request(seat, Request::Act { seq: self.game.seq(), action }).unwrap();
    }

    fn pause(&mut self) {
        self.command(0, Command::OfferPause).unwrap();
        self.command(1, Command::Accept).unwrap();
    }

    fn seen(&self, game: &Match, user: usize) -> Value {
        let scene = Scene { now: self.now, present: &[], public_url: None };
        game.snapshot(Some(player(user).id), &scene).parse().unwrap()
    }

    fn remaining(&self) -> Duration {
        self.game.clock.remaining(self.now).unwrap()
    }
}

#[test]
fn each_persons_first_turn_is_long_unless_the_clock_is_fast_or_the_match_queued() {
    let mut bench = Bench::new(people(), 15);
    for expected in [120, 120, 15, 15] {
        assert_eq!(bench.remaining(), seconds(expected));
        bench.play();
    }
    assert_eq!(Bench::new(people(), 14).remaining(), seconds(14));
    assert_eq!(Bench::new(people(), 600).remaining(), seconds(600));

    let mut rated = Bench::new(vec![Occupant::User(player(0)), Occupant::Open], 30);
    (rated.game.header.terms.rated, rated.game.header.terms.queued) = (true, true);
    rated.request(1, Request::Join { has_code: true }).unwrap();
    assert_eq!(rated.remaining(), seconds(30));
    assert_eq!(rated.command(0, Command::OfferPause).unwrap_err().reason.as_deref(), Some("rated"));
}

#[test]
fn a_queue_match_is_aborted_if_anyone_misses_their_first_turn_and_not_for_a_later_one() {
    for (turns_taken, reason) in [(0, "aborted"), (1, "aborted"), (2, "timeout")] {
        let mut bench = Bench::of(GameId::Gomoku, people(), 10);
        (bench.game.header.terms.rated, bench.game.header.terms.queued) = (true, true);
        (0..turns_taken).for_each(|_| bench.play());
        bench.game.advance(bench.now + seconds(10), WEEK).unwrap();
        let ending = bench.game.take_change().unwrap().ending.unwrap();
        assert_eq!(ending.reason.name(), reason);
        assert_eq!([ending.rated.is_some(), !ending.earned.is_empty()], [reason == "timeout"; 2]);
    }
}

#[test]
fn a_seats_third_timeout_loses() {
    let mut bench = Bench::new(people(), 10);
    let first = bench.game.turn().unwrap();
    bench.wait(Duration::from_millis(9_999));
    assert_eq!(bench.game.seq(), 0);
    bench.wait(Duration::from_millis(1));
    for seq in 1..=4 {
        assert_eq!((bench.game.seq(), bench.game.status()), (seq, Status::Playing));
        bench.wait(seconds(10));
    }
    let result = json!({"winners": [1 - first], "scores": [0, 0], "reason": "timeout"});
    assert_eq!(bench.seen(&bench.game, 0)["result"], result);
    assert_eq!(bench.game.next_deadline(WEEK), None);
}

#[test]
fn resuming_restores_only_the_time_that_was_left_even_after_an_outage() {
    let mut bench = Bench::new(people(), 10);
    bench.wait(seconds(4));
    bench.pause();
    bench.wait(HOUR);
    bench.game.give_time_back(bench.now);
    bench.wait(HOUR);
    assert_eq!(bench.remaining(), seconds(6));
    bench.command(0, Command::Resume).unwrap();
    bench.wait(seconds(1));
    assert_eq!(bench.remaining(), seconds(5));
}

#[test]
fn an_outage_gives_a_full_turn_to_the_seat_to_act_and_nothing_to_later_turns() {
    let mut bench = Bench::new(people(), 10);
    bench.wait(seconds(9));
    bench.game.give_time_back(bench.now + HOUR);
    bench.wait(HOUR + seconds(2));
    assert_eq!((bench.game.seq(), bench.remaining()), (0, seconds(8)));
    bench.play();
    bench.wait(seconds(10));
    assert_eq!(bench.game.seq(), 2);
}

#[test]
fn a_match_is_abandoned_a_week_after_its_last_entry_but_not_straight_after_an_outage() {
    let mut bench = Bench::new(people(), 0);
    bench.wait(DAY);
    bench.play();
    assert_eq!(bench.game.next_deadline(WEEK), Some(bench.now + WEEK));
    bench.game.give_time_back(bench.now + WEEK * 2);
    bench.wait(WEEK * 2);
    assert_eq!(bench.game.status(), Status::Playing);
    bench.wait(HOUR);
    assert_eq!(bench.game.result().unwrap().reason, "aborted");
}

#[test]
fn a_bot_never_times_out_and_its_late_answer_is_dropped() {
    let mut seats = people();
    let first = Bench::new(people(), 0).game.turn().unwrap();
    seats[first] = Occupant::Bot(Level::Easy);
    let mut bench = Bench::new(seats, 2);
    let question = bench.game.question_for_bot().unwrap();
    bench.wait(HOUR);
    assert_eq!(bench.game.seq(), 0);

    for action in ["flip:a1", "flip:a2"] {
        bench.game.take_answer(question, Answer::Play(action.into()), bench.now).unwrap();
    }
    assert_eq!(bench.game.seq(), 1);

    bench.command(1 - first, Command::OfferDraw).unwrap();
    let question = bench.game.question_for_bot().unwrap();
    bench.game.take_answer(question, Answer::Accept, bench.now).unwrap();
    assert_eq!(bench.game.result().unwrap().reason, "agreement");
}

#[test]
fn offers_cannot_grow_the_log_without_end() {
    let mut bench = Bench::new(people(), 0);
    for _ in 0..100 {
        bench.command(0, Command::OfferDraw).unwrap();
        bench.command(1, Command::Decline).unwrap();
    }
    assert_eq!(
        bench.command(1, Command::OfferDraw).unwrap_err().reason.as_deref(),
        Some("too_many_offers")
    );
    bench.play();
    bench.command(1, Command::OfferDraw).unwrap();
}

#[test]
fn a_bots_move_that_was_thought_out_before_an_undo_is_dropped() {
    let seats = vec![Occupant::User(player(0)), Occupant::Bot(Level::Hard)];
    let mut bench = Bench::of(GameId::Gomoku, seats, 0);
    bench.play();
    let question = bench.game.question_for_bot().unwrap();
    bench.command(0, Command::OfferUndo).unwrap();
    // Even when the same position has come back, within the same millisecond.
    for moves in [json!([]), json!(["a1"])] {
        bench.game.take_answer(question, Answer::Play("h8".into()), bench.now).unwrap();
        assert_eq!(bench.seen(&bench.game, 0)["view"]["moves"], moves);
        if bench.game.turn() == Some(0) {
            bench.play();
        }
    }
}

#[test]
fn on_a_shared_device_an_undo_takes_back_one_stone() {
    let mut bench = Bench::of(GameId::Gomoku, vec![Occupant::User(player(0)); 2], 0);
    for (seq, action) in [(0, "h8"), (1, "h9")] {
        bench.request(0, Request::Act { seq, action: action.into() }).unwrap();
    }
    for (moves, last) in [(json!(["h8"]), json!("h8")), (json!([]), Value::Null)] {
        bench.command(0, Command::OfferUndo).unwrap();
        let seen = bench.seen(&bench.game, 0);
        assert_eq!((&seen["view"]["moves"], &seen["last"]["action"]), (&moves, &last));
    }
}

#[test]
fn there_is_no_undo_in_a_rated_match_and_no_endless_undoing_in_another() {
    let mut bench = Bench::of(GameId::Gomoku, people(), 0);
    for _ in 0..500 {
        bench.play();
        bench.command(0, Command::OfferUndo).unwrap();
        bench.command(1, Command::Accept).unwrap();
    }
    bench.play();
    assert_eq!(
        bench.command(0, Command::OfferUndo).unwrap_err().reason.as_deref(),
        Some("too_many_undos")
    );
    bench.game.header.terms.rated = true;
    assert_eq!(bench.command(0, Command::OfferUndo).unwrap_err().reason.as_deref(), Some("rated"));
}

#[test]
fn under_random_requests_the_commands_shown_are_those_that_work_and_the_log_rebuilds_the_match() {
    let commands: Vec<Command> = Command::iter().collect();
    let ends_it = [Command::Resign, Command::Abort, Command::Leave];
    let mut worked = Vec::new();
    for (seed, &game) in (0..600).zip(GameId::ALL.iter().cycle()) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut seats = vec![Occupant::Open; game.info().seats];
        seats[0] = Occupant::User(player(0));
        // One more user than there are seats.
        let users = 0..=seats.len();
        let mut bench = Bench::of(game, seats, 20);
        for _ in 0..80 {
            let (user, command) = (rng.usize(users.clone()), commands[rng.usize(..commands.len())]);
            let before = bench.seen(&bench.game, user);
            match rng.u32(0..6) {
                0 => bench.wait(seconds(rng.u64(0..25))),
                1 => drop(bench.request(user, Request::Join { has_code: rng.bool() })),
                2 => {
                    let legal = rng.choice(before["legal"].as_array().unwrap());
                    let action = legal.map_or("flip:a1", |it| it.as_str().unwrap()).to_owned();
                    let answer =
                        bench.request(user, Request::Act { seq: bench.game.seq(), action });
                    assert_eq!(answer.is_ok(), legal.is_some(), "seed {seed}");
                }
                _ if ends_it.contains(&command) && rng.u32(0..4) > 0 => {}
                _ => {
                    let answer = bench.command(user, command);
                    assert!(answer.err().is_none_or(|problem| problem.code != Code::Internal));
                    let is_shown = before["commands"]
                        .as_array()
                        .unwrap()
                        .contains(&json!(<&str>::from(command)));
                    assert_eq!(
                        before["version"] != bench.game.version,
                        is_shown,
                        "seed {seed}: {command:?}"
                    );
                    worked.extend(is_shown.then_some(command));
                }
            }
            assert!(before["seq"].as_u64().unwrap() <= bench.game.seq().into());
        }

        let seats = bench.game.seats.iter().map(|seat| seat.occupant.clone()).collect();
        let mut rebuilt = Match::new(bench.game.header.clone(), seats);
        for entry in &bench.log {
            assert_eq!(rebuilt.audit(&entry.event), Ok(()), "seed {seed}: {entry:?}");
            rebuilt.apply(entry).unwrap();
        }
        for user in users {
            assert_eq!(bench.seen(&rebuilt, user), bench.seen(&bench.game, user), "seed {seed}");
        }
        assert_eq!(rebuilt.next_deadline(WEEK), bench.game.next_deadline(WEEK));
        assert_eq!(bench.endings, usize::from(rebuilt.status() == Status::Finished));
    }
    let never_worked: Vec<Command> = Command::iter().filter(|it| !worked.contains(it)).collect();
    assert_eq!(never_worked, []);
}
