//! A match with the time in the test's hands.

mod allowed;
mod autoplay;
mod clocks;
mod counting;
mod downtime;
mod news;
mod offers;
mod patches;
mod presence;
mod simulation;
mod stakes;

use std::time::Duration;

use game_core::{GameId, Level, Seat, Seed, Setup};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::error::Result;
use crate::*;

const WEEK: Duration = DAY.saturating_mul(7);
const BANK: TimeControl = TimeControl::Bank { seconds: 60, increment: 2 };

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn player(number: usize) -> Player {
    let name = format!("player {number}");
    Player { id: UserId(number as i64), public_id: name.clone(), nickname: name, avatar: None }
}

fn people() -> Vec<Occupant> {
    vec![Occupant::User(player(0)), Occupant::User(player(1))]
}

fn ids() -> FreshIds {
    FreshIds { public_id: "id".into(), code: "CODE".into(), seed: Seed::from_bytes([7; 32]) }
}

fn join(has_code: bool) -> Request {
    Request::Join { has_code, shown_deck: None }
}

/// A match, its log and its time.
struct TestMatch {
    state: Match,
    log: Vec<Entry>,
    endings: Vec<Ending>,
    now: Timestamp,
}

impl TestMatch {
    fn new(seats: Vec<Occupant>, turn_seconds: u32) -> Self {
        Self::of(GameId::ForestAmbush, seats, turn_seconds)
    }

    fn of(game: GameId, seats: Vec<Occupant>, turn_seconds: u32) -> Self {
        Self::set_up(Setup::new(game, &Value::Null).unwrap(), seats, turn_seconds)
    }

    /// With a person in every seat.
    fn between_people(game: GameId, turn_seconds: u32) -> Self {
        let seats = (0..game.info().seats).map(|user| Occupant::User(player(user)));
        Self::of(game, seats.collect(), turn_seconds)
    }

    fn with_trade(trade: &str, turn_seconds: u32) -> Self {
        let setup = Setup::new(GameId::FantasyKill, &json!({"trade": trade})).unwrap();
        Self::set_up(setup, people(), turn_seconds)
    }

    fn set_up(setup: Setup, seats: Vec<Occupant>, turn_seconds: u32) -> Self {
        Self::timed(setup, seats, TimeControl::PerTurn(turn_seconds))
    }

    fn timed(setup: Setup, seats: Vec<Occupant>, time_control: TimeControl) -> Self {
        let now = Timestamp(1_700_000_000_000);
        let terms =
            Terms { public: true, host: Some(UserId(0)), ..Terms::new(setup, time_control) };
        let header = Header::new(terms, ids(), now);
        let mut test =
            Self { state: Match::new(header, seats), log: Vec::new(), endings: Vec::new(), now };
        test.wait(Duration::ZERO);
        test
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        // With no store to fix the decks, the game lends some.
        if self.state.awaits_decks() {
            self.state.take_decks(Vec::new());
        }
        let change = self.state.step(self.now, WEEK, ids).unwrap().unwrap_or_default();
        self.endings.extend(change.ending.map(|ending| *ending));
        self.log.extend(change.entries);
    }

    fn request(&mut self, user: usize, request: Request) -> Result<u32> {
        let answer = self.state.handle(&player(user), &request, self.now);
        assert!(answer.is_ok() || self.state.take_change().is_none(), "a refusal left an entry");
        self.wait(Duration::ZERO);
        answer
    }

    fn command(&mut self, user: usize, command: Command) -> Result<u32> {
        self.request(user, Request::Command(command.into()))
    }

    fn play(&mut self) {
        let seat = self.state.turn().unwrap();
        let action = self.state.table().unwrap().sight(seat).legal().remove(0);
        self.request(seat, Request::Act { seq: self.state.seq(), action }).unwrap();
    }

    /// Two turns, after which a match between two people counts.
    fn opened(mut self) -> Self {
        self.play();
        self.play();
        self
    }

    /// From now on, only these users watch.
    fn watch(&mut self, users: &[usize]) {
        let present: Vec<UserId> = users.iter().map(|&user| player(user).id).collect();
        self.state.note_watchers(&present, self.now);
    }

    fn pause(&mut self) {
        self.command(0, Command::OfferPause).unwrap();
        self.command(1, Command::Accept).unwrap();
    }

    fn seen(&self, state: &Match, user: usize) -> Value {
        let context = SnapshotContext { now: self.now, present: &[], public_url: None };
        json!(state.snapshot(Some(player(user).id), &context))
    }

    fn snapshot(&self, user: usize) -> Value {
        self.seen(&self.state, user)
    }

    fn remaining(&self) -> Duration {
        self.state.clock.remaining(self.now).unwrap()
    }
}

