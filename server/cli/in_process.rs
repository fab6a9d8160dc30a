//! The whole server inside another program, for tests that need no process to kill or signal.

use std::net::SocketAddr;
use std::sync::mpsc;
use std::thread::JoinHandle;

use tokio_util::sync::CancellationToken;

use super::serve;
use super::settings::{Flags, Settings};
use crate::base::cores;

/// It runs on threads of its own, as the binary does, and stops cleanly when it is dropped.
pub struct InProcessServer {
    pub address: SocketAddr,
    stop: CancellationToken,
    thread: Option<JoinHandle<()>>,
}

impl InProcessServer {
    /// Returns once it serves. It has these environment variables, and none of the process's.
    pub fn start(variables: &[(String, String)]) -> Result<Self, String> {
        let settings = Settings::try_from(Flags::from_variables(variables)?)?;
        let runtime = cores::runtime().map_err(|error| error.to_string())?;
        let stop = CancellationToken::new();
        let told_to_stop = stop.clone().cancelled_owned();
        let (outcome, started) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let on_ready = |address| drop(outcome.send(Ok(address)));
            let served =
                runtime.block_on(serve::run_until(&settings, || Ok(told_to_stop), on_ready));
            if let Err(complaint) = served {
                let _ = outcome.send(Err(complaint));
            }
            runtime.shutdown_background();
        });
        let address = started.recv().map_err(|_| "the server panicked as it started")??;
        Ok(Self { address, stop, thread: Some(thread) })
    }
}

impl Drop for InProcessServer {
    fn drop(&mut self) {
        self.stop.cancel();
        // A panic there has been printed already.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
