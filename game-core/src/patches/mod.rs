//! What has changed for one viewer, worked out from that viewer's own views alone.

mod edits;
mod shown;

pub(crate) use self::edits::Edits;
pub use self::shown::{Changes, LegalChange, Shown};
