//! What a step of a match leaves to be stored. All of it commits together, or none.

use game_core::{EndReason, Outcome, Seat, Setup, Table};
use serde_json::Value;
use skillratings::Outcomes;

use super::{Actor, Entry, Event, Header, Match, NewMatch, Occupant, Origin, Status, Terms};
use crate::accounts::UserId;
use crate::cards::Trade;
use crate::problem::Result;
use crate::ratings::{Entrant, RatedResult};
use crate::records::Record;
use crate::timestamp::Timestamp;

#[derive(Default)]
pub struct Change {
    pub entries: Vec<Entry>,
    pub seats: Vec<Reseating>,
    /// When play began, and the seat that moved first.
    pub start: Option<(Timestamp, Seat)>,
    /// The new status, short of the end.
    pub status: Option<Status>,
    pub ending: Option<Ending>,
    pub next_match: Option<NewMatch>,
    pub alarm: Option<Alarm>,
}

impl Change {
    /// The users whose cards it stakes or moves.
    pub fn card_holders(&self) -> impl Iterator<Item = UserId> {
        let reseated = self.seats.iter().map(|it| (&it.setup, &it.occupant));
        let seated_next = self.next_match.iter().flat_map(|next| {
            next.seats.iter().map(|occupant| (&next.header.terms.setup, occupant))
        });
        let staking = reseated.chain(seated_next).filter(|(setup, _)| setup.has_stakes());
        let traders = self.ending.iter().flat_map(|ending| &ending.trades).map(|trade| trade.user);
        staking.filter_map(|(_, occupant)| occupant.user()).chain(traders)
    }
}

/// A seat that changed hands.
pub struct Reseating {
    pub seat: Seat,
    pub occupant: Occupant,
    /// It says what the occupant must bring.
    pub setup: Setup,
}

pub struct Ending {
    pub at: Timestamp,
    pub reason: EndReason,
    pub seats: Vec<SeatEnding>,
    /// What the match adds to each user's record.
    pub earned: Vec<(UserId, Record)>,
    pub trades: Vec<Trade>,
    pub rated: Option<RatedResult>,
}

pub struct SeatEnding {
    /// `win`, `lose` or `draw`, unless the match was aborted.
    pub outcome: Option<&'static str>,
    pub points: i64,
    pub resigned: bool,
}

/// What must be remembered of a match's clock while it is out of memory.
pub struct Alarm {
    pub wake_at: Option<Timestamp>,
    pub clock_reset_at: Timestamp,
}

impl Match {
    /// Hands over what must be stored before anyone sees the present state.
    pub fn take_change(&mut self) -> Option<Change> {
        (!self.unsaved.entries.is_empty()).then(|| std::mem::take(&mut self.unsaved))
    }

    /// Makes a new entry, and notes what follows from it.
    pub(super) fn append(&mut self, at: Timestamp, by: Actor, event: Event) -> Result<()> {
        let before = self.status();
        let entry = Entry { number: self.version + 1, at, by, event };
        self.apply(&entry)?;
        if entry.event == Event::Start {
            self.unsaved.start = self.first.map(|first| (at, first));
        }
        if self.status() != before {
            match &self.outcome {
                Some(outcome) => self.unsaved.ending = Some(self.ending(at, outcome)),
                None => self.unsaved.status = Some(self.status()),
            }
        }
        self.unsaved.entries.push(entry);
        Ok(())
    }

    pub(super) fn reseat(&mut self, at: Timestamp, seat: Seat, occupant: Occupant) -> Result<()> {
        match occupant {
            Occupant::Open => self.append(at, Actor::Player, Event::Leave(seat))?,
            Occupant::Bot(_) => self.append(at, Actor::Bot, Event::Join(seat))?,
            Occupant::User(_) => self.append(at, Actor::Player, Event::Join(seat))?,
        }
        self.seats[seat].occupant = occupant.clone();
        let setup = self.header.terms.setup.clone();
        self.awaits_decks = setup.deck_rule().is_some();
        self.unsaved.seats.push(Reseating { seat, occupant, setup });
        Ok(())
    }

    /// Storing a new occupant fixes their deck. The deal waits for [`Match::take_decks`].
    pub fn awaits_decks(&self) -> bool {
        self.awaits_decks
    }

    pub fn take_decks(&mut self, brought: Vec<Value>) {
        self.header.brought = brought;
        self.awaits_decks = false;
    }

