//! Creating a match, and moving it on by one input.

use std::time::Duration;

use game_core::{GameId, Json, Setup};
use match_core::{
    BotReply, BotTask, DAY, FreshIds, Match, MatchPlan, NewMatch, Occupant, Outage, Request,
    SnapshotContext, TimeControl, Timestamp,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bots::Reply;
use crate::decks::{self, KeptCards};
use crate::json::to_json;
use crate::refusal::{Refusal, Result};
use crate::stored::{Bank, ME, Owner, StoredLog, read_seed};

/// A match on a device keeps nobody waiting, so it is never abandoned.
const ABANDON_AFTER: Duration = Duration::from_secs(100 * 365 * DAY.as_secs());

#[derive(Deserialize)]
pub struct Form {
    game: String,
    seats: Vec<String>,
    #[serde(default)]
    options: Value,
    turn_seconds: Option<u32>,
    /// A game by the day needs the server.
    clock: Option<Bank>,
}

/// What the server would take from its clock, its store and the operating system.
#[derive(Deserialize)]
pub struct Context {
    now: i64,
    owner: Owner,
    cards: KeptCards,
    /// For a new match or a rematch.
    fresh: Fresh,
}

#[derive(Deserialize)]
struct Fresh {
    id: String,
    seed: String,
    deck_seed: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Only does what is due, such as a timeout.
    Tick,
    /// The app has not been running, and does not know since when, so the turn starts over.
    Wake,
    Request(Request),
    /// What `think` answered for the log at this version.
    Bot {
        version: u32,
        reply: Reply,
    },
}

/// A match after a step. Store `log`, and `rematch` with it, before the snapshot is shown.
#[derive(Serialize)]
pub struct Stepped {
    log: StoredLog,
    snapshot: Json,
    summary: Json,
    /// The time that the step used, which is never before the log's latest.
    now: i64,
    /// When a `tick` will have work.
    due_at: Option<i64>,
    /// Present if a bot is to be asked.
    bot: Option<BotPace>,
    rematch: Option<Box<Stepped>>,
}

/// A bot waits `delay_factor` times the usual delay from `since`, so that people can follow.
#[derive(Serialize)]
struct BotPace {
    since: i64,
    delay_factor: u32,
}

pub fn create(form: Form, context: &Context) -> Result<Stepped> {
    let game = GameId::from_name(&form.game)
        .ok_or_else(|| Refusal::invalid("game", format!("no game is called {:?}", form.game)))?;
    let plan = MatchPlan {
        time_control: form.clock.map(Bank::into).or(form.turn_seconds.map(TimeControl::PerTurn)),
        ..MatchPlan::new(without_stakes(Setup::new(game, &form.options)?)?, form.seats)
    };
    let (host, now) = (context.owner.player(), Timestamp(context.now));
    let new = NewMatch::hosted_by(&host, plan, context.fresh.ids()?, now)?;
    if new.seats.contains(&Occupant::Open) {
        return Err(Refusal::invalid("seats", "a match with other people needs the server"));
    }
    deal(&new, context)
}

pub fn step(log: StoredLog, input: Input, context: &Context) -> Result<Stepped> {
    let (mut stepped, next_match) = advance(log, input, context)?;
    stepped.rematch = next_match.map(|next| deal(&next, context).map(Box::new)).transpose()?;
    Ok(stepped)
}

fn advance(
    mut log: StoredLog,
    input: Input,
    context: &Context,
) -> Result<(Stepped, Option<Box<NewMatch>>)> {
    // A device's clock can be set back, and a log's times must not go back with it.
    let now = Timestamp(context.now).max(log.latest());
    let mut state = log.rebuild(&context.owner)?;
    take_input(&mut state, &log, input, now, &context.owner)?;
    log.clock_reset_at = state.clock_reset_at().0;

    let ids = context.fresh.ids()?;
    let change = state.step(now, ABANDON_AFTER, || ids)?.unwrap_or_default();
    log.append(&change.entries);

    let seen = SnapshotContext { now, present: &[ME], public_url: None };
    let deadline = state.next_deadline(ABANDON_AFTER).filter(|&at| at < now + 2 * DAY);
    let bot = state.bot_request().map(|request| match request.task {
        BotTask::Action { turn_began, delay_factor, .. } => {
            BotPace { since: turn_began.0, delay_factor }
        }
        BotTask::Draw { .. } => BotPace { since: now.0, delay_factor: 0 },
    });
    let stepped = Stepped {
        log,
        snapshot: to_json(&state.snapshot(Some(ME), &seen)),
        summary: to_json(&state.summary(ME)),
        now: now.0,
        due_at: deadline.map(|at| at.0),
        bot,
        rematch: None,
    };
    Ok((stepped, change.next_match))
}

fn deal(new: &NewMatch, context: &Context) -> Result<Stepped> {
    let setup = &new.header.terms.setup;
    let brought = decks::brought(setup, &new.seats, &context.cards, context.fresh.deck_seed);
    let log = StoredLog::new(&new.header, &new.seats, brought);
    advance(log, Input::Tick, context).map(|(stepped, _)| stepped)
}

fn take_input(
    state: &mut Match,
    log: &StoredLog,
    input: Input,
    now: Timestamp,
    owner: &Owner,
) -> Result<()> {
    match input {
        Input::Tick => {}
        Input::Wake if let Some(from) = state.counts_outages_since() => {
            state.note_outage(Outage { from, until: now });
            state.log_outages(now)?;
        }
        Input::Wake if log.turn_seconds == 0 || state.turn().is_none() => {}
        Input::Wake => state.restart_short_turn(now),
        Input::Request(request) => {
            state.handle(&owner.player(), &request, now)?;
        }
        Input::Bot { version, reply } => {
            // Another tab's bot may have answered first.
            let is_current = version as usize == log.entry_count();
            if let Some(request) = state.bot_request().filter(|_| is_current) {
                state.take_bot_reply(request, BotReply::from(reply), now)?;
            }
        }
    }
    Ok(())
}

/// A device can cheat, so nothing is staked on it. The option that asks for stakes gets its default.
fn without_stakes(setup: Setup) -> Result<Setup> {
    if !setup.has_stakes() {
        return Ok(setup);
    }
    let with_default = |option: &game_core::OptionInfo| {
        let mut options = setup.options().clone();
        options[option.name] = option.values[0].clone();
        Setup::new(setup.game(), &options).ok()
    };
    let options = setup.game().info().options;
    let plain = options.iter().filter_map(with_default).find(|it| !it.has_stakes());
    plain.ok_or_else(|| Refusal::invalid("options", "a match with stakes needs the server"))
}

impl Fresh {
    fn ids(&self) -> Result<FreshIds> {
        let seed = read_seed(&self.seed)
            .ok_or_else(|| Refusal::invalid("seed", "a seed is 32 bytes in hexadecimal"))?;
        Ok(FreshIds { public_id: self.id.clone(), code: String::new(), seed })
    }
}
