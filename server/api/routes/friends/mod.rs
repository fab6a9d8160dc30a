//! Friends, and the codes by which they find each other.

pub mod codes;
pub mod friendships;
pub mod settings;
