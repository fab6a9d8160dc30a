//! The figures of a period.

use std::time::Duration;

use game_core::{GameId, Level};
use match_core::schemas;
use serde::Serialize;
use utoipa::ToSchema;

use super::calendar::{Calendar, Day};
use super::period::Period;
use super::tally::{Results, Tally};
use super::{digests, quarter};
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, sql};

/// A rate is from 0 to 1. Rates and means are null where there is nothing to divide by.
#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// Everyone now, guests and administrators included.
    pub users: i64,
    /// Those who arrived in the period, as guests or not.
    pub new_users: u64,
    /// Those who registered in the period.
    pub registrations: u64,
    /// The users who have a socket open now.
    pub online: usize,
    /// The matches that are playing or paused now.
    pub matches_live: i64,
    /// The matches that ended in the period, without the aborted ones.
    pub matches_finished: u64,
    pub time_zone: String,
    pub retention: Retention,
    /// Each day of the period, from the site's first until today.
    pub days: Vec<Day>,
    pub games: Vec<GameFigures>,
    /// How people fared when they played alone against bots, by the strongest bot at the table.
    pub bots: Vec<BotFigures>,
}

#[derive(Serialize, ToSchema)]
pub struct Retention {
    pub day_1: Returns,
    pub day_7: Returns,
}

#[derive(Serialize, ToSchema)]
pub struct Returns {
    /// The period's new users for whom the day in question is over.
    cohort: u64,
    /// Those of them who were active on it.
    returned: u64,
    #[schema(required)]
    pub rate: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct GameFigures {
    #[schema(value_type = schemas::GameId)]
    pub game: &'static str,
    pub matches: u64,
    /// From the deal to the end.
    #[schema(required)]
    pub mean_seconds: Option<f64>,
    /// Actions and timeouts.
    #[schema(required)]
    pub mean_moves: Option<f64>,
    #[schema(required)]
    pub draw_rate: Option<f64>,
    /// Of all matches, draws included.
    #[schema(required)]
    pub first_mover_win_rate: Option<f64>,
    /// Null in a game for two.
    #[schema(required)]
    pub landlord_win_rate: Option<f64>,
    /// How many people the queue had seated in the matches that ended, aborted ones included.
    queue_waits: u64,
    #[schema(required)]
    pub mean_queue_seconds: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct BotFigures {
    #[schema(value_type = schemas::GameId)]
    game: &'static str,
    #[schema(value_type = schemas::BotLevel)]
    level: &'static str,
    win: u64,
    lose: u64,
    draw: u64,
    #[schema(required)]
    win_rate: Option<f64>,
}

pub async fn compute(db: &Db, period: &Period, online: usize) -> sqlx::Result<Stats> {
    let users = sql("SELECT COUNT(*) FROM users WHERE deleted_at IS NULL").number(db);
    let live = sql("SELECT COUNT(*) FROM matches WHERE status IN ('playing', 'paused')");
    let live = live.push_some("AND game = ?", period.game.map(GameId::name)).number(db);
    let (users, matches_live, (days, tallies)) = tokio::try_join!(users, live, add_up(db, period))?;
    Ok(Stats {
        users,
        new_users: days.iter().map(|day| day.new_users).sum(),
        registrations: days.iter().map(|day| day.registrations).sum(),
        online,
        matches_live,
        matches_finished: tallies.iter().map(|(_, tally)| tally.matches).sum(),
        time_zone: period.zone_name.clone(),
        retention: Retention {
            day_1: returns(&days, |day| day.returned_day_1),
            day_7: returns(&days, |day| day.returned_day_7),
        },
        days,
        games: tallies.iter().map(|(game, tally)| game_figures(*game, tally)).collect(),
        bots: tallies.iter().flat_map(|(game, tally)| bot_figures(*game, tally)).collect(),
    })
}

async fn add_up(db: &Db, period: &Period) -> sqlx::Result<(Vec<Day>, Vec<(GameId, Tally)>)> {
    let now = time::now() + Duration::from_millis(1);
    let founded = quarter::next_event(db, Timestamp::default()).await?.unwrap_or(now);
    let span = period.from.max(founded)..period.to.min(now);
    let mut tallies: Vec<_> = period.games().into_iter().map(|it| (it, Tally::default())).collect();
    if span.is_empty() {
        return Ok((Vec::new(), tallies));
    }
    let mut calendar = Calendar::new(period, &span, now);
    let afterwards = span.end..calendar.horizon().min(now);
    digests::read(db, span, |quarter| {
        calendar.count(&quarter);
        for (name, tally) in &quarter.games {
            if let Some((_, sum)) = tallies.iter_mut().find(|(game, _)| game.name() == name) {
                sum.add(tally);
            }
        }
    })
    .await?;
    digests::read(db, afterwards, |quarter| _ = calendar.count_returns(&quarter)).await?;
    Ok((calendar.days, tallies))
}

fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

fn returns(days: &[Day], returned_of: impl Fn(&Day) -> Option<u64>) -> Returns {
    let cohort =
        days.iter().filter(|day| returned_of(day).is_some()).map(|day| day.new_users).sum();
    let returned = days.iter().filter_map(returned_of).sum();
    Returns { cohort, returned, rate: ratio(returned, cohort) }
}

fn game_figures(game: GameId, tally: &Tally) -> GameFigures {
    GameFigures {
        game: game.name(),
        matches: tally.matches,
        mean_seconds: ratio(tally.milliseconds, 1000 * tally.matches),
        mean_moves: ratio(tally.moves, tally.matches),
        draw_rate: ratio(tally.draws, tally.matches),
        first_mover_win_rate: ratio(tally.first_mover_wins, tally.matches),
        landlord_win_rate: ratio(tally.landlord_wins, tally.matches)
            .filter(|_| game.info().seats > 2),
        queue_waits: tally.queue_waits,
        mean_queue_seconds: ratio(tally.queue_milliseconds, 1000 * tally.queue_waits),
    }
}

fn bot_figures(game: GameId, tally: &Tally) -> impl Iterator<Item = BotFigures> {
    let info = game.info();
    // There are dozens of rungs, so only those that were played are listed.
    let was_played = |&level: &Level| {
        let Results { win, lose, draw } = tally.against(level);
        win + lose + draw > 0
    };
    let rungs = info.ladder.iter().copied().filter(was_played);
    info.bot_levels.iter().copied().chain(rungs).map(move |level| {
        let Results { win, lose, draw } = tally.against(level);
        let win_rate = ratio(win, win + lose + draw);
        BotFigures { game: game.name(), level: level.name(), win, lose, draw, win_rate }
    })
}
