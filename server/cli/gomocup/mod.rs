//! `ambush gomocup`: the `hard` Gomoku bot, speaking the Gomocup protocol.

mod limits;
mod protocol;

pub use self::protocol::{is_named_as_an_engine, run};
