//! Forms that several routes share, or REST and the WebSocket.

use match_core::{Command, CommandRequest, DeckHash, Request, schemas};
use serde::Deserialize;
use strum::IntoEnumIterator;
use utoipa::ToSchema;

use crate::base::problem::{Problem, Result};
use crate::base::text;

const LONGEST_KEY: usize = 64;

#[derive(Deserialize, ToSchema)]
pub struct ActionForm {
    /// The `seq` of the position that this answers.
    pub seq: u32,
    pub action: String,
}

impl From<ActionForm> for Request {
    fn from(form: ActionForm) -> Self {
        Self::Act { seq: form.seq, action: text::fold(&form.action) }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct CommandForm {
    /// One of the match's `commands`.
    #[schema(value_type = Command)]
    command: String,
    /// The `seq` that the sender saw. If the match has moved on, the command is `stale`.
    seq: Option<u32>,
    /// For `accept`, `decline` and `withdraw`: the id of the offer that is meant.
    offer: Option<u32>,
    /// For `fill_bots`: the bots' level, `easy` by default.
    #[schema(value_type = Option<schemas::BotLevel>)]
    level: Option<String>,
    /// Any text of up to 64 bytes. The same key again succeeds and changes nothing.
    key: Option<String>,
    /// For `rematch`: the ids of the cards that the sender was shown as their deck. If the deck
    /// differs now, the command is `stale`.
    stake: Option<Vec<String>>,
}

impl TryFrom<CommandForm> for Request {
    type Error = Problem;

    fn try_from(form: CommandForm) -> Result<Self> {
        let CommandForm { command, seq, offer, level, key, stake } = form;
        let command = text::fold(&command).parse().map_err(|_| {
            let names: Vec<&str> = Command::iter().map(Into::into).collect();
            Problem::invalid("command", format!("{command:?} is not among {names:?}"))
        })?;
        if key.as_ref().is_some_and(|key| key.len() > LONGEST_KEY) {
            let detail = format!("a key has at most {LONGEST_KEY} bytes");
            return Err(Problem::invalid("key", detail).with_reason("too_long"));
        }
        Ok(Self::Command(CommandRequest {
            command,
            seq,
            offer,
            level: level.as_deref().map(text::fold),
            key: key.filter(|key| !key.is_empty()),
            shown_deck: stake.as_deref().map(shown_deck),
        }))
    }
}

/// The deck that a request's `stake` names.
pub fn shown_deck(card_ids: &[String]) -> DeckHash {
    DeckHash::of(card_ids.iter().map(|id| text::fold(id)))
}

#[derive(Deserialize, ToSchema)]
pub struct TalkForm {
    /// The id of one of `/phrases`.
    pub phrase: String,
}

#[derive(Deserialize, ToSchema)]
pub struct UserIds {
    pub user_ids: Vec<String>,
}
