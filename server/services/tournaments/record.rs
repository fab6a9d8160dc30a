//! All that has happened in a tournament.

use std::collections::HashMap;

use tournament_core::{History, PairedSeat, Pairing, PlayerIndex};

use crate::base::ids::UserId;
use crate::base::time::Timestamp;
use crate::platform::db::Db;
use crate::store::tournaments::entrants::{self, Entrant};
use crate::store::tournaments::rows::TournamentRow;
use crate::store::tournaments::seats::{self, SeatRow};

pub struct Record {
    /// By player.
    pub entrants: Vec<Entrant>,
    pub history: History,
    /// In step with the history's pairings. A bye has none.
    pub match_ids: Vec<Option<String>>,
    /// By player.
    pub last_result_at: Vec<Option<Timestamp>>,
}

impl Record {
    pub async fn load(db: &Db, row: &TournamentRow) -> sqlx::Result<Self> {
        // The seats come first, so that everyone in them is among the entrants.
        let seats = seats::all(db, row.id).await?;
        let entrants = entrants::all(db, row).await?;
        let index: HashMap<UserId, PlayerIndex> =
            entrants.iter().enumerate().map(|(player, entrant)| (entrant.id, player)).collect();
        let mut record = Self {
            history: History { players: entrants.len(), pairings: Vec::new() },
            match_ids: Vec::new(),
            last_result_at: vec![None; entrants.len()],
            entrants,
        };
        for board in seats.chunk_by(|one, next| (one.round, one.board) == (next.round, next.board))
        {
            // The tournament may have been deleted between the two reads.
            record.add(board, &index).ok_or(sqlx::Error::RowNotFound)?;
        }
        Ok(record)
    }

    fn add(&mut self, board: &[SeatRow], index: &HashMap<UserId, PlayerIndex>) -> Option<()> {
        let mut seats = Vec::new();
        for row in board {
            let player = *index.get(&row.user_id)?;
            let outcome = row.outcome.as_deref().and_then(|name| name.parse().ok());
            seats.push(PairedSeat { player, outcome, half_points: row.half_points });
            self.last_result_at[player] = row.settled_at;
        }
        self.history.pairings.push(Pairing { round: board[0].round, seats });
        self.match_ids.push(board[0].match_id.clone());
        Some(())
    }

    pub fn players_where(&self, holds: impl Fn(&Entrant) -> bool) -> Vec<PlayerIndex> {
        (0..self.entrants.len()).filter(|&player| holds(&self.entrants[player])).collect()
    }

    /// By player: the match that they are playing.
    pub fn current_matches(&self) -> Vec<Option<&str>> {
        let mut current = vec![None; self.entrants.len()];
        for (pairing, match_id) in self.history.pairings.iter().zip(&self.match_ids) {
            for seat in pairing.seats.iter().filter(|seat| seat.outcome.is_none()) {
                current[seat.player] = match_id.as_deref();
            }
        }
        current
    }
}
