//! What players send to the operator: feedback, and reports of each other.

use std::time::Duration;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};
use utoipa::ToSchema;

use super::audit::{AuditAction, AuditEntry};
use super::page::{Page, Paging};
use super::users::User;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Code, Result};
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, Sql, Tx, sql};

/// The same message or report from the same sender within this time is a resend, and is stored once.
const RESEND_WITHIN: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum InboxStatus {
    Open,
    Resolved,
}

#[derive(Clone, Copy)]
pub enum InboxKind {
    Feedback,
    Report,
}

// The names are a stored format.
/// Why a player is reported.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantNames, ToSchema)]
#[strum(serialize_all = "snake_case")]
#[schema(rename_all = "snake_case")]
pub enum ReportReason {
    Nickname,
    Cheating,
    Stalling,
    Pestering,
    Other,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct ReceivedFeedback {
    id: i64,
    /// Null if the sender was not signed in.
    #[schema(required)]
    user_id: Option<String>,
    #[schema(required)]
    nickname: Option<String>,
    message: String,
    #[schema(required)]
    contact: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    resolved_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct ReceivedReport {
    id: i64,
    /// Null once the reporter has been deleted.
    #[schema(required)]
    reporter_id: Option<String>,
    /// Their nickname.
    #[schema(required)]
    reporter: Option<String>,
    /// Who is reported.
    user_id: String,
    nickname: String,
    #[schema(value_type = ReportReason)]
    reason: String,
    #[serde(rename = "match")]
    #[schema(required)]
    match_id: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    resolved_at: Option<Timestamp>,
}

pub async fn add_feedback(
    db: &Db,
    sender: Option<UserId>,
    message: &str,
    contact: Option<&str>,
) -> sqlx::Result<()> {
    let (mut tx, now) = (begin_for(db, sender).await?, time::now());
    let same = sql("SELECT COUNT(*) FROM feedback WHERE created_at > ? AND message = ?")
        .push("AND COALESCE(contact, '') = ?")
        .bind(now - RESEND_WITHIN)
        .bind(message)
        .bind(contact.unwrap_or_default());
    let same = match sender {
        Some(user) => same.push("AND user_id = ?").bind(user),
        None => same.push("AND user_id IS NULL"),
    };
    if same.number(&mut tx).await? == 0 {
        sql("INSERT INTO feedback (user_id, message, contact, created_at)")
            .values([[sender.into(), message.into(), contact.into(), now.into()]])
            .execute(&mut tx)
            .await?;
    }
    tx.commit().await
}

pub async fn add_report(
    db: &Db,
    reporter: UserId,
    reported: UserId,
    match_id: Option<MatchId>,
    reason: ReportReason,
) -> sqlx::Result<()> {
    let (mut tx, now) = (begin_for(db, Some(reporter)).await?, time::now());
    let reason = <&str>::from(reason);
    let same = sql("SELECT COUNT(*) FROM reports WHERE user_id = ? AND reporter_id = ?")
        .push("AND reason = ? AND COALESCE(match_id, 0) = ? AND created_at > ?")
        .bind(reported)
        .bind(reporter)
        .bind(reason)
        .bind(match_id.unwrap_or(MatchId(0)))
        .bind(now - RESEND_WITHIN);
    if same.number(&mut tx).await? == 0 {
        sql("INSERT INTO reports (reporter_id, user_id, match_id, reason, created_at)")
            .values([[
                reporter.into(),
                reported.into(),
                match_id.into(),
                reason.into(),
                now.into(),
            ]])
            .execute(&mut tx)
            .await?;
    }
    tx.commit().await
}

/// Locks the sender, so that two copies which arrive at once take turns.
async fn begin_for(db: &Db, sender: Option<UserId>) -> sqlx::Result<Tx> {
    let mut tx = db.begin().await?;
    sql("SELECT id FROM users WHERE id = ?")
        .bind(sender)
        .for_update()
        .column::<i64>(&mut tx)
        .await?;
    Ok(tx)
}

pub async fn feedback(
    db: &Db,
    status: Option<InboxStatus>,
    paging: &Paging,
) -> Result<Page<ReceivedFeedback>> {
    let query = sql("SELECT i.id, u.public_id AS user_id, u.nickname, i.message, i.contact,")
        .push("i.created_at, i.resolved_at FROM feedback i")
        .push("LEFT JOIN users u ON u.id = i.user_id");
    let items = newest_first(query, status, paging)?.all(db).await?;
    Ok(paging.page(items, |item: &ReceivedFeedback| &item.id))
}

pub async fn reports(
    db: &Db,
    status: Option<InboxStatus>,
    paging: &Paging,
) -> Result<Page<ReceivedReport>> {
    let query = sql("SELECT i.id, r.public_id AS reporter_id, r.nickname AS reporter,")
        .push("u.public_id AS user_id, u.nickname, i.reason, m.public_id AS match_id,")
        .push("i.created_at, i.resolved_at FROM reports i JOIN users u ON u.id = i.user_id")
        .push("LEFT JOIN users r ON r.id = i.reporter_id")
        .push("LEFT JOIN matches m ON m.id = i.match_id");
    let items = newest_first(query, status, paging)?.all(db).await?;
    Ok(paging.page(items, |item: &ReceivedReport| &item.id))
}

/// Ends a query whose items are `i`.
fn newest_first(query: Sql, status: Option<InboxStatus>, paging: &Paging) -> Result<Sql> {
    let condition = match status {
        None => "WHERE TRUE",
        Some(InboxStatus::Open) => "WHERE i.resolved_at IS NULL",
        Some(InboxStatus::Resolved) => "WHERE i.resolved_at IS NOT NULL",
    };
    let query = query.push(condition).push_some("AND i.id < ?", paging.cursor_number()?);
    Ok(query.push("ORDER BY i.id DESC LIMIT ?").bind(paging.rows_to_fetch()))
}

/// Giving something the status that it has changes nothing.
pub async fn set_status(
    db: &Db,
    kind: InboxKind,
    id: i64,
    status: InboxStatus,
    admin: &User,
) -> Result<()> {
    let (table, action) = match (kind, status) {
        (InboxKind::Feedback, InboxStatus::Resolved) => ("feedback", AuditAction::ResolveFeedback),
        (InboxKind::Feedback, InboxStatus::Open) => ("feedback", AuditAction::ReopenFeedback),
        (InboxKind::Report, InboxStatus::Resolved) => ("reports", AuditAction::ResolveReport),
        (InboxKind::Report, InboxStatus::Open) => ("reports", AuditAction::ReopenReport),
    };
    let mut tx = db.begin().await?;
    let item = sql("SELECT user_id, resolved_at FROM").push(table).push("WHERE id = ?").bind(id);
    let item: Option<(Option<UserId>, Option<Timestamp>)> =
        item.for_update().optional(&mut tx).await?;
    let (user, resolved_at) = item.ok_or_else(|| Code::NotFound.because("nothing has this id"))?;
    let resolves = status == InboxStatus::Resolved;
    if resolved_at.is_some() != resolves {
        let update = sql("UPDATE").push(table).push("SET resolved_at = ? WHERE id = ?");
        update.bind(resolves.then(time::now)).bind(id).execute(&mut tx).await?;
        AuditEntry::by(admin, action).to(user).with(format!("#{id}")).commit_with(tx).await?;
    }
    Ok(())
}
