//! `ambush verify`: plays a downloaded replay again from its seed, and compares every step.

use std::io::Write;
use std::path::Path;

use game_core::{Level, Setup, Viewer};
use match_core::{
    FreshIds, Header, Log, Match, Occupant, Player, ReportedEntry, Terms, TimeControl,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::base::ids::UserId;
use crate::base::time::Timestamp;
use crate::base::{games, json, text};

/// What is needed of `GET /matches/{id}/replay`.
#[derive(Deserialize)]
struct Download {
    game: String,
    rules_version: u32,
    options: Value,
    seed: String,
    seed_hash: Option<String>,
    clock: Option<TimeControl>,
    seats: Vec<DownloadedSeat>,
    entries: Vec<Value>,
    frames: Vec<Map<String, Value>>,
    #[serde(default)]
    moments: Vec<Value>,
    result: Map<String, Value>,
}

#[derive(Deserialize)]
struct DownloadedSeat {
    user_id: Option<String>,
    bot: Option<Level>,
    #[serde(default)]
    brought: Value,
}

#[derive(Deserialize)]
struct DownloadedEntry {
    number: u32,
    seq: u32,
    at: Option<String>,
    #[serde(flatten)]
    reported: ReportedEntry,
}

/// `noted_hash` is the `seed_hash` that the user saw while the match was live.
pub fn run(file: &Path, noted_hash: Option<&str>) -> Result<(), String> {
    let in_file = |cause: String| format!("{}: {cause}", file.display());
    let report = read(file).and_then(|text| verify(&text, noted_hash)).map_err(in_file)?;
    writeln!(std::io::stdout(), "{report}").map_err(|error| error.to_string())
}

fn read(file: &Path) -> Result<String, String> {
    let text = match file.to_str() {
        Some("-") => text::read_all(std::io::stdin()),
        _ => std::fs::File::open(file).and_then(text::read_all),
    };
    text.map_err(|error| error.to_string())
}

pub(super) fn verify(replay: &str, noted_hash: Option<&str>) -> Result<String, String> {
    let download = json::parse_object(replay).and_then(|it| json::read_fields(&it));
    let download: Download = download.map_err(|problem| format!("this is no replay: {problem}"))?;
    let mut state = set_up(&download)?;
    let hash = state.seed_hash().to_owned();
    let mut claims = download.seed_hash.as_deref().into_iter().chain(noted_hash);
    if let Some(claim) = claims.find(|claim| text::fold(claim) != hash) {
        return Err(format!("the deal is wrong: the seed's SHA-256 is {hash}, not {claim}"));
    }
    // A replay does not say whose eyes its frames are for, so all are tried until they disagree.
    let seats = (0..download.seats.len()).map(Viewer::Seat);
    let mut viewers: Vec<Viewer> = seats.chain([Viewer::Spectator, Viewer::Revealed]).collect();
    for (number, entry) in (1..).zip(&download.entries) {
        follow(&mut state, entry, number, &download, &mut viewers)
            .map_err(|fault| format!("entry {number} is wrong: {fault}"))?;
    }
    let result = json!(state.result().ok_or("the entries stop before the end of the match")?);
    if !agrees(&download.result, &result) || download.result.len() < 3 {
        return Err(format!("the result is wrong: the entries lead to {result}"));
    }
    let positions = state.table().map_or(0, |_| state.seq() as usize + 1);
    if download.frames.len() != positions {
        return Err(format!(
            "the entries lead to {positions} frames, not {}",
            download.frames.len()
        ));
    }
    let (name, entries) = (&download.game, download.entries.len());
    Ok(format!(
        "The deal of {name} follows from the seed whose SHA-256 is {hash}.\nAll {entries} entries are sound, and lead to {result}."
    ))
}

fn set_up(download: &Download) -> Result<Match, String> {
    let game = games::named(&download.game).map_err(|problem| problem.to_string())?;
    let setup = Setup::with_rules_version(game, download.rules_version, &download.options);
    let setup = setup.map_err(|error| error.to_string())?;
    let seed = games::seed(&download.seed).map_err(|problem| problem.to_string())?;
    if download.seats.len() != game.info().seats {
        return Err(format!(
            "{game} has {} seats, not {}",
            game.info().seats,
            download.seats.len()
        ));
    }
    let occupant = |seat: &DownloadedSeat| {
        // Who must agree to an offer depends only on which seats share a user.
        let first = download.seats.iter().take_while(|other| other.user_id != seat.user_id).count();
        let id = UserId(first as i64);
        let person = Player { id, public_id: String::new(), nickname: String::new(), avatar: None };
        seat.bot.map_or(Occupant::User(person), Occupant::Bot)
    };
    let time_control = download.clock.unwrap_or(TimeControl::NONE).checked();
    let terms = Terms::new(setup, time_control.map_err(|error| error.to_string())?);
    let brought = download.seats.iter().map(|seat| seat.brought.clone()).collect();
    let ids = FreshIds { public_id: String::new(), code: String::new(), seed };
    let header = Header { brought, ..Header::new(terms, ids, Timestamp::default()) };
    if download.entries.iter().any(|entry| entry["kind"] == "start") {
        header
            .terms
            .setup
            .deal(&header.seed, &header.brought)
            .map_err(|error| error.to_string())?;
    }
    let seats = download.seats.iter().map(occupant).collect();
    Match::from_log(Log { header, seats, entries: Vec::new() }).map_err(|error| error.to_string())
}

/// Applies the `number`th entry, and keeps the viewers who would then see what the frames show.
fn follow(
    state: &mut Match,
    entry: &Value,
    number: u32,
    download: &Download,
    viewers: &mut Vec<Viewer>,
) -> Result<(), String> {
    let given: DownloadedEntry = json::read_fields(entry).map_err(|problem| problem.to_string())?;
    if given.number != number {
        return Err(format!("it is numbered {}, so one is missing or out of order", given.number));
    }
    let position = |state: &Match| state.table().map(|_| state.seq());
    let before = position(state);
    // Only a bank depends on the times.
    let at = match download.clock.filter(|clock| clock.is_bank()) {
        Some(_) => given.at.as_deref().and_then(Timestamp::from_rfc3339).ok_or("it has no time")?,
        None => Timestamp::default(),
    };
    if given.reported.kind == "timeout" && state.has_time_in_bank(at) {
        return Err("the seat's bank was not empty".to_owned());
    }
    state.take_reported(given.reported, at)?;
    let has_frame = position(state) != before;
    if given.seq != state.seq() {
        return Err(format!("it leads to seq {}, not {}", state.seq(), given.seq));
    }
    if let Some(table) = state.table().filter(|_| has_frame) {
        let frame = download.frames.get(given.seq as usize).ok_or("it has no frame")?;
        let is_seen = |view: Value| !frame.is_empty() && agrees(frame, &view);
        viewers.retain(|&viewer| table.view(viewer).get().parse().is_ok_and(is_seen));
        let shown = download.moments.get(given.seq as usize).map(|moment| &moment["bank_ms"]);
        if let Some(banks) = state.banks_ms(at).filter(|banks| shown != Some(&json!(banks))) {
            return Err(format!(
                "it leaves {banks:?} ms in the banks, which its moment does not show"
            ));
        }
    }
    if viewers.is_empty() {
        return Err(format!("frame {} is not the position that it leads to", given.seq));
    }
    Ok(())
}

/// Whether `ours` has every field that the file gives. A later release may have added more.
fn agrees(given: &Map<String, Value>, ours: &Value) -> bool {
    given.iter().all(|(field, value)| ours.get(field) == Some(value))
}
