//! The task that works on reviews, on one thread that yields to everything else.

use std::time::{Duration, Instant};

use game_core::{Effort, Refusal};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::oneshot;

use super::grades::Appraised;
use super::turns::{self, Turn};
use crate::app::App;
use crate::db::{Db, sql};
use crate::matches::store;
use crate::problem::{Code, Problem, Result};
use crate::timestamp::Timestamp;

/// The work is fixed, so a busy server makes a review slower and never worse.
const NODES_A_SEARCH: u64 = 100_000;
/// After so long a review stores its progress, and lets the one that has waited longest go on.
const STINT: Duration = Duration::from_millis(500);
/// A review that was asked for on another node begins within this time.
const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(sqlx::FromRow)]
struct Job {
    id: i64,
    public_id: String,
    seat: i64,
    moves: String,
    touched_at: Timestamp,
}

pub async fn run(app: App) {
    loop {
        // A failure is logged already.
        if !matches!(work_on_next(&app).await, Ok(true)) {
            let _ = tokio::time::timeout(LOOK_EVERY, app.new_review.notified()).await;
        }
    }
}

/// False if there is nothing to do.
async fn work_on_next(app: &App) -> Result<bool> {
    let (db, Some(share)) = (&app.db, app.hub.share()) else {
        return Ok(false);
    };
    let next = sql("SELECT r.id, m.public_id, r.seat, r.moves, r.touched_at FROM reviews r")
        .push("JOIN matches m ON m.id = r.match_id")
        .push("WHERE r.status = 'working' AND r.id % ? = ? ORDER BY r.touched_at LIMIT 1")
        .bind(share.of)
        .bind(share.index);
    let Some(job) = next.optional::<Job>(db).await? else {
        return Ok(false);
    };
    let (status, moves) = match carry_on(db, &job).await {
        Ok(progress) => progress,
        Err(problem) if problem.code == Code::Unavailable => return Err(problem),
        Err(_) => ("failed", job.moves),
    };
    let update = sql("UPDATE reviews SET status = ?, moves = ?, touched_at = ? WHERE id = ?");
    let update = update.bind(status).bind(moves).bind(Timestamp::now()).bind(job.id);
    // Another node may have got further meanwhile.
    update.push("AND touched_at = ?").bind(job.touched_at).execute(db).await?;
    Ok(true)
}

/// The review's status and moves after one more stint.
async fn carry_on(db: &Db, job: &Job) -> Result<(&'static str, String)> {
    let turns = turns::of_seat(store::load(db, &job.public_id).await?, job.seat as usize)?;
    let mut moves: Vec<Appraised> = serde_json::from_str(&job.moves).map_err(Problem::internal)?;
    let stint = move || {
        let started = Instant::now();
        while let Some(turn) = turns.get(moves.len()).filter(|_| started.elapsed() < STINT) {
            moves.push(appraise(turn).map_err(Problem::internal)?);
        }
        let status = if moves.len() >= turns.len() { "done" } else { "working" };
        Ok((status, serde_json::to_string(&moves).map_err(Problem::internal)?))
    };
    at_low_priority(stint).await?
}

fn appraise(Turn { seq, action, sight }: &Turn) -> Result<Appraised, Refusal> {
    let mut effort = Effort::new((*seq).into());
    effort.nodes = NODES_A_SEARCH;
    let appraisal = sight.appraise(action, &effort)?;
    let rounded = |chance: f32| (f64::from(chance) * 1000.0).round() / 1000.0;
    Ok(Appraised {
        seq: *seq,
        action: action.clone(),
        chance: rounded(appraisal.chance),
        best: appraisal.best,
        best_chance: rounded(appraisal.best_chance),
        forced: sight.legal().len() == 1,
    })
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
