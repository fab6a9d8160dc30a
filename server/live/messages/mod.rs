//! What reaches a live match, on this node or from another, and how its answer gets back.

mod convert;
mod local;
mod remote;
mod wire;

pub use self::local::{Message, Reply};
pub use self::remote::RemoteWatchers;
pub use self::wire::{
    ChatPhrase, Hint, MatchMessage, NodeMessage, OwnerUpdate, RemoteAnswer, RemoteRequest, raw_json,
};
