//! A site with a long history, and how quickly its pages answer.

pub mod generate;
mod history;
pub mod measure;
