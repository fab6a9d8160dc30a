//! Ids, errors, text, time and randomness. This layer imports no other.

pub mod clocks;
pub mod cores;
pub mod fields;
pub mod games;
pub mod heavy_work;
pub mod ids;
pub mod json;
pub mod lazy_timer;
pub mod metric_names;
pub mod names;
pub mod pasted_names;
pub mod problem;
pub mod quiet_hours;
pub mod random;
pub mod share;
pub mod text;
pub mod time;
pub mod time_zone;
pub mod translated;
