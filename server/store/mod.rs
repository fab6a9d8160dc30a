//! All of the product's SQL, with a module for each group of tables.

pub mod absent_guests;
pub mod activity;
pub mod archive;
pub mod audit;
pub mod blocks;
pub mod cards;
pub mod credentials;
pub mod erasure;
pub mod inbox;
pub mod matches;
pub mod page;
pub mod personal_data;
pub mod ratings;
pub mod records;
pub mod reset_links;
pub mod reviews;
pub mod sessions;
pub mod stats;
pub mod tickets;
pub mod users;
