//! A socket's frames, sent to a match between people. Its log must rebuild the same match.
//!
//! Each line has a digit for its sender, and then the frame. A line that is only `+` lets a turn's
//! time pass.

#![no_main]

mod setup;

use std::time::Duration;

use game_core::{Seed, Setup};
use match_core::{
    DAY, FreshIds, Log, Match, MatchError, MatchPlan, NewMatch, Occupant, Player, SnapshotContext,
    Timestamp, UserId,
};
use serde_json::{Value, json};

const TURN_SECONDS: u32 = 300;

fn player(number: usize) -> Player {
    let name = number.to_string();
    Player { id: UserId(number as i64), public_id: name.clone(), nickname: name, avatar: None }
}

fn ids(seed: &Seed) -> FreshIds {
    FreshIds { public_id: "id".to_owned(), code: "CODE".to_owned(), seed: seed.clone() }
}

fn full_table(setup: Setup, seed: &Seed) -> Option<Log> {
    let count = setup.game().info().seats;
    let seats = (0..count).map(|seat| if seat == 0 { "me" } else { "open" }.to_owned()).collect();
    let plan = MatchPlan {
        time_control: Some(match_core::TimeControl::PerTurn(TURN_SECONDS)),
        ..MatchPlan::new(setup, seats)
    };
    let header = NewMatch::hosted_by(&player(0), plan, ids(seed), Timestamp(0)).ok()?.header;
    let seats = (0..count).map(|seat| Occupant::User(player(seat))).collect();
    Some(Log { header, seats, entries: Vec::new() })
}

fn shown(state: &Match, now: Timestamp) -> Value {
    let context = SnapshotContext { now, present: &[], public_url: None };
    json!(state.snapshot(Some(UserId(0)), &context))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((setup, seed, lines)) = setup::read(input) else { return };
    let Some(mut log) = full_table(setup, &seed) else { return };
    let mut state = Match::from_log(log.clone()).expect("a new match has a sound log");
    let mut now = Timestamp(0);
    for line in [""].into_iter().chain(lines) {
        if line == "+" {
            now = now + Duration::from_secs(TURN_SECONDS.into());
        } else if let Some((sender, frame)) = line.split_at_checked(1)
            && let Ok(sender) = sender.parse()
            && let Some(request) = ambush::parsers::request_in_frame(frame)
        {
            let answer = state.handle(&player(sender), &request, now);
            assert!(!matches!(answer, Err(MatchError::Inconsistent(_))), "{answer:?}");
        }
        let change = state.step(now, DAY * 7, || ids(&seed)).expect("a step never fails");
        log.entries.extend(change.into_iter().flat_map(|change| change.entries));
    }
    let rebuilt = Match::from_log(log).expect("what was accepted can be read again");
    assert_eq!(shown(&rebuilt, now), shown(&state, now));
});
