//! Storing the boards that a tournament has paired, with their matches.

use game_core::Setup;
use match_core::{FreshIds, Header, NewMatch, Occupant, Origin, Terms};
use tournament_core::PlayerIndex;

use super::record::Record;
use crate::base::problem::{Problem, Result};
use crate::base::{random, time};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::services::arranged::Arranged;
use crate::store::tournaments::rows::{self, TournamentRow};
use crate::store::tournaments::seats::{self, NewBoard};

/// Each deal gives the first move to seat 0 at least half of the time.
const MOST_DEALS: usize = 100;

/// All of it commits together, and only if nothing has been paired since `row` was read. So a crash
/// or a second node can neither lose a game nor double one.
pub async fn begin(
    db: &Db,
    hub: &dyn Hub,
    row: &TournamentRow,
    record: &Record,
    tables: &[Vec<PlayerIndex>],
) -> Result<()> {
    let terms = row.terms()?;
    let games = tables.iter().filter(|table| table.len() > 1);
    let matches = games.map(|table| new_match(&terms, record, table)).collect::<Result<_>>()?;
    let arranged = Arranged::new(db, hub, matches).await?;

    let (mut tx, locked) = rows::begin(db, row.id).await?;
    if locked.round != row.round || locked.paused_at.is_some() || locked.is_over(time::now()) {
        return Ok(());
    }
    let mut match_ids = arranged.store(&mut tx).await?.into_iter();
    let board = |table: &Vec<PlayerIndex>| NewBoard {
        users: table.iter().map(|&player| record.entrants[player].id).collect(),
        match_id: if table.len() > 1 { match_ids.next() } else { None },
    };
    let boards: Vec<NewBoard> = tables.iter().map(board).collect();
    seats::insert(&mut tx, row.id, row.round + 1, &boards).await?;
    rows::count_round(&mut tx, row.id).await?;
    tx.commit().await?;
    arranged.announce(hub);
    Ok(())
}

fn new_match(terms: &Terms, record: &Record, table: &[PlayerIndex]) -> Result<NewMatch> {
    let seats = table.iter().map(|&player| Occupant::User(record.entrants[player].player()));
    let ids = if table.len() == 2 { first_seat_starts(&terms.setup)? } else { random::match_ids() };
    let header = Header::new(terms.clone(), ids, time::now());
    Ok(NewMatch::arranged(header, seats.collect(), Origin::Tournament))
}

/// In some games the deal says who starts, but here the pairing must. Who starts is no secret, so
/// drawing again until it is the first seat gives nothing away.
fn first_seat_starts(setup: &Setup) -> Result<FreshIds> {
    let starts = |ids: &FreshIds| setup.deal(&ids.seed, &[]).is_ok_and(|it| it.turn() == Some(0));
    let found = std::iter::repeat_with(random::match_ids).take(MOST_DEALS).find(starts);
    found.ok_or_else(|| Problem::internal("no deal lets the first seat start"))
}
