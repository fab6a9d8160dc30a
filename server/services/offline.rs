//! Checking a match that a device played offline, by playing its log again under the rules.

use game_core::cards::{self, Card};
use game_core::{EndReason, Setup};
use match_core::{
    FreshIds, Log, Match, MatchPlan, NewMatch, Origin, Player, ReportedEntry, TimeControl, schemas,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::base::clocks::{self, ClockForm};
use crate::base::problem::{Problem, Result};
use crate::base::time::{self, DAY, Timestamp};
use crate::base::{games, json, random, text};
use crate::store::matches::OfflineMatch;

const LONGEST_ID: usize = 64;
/// The longest game has some hundreds of moves, and each of 500 undos adds four entries.
const MOST_ENTRIES: usize = 5_000;
/// What follows the end is about another match on the device.
const AFTER_THE_END: [&str; 3] = ["rematch", "wish_ended", "next_match"];

/// A finished match. Every field but `id` and `turn_seconds` is as in a replay.
#[derive(Deserialize, ToSchema)]
pub struct OfflineLog {
    /// Any text of 1 to 64 bytes that the device has made up.
    pub id: String,
    #[schema(value_type = schemas::GameId)]
    game: String,
    rules_version: u32,
    #[schema(value_type = Option<HashMap<String, Value>>)]
    options: Option<Map<String, Value>>,
    seed: String,
    /// The clock that it was played with. It is only shown.
    turn_seconds: Option<u32>,
    #[schema(value_type = Option<TimeControl>)]
    clock: Option<ClockForm>,
    seats: Vec<OfflineSeat>,
    /// At most 5,000.
    #[schema(value_type = Vec<OfflineEntry>)]
    entries: Vec<Value>,
}

#[derive(Deserialize, ToSchema)]
struct OfflineSeat {
    /// A bot's level. A seat with none is the caller's.
    #[schema(value_type = Option<schemas::BotLevel>)]
    bot: Option<String>,
    /// The deck, in a game that has decks.
    #[serde(default)]
    brought: Value,
}

#[derive(Deserialize, ToSchema)]
struct OfflineEntry {
    #[serde(flatten)]
    reported: ReportedEntry,
    /// By the device's clock.
    #[schema(format = DateTime)]
    at: Option<String>,
}

impl OfflineLog {
    /// It takes a core for some milliseconds, so call it on the work pool.
    pub fn check(self, owner: &Player) -> Result<OfflineMatch> {
        if !(1..=LONGEST_ID).contains(&self.id.len()) {
            return Err(Problem::invalid("id", format!("an id has 1 to {LONGEST_ID} bytes")));
        }
        let entries = self.read_entries()?;
        let mut at = device_time(entries.first().and_then(|entry| entry.at.as_deref()));
        let new = self.new_match(owner, at)?;
        let log = Log { header: new.header.clone(), seats: new.seats.clone(), entries: Vec::new() };
        let mut state = Match::from_log(log)?;
        let last = entries.len();
        for (number, entry) in (1..).zip(entries) {
            if state.result().is_some() && AFTER_THE_END.contains(&entry.reported.kind.as_str()) {
                continue;
            }
            at = at.max(device_time(entry.at.as_deref()));
            state.take_reported(entry.reported, at).map_err(|fault| wrong(number, fault))?;
        }
        let change = state.into_change();
        match &change.ending {
            Some(ending) if ending.reason == EndReason::Aborted => {
                Err(wrong(change.entries.len(), "a match that was called off has no result"))
            }
            Some(_) => Ok(OfflineMatch { device_id: self.id, new, change }),
            None => {
                let detail = format!("the match is not over after entry {last}, which is the last");
                Err(Problem::invalid("entries", detail).with_reason("unfinished"))
            }
        }
    }

    fn read_entries(&self) -> Result<Vec<OfflineEntry>> {
        if self.entries.len() > MOST_ENTRIES {
            let detail = format!("a log may have {MOST_ENTRIES} entries");
            return Err(Problem::invalid("entries", detail).with_reason("too_long"));
        }
        let read = |(number, entry)| json::read_fields(entry).map_err(|fault| wrong(number, fault));
        (1..).zip(&self.entries).map(read).collect()
    }

    fn new_match(&self, owner: &Player, created_at: Timestamp) -> Result<NewMatch> {
        let setup = self.setup()?;
        let brought =
            self.seats.iter().map(|seat| seat.deck(&setup)).collect::<Result<Vec<_>>>()?;
        let ids = FreshIds { seed: games::seed(&self.seed)?, ..random::match_ids() };
        let name = |seat: &OfflineSeat| match &seat.bot {
            Some(level) => format!("bot:{}", text::fold(level)),
            None => "me".to_owned(),
        };
        let plan = MatchPlan {
            time_control: clocks::asked_for(self.clock.as_ref(), self.turn_seconds)?,
            ..MatchPlan::new(setup, self.seats.iter().map(name).collect())
        };
        let mut new = NewMatch::hosted_by(owner, plan, ids, created_at)?;
        new.origin = Origin::Offline;
        new.header.terms.offline = true;
        new.header.brought = brought;
        Ok(new)
    }

    fn setup(&self) -> Result<Setup> {
        let game = games::named(&self.game)?;
        let options = games::set_up(game, self.options.clone())?;
        let setup = Setup::with_rules_version(game, self.rules_version, options.options())
            .map_err(|error| Problem::invalid("rules_version", error.to_string()))?;
        if setup.has_stakes() {
            return Err(Problem::invalid("options", "an offline match is played without trades"));
        }
        Ok(setup)
    }
}

impl OfflineSeat {
    /// Only the catalogue's cards pass, so that a replay cannot carry a message.
    fn deck(&self, setup: &Setup) -> Result<Value> {
        if setup.deck_rule().is_none() || self.brought.is_null() {
            return Ok(Value::Null);
        }
        let deck = <[Card; cards::DECK_SIZE]>::deserialize(&self.brought)
            .map_err(|error| Problem::invalid("seats", format!("this is no deck: {error}")))?;
        match deck.iter().find(|card| cards::listing(&card.id).is_none()) {
            Some(card) => {
                Err(Problem::invalid("seats", format!("no card is called {:?}", card.id)))
            }
            None => Ok(json!(deck)),
        }
    }
}

/// A device's clock may be wrong. A time that is missing, to come or years old is taken to be now.
fn device_time(given: Option<&str>) -> Timestamp {
    let now = time::now();
    let is_believable = |at: &Timestamp| (now - DAY * 365..=now).contains(at);
    given.and_then(Timestamp::from_rfc3339).filter(is_believable).unwrap_or(now)
}

fn wrong(number: usize, fault: impl std::fmt::Display) -> Problem {
    Problem::invalid("entries", format!("entry {number} is wrong: {fault}"))
        .with_reason("bad_entry")
}
