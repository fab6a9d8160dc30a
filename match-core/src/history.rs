//! What a match remembers of its moves. It is packed, or it would be most of a long match's memory.

use game_core::{Played, Seat};

use crate::entry::Actor;
use crate::snapshot::LastAction;

#[derive(Default)]
pub struct History {
    /// For each `seq` so far, the player's seat and action that answered it, to recognise a retry.
    answers: Texts<Option<u8>>,
    /// The actions that stand, and the effects of each.
    actions: Texts<(Actor, u8)>,
    effects: Texts<()>,
}

impl History {
    pub fn seq(&self) -> u32 {
        self.answers.len() as u32
    }

    /// Moves `seq` on. A resignation, an undo and some timeouts do that with nothing played.
    pub fn advance(&mut self, by: Actor, played: Option<&Played>) {
        let Some(played) = played else {
            return self.answers.push(None, "");
        };
        let seat = u8::try_from(played.seat).expect("no game has so many seats");
        self.answers.push((by == Actor::Player).then_some(seat), &played.action);
        self.actions.push((by, seat), &played.action);
        self.effects.push((), played.effects.get());
    }

    pub fn take_back(&mut self, actions: usize) {
        self.keep_actions(self.actions.len() - actions);
    }

    /// For a game without undo, which needs only the latest.
    pub fn forget_actions(&mut self) {
        self.keep_actions(0);
    }

    /// How many actions stand, in a game with undo.
    pub fn standing_actions(&self) -> usize {
        self.actions.len()
    }

    pub fn answer_to(&self, seq: u32) -> Option<(Seat, &str)> {
        let (seat, action) = self.answers.get(seq as usize)?;
        Some((seat?.into(), action))
    }

    pub fn last_seat(&self) -> Option<Seat> {
        self.actions.last().map(|((_, seat), _)| seat.into())
    }

    pub fn last_action(&self) -> Option<LastAction<'_>> {
        let ((by, seat), action) = self.actions.last()?;
        let ((), effects) = self.effects.last()?;
        let effects = serde_json::from_str(effects).expect("it went in as JSON");
        Some(LastAction { seat: seat.into(), action, by, effects })
    }

    fn keep_actions(&mut self, count: usize) {
        self.actions.truncate(count);
        self.effects.truncate(count);
    }
}

/// A list of short texts, each with a label, that share one allocation.
struct Texts<Label> {
    joined: String,
    /// With where each text starts.
    labels: Vec<(Label, u32)>,
}

impl<Label> Default for Texts<Label> {
    fn default() -> Self {
        Self { joined: String::new(), labels: Vec::new() }
    }
}

impl<Label: Copy> Texts<Label> {
    fn len(&self) -> usize {
        self.labels.len()
    }

    fn push(&mut self, label: Label, text: &str) {
        self.labels.push((label, self.joined.len() as u32));
        self.joined.push_str(text);
    }

    fn get(&self, index: usize) -> Option<(Label, &str)> {
        let &(label, _) = self.labels.get(index)?;
        Some((label, &self.joined[self.start_of(index)..self.start_of(index + 1)]))
    }

    fn last(&self) -> Option<(Label, &str)> {
        self.get(self.len().checked_sub(1)?)
    }

    fn truncate(&mut self, count: usize) {
        self.joined.truncate(self.start_of(count));
        self.labels.truncate(count);
    }

    fn start_of(&self, index: usize) -> usize {
        self.labels.get(index).map_or(self.joined.len(), |&(_, start)| start as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_texts_behave_as_a_plain_list_does() {
        let mut random = fastrand::Rng::with_seed(7);
        let (mut packed, mut plain) = (Texts::default(), Vec::new());
        for label in 0..2000 {
            if random.u8(..4) == 0 {
                let count = plain.len().saturating_sub(random.usize(..6));
                packed.truncate(count);
                plain.truncate(count);
            } else {
                let text = random.choice(["", "h8", "play:33344", "伏兵"]).unwrap();
                packed.push(label, text);
                plain.push((label, text));
            }
            let index = random.usize(..=plain.len());
            assert_eq!(packed.get(index), plain.get(index).copied());
            assert_eq!((packed.len(), packed.last()), (plain.len(), plain.last().copied()));
        }
    }
}
