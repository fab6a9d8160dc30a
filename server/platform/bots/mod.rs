//! Running the bots of any game on a bounded pool of threads.

mod pool;
mod preparer;
mod runner;

pub use self::preparer::Preparer;
pub use self::runner::Bots;
