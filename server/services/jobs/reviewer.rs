//! The task that works on reviews, on one thread that yields to everything else.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use game_core::Seat;
use match_core::{Appraised, Turn, turns_of_seat};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{Notify, oneshot};

use crate::base::problem::{Code, Problem, Result};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::store::matches;
use crate::store::reviews::{self, ReviewStatus, UnfinishedReview};

/// After so long a review stores its progress, and lets the one that has waited longest go on.
const TIME_SLICE: Duration = Duration::from_millis(500);
/// A review that was asked for on another node begins within this time.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// The turns of so many reviews are kept between their slices, so that no log is read again.
const REVIEWS_IN_MEMORY: usize = 32;

/// By match and seat.
type KeptTurns = HashMap<(String, Seat), Vec<Turn>>;

pub async fn run(db: Db, hub: Arc<dyn Hub>, new_review: Arc<Notify>) {
    let mut kept = KeptTurns::new();
    loop {
        // A failure is logged already.
        if !matches!(work_on_next(&db, &*hub, &mut kept).await, Ok(true)) {
            let _ = tokio::time::timeout(LOOK_EVERY, new_review.notified()).await;
        }
    }
}

/// False if there is nothing to do.
async fn work_on_next(db: &Db, hub: &dyn Hub, kept: &mut KeptTurns) -> Result<bool> {
    let Some(share) = hub.share() else {
        return Ok(false);
    };
    let Some(review) = reviews::next_unfinished(db, share).await? else {
        kept.clear();
        return Ok(false);
    };
    match work_one_slice(db, &review, kept).await {
        Ok((status, moves)) => reviews::save(db, &review, status, Some(&moves)).await?,
        Err(problem) if problem.code == Code::Unavailable => return Err(problem),
        Err(_) => reviews::save(db, &review, ReviewStatus::Failed, None).await?,
    }
    Ok(true)
}

/// The review's status and moves after one more slice of time.
async fn work_one_slice(
    db: &Db,
    review: &UnfinishedReview,
    kept: &mut KeptTurns,
) -> Result<(ReviewStatus, Vec<Appraised>)> {
    let (key, seat) = ((review.public_id.clone(), review.seat), review.seat);
    let turns = match kept.remove(&key) {
        Some(turns) => turns,
        None => {
            let log = matches::load(db, &review.public_id).await?.log;
            at_low_priority(move || turns_of_seat(log, seat)).await??
        }
    };
    let mut moves = review.moves()?;
    let slice = move || {
        let started = Instant::now();
        while let Some(turn) = turns.get(moves.len()).filter(|_| started.elapsed() < TIME_SLICE) {
            moves.push(turn.appraise().map_err(Problem::internal)?);
        }
        Ok::<_, Problem>((turns, moves))
    };
    let (turns, moves) = at_low_priority(slice).await??;
    if moves.len() >= turns.len() {
        return Ok((ReviewStatus::Done, moves));
    }
    if kept.len() < REVIEWS_IN_MEMORY {
        kept.insert(key, turns);
    }
    Ok((ReviewStatus::Working, moves))
}

/// A thread cannot get its priority back, so it is not one of the runtime's.
async fn at_low_priority<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, answer) = oneshot::channel();
    let thread = std::thread::Builder::new().name("review".to_owned()).spawn(move || {
        if let Err(error) = set_current_thread_priority(ThreadPriority::Min) {
            tracing::debug!(?error, "a review runs at normal priority");
        }
        let _ = sender.send(work());
    });
    thread.map_err(Problem::internal)?;
    answer.await.map_err(|_| Problem::internal("a review panicked"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn niceness() -> String {
        let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
        stat.rsplit_once(") ").unwrap().1.split(' ').nth(16).unwrap().to_owned()
    }

    #[tokio::test]
    async fn only_the_reviews_thread_is_as_nice_as_can_be() {
        let before = niceness();
        assert_eq!(at_low_priority(niceness).await.unwrap(), "19");
        assert_eq!(niceness(), before);
    }
}
