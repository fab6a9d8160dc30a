//! How each member of a club is getting on, in one line each.

use std::collections::HashMap;

use match_core::Verdict;
use serde::Serialize;
use utoipa::ToSchema;

use super::members::{self, ClubMember};
use super::rows::ClubRole;
use crate::base::ids::{ClubId, UserId};
use crate::platform::db::{Db, sql};
use crate::store::matches::club_games;
use crate::store::progress::ProgressKind;

#[derive(Serialize, ToSchema)]
pub struct MemberTotals {
    #[serde(flatten)]
    member: ClubMember,
    /// In the club's games.
    wins: i64,
    draws: i64,
    losses: i64,
    /// How many of each have stars, in all games. They are null unless the member is a pupil.
    #[schema(required)]
    rungs: Option<i64>,
    #[schema(required)]
    lessons: Option<i64>,
    #[schema(required)]
    puzzles: Option<i64>,
}

pub async fn totals(db: &Db, club: ClubId) -> sqlx::Result<Vec<MemberTotals>> {
    let starred = sql("SELECT p.user_id, p.kind, COUNT(*) FROM club_members c")
        .push("JOIN progress p ON p.user_id = c.user_id WHERE c.club_id = ? AND c.role = 'pupil'")
        .push("GROUP BY p.user_id, p.kind");
    let mut rows: Vec<(UserId, String, i64)> = starred.bind(club).all(db).await?;
    rows.extend(club_games::count_verdicts(db, club).await?);
    let counts: HashMap<(UserId, &str), i64> =
        rows.iter().map(|(user, what, count)| ((*user, what.as_str()), *count)).collect();
    let line = |member: ClubMember| {
        let count = |what: &str| counts.get(&(member.id, what)).copied().unwrap_or(0);
        let starred =
            |kind: ProgressKind| (member.role == ClubRole::Pupil).then(|| count(kind.into()));
        MemberTotals {
            wins: count(Verdict::Win.into()),
            draws: count(Verdict::Draw.into()),
            losses: count(Verdict::Lose.into()),
            rungs: starred(ProgressKind::Rung),
            lessons: starred(ProgressKind::Lesson),
            puzzles: starred(ProgressKind::Puzzle),
            member,
        }
    };
    Ok(members::all(db, club).await?.into_iter().map(line).collect())
}
