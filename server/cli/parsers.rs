//! The server's readers of outside input, with no socket or database around them, for `fuzz/` and
//! the tests.

use std::fs::File;

use match_core::{Entry, Player, Request};

use super::verify;
use crate::api::forms::{ActionForm, CommandForm};
use crate::api::socket::ClientFrameType;
use crate::base::json;
use crate::base::problem::Code;
use crate::services::offline::OfflineLog;
use crate::store::{archive, matches};

/// What a socket's frame asks of a match, if anything.
pub fn request_in_frame(text: &str) -> Option<Request> {
    let frame = json::parse_object(text).ok()?;
    match ClientFrameType::of(&frame).ok()? {
        ClientFrameType::Act => json::read_fields::<ActionForm>(&frame).ok().map(Into::into),
        ClientFrameType::Command => json::read_fields::<CommandForm>(&frame).ok()?.try_into().ok(),
        _ => None,
    }
}

/// Whether `POST /matches/offline` would answer this body with an internal error.
pub fn offline_log_breaks_server(body: &[u8], owner: &Player) -> bool {
    let log = json::read_object(body).and_then(|object| json::read_fields::<OfflineLog>(&object));
    log.and_then(|log| log.check(owner)).is_err_and(|problem| problem.code == Code::Internal)
}

/// What `ambush verify` says of a replay.
pub fn verify_replay(replay: &str) -> Result<String, String> {
    verify::verify(replay, None)
}

/// The number of rows that `ambush import` finds in a file, before it touches a database.
pub fn check_export(file: &File) -> Result<u64, String> {
    archive::check(file).map(|(_, rows)| rows).map_err(|error| error.to_string())
}

pub fn unpack_log(packed: &[u8]) -> Option<Vec<Entry>> {
    matches::unpack_log(packed).ok()
}

/// Each run comes with its match's row.
pub fn unpack_journal_row(packed: &[u8]) -> Option<Vec<(i64, Vec<Entry>)>> {
    let runs = matches::unpack_journal_row(packed).ok()?;
    Some(runs.into_iter().map(|(id, entries)| (id.0, entries)).collect())
}