    /// Creates the rematch once every person has asked. `draw_header` supplies the randomness.
    pub fn arrange_rematch(
        &mut self,
        now: Timestamp,
        draw_header: impl FnOnce(Terms, Timestamp) -> Header,
    ) -> Result<()> {
        let is_willing = |seat: &super::SeatState| {
            seat.wished_rematch_at.is_some() || seat.occupant.bot().is_some()
        };
        if self.next_match.is_some() || !self.seats.iter().all(is_willing) {
            return Ok(());
        }
        let mut header =
            draw_header(Terms { rated: false, queued: false, ..self.header.terms.clone() }, now);
        self.append(now, Actor::Server, Event::NextMatch(header.public_id.clone()))?;
        let mut seats: Vec<_> = self.seats.iter().map(|seat| seat.occupant.clone()).collect();
        header.carried_points = (0..seats.len()).map(|seat| self.total(seat)).collect();
        // People take turns to start. Against a bot, a player keeps the side that they chose.
        let are_all_people = seats.iter().all(|seat| seat.bot().is_none());
        if are_all_people && header.terms.setup.game().info().first_seat_starts {
            seats.rotate_left(1);
            header.carried_points.rotate_left(1);
        }
        self.unsaved.next_match = Some(NewMatch { header, seats, origin: Origin::Rematch });
        Ok(())
    }

    /// The seat's points at this table: those of earlier matches, and this one's once it is over.
    pub(super) fn total(&self, seat: Seat) -> i64 {
        let counted = self.outcome.as_ref().filter(|outcome| outcome.reason != EndReason::Aborted);
        let carried = self.header.carried_points.get(seat).copied().unwrap_or(0);
        carried + counted.map_or(0, |outcome| outcome.scores[seat])
    }

    fn ending(&self, at: Timestamp, outcome: &Outcome) -> Ending {
        let counts = outcome.reason != EndReason::Aborted;
        let verdict = |seat: Seat| match &outcome.winners {
            _ if self.has_resigned(seat) => "lose",
            winners if winners.is_empty() => "draw",
            winners if winners.contains(&seat) => "win",
            _ => "lose",
        };
        let seats = 0..self.seats.len();
        let bots = seats.clone().filter(|&seat| self.seats[seat].occupant.bot().is_some());
        let computer_score = bots.map(|seat| outcome.scores[seat]).sum();
        let earned = seats.clone().filter_map(|seat| {
            let user = self.user_at(seat)?;
            let shares_device =
                seats.clone().filter(|&it| self.user_at(it) == Some(user)).count() > 1;
            let record = Record {
                game: self.header.terms.setup.game().name().to_owned(),
                win: (verdict(seat) == "win").into(),
                lose: (verdict(seat) == "lose").into(),
                draw: (verdict(seat) == "draw").into(),
                player_score: outcome.scores[seat],
                computer_score,
                rating: None,
            };
            (counts && !shares_device).then_some((user, record))
        });
        let earned = earned.collect();
        let seat_ending = |seat| SeatEnding {
            outcome: counts.then(|| verdict(seat)),
            points: outcome.scores[seat],
            resigned: self.has_resigned(seat),
        };
        let entrant = |seat| {
            let is_among_winners = outcome.winners.contains(&seat);
            let outcome = match verdict(seat) {
                "win" => Outcomes::WIN,
                "draw" => Outcomes::DRAW,
                _ => Outcomes::LOSS,
            };
            Some(Entrant { user: self.user_at(seat)?, is_among_winners, outcome })
        };
        let rated = (counts && self.header.terms.rated).then(|| RatedResult {
            game: self.header.terms.setup.game(),
            entrants: seats.clone().filter_map(entrant).collect(),
        });
        let seats = seats.map(seat_ending).collect();
        Ending { at, reason: outcome.reason, seats, earned, trades: self.trades(), rated }
    }

    /// A bot has no collection: what it loses is new, and what it wins is gone.
    fn trades(&self) -> Vec<Trade> {
        let transfers = self.table().map(Table::transfers).unwrap_or_default();
        let trade_of = |seat: Seat| {
            let won = transfers.iter().filter(|it| it.to == seat).map(|it| it.card.clone());
            let lost = transfers.iter().filter(|it| it.from == seat).map(|it| it.card.clone());
            Some(Trade { user: self.user_at(seat)?, won: won.collect(), lost: lost.collect() })
        };
        (0..self.seats.len()).filter(|_| !transfers.is_empty()).filter_map(trade_of).collect()
    }
}
