//! The settings. Each is a flag and an environment variable.

mod checked;
mod flags;
mod parse;
mod values;

pub use self::checked::Settings;
pub use self::flags::Flags;
pub use self::parse::add_to;
