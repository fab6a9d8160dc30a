//! Whether visitors who use every open route, as fast as the limits allow, can hold up a move.

mod account;
mod command;
mod requests;
mod visitor;

pub use self::command::{Options, run};
