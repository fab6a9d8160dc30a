//! Everything that is stored about a user, for their download.

use std::collections::HashMap;

use match_core::{MatchSummary, schemas};
use serde::Serialize;
use utoipa::ToSchema;

use super::audit::AuditAction;
use super::clubs::log::{self, LoggedOnMe};
use super::clubs::members::{self, MyMembership};
use super::friendships::settings::FriendSettings;
use super::friendships::{self, MyFriendship};
use super::inbox::ReportReason;
use super::matches::challenges::{self, MyChallenge};
use super::notifications::{self, Notification};
use super::play_time::{ChildMode, PlayTime};
use super::progress::{self, Progress};
use super::push::subscriptions::{self, MyPushSubscription};
use super::records::{self, Record};
use super::scores::{self, ScoreAgainst};
use super::sessions::{self, OpenSession};
use super::tournaments::lists::{self as tournament_lists, MyTournament, MyTournamentResult};
use super::users::User;
use super::{cards, leavers, matches, page};
use crate::base::ids::UserId;
use crate::base::problem::Result;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, sql};

#[derive(Serialize, ToSchema)]
pub struct MyData {
    pub user: User,
    sessions: Vec<OpenSession>,
    records: Vec<Record>,
    progress: Vec<Progress>,
    /// The moves of each are in its replay.
    pub matches: Vec<MatchSummary>,
    challenges: Vec<MyChallenge>,
    /// Mine against each person whom I have played.
    scores: Vec<ScoreAgainst>,
    rating_changes: Vec<MyRatingChange>,
    /// Copies by card id, besides the starters that everyone has.
    won_cards: HashMap<String, usize>,
    deck: Vec<String>,
    /// The ids of the users whom I have blocked.
    blocks: Vec<String>,
    friends: Vec<MyFriendship>,
    friend_settings: MyFriendSettings,
    clubs: Vec<MyMembership>,
    /// What clubs' leaders have done to my account or my membership.
    club_log: Vec<LoggedOnMe>,
    /// Those that I organised or entered.
    tournaments: Vec<MyTournament>,
    tournament_results: Vec<MyTournamentResult>,
    notifications: Vec<Notification>,
    push_subscriptions: Vec<MyPushSubscription>,
    feedback: Vec<MyFeedback>,
    /// Those that I made.
    reports: Vec<MyReport>,
    /// The start of each quarter of an hour in which I was active.
    #[schema(value_type = Vec<String>)]
    activity: Vec<Timestamp>,
    child_mode: ChildMode,
    /// The game that I wait for, or was last matched in.
    #[schema(required)]
    queue: Option<String>,
    /// How many queue matches that I left still count against me.
    left_matches: usize,
    /// The ids of my matches that have a review, which is read from the match.
    reviews: Vec<String>,
    /// What administrators have done to my account.
    moderation: Vec<MyModeration>,
}

#[derive(Serialize, ToSchema)]
struct MyFriendSettings {
    #[schema(required)]
    code: Option<String>,
    #[serde(flatten)]
    settings: FriendSettings,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyModeration {
    #[schema(value_type = AuditAction)]
    action: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyRatingChange {
    #[schema(value_type = schemas::GameId)]
    game: String,
    #[serde(rename = "match")]
    match_id: String,
    #[serde(rename = "change")]
    points: i64,
    rating: i64,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyFeedback {
    message: String,
    #[schema(required)]
    contact: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct MyReport {
    user_id: String,
    #[schema(value_type = ReportReason)]
    reason: String,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

/// `session` is the one that asks.
pub async fn of_user(db: &Db, play_time: &PlayTime, user: User, session: &str) -> Result<MyData> {
    let id = user.id;
    let rating_changes = sql("SELECT c.game, m.public_id AS match_id, c.points, c.rating")
        .push("FROM rating_changes c JOIN matches m ON m.id = c.match_id")
        .push("WHERE c.user_id = ? ORDER BY c.id");
    let blocks = sql("SELECT u.public_id FROM blocks b JOIN users u ON u.id = b.blocked_id")
        .push("WHERE b.user_id = ? ORDER BY b.created_at");
    let feedback = sql("SELECT * FROM feedback WHERE user_id = ? ORDER BY id");
    let reports = sql("SELECT u.public_id AS user_id, r.reason, r.created_at FROM reports r")
        .push("JOIN users u ON u.id = r.user_id WHERE r.reporter_id = ? ORDER BY r.id");
    let activity =
        sql("SELECT quarter_at FROM user_activity WHERE user_id = ? ORDER BY quarter_at");
    let queue = sql("SELECT game FROM queue_tickets WHERE user_id = ?");
    let reviews = sql("SELECT DISTINCT m.public_id FROM match_seats s")
        .push("JOIN reviews r ON r.match_id = s.match_id AND r.seat = s.seat")
        .push("JOIN matches m ON m.id = s.match_id WHERE s.user_id = ?");
    // Without the handling of reports, which would show that there were any.
    let moderation = sql("SELECT action, created_at FROM audit_log WHERE user_id = ?")
        .push("AND action NOT IN ('resolve_report', 'reopen_report') ORDER BY id");
    let (won_cards, deck) = cards::won_and_deck(db, id).await?;
    Ok(MyData {
        sessions: sessions::all_open(db, id, session).await?,
        user,
        records: records::of_users(db, &[id]).await?.concat(),
        progress: progress::of_user(db, id).await?,
        matches: all_matches(db, id).await?,
        challenges: challenges::all_of(db, id).await?,
        scores: scores::all_of(db, id).await?,
        rating_changes: rating_changes.bind(id).all(db).await?,
        won_cards,
        deck,
        blocks: blocks.bind(id).column(db).await?,
        friends: friendships::all_of(db, id).await?,
        friend_settings: MyFriendSettings {
            code: friendships::settings::stored_code(db, id).await?,
            settings: friendships::settings::read(db, id).await?,
        },
        clubs: members::all_of(db, id).await?,
        club_log: log::all_about(db, id).await?,
        tournaments: tournament_lists::all_of(db, id).await?,
        tournament_results: tournament_lists::results_of(db, id).await?,
        notifications: notifications::all_of(db, id).await?,
        push_subscriptions: subscriptions::all_of(db, id).await?,
        feedback: feedback.bind(id).all(db).await?,
        reports: reports.bind(id).all(db).await?,
        activity: activity.bind(id).column(db).await?,
        child_mode: play_time.status(db, id).await?,
        queue: queue.bind(id).column(db).await?.pop(),
        left_matches: leavers::of_user(db, id).await?.strikes(time::now()),
        reviews: reviews.bind(id).column(db).await?,
        moderation: moderation.bind(id).all(db).await?,
    })
}

async fn all_matches(db: &Db, user: UserId) -> Result<Vec<MatchSummary>> {
    page::all(|paging| async move { matches::of_user(db, user, None, &paging).await }).await
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use utoipa::PartialSchema;

    use super::*;
    use crate::store::user_columns::Download::{In, Withheld};
    use crate::store::user_columns::USER_COLUMNS;

    #[test]
    fn the_download_has_exactly_the_fields_that_are_promised() {
        let promised = USER_COLUMNS.iter().filter_map(|it| match it.download {
            In(field) => Some(field),
            Withheld(reason) => {
                assert!(!reason.is_empty());
                None
            }
        });
        let schema = serde_json::json!(MyData::schema());
        let fields = schema["properties"].as_object().unwrap().keys().map(String::as_str);
        assert_eq!(promised.collect::<BTreeSet<_>>(), fields.collect());
    }
}
