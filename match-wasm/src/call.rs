//! The calls, and the way from each to its answer. `web/src/engine/calls.ts` has the same types.

use game_core::{Json, Seat};
use match_core::{Appraised, Replay};
use serde::{Deserialize, Serialize};

use crate::bots::{self, Budget};
use crate::json::to_json;
use crate::play::{self, Context, Form, Input};
use crate::puzzle::{self, Tries};
use crate::records::{self, Export};
use crate::refusal::{Refusal, Result};
use crate::stored::{ME, Owner, StoredLog};
use crate::study::{self, Start};
use crate::{analysis, catalogue, review, upload};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Games {},
    Cards {},
    Create { form: Form, context: Context },
    Step { log: StoredLog, input: Input, context: Context },
    Think { log: StoredLog, budget: Budget },
    Hint { log: StoredLog, budget: Budget },
    Replay { log: StoredLog, owner: Owner, reveal: bool },
    Review { log: StoredLog, seat: Seat, moves: Vec<Appraised>, grade_next: bool },
    Upload { log: StoredLog },
    Puzzle(Tries),
    Study { start: Start, moves: Vec<String> },
    Analyse { start: Start, moves: Vec<String> },
    ReadRecord { text: String },
    WriteRecord(Export),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Ok(Json),
    Refused(Refusal),
}

/// Answers a call such as `{"games": {}}` with `{"ok": …}` or `{"refused": …}`. A bot that is
/// thinking polls `is_time_up`.
pub fn answer(call: &str, is_time_up: &dyn Fn() -> bool) -> String {
    let answer = match serde_json::from_str(call) {
        Ok(call) => carry_out(call, is_time_up).map_or_else(Answer::Refused, Answer::Ok),
        Err(error) => Answer::Refused(Refusal::new("malformed", error)),
    };
    serde_json::to_string(&answer).expect("an answer always serialises")
}

fn carry_out(call: Call, is_time_up: &dyn Fn() -> bool) -> Result<Json> {
    Ok(match call {
        Call::Games {} => to_json(&catalogue::games()),
        Call::Cards {} => to_json(&catalogue::cards()),
        Call::Create { form, context } => to_json(&play::create(form, &context)?),
        Call::Step { log, input, context } => to_json(&play::step(log, input, &context)?),
        Call::Think { log, budget } => to_json(&bots::think(&log, budget, is_time_up)?),
        Call::Hint { log, budget } => to_json(&bots::hint(&log, budget, is_time_up)?),
        Call::Replay { log, owner, reveal } => {
            to_json(&Replay::of(log.open(&owner)?, Some(ME), reveal)?)
        }
        Call::Review { log, seat, moves, grade_next } => {
            to_json(&review::advance(&log, seat, moves, grade_next)?)
        }
        Call::Upload { log } => to_json(&upload::body(&log)?),
        Call::Puzzle(tries) => to_json(&puzzle::play(tries)?),
        Call::Study { start, moves } => to_json(&study::position(&start, &moves)?),
        Call::Analyse { start, moves } => to_json(&analysis::analyse(&start, &moves, is_time_up)?),
        Call::ReadRecord { text } => to_json(&records::read(&text)?),
        Call::WriteRecord(export) => to_json(&records::write(export)?),
    })
}
