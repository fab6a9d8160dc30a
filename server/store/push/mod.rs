//! Web Push: the `push_subscriptions` and `push_deliveries` tables.

pub mod deliveries;
pub mod subscriptions;
