//! Seating someone. What a seat brings is fixed in the same transaction, under the user's lock.

use game_core::cards::{Card, bot_deck};
use game_core::{Level, Setup};
use match_core::{DeckHash, MatchError, NewMatch, Occupant, SeatChange};
use serde_json::{Value, json};

use super::write_error::WriteError;
use crate::base::ids::MatchId;
use crate::base::problem::{Code, Problem};
use crate::base::random;
use crate::platform::db::{Db, Param, Tx, sql};
use crate::store::cards;

#[derive(Debug, thiserror::Error)]
pub enum SeatingError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    /// For the player to mend.
    #[error(transparent)]
    Declined(Problem),
}

impl SeatingError {
    pub(super) fn in_match(self, id: MatchId) -> WriteError {
        match self {
            Self::Database(error) => error.into(),
            Self::Declined(problem) => WriteError::Declined(id, problem),
        }
    }
}

impl From<SeatingError> for Problem {
    fn from(error: SeatingError) -> Self {
        match error {
            SeatingError::Database(error) => error.into(),
            SeatingError::Declined(problem) => problem,
        }
    }
}

pub type NewSeat = [Param; 7];

/// Fixes what each seat of a new match brings.
pub async fn prepare(
    tx: &mut Tx,
    id: MatchId,
    new: &NewMatch,
) -> Result<Vec<NewSeat>, SeatingError> {
    let mut rows = Vec::new();
    for (seat, occupant) in new.seats.iter().enumerate() {
        let (brought, staked) = match new.header.brought.get(seat) {
            // It was played offline, or its decks were read ahead.
            Some(given) => ((!given.is_null()).then(|| given.to_string()), false),
            None => bring_to_new(tx, new, occupant).await?,
        };
        rows.push([
            id.into(),
            seat.into(),
            occupant.user().into(),
            occupant.bot().map(Level::name).into(),
            brought.into(),
            staked.into(),
            new.header.carried_points.get(seat).copied().unwrap_or(0).into(),
        ]);
    }
    Ok(rows)
}

/// Reads the decks of a full table that has no stakes, so that storing many such takes less long.
pub async fn read_decks_ahead(db: &Db, new: &mut NewMatch) -> sqlx::Result<()> {
    let Some(rule) = new.header.terms.setup.deck_rule() else {
        return Ok(());
    };
    for occupant in &new.seats {
        new.header.brought.push(match occupant {
            Occupant::User(player) => json!(cards::unstaked_deck(db, player.id, rule).await?),
            &Occupant::Bot(level) => json!(draw_bot_deck(level)),
            Occupant::Open => Value::Null,
        });
    }
    Ok(())
}

pub async fn insert(tx: &mut Tx, rows: Vec<NewSeat>) -> sqlx::Result<()> {
    sql("INSERT INTO match_seats (match_id, seat, user_id, bot, brought, staked, carried_points)")
        .values(rows)
        .execute(tx)
        .await?;
    Ok(())
}

pub async fn update(
    tx: &mut Tx,
    id: MatchId,
    seat_change: &SeatChange,
) -> Result<(), SeatingError> {
    let SeatChange { seat, occupant, setup, shown_deck } = seat_change;
    let (brought, staked) = bring(tx, setup, occupant, *shown_deck).await?;
    sql("UPDATE match_seats SET user_id = ?, bot = ?, brought = ?, staked = ?")
        .push("WHERE match_id = ? AND seat = ?")
        .bind(occupant.user())
        .bind(occupant.bot().map(Level::name))
        .bind(brought)
        .bind(staked)
        .bind(id)
        .bind(*seat)
        .execute(tx)
        .await?;
    Ok(())
}

async fn bring_to_new(
    tx: &mut Tx,
    new: &NewMatch,
    occupant: &Occupant,
) -> Result<(Option<String>, bool), SeatingError> {
    let shown = new.shown_decks.iter().find(|&&(user, _)| Some(user) == occupant.user());
    let brought = bring(tx, &new.header.terms.setup, occupant, shown.map(|&(_, deck)| deck));
    brought.await.map_err(|error| match error {
        SeatingError::Declined(problem) if occupant.user() != new.asked_by => {
            SeatingError::Declined(problem.with_reason("other_player"))
        }
        other => other,
    })
}

/// The occupant's deck as JSON, in a game that has decks, and whether it is staked.
async fn bring(
    tx: &mut Tx,
    setup: &Setup,
    occupant: &Occupant,
    shown_deck: Option<DeckHash>,
) -> Result<(Option<String>, bool), SeatingError> {
    let deck = match (setup.deck_rule(), occupant) {
        (None, _) | (_, Occupant::Open) => return Ok((None, false)),
        (Some(_), &Occupant::Bot(level)) => draw_bot_deck(level),
        (Some(rule), Occupant::User(player)) => {
            let deck = cards::deck_to_seat(tx, player.id, rule, setup.has_stakes()).await?;
            let hash = DeckHash::of(deck.cards.iter().map(|card| &*card.id));
            if !rule.random && shown_deck.is_some_and(|shown| shown != hash) {
                return Err(SeatingError::Declined(MatchError::DeckChanged.into()));
            }
            if !deck.is_free {
                // It names no card: the other player may read this, when they ask for a rematch.
                let detail =
                    format!("{}'s deck has a card that another match has staked", player.nickname);
                return Err(SeatingError::Declined(Code::CardsStaked.because(detail)));
            }
            deck.cards
        }
    };
    Ok((Some(json!(deck).to_string()), setup.has_stakes()))
}

fn draw_bot_deck(level: Level) -> Vec<Card> {
    bot_deck(level, random::number()).into()
}
