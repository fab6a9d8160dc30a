//! Moving a tournament on. All that it knows is in the database, so any node can do it at any time.

use std::sync::Arc;
use std::time::Duration;

use tournament_core::arena::{self, FreePlayer};
use tournament_core::{PlayerIndex, swiss};

use super::record::Record;
use super::{results, rounds};
use crate::base::ids::TournamentId;
use crate::base::problem::{Problem, Result};
use crate::base::time::{self, Timestamp};
use crate::base::{games, heavy_work};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::services::interventions;
use crate::store::play_time::PlayTime;
use crate::store::tournaments::entrants::{self, Entrant, EntrantStatus};
use crate::store::tournaments::rows::{self, TournamentFormat, TournamentRow, TournamentStatus};
use crate::store::tournaments::seats::{self, UnsettledSeat};
use crate::store::users;

/// The end of a game that finished just in time may still be on its way to the database.
const WAIT_FOR_LAST_RESULTS: Duration = Duration::from_secs(1);
/// A match that is out of reach must not hold the other tournaments up. It is asked again later.
const WAIT_FOR_MATCH: Duration = Duration::from_secs(1);
/// Every look at an arena reads all of its games.
const MOST_ARENA_GAMES: usize = 20_000;

type Tables = Vec<Vec<PlayerIndex>>;

pub struct Director {
    pub db: Db,
    pub hub: Arc<dyn Hub>,
    pub play_time: Arc<PlayTime>,
}

impl Director {
    /// Does whatever is due.
    pub async fn advance(&self, id: TournamentId) -> Result<()> {
        let (row, now) = (rows::by_id(&self.db, id).await?, time::now());
        if row.status != TournamentStatus::Running {
            return Ok(());
        }
        if row.deadline().is_some_and(|deadline| deadline + WAIT_FOR_LAST_RESULTS <= now) {
            return self.finish(&row).await;
        }
        let playing = results::settle(&self.db, &row).await?;
        self.end_games_of_the_removed(&playing).await?;
        match row.format {
            _ if row.paused_at.is_some() || row.is_over(now) => Ok(()),
            TournamentFormat::Swiss if playing.is_empty() => self.advance_swiss(&row, now).await,
            TournamentFormat::Swiss => Ok(()),
            TournamentFormat::Arena => self.advance_arena(&row, &playing).await,
        }
    }

    /// Games that are unfinished do not count. They go on as ordinary ones.
    pub async fn finish(&self, row: &TournamentRow) -> Result<()> {
        results::settle(&self.db, row).await?;
        let (mut tx, locked) = rows::begin(&self.db, row.id).await?;
        if locked.status == TournamentStatus::Finished || locked.round != row.round {
            return Ok(());
        }
        seats::void_unsettled(&mut tx, row.id).await?;
        let now = time::now();
        rows::finish(&mut tx, row.id, row.deadline().map_or(now, |it| it.min(now))).await?;
        tx.commit().await?;
        for entrant in entrants::all(&self.db, row).await? {
            self.hub.notifier().announce(&entrant.player().public_id);
        }
        Ok(())
    }

    async fn end_games_of_the_removed(&self, playing: &[UnsettledSeat]) -> Result<()> {
        for seat in playing.iter().filter(|seat| seat.is_removed) {
            let user = users::by_id(&self.db, seat.user_id).await?;
            let taken_out = interventions::take_out(&*self.hub, &user, vec![seat.match_id.clone()]);
            let _ = tokio::time::timeout(WAIT_FOR_MATCH, taken_out).await;
        }
        Ok(())
    }

    async fn advance_swiss(&self, row: &TournamentRow, now: Timestamp) -> Result<()> {
        if row.next_round_at.is_some_and(|at| at > now) {
            return Ok(());
        }
        let record = Record::load(&self.db, row).await?;
        if record.history.rounds_begun() != row.round {
            return Ok(());
        }
        let is_break_due = row.round > 0 && row.break_seconds > 0 && row.next_round_at.is_none();
        let players = if is_break_due {
            // Those who are withdrawn may return during it.
            record.players_where(|it| it.status != EntrantStatus::Removed && !it.is_barred)
        } else {
            self.with_time_left(row, &record, record.players_where(Entrant::is_present)).await?
        };
        let rounds = row.length;
        let (record, tables) =
            pair(record, move |record| swiss::pair(&record.history, &players, rounds)).await?;
        if tables.is_empty() {
            self.finish(row).await
        } else if is_break_due {
            self.begin_break(row, now).await
        } else {
            rounds::begin(&self.db, &*self.hub, row, &record, &tables).await
        }
    }

    async fn begin_break(&self, row: &TournamentRow, now: Timestamp) -> Result<()> {
        let (mut tx, locked) = rows::begin(&self.db, row.id).await?;
        if locked.round == row.round && locked.next_round_at.is_none() {
            let from = locked.paused_at.unwrap_or(now);
            rows::begin_break(&mut tx, row.id, from + row.break_length()).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn advance_arena(&self, row: &TournamentRow, playing: &[UnsettledSeat]) -> Result<()> {
        let seats = games::named(&row.game)?.info().seats;
        let is_free =
            |it: &Entrant| it.is_present() && playing.iter().all(|at| at.user_id != it.id);
        // Mostly too few are free, and then the games need not be read.
        if entrants::all(&self.db, row).await?.iter().filter(|it| is_free(it)).count() < seats {
            return Ok(());
        }
        let (record, now) = (Record::load(&self.db, row).await?, time::now());
        if record.history.pairings.len() >= MOST_ARENA_GAMES {
            return if playing.is_empty() { self.finish(row).await } else { Ok(()) };
        }
        let free_player = |player: PlayerIndex| {
            let after_break = record.last_result_at[player].map(|at| at + row.break_length());
            let ready_at = after_break.unwrap_or(record.entrants[player].entered_at);
            FreePlayer { player, waited: (ready_at <= now).then(|| now.since(ready_at)) }
        };
        let free = self.with_time_left(row, &record, record.players_where(is_free)).await?;
        let free: Vec<FreePlayer> = free.into_iter().map(free_player).collect();
        let are_others_playing = !playing.is_empty();
        let choose = move |it: &Record| arena::pair(&it.history, &free, seats, are_others_playing);
        let (record, tables) = pair(record, choose).await?;
        if tables.is_empty() {
            return Ok(());
        }
        rounds::begin(&self.db, &*self.hub, row, &record, &tables).await
    }

    /// A child whose daily minutes are used is withdrawn.
    async fn with_time_left(
        &self,
        row: &TournamentRow,
        record: &Record,
        players: Vec<PlayerIndex>,
    ) -> Result<Vec<PlayerIndex>> {
        let mut allowed = Vec::new();
        for player in players {
            let Entrant { id, has_daily_minutes, .. } = record.entrants[player];
            if !has_daily_minutes || self.play_time.try_to_start(&self.db, id).await? {
                allowed.push(player);
                continue;
            }
            let (mut tx, _) = rows::begin(&self.db, row.id).await?;
            entrants::withdraw(&mut tx, row.id, id, None).await?;
            tx.commit().await?;
        }
        Ok(allowed)
    }
}

async fn pair(
    record: Record,
    choose: impl FnOnce(&Record) -> Tables + Send + 'static,
) -> Result<(Record, Tables)> {
    let paired = heavy_work::spawn(move || {
        let tables = choose(&record);
        (record, tables)
    });
    paired.await.map_err(Problem::internal)
}
