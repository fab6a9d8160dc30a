//! Work that takes a core for a while, kept off the threads that serve moves, and bounded.

use std::time::Duration;

use tokio::sync::Semaphore;

use crate::base::cores;
use crate::base::problem::{Problem, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct WorkPool {
    slots: Semaphore,
    queue: Semaphore,
}

impl WorkPool {
    /// Once `queue_per_slot` jobs wait for each core, more are refused.
    pub fn new(queue_per_slot: usize) -> Self {
        let slots = cores::for_heavy_work();
        Self { slots: Semaphore::new(slots), queue: Semaphore::new(slots * queue_per_slot) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.queue.try_acquire().map_err(|_| Problem::overloaded())?;
        let waited = tokio::time::timeout(LONGEST_WAIT, self.slots.acquire()).await;
        let _slot = waited.map_err(|_| Problem::overloaded())?;
        tokio::task::spawn_blocking(work).await.map_err(Problem::internal)
    }
}
