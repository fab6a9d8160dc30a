//! Signing in, and looking after one's own account.

pub mod child_mode;
pub mod email;
pub mod feedback;
pub mod looks;
pub mod manage;
pub mod my_data;
mod password_proof;
pub mod password_reset;
pub mod pin_proof;
pub mod progress;
pub mod pupils;
pub mod records;
pub mod register;
mod session;
pub mod sign_in;
