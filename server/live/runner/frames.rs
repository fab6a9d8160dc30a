//! The frames that show one moment of a match. Each is made once for a player, and once for all the
//! spectators.

use std::collections::BTreeSet;

use axum::extract::ws::Utf8Bytes;
use match_core::{Baseline, Match, PackedPatch, Patch, SnapshotContext};

use crate::base::ids::UserId;
use crate::live::connections::ServerFrame;

/// A player, or `None` for the spectators.
type Viewer = Option<UserId>;

/// What the viewers who take patches were last sent.
pub type Baselines = Vec<(Viewer, Baseline)>;

pub struct Frames<'a> {
    state: &'a Match,
    context: &'a SnapshotContext<'a>,
    baselines: &'a mut Baselines,
    made: Vec<Made>,
}

#[derive(Default)]
struct Made {
    viewer: Viewer,
    state: Option<Utf8Bytes>,
    has_new_baseline: bool,
    /// The outer is `None` until it has been tried.
    patch: Option<Option<Patch>>,
    patch_frame: Option<Utf8Bytes>,
}

impl<'a> Frames<'a> {
    pub fn new(
        state: &'a Match,
        context: &'a SnapshotContext<'a>,
        baselines: &'a mut Baselines,
    ) -> Self {
        Self { state, context, baselines, made: Vec::new() }
    }

    /// With `starts_patches`, the viewer's next patch builds on this state and on nothing earlier.
    pub fn state(&mut self, viewer: Viewer, starts_patches: bool) -> Utf8Bytes {
        let made = made_for(&mut self.made, viewer);
        if starts_patches && !std::mem::replace(&mut made.has_new_baseline, true) {
            self.baselines.retain(|(other, _)| *other != viewer);
            let baseline = self.state.baseline(viewer, self.context.now);
            self.baselines.extend(baseline.map(|baseline| (viewer, baseline)));
        }
        let make =
            || ServerFrame::State { r#match: &self.state.snapshot(viewer, self.context) }.into();
        made.state.get_or_insert_with(make).clone()
    }

    pub fn patch_frame(&mut self, viewer: Viewer) -> Option<&Utf8Bytes> {
        let match_id = &self.state.header().public_id;
        let Made { patch, patch_frame, .. } = self.with_patch(viewer);
        let patch = patch.as_ref()?.as_ref()?;
        Some(patch_frame.get_or_insert_with(|| ServerFrame::Patch { match_id, patch }.into()))
    }

    /// `None` unless each of them has one.
    pub fn patches(&mut self, viewers: &BTreeSet<Viewer>) -> Option<Vec<(Viewer, PackedPatch)>> {
        let patch = |&viewer| Some((viewer, self.with_patch(viewer).patch.clone()??.into()));
        viewers.iter().map(patch).collect()
    }

    fn with_patch(&mut self, viewer: Viewer) -> &mut Made {
        let made = made_for(&mut self.made, viewer);
        made.patch.get_or_insert_with(|| {
            let (_, baseline) = self.baselines.iter_mut().find(|(other, _)| *other == viewer)?;
            self.state.patch(baseline, viewer, self.context.now)
        });
        made
    }
}

fn made_for(made: &mut Vec<Made>, viewer: Viewer) -> &mut Made {
    match made.iter().position(|it| it.viewer == viewer) {
        Some(index) => &mut made[index],
        None => made.push_mut(Made { viewer, ..Made::default() }),
    }
}
