//! What one viewer was last shown of a game.

use super::edits::Edits;
use crate::erased::to_json;
use crate::game::{Rules, SeatKnowledge};
use crate::{Json, Table, Viewer};

/// The view, and the legal actions of the viewer's latest turn.
pub struct Shown(Box<dyn AnyShown>);

/// What leads from one [`Shown`] to the next.
pub struct Changes {
    /// A list of edits.
    pub view: Json,
    /// `None` if the viewer may not act.
    pub legal: Option<LegalChange>,
}

/// Each holds a list of actions.
pub enum LegalChange {
    /// These are the legal actions.
    Whole(Json),
    /// Those of the viewer's last turn are legal, in the same order, but for these.
    Without(Json),
}

impl Shown {
    pub(crate) fn of<G: Rules>(table: &Table, viewer: Viewer, may_act: bool) -> Self {
        let (options, state) = table.typed::<G>();
        let mut shown = TypedShown::<G> { viewer, view: state.view(viewer), legal: Vec::new() };
        shown.legal = shown.legal_now(options, may_act).unwrap_or_default();
        Self(Box::new(shown))
    }

    /// Moves on to the present position of the same table.
    pub fn update(&mut self, table: &Table, may_act: bool) -> Changes {
        self.0.update(table, may_act)
    }
}

trait AnyShown: Send + Sync {
    fn update(&mut self, table: &Table, may_act: bool) -> Changes;
}

struct TypedShown<G: Rules> {
    viewer: Viewer,
    view: G::View,
    legal: Vec<G::Action>,
}

impl<G: Rules> TypedShown<G> {
    fn legal_now(&self, options: &G::Options, may_act: bool) -> Option<Vec<G::Action>> {
        match self.viewer {
            Viewer::Seat(seat) if may_act => {
                Some(G::legal(SeatKnowledge { options, view: &self.view, seat }))
            }
            _ => None,
        }
    }
}

impl<G: Rules> AnyShown for TypedShown<G> {
    fn update(&mut self, table: &Table, may_act: bool) -> Changes {
        let (options, state) = table.typed::<G>();
        let (view, mut edits) = (state.view(self.viewer), Edits::new());
        G::edit_view(&self.view, &view, &mut edits);
        self.view = view;
        let legal = self.legal_now(options, may_act).map(|legal| {
            let change = legal_change(&self.legal, &legal);
            self.legal = legal;
            change
        });
        Changes { view: edits.into_json(), legal }
    }
}

fn legal_change<A: PartialEq + ToString>(before: &[A], after: &[A]) -> LegalChange {
    let (mut gone, mut kept) = (Vec::new(), 0);
    for action in before {
        if after.get(kept) == Some(action) {
            kept += 1;
        } else {
            gone.push(action);
        }
    }
    if kept == after.len() && gone.len() < after.len() {
        LegalChange::Without(names(gone))
    } else {
        LegalChange::Whole(names(after))
    }
}

fn names<'a, A: ToString + 'a>(actions: impl IntoIterator<Item = &'a A>) -> Json {
    to_json(&actions.into_iter().map(ToString::to_string).collect::<Vec<_>>())
}
