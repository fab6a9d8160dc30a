//! The task that moves the running tournaments on.

use std::sync::Arc;
use std::time::Duration;

use crate::base::problem::Problem;
use crate::base::time;
use crate::services::tournaments::Director;
use crate::store::tournaments::rows;

const BETWEEN_PASSES: Duration = Duration::from_millis(500);

pub async fn run(director: Arc<Director>) {
    loop {
        tokio::time::sleep(BETWEEN_PASSES).await;
        let Some(share) = director.hub.share() else { continue };
        let due = rows::with_work(&director.db, share, time::now()).await;
        // A failure is logged as it becomes a problem, and the work is still there for the next pass.
        for id in due.map_err(Problem::from).unwrap_or_default() {
            let _ = director.advance(id).await;
        }
    }
}
