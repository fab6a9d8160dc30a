//! What one seat knows, and all that follows from it.

use crate::erased::AnySight;
use crate::{Appraisal, Choice, Effort, Level, Refusal, Seat};

/// One seat's view of a game. It holds no secret, so nothing that it answers can depend on one.
///
/// Every answer supposes that it is this seat's turn.
pub struct Sight(pub(crate) Box<dyn AnySight>);

impl Sight {
    /// The seat that is really to act, in a game whose view shows it.
    pub fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    /// The legal actions, in canonical form and without repeats. Empty in a finished position.
    pub fn legal(&self) -> Vec<String> {
        self.0.legal()
    }

    /// Appends [`Sight::legal`] as JSON.
    #[doc(hidden)]
    pub fn write_legal(&self, json: &mut Vec<u8>) {
        self.0.write_legal(json);
    }

    /// Accepts a legal action, and says what is wrong with any other.
    pub fn check(&self, action: &str) -> Result<(), Refusal> {
        self.0.check(action)
    }

    /// What this seat's `count`th timeout does, to pass on to
    /// [`Table::time_out`](crate::Table::time_out): the action forced on it, or `None` if it loses.
    pub fn on_timeout(&self, count: u32) -> Option<String> {
        self.0.on_timeout(count)
    }

    /// What a bot plays, or `None` in a finished position.
    pub fn choose(&self, level: Level, effort: &Effort<'_>) -> Option<Choice> {
        self.0.choose(level, effort)
    }

    /// How good a legal action is, beside the strongest bot's choice. It may take a few times
    /// `effort`.
    pub fn appraise(&self, action: &str, effort: &Effort<'_>) -> Result<Appraisal, Refusal> {
        self.0.appraise(action, effort)
    }

    /// The `chance` of [`Sight::appraise`] alone, which spares the search for the best action.
    #[doc(hidden)]
    pub fn chance(&self, action: &str, effort: &Effort<'_>) -> Result<f32, Refusal> {
        self.0.chance(action, effort)
    }

    /// Whether a bot takes an offered draw.
    pub fn accepts_draw(&self, level: Level, effort: &Effort<'_>) -> bool {
        self.0.accepts_draw(level, effort)
    }
}
