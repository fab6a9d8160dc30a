//! Sending a match a message, and waiting for its answer.

use std::time::Duration;

use tokio::sync::oneshot;

use super::interface::Hub;
use crate::base::problem::{Problem, Result};
use crate::live::messages::Message;

const WAIT_FOR_MATCH: Duration = Duration::from_secs(20);

pub async fn ask<T>(
    hub: &dyn Hub,
    match_id: &str,
    message: impl FnOnce(oneshot::Sender<Result<T>>) -> Message,
) -> Result<T> {
    let (asker, answer) = oneshot::channel();
    hub.send(match_id, message(asker));
    match tokio::time::timeout(WAIT_FOR_MATCH, answer).await {
        Ok(Ok(answer)) => answer,
        _ => Err(Problem::unavailable()),
    }
}
