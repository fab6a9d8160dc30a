//! All of the product's SQL, with a module for each group of tables.

pub mod absent_guests;
pub mod activity;
pub mod archive;
pub mod audit;
pub mod blocks;
pub mod cards;
pub mod child_modes;
pub mod credentials;
pub mod erasure;
pub mod inbox;
pub mod leavers;
pub mod mail_links;
pub mod matches;
pub mod nicknames;
pub mod page;
pub mod personal_data;
pub mod play_time;
pub mod ratings;
pub mod records;
pub mod reviews;
pub mod sessions;
pub mod site_settings;
pub mod stats;
pub mod tickets;
pub mod user_columns;
pub mod users;
