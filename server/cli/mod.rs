//! Commands, settings, and the wiring of the layers.

mod announcement;
pub mod commands;
pub mod create_admin;
pub mod engine;
pub mod export;
pub mod gomocup;
pub mod import;
pub mod in_process;
pub mod line_protocol;
pub mod parsers;
pub mod print_stats;
pub mod progress;
pub mod serve;
pub mod settings;
pub mod verify;
