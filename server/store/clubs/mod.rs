//! Clubs, their members and their pupils' accounts.

pub mod leadership;
pub mod log;
pub mod members;
pub mod pupils;
pub mod report;
pub mod rows;
