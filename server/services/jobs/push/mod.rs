//! Pushing stored notifications to the devices that have asked for that.

mod delivery;
mod dispatcher;
mod wording;

pub use self::dispatcher::run;