#[test]
fn each_persons_first_turn_is_long_unless_the_clock_is_fast_or_the_match_queued() {
    let mut test = TestMatch::new(people(), 15);
    for expected in [120, 120, 15, 15] {
        assert_eq!(test.remaining(), seconds(expected));
        test.play();
    }
    assert_eq!(TestMatch::new(people(), 14).remaining(), seconds(14));
    assert_eq!(TestMatch::new(people(), 600).remaining(), seconds(600));

    let mut rated = TestMatch::new(vec![Occupant::User(player(0)), Occupant::Open], 30);
    (rated.state.header.terms.rated, rated.state.header.terms.queued) = (true, true);
    rated.request(1, join(true)).unwrap();
    assert_eq!(rated.remaining(), seconds(30));
    assert_eq!(rated.command(0, Command::OfferPause).unwrap_err().reason(), Some("rated"));
}

#[test]
fn a_queue_match_is_aborted_if_anyone_misses_their_first_turn_and_not_for_a_later_one() {
    for (turns_taken, reason) in [(0, "aborted"), (1, "aborted"), (2, "timeout")] {
        let mut test = TestMatch::of(GameId::Gomoku, people(), 10);
        (test.state.header.terms.rated, test.state.header.terms.queued) = (true, true);
        (0..turns_taken).for_each(|_| test.play());
        test.state.advance(test.now + seconds(10), WEEK).unwrap();
        let ending = test.state.take_change().unwrap().ending.unwrap();
        assert_eq!(ending.reason.name(), reason);
        let has_verdicts = ending.seats.iter().any(|seat| seat.verdict.is_some());
        assert_eq!([ending.is_rated, has_verdicts], [reason == "timeout"; 2]);
    }
}

#[test]
fn a_seats_third_timeout_loses() {
    let mut test = TestMatch::new(people(), 10).opened();
    let first = test.state.turn().unwrap();
    test.wait(Duration::from_millis(9_999));
    assert_eq!(test.state.seq(), 2);
    test.wait(Duration::from_millis(1));
    for seq in 3..=6 {
        assert_eq!((test.state.seq(), test.state.status()), (seq, Status::Playing));
        test.wait(seconds(10));
    }
    let result = json!({"winners": [1 - first], "scores": [0, 0], "reason": "timeout"});
    assert_eq!(test.snapshot(0)["result"], result);
    assert_eq!(test.state.next_deadline(WEEK), None);
}

#[test]
fn resuming_restores_only_the_time_that_was_left_even_after_an_outage() {
    let mut test = TestMatch::new(people(), 10);
    test.wait(seconds(4));
    test.pause();
    test.wait(HOUR);
    test.state.restart_short_turn(test.now);
    test.wait(HOUR);
    assert_eq!(test.remaining(), seconds(6));
    test.command(0, Command::Resume).unwrap();
    test.wait(seconds(1));
    assert_eq!(test.remaining(), seconds(5));
}

#[test]
fn an_outage_gives_a_full_turn_to_the_seat_to_act_and_nothing_to_later_turns() {
    let mut test = TestMatch::new(people(), 10).opened();
    test.wait(seconds(9));
    test.state.restart_short_turn(test.now + HOUR);
    test.wait(HOUR + seconds(2));
    assert_eq!((test.state.seq(), test.remaining()), (2, seconds(8)));
    test.play();
    test.wait(seconds(10));
    assert_eq!(test.state.seq(), 4);
}

#[test]
fn a_match_is_abandoned_a_week_after_its_last_entry_but_not_straight_after_an_outage() {
    let mut test = TestMatch::new(people(), 0);
    test.wait(DAY);
    test.play();
    assert_eq!(test.state.next_deadline(WEEK), Some(test.now + WEEK));
    test.state.restart_short_turn(test.now + WEEK * 2);
    test.wait(WEEK * 2);
    assert_eq!(test.state.status(), Status::Playing);
    test.wait(HOUR);
    assert_eq!(test.state.result().unwrap().reason.name(), "aborted");
}

#[test]
fn a_bot_never_times_out_and_its_late_answer_is_dropped() {
    let mut seats = people();
    let first = TestMatch::new(people(), 0).state.turn().unwrap();
    seats[first] = Occupant::Bot(Level::Easy);
    let mut test = TestMatch::new(seats, 2);
    let request = test.state.bot_request().unwrap();
    test.wait(HOUR);
    assert_eq!(test.state.seq(), 0);

    for action in ["flip:a1", "flip:a2"] {
        test.state.take_bot_reply(request, BotReply::Play(action.into()), test.now).unwrap();
    }
    assert_eq!(test.state.seq(), 1);

    test.command(1 - first, Command::OfferDraw).unwrap();
    let request = test.state.bot_request().unwrap();
    test.state.take_bot_reply(request, BotReply::Accept, test.now).unwrap();
    assert_eq!(test.state.result().unwrap().reason.name(), "agreement");
}

