//! Checking an entry that comes from outside. The server's own were checked as requests.

use super::{Event, Match, OfferKind, Status};

impl Match {
    /// Why `event` could not have happened now. The game's rules are left to [`Match::apply`].
    pub fn audit(&self, event: &Event) -> Result<(), &'static str> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let is_agreed = |kind| {
            let offer = self.offer.as_ref().filter(|it| it.kind == kind && it.awaited.is_empty());
            require(offer.is_some(), "the others have not agreed to that")
        };
        let is_turn_of = |seat| require(self.turn() == Some(seat), "it is not that seat's turn");
        let status = self.status();
        match *event {
            Event::Rematch(_) | Event::NextMatch(_) => {
                require(status == Status::Finished, "the match is not over")
            }
            _ if status == Status::Finished => Err("the match is over"),
            Event::Join(_) | Event::Leave(_) | Event::Start => {
                require(status == Status::Waiting, "the match has begun")
            }
            Event::Abort(_) => Ok(()),
            _ if status == Status::Waiting => Err("the match has not begun"),
            Event::Action(..) if status == Status::Paused => Err("the match is paused"),
            Event::Action(seat, _) => is_turn_of(seat),
            Event::Timeout(seat, ref forced) => {
                is_turn_of(seat)?;
                let is_due = self.forced_by_timeout(seat).is_some() == forced.is_some();
                require(is_due, "that is not what this timeout does")
            }
            Event::Accept(seat) | Event::Decline(seat) => {
                let is_asked = self.offer.as_ref().is_some_and(|it| it.awaited.contains(&seat));
                require(is_asked, "no offer awaits that seat")
            }
            Event::Draw => is_agreed(OfferKind::Draw),
            Event::Pause(_) => is_agreed(OfferKind::Pause),
            Event::Undo(_) => is_agreed(OfferKind::Undo),
            Event::Resign(_)
            | Event::AutoplayOn(_)
            | Event::AutoplayOff(_)
            | Event::Offer(..)
            | Event::Resume(_) => Ok(()),
        }
    }
}
