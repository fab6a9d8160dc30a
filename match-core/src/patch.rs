//! What one action changes in one person's snapshot. Any other change needs a whole snapshot.

use game_core::patches::{LegalChange, Shown};
use game_core::{Json, Seat, Viewer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::commands::Command;
use crate::entry::Actor;
use crate::ladder::LadderStatus;
use crate::schemas;
use crate::seats::UserId;
use crate::state::{Match, Status};
use crate::time::{Timestamp, milliseconds};

/// Each field replaces the one of that name in the match, unless it says otherwise.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Patch {
    /// The patch applies only to the version just before this one.
    version: u32,
    seq: u32,
    #[schema(value_type = u32)]
    turn: Seat,
    /// Absent without a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    remaining_ms: Option<u64>,
    /// Under a bank: each seat's `bank_ms`, in seat order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bank_ms: Option<Vec<u64>>,
    /// With `by` and `effects`, it makes the match's `last`. The seat is the one that was to act.
    action: String,
    /// Absent for `player`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    by: Option<Actor>,
    /// Absent if they are empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<schemas::Effects>, nullable = false)]
    effects: Option<Json>,
    /// Edits to the view, in order: `["set", path, value]`, `["append", path, item]` or
    /// `["delete", path]`. A path has keys with `/` between them, and the empty one is the whole view.
    #[schema(value_type = Vec<Vec<Value>>)]
    view: Json,
    /// With neither this nor `legal_but`, no action is legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    legal: Option<Json>,
    /// The legal actions are the last that this watch was given, less these.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    legal_but: Option<Json>,
    /// Absent if they are as they were.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    commands: Option<Vec<Command>>,
}

/// A patch on its way between two nodes. It is a list, since the names are half of a patch's bytes.
#[derive(Serialize, Deserialize)]
pub struct PackedPatch(
    u32,
    u32,
    Seat,
    Option<u64>,
    String,
    Json,
    Option<Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<RarerFields>,
);

type RarerFields =
    (Option<Vec<u64>>, Option<Actor>, Option<Json>, Option<Json>, Option<Vec<Command>>);

impl From<Patch> for PackedPatch {
    fn from(patch: Patch) -> Self {
        let Patch {
            version,
            seq,
            turn,
            remaining_ms,
            bank_ms,
            action,
            by,
            effects,
            view,
            legal,
            legal_but,
            commands,
        } = patch;
        let rarer = Some((bank_ms, by, effects, legal, commands));
        let rarer = rarer.filter(|it| !matches!(it, (None, None, None, None, None)));
        Self(version, seq, turn, remaining_ms, action, view, legal_but, rarer)
    }
}

impl From<PackedPatch> for Patch {
    fn from(packed: PackedPatch) -> Self {
        let PackedPatch(version, seq, turn, remaining_ms, action, view, legal_but, rarer) = packed;
        let (bank_ms, by, effects, legal, commands) = rarer.unwrap_or_default();
        Self {
            version,
            seq,
            turn,
            remaining_ms,
            bank_ms,
            action,
            by,
            effects,
            view,
            legal,
            legal_but,
            commands,
        }
    }
}

/// What one person was last shown, as far as the next patch depends on it.
pub struct Baseline {
    version: u32,
    game: Shown,
    commands: Vec<Command>,
    unpatched: Unpatched,
}

/// What an action may change, but so seldom that a patch has no field for it.
#[derive(PartialEq)]
struct Unpatched {
    you: Option<Seat>,
    ladder: Option<LadderStatus>,
    /// A bit for each seat.
    in_autoplay: u32,
}

impl Match {
    /// Take it together with `user`'s snapshot. `None` if the next change cannot be a patch.
    pub fn baseline(&self, user: Option<UserId>, now: Timestamp) -> Option<Baseline> {
        let table = self.table().filter(|_| self.status() == Status::Playing)?;
        // The next action would end the offer.
        if self.offer.is_some() {
            return None;
        }
        let you = self.seat_of(user);
        let viewer = you.map_or(Viewer::Spectator, Viewer::Seat);
        Some(Baseline {
            version: self.version,
            game: self.header.terms.setup.game().shown(table, viewer, self.may_seat_act(you)),
            commands: self.commands_of(you, now),
            unpatched: self.unpatched(you),
        })
    }

    /// Leads from `user`'s baseline to the present, and moves the baseline on. It is `None` unless
    /// the only entry since then is an action that the match outlasts.
    pub fn patch(
        &self,
        baseline: &mut Baseline,
        user: Option<UserId>,
        now: Timestamp,
    ) -> Option<Patch> {
        let you = self.seat_of(user);
        let is_one_action = self.version == baseline.version + 1 && self.ends_with_action;
        if !is_one_action || self.unpatched(you) != baseline.unpatched {
            return None;
        }
        let (table, turn, last) = (self.table()?, self.turn()?, self.last_action()?);
        let changes = baseline.game.update(table, self.may_seat_act(you));
        let (legal, legal_but) = match changes.legal {
            Some(LegalChange::Whole(actions)) => (Some(actions), None),
            Some(LegalChange::Without(actions)) => (None, Some(actions)),
            None => (None, None),
        };
        let commands = Some(self.commands_of(you, now)).filter(|now| *now != baseline.commands);
        if let Some(commands) = &commands {
            baseline.commands.clone_from(commands);
        }
        baseline.version = self.version;
        Some(Patch {
            version: self.version,
            seq: self.seq(),
            turn,
            remaining_ms: self.clock.remaining(now).map(milliseconds),
            bank_ms: self.banks_ms(now),
            action: last.action.to_owned(),
            by: Some(last.by).filter(|&by| by != Actor::Player),
            effects: (last.effects.get() != "{}").then(|| last.effects.to_owned()),
            view: changes.view,
            legal,
            legal_but,
            commands,
        })
    }

    fn unpatched(&self, you: Option<Seat>) -> Unpatched {
        let in_autoplay =
            self.seats.iter().fold(0, |bits, seat| bits << 1 | u32::from(seat.autoplay.is_some()));
        Unpatched { you, ladder: self.ladder_status(), in_autoplay }
    }
}
