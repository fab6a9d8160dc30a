//! What a player sends to a match, over REST and WebSocket alike.

use match_core::{Command, Request};
use serde::Deserialize;
use strum::IntoEnumIterator;
use utoipa::ToSchema;

use crate::base::problem::{Problem, Result};
use crate::base::text;

#[derive(Deserialize, ToSchema)]
pub struct ActionForm {
    /// The `seq` of the position that this answers.
    seq: u32,
    action: String,
}

impl From<ActionForm> for Request {
    fn from(form: ActionForm) -> Self {
        Self::Act { seq: form.seq, action: text::fold(&form.action) }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct CommandForm {
    /// One of the match's `commands`.
    command: String,
    /// The `seq` that the sender saw. If the match has moved on, the command is `stale`.
    seq: Option<u32>,
    /// For `accept` and `decline`: the id of the offer that this answers.
    offer: Option<u32>,
    /// For `fill_bots`: the bots' level, `easy` by default.
    level: Option<String>,
}

impl TryFrom<CommandForm> for Request {
    type Error = Problem;

    fn try_from(form: CommandForm) -> Result<Self> {
        let CommandForm { command, seq, offer, level } = form;
        match text::fold(&command).parse() {
            Ok(command) => {
                let level = level.as_deref().map(text::fold);
                Ok(Self::Command { command, seq, offer, level })
            }
            Err(_) => {
                let names: Vec<&str> = Command::iter().map(Into::into).collect();
                Err(Problem::invalid("command", format!("{command:?} is not among {names:?}")))
            }
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct TalkForm {
    /// The id of one of `/phrases`.
    pub phrase: String,
}
