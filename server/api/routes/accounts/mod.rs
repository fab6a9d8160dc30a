//! Signing in, and looking after one's own account.

pub mod feedback;
pub mod manage;
pub mod my_data;
pub mod password_reset;
pub mod records;
pub mod sign_in;
