//! Threads for work that keeps a core busy, such as a bot's search or a password's hash. They give
//! way to the threads that carry moves.

use std::sync::LazyLock;

use thread_priority::{ThreadPriority, ThreadPriorityValue};
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinHandle;

/// Of 99, which on Linux is a niceness of 5. Much lower, and a busy machine would starve the bots.
const PRIORITY: u8 = 35;

/// A thread cannot get its priority back, so these belong to no other runtime.
static THREADS: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = Builder::new_current_thread();
    builder.thread_name("heavy").on_thread_start(lower_priority);
    builder.build().expect("it has no driver that could fail")
});

/// The caller bounds how many run at once.
pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    THREADS.spawn_blocking(work)
}

/// Makes the calling thread one of that kind.
pub fn lower_priority() {
    let priority = ThreadPriorityValue::try_from(PRIORITY).expect("it is in range");
    if let Err(error) = set_priority(ThreadPriority::Crossplatform(priority)) {
        tracing::debug!(?error, "heavy work runs at normal priority");
    }
}

/// A batch thread that wakes never takes the core from another.
#[cfg(target_os = "linux")]
fn set_priority(priority: ThreadPriority) -> Result<(), thread_priority::Error> {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy};

    let batch = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Batch);
    let thread = thread_priority::thread_native_id();
    thread_priority::set_thread_priority_and_policy(thread, priority, batch)
}

#[cfg(not(target_os = "linux"))]
fn set_priority(priority: ThreadPriority) -> Result<(), thread_priority::Error> {
    thread_priority::set_current_thread_priority(priority)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn policy() -> String {
        let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
        stat.rsplit_once(") ").unwrap().1.split(' ').nth(38).unwrap().to_owned()
    }

    #[tokio::test]
    async fn only_heavy_work_runs_as_a_batch() {
        assert_eq!(spawn(policy).await.unwrap(), "3");
        assert_eq!(tokio::task::spawn_blocking(policy).await.unwrap(), "0");
    }
}
