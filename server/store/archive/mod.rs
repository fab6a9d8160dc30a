//! A whole site as one file, whichever database it is in.
//!
//! A file holds the tables as they were at one schema. An import builds that schema, fills it, and
//! then migrates as an upgrade does, so every later release opens it.

mod export;
mod format;
mod import;
mod progress;
pub(super) mod tables;

pub use self::export::{begin_export, write_site};
pub use self::format::{ArchiveError, ArchiveReader};
pub use self::import::{check, fill, finish};
pub use self::progress::Progress;
