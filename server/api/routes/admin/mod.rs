//! What operators see and do.

pub mod audit_log;
pub mod dashboard;
pub mod inbox;
pub mod listing;
pub mod matches;
pub mod moderation;
pub mod names;
pub mod site;
pub mod users;
