//! How many threads each kind of work gets.

use tokio::runtime::{Builder, Handle, Runtime};

fn all() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Sockets and matches get half the cores. More would mostly wake each other, and crowd
/// out the database.
pub fn runtime() -> std::io::Result<Runtime> {
    match all().div_ceil(2) {
        1 => Builder::new_current_thread().enable_all().build(),
        threads => Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }
}

/// REST requests have threads apart from those, so that no number of them is ahead of a move.
pub struct RequestThreads(Option<Runtime>);

impl RequestThreads {
    pub fn start() -> std::io::Result<Self> {
        let mut builder = Builder::new_multi_thread();
        builder.worker_threads(all().div_ceil(2)).thread_name("requests").enable_all();
        Ok(Self(Some(builder.build()?)))
    }

    pub fn handle(&self) -> Handle {
        self.0.as_ref().expect("it is only taken at the end").handle().clone()
    }
}

impl Drop for RequestThreads {
    /// One runtime may not wait for another's threads to end.
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

/// The half that matches leave, so that a flood of logins or uploads takes no core from moves.
pub fn for_heavy_work() -> usize {
    (all() / 2).max(1)
}

/// One core is left to the sockets.
pub fn for_bots() -> usize {
    (all() - 1).max(1)
}
