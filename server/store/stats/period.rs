//! What the figures are about: a period, a time zone, and perhaps one game.

use game_core::GameId;
use jiff::civil::Date;

use jiff::tz::TimeZone;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::base::problem::{Problem, Result};
use crate::base::time::Timestamp;
use crate::base::time_zone::{self, start_of};
use crate::base::{games, text};

#[derive(Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
pub struct PeriodFilter {
    /// The period's start: a day such as 2026-01-31, or an RFC 3339 time.
    #[arg(long, value_name = "DAY")]
    from: Option<String>,
    /// The period's end: a day, which is included, or a time, which is left out.
    #[arg(long, value_name = "DAY")]
    to: Option<String>,
    /// Count only this game's matches. The figures about users stay those of the whole site.
    #[arg(long)]
    game: Option<String>,
    /// Whose days these are: a name such as Asia/Shanghai or an offset such as +08:00; UTC by default.
    #[arg(long, value_name = "ZONE", allow_hyphen_values = true)]
    time_zone: Option<String>,
}

pub struct Period {
    pub from: Timestamp,
    /// The first moment after it.
    pub to: Timestamp,
    pub zone: TimeZone,
    pub zone_name: String,
    pub game: Option<GameId>,
}

impl PeriodFilter {
    pub fn check(&self) -> Result<Period> {
        let (zone, zone_name) = time_zone::parse(self.time_zone.as_deref().unwrap_or("UTC"))?;
        let from = self.from.as_deref().map(|given| span("from", given, &zone)).transpose()?;
        let to = self.to.as_deref().map(|given| span("to", given, &zone)).transpose()?;
        let from = from.map_or(Timestamp(i64::MIN), |(start, _)| start);
        let (start_of_to, to) = to.unwrap_or((Timestamp(i64::MAX), Timestamp(i64::MAX)));
        if start_of_to < from && to <= from {
            return Err(Problem::invalid("to", "the period ends before it begins"));
        }
        let game = self.game.as_deref().map(games::named).transpose()?;
        Ok(Period { from, to, zone, zone_name, game })
    }
}

impl Period {
    pub fn games(&self) -> Vec<GameId> {
        self.game.map_or(GameId::ALL.to_vec(), |game| vec![game])
    }
}

/// The start and end of the day or instant that `given` names.
fn span(field: &str, given: &str, zone: &TimeZone) -> Result<(Timestamp, Timestamp)> {
    let folded = text::fold(given).to_uppercase();
    if let Ok(date) = Date::strptime("%F", folded.replace('/', "-")) {
        let end = date.tomorrow().map_or(Timestamp(i64::MAX), |next| start_of(next, zone));
        return Ok((start_of(date, zone), end));
    }
    let instant = Timestamp::from_rfc3339(&folded)
        .or_else(|| Timestamp::from_rfc3339(&folded.replace(' ', "+")));
    instant.map(|at| (at, at)).ok_or_else(|| {
        let detail = format!("{given:?} is neither like 2026-01-31 nor like 2026-01-31T08:00:00Z");
        Problem::invalid(field, detail)
    })
}
