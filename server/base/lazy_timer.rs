//! A timer for a deadline that keeps moving away, as a socket's and a match's do at every move.

use std::pin::Pin;
use std::time::Duration;

use tokio::time::{Instant, Sleep};

/// Setting a timer takes the runtime's lock, so this one stays set, and rings early.
pub struct LazyTimer(Pin<Box<Sleep>>);

impl LazyTimer {
    pub fn new() -> Self {
        Self(Box::pin(tokio::time::sleep(Duration::MAX)))
    }

    /// Ends after `time` at the latest.
    pub fn within(&mut self, time: Duration) -> Pin<&mut Sleep> {
        let deadline = Instant::now() + time;
        if self.0.is_elapsed() || deadline < self.0.deadline() {
            self.0.as_mut().reset(deadline);
        }
        self.0.as_mut()
    }
}
