//! Running tournaments. They read finished matches, and so add nothing to the commit of a move.

mod director;
mod record;
mod results;
mod rounds;

pub use self::director::Director;
pub use self::record::Record;
