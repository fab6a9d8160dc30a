//! The settings. Each is a flag and an environment variable.

mod checked;
mod flags;
mod values;

pub use self::checked::Settings;
pub use self::flags::Flags;
