//! A thread for the games' slow preparations, such as solving endings. They wait until a `hard` bot
//! is first asked, so that a site that has none pays no time or memory for them.

use std::sync::mpsc::{self, SyncSender};

use game_core::{Level, Setup};

use crate::base::heavy_work;

pub struct Preparer(SyncSender<Setup>);

impl Preparer {
    pub fn start() -> Self {
        let (sender, requests) = mpsc::sync_channel::<Setup>(8);
        std::thread::spawn(move || {
            heavy_work::lower_priority();
            requests.iter().for_each(|setup| setup.prepare());
        });
        Self(sender)
    }

    /// This never waits. A request that finds the queue full is made again at the bot's next turn.
    pub fn request(&self, setup: &Setup, level: Level) {
        if level == Level::Hard {
            let _ = self.0.try_send(setup.clone());
        }
    }
}
