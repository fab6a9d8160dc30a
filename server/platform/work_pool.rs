//! Work that takes a core for a while, kept off the threads that serve moves, and bounded.

use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::base::problem::{Problem, Result};
use crate::base::{cores, heavy_work};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct WorkPool {
    slots: Semaphore,
    queue: Semaphore,
}

/// The right to do one job. Take it first if the job begins by reading much from the database.
pub struct WorkSlot<'a> {
    _slot: SemaphorePermit<'a>,
}

impl WorkPool {
    /// Once `queue_per_slot` jobs wait for each core, more are refused.
    pub fn new(queue_per_slot: usize) -> Self {
        let slots = cores::for_heavy_work();
        Self { slots: Semaphore::new(slots), queue: Semaphore::new(slots * queue_per_slot) }
    }

    pub async fn slot(&self) -> Result<WorkSlot<'_>> {
        let _place = self.queue.try_acquire().map_err(|_| Problem::overloaded())?;
        match tokio::time::timeout(LONGEST_WAIT, self.slots.acquire()).await {
            Ok(Ok(slot)) => Ok(WorkSlot { _slot: slot }),
            _ => Err(Problem::overloaded()),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.slot().await?.run(work).await
    }
}

impl WorkSlot<'_> {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        heavy_work::spawn(work).await.map_err(Problem::internal)
    }
}
