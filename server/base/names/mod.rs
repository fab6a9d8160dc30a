//! Which nicknames a site for children accepts, and which look alike.

mod contact;
mod reading;
mod reserved;
mod rules;
mod skeleton;
#[cfg(test)]
mod tests;
mod word_list;

pub use self::rules::{NameFault, NameRules};
pub use self::skeleton::skeleton;
