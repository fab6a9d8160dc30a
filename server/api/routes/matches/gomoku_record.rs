//! A finished game of Gomoku as a file that other programs open.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use game_core::gomoku_records::{Format, Record};
use game_core::{GameId, Seat, Viewer};
use match_core::{Log, Match, MatchError, Occupant};
use serde::Deserialize;

use crate::base::problem::{Problem, Result};

pub fn download(log: Log, format: Format) -> Result<Response> {
    #[derive(Default, Deserialize)]
    struct Stones {
        moves: Vec<String>,
        black: Option<Seat>,
    }

    if log.header.terms.setup.game() != GameId::Gomoku {
        return Err(Problem::invalid("format", "only Gomoku has sgf and psq"));
    }
    let name = |seat: &Occupant| match seat.bot() {
        Some(level) => Some(format!("Computer ({})", level.name())),
        None => seat.player().map(|player| player.nickname.clone()),
    };
    let mut players = [0, 1].map(|seat| log.seats.get(seat).and_then(name));
    let state = Match::from_log(log)?;
    let not_finished = MatchError::NotFinished("there is a record once the match is over");
    let result = state.result().ok_or(not_finished)?;
    let view = state.table().map(|table| serde_json::from_str(table.view(Viewer::Spectator).get()));
    let stones: Stones = view.transpose().map_err(Problem::internal)?.unwrap_or_default();
    let options = state.header().terms.setup.options();
    let mut record = Record::new(options, &stones.moves).map_err(Problem::internal)?;
    // A record goes by colour. Under Swap2, either seat may have black.
    let black = stones.black.unwrap_or(0);
    players.rotate_left(black);
    record.players = players;
    record.winner = result.winners.first().map(|&seat| usize::from(seat != black));

    let (media_type, extension) = match format {
        Format::Sgf => ("application/x-go-sgf; charset=utf-8", "sgf"),
        _ => ("text/plain; charset=utf-8", "psq"),
    };
    let download =
        format!("attachment; filename=\"gomoku-{}.{extension}\"", state.header().public_id);
    let about = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &download)];
    Ok((about, record.write(format)).into_response())
}