#[test]
fn a_bots_move_that_was_thought_out_before_an_undo_is_dropped() {
    let seats = vec![Occupant::User(player(0)), Occupant::Bot(Level::Hard)];
    let mut test = TestMatch::of(GameId::Gomoku, seats, 0);
    test.play();
    let request = test.state.bot_request().unwrap();
    test.command(0, Command::OfferUndo).unwrap();
    // Even when the same position has come back, within the same millisecond.
    for moves in [json!([]), json!(["a1"])] {
        test.state.take_bot_reply(request, BotReply::Play("h8".into()), test.now).unwrap();
        assert_eq!(test.snapshot(0)["view"]["moves"], moves);
        if test.state.turn() == Some(0) {
            test.play();
        }
    }
}

#[test]
fn on_a_shared_device_an_undo_takes_back_one_stone() {
    let mut test = TestMatch::of(GameId::Gomoku, vec![Occupant::User(player(0)); 2], 0);
    for (seq, action) in [(0, "h8"), (1, "h9")] {
        test.request(0, Request::Act { seq, action: action.into() }).unwrap();
    }
    for (moves, last) in [(json!(["h8"]), json!("h8")), (json!([]), Value::Null)] {
        test.command(0, Command::OfferUndo).unwrap();
        let seen = test.snapshot(0);
        assert_eq!((&seen["view"]["moves"], &seen["last"]["action"]), (&moves, &last));
    }
}

#[test]
fn there_is_no_undo_in_a_rated_match_and_no_endless_undoing_in_another() {
    let mut test = TestMatch::of(GameId::Gomoku, people(), 0);
    for _ in 0..500 {
        test.play();
        test.command(0, Command::OfferUndo).unwrap();
        test.command(1, Command::Accept).unwrap();
    }
    test.play();
    assert_eq!(test.command(0, Command::OfferUndo).unwrap_err().reason(), Some("too_many_undos"));
    test.state.header.terms.rated = true;
    assert_eq!(test.command(0, Command::OfferUndo).unwrap_err().reason(), Some("rated"));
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
        let time = [TimeControl::NONE, TimeControl::PerTurn(20), BANK][seed as usize % 3];
        let mut test = TestMatch::timed(Setup::new(game, &Value::Null).unwrap(), seats, time);
        for _ in 0..80 {
            let (user, command) = (rng.usize(users.clone()), commands[rng.usize(..commands.len())]);
            let before = test.snapshot(user);
            match rng.u32(0..6) {
                0 => test.wait(seconds(rng.u64(0..25))),
                1 => drop(test.request(user, join(rng.bool()))),
                2 => {
                    let legal = rng.choice(before["legal"].as_array().unwrap());
                    let action = legal.map_or("flip:a1", |it| it.as_str().unwrap()).to_owned();
                    let answer = test.request(user, Request::Act { seq: test.state.seq(), action });
                    assert_eq!(answer.is_ok(), legal.is_some(), "seed {seed}");
                }
                _ if ends_it.contains(&command) && rng.u32(0..4) > 0 => {}
                _ => {
                    let answer = test.command(user, command);
                    assert!(!matches!(answer, Err(MatchError::Inconsistent(_))));
                    let is_shown = before["commands"]
                        .as_array()
                        .unwrap()
                        .contains(&json!(<&str>::from(command)));
                    assert_eq!(
                        before["version"] != test.state.version,
                        is_shown,
                        "seed {seed}: {command:?}"
                    );
                    worked.extend(is_shown.then_some(command));
                }
            }
            assert!(before["seq"].as_u64().unwrap() <= test.state.seq().into());
        }

        let seats = test.state.seats.iter().map(|seat| seat.occupant.clone()).collect();
        let mut rebuilt = Match::new(test.state.header.clone(), seats);
        for entry in &test.log {
            assert_eq!(rebuilt.check_and_apply(entry), Ok(()), "seed {seed}: {entry:?}");
        }
        for user in users {
            assert_eq!(test.seen(&rebuilt, user), test.snapshot(user), "seed {seed}");
        }
        assert_eq!(rebuilt.next_deadline(WEEK), test.state.next_deadline(WEEK));
        assert_eq!(test.endings.len(), usize::from(rebuilt.status() == Status::Finished));
    }
    let never_worked: Vec<Command> = Command::iter().filter(|it| !worked.contains(it)).collect();
    assert_eq!(never_worked, []);
}
