//! Each user's wins, losses, draws and points in each game. Only settling a match changes them.

use game_core::GameId;
use match_core::{Ending, Verdict, schemas};
use serde::Serialize;
use utoipa::ToSchema;

use super::ratings::Certainty;
use crate::base::ids::UserId;
use crate::platform::db::{Db, Tx, sql};

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
pub struct Record {
    #[schema(value_type = schemas::GameId)]
    pub game: String,
    pub win: i64,
    pub lose: i64,
    pub draw: i64,
    /// The user's points in all matches.
    pub player_score: i64,
    /// The bots' points against the user.
    pub computer_score: i64,
    /// Null for a user who has played no rated match.
    #[schema(required)]
    #[sqlx(skip)]
    pub rating: Option<f64>,
    /// Present, and true, if there is a rating and it is still too unsure to be trusted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    #[sqlx(skip)]
    pub provisional: bool,
}

/// What a match adds to each user's record: nothing on a shared device, or where it does not count.
pub fn earned_in(ending: &Ending) -> impl Iterator<Item = (UserId, Record)> {
    let bots = ending.seats.iter().filter(|seat| seat.user.is_none());
    let computer_score = bots.map(|bot| bot.points).sum();
    ending.seats.iter().filter_map(move |seat| {
        let (user, verdict) = seat.user.zip(seat.verdict).filter(|_| seat.counts)?;
        let record = Record {
            game: ending.game.name().to_owned(),
            win: (verdict == Verdict::Win).into(),
            lose: (verdict == Verdict::Lose).into(),
            draw: (verdict == Verdict::Draw).into(),
            player_score: seat.points,
            computer_score,
            ..Record::default()
        };
        let own_seats = ending.seats.iter().filter(|other| other.user == seat.user).count();
        (own_seats == 1).then_some((user, record))
    })
}

/// Adds what matches have earned to each user's record. One user may come several times.
pub async fn add(tx: &mut Tx, earned: impl Iterator<Item = (UserId, &Record)>) -> sqlx::Result<()> {
    let rows = earned.map(|(user, earned)| {
        [
            user.into(),
            earned.game.as_str().into(),
            earned.win.into(),
            earned.lose.into(),
            earned.draw.into(),
            earned.player_score.into(),
            earned.computer_score.into(),
        ]
    });
    sql("INSERT INTO records (user_id, game, win, lose, draw, player_score, computer_score)")
        .values(rows)
        .add_on_conflict(&["win", "lose", "draw", "player_score", "computer_score"])
        .execute(tx)
        .await?;
    Ok(())
}

/// For each of `users`, a record for every game, zeros included.
pub async fn of_users(db: &Db, users: &[UserId]) -> sqlx::Result<Vec<Vec<Record>>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        user_id: UserId,
        rating: Option<i64>,
        deviation: Option<i64>,
        matches: Option<i64>,
        #[sqlx(flatten)]
        record: Record,
    }

    let with_rating = |row: &Row| {
        let known = row.deviation.zip(row.matches);
        let certainty = known.map(|(deviation, matches)| Certainty { deviation, matches });
        let provisional = certainty.is_some_and(Certainty::is_provisional);
        Record { rating: row.rating.map(|it| it as f64), provisional, ..row.record.clone() }
    };

    if users.is_empty() {
        return Ok(Vec::new());
    }
    let query = sql("SELECT c.*, r.rating, r.deviation, r.matches FROM records c")
        .push("LEFT JOIN ratings r ON r.user_id = c.user_id AND r.game = c.game AND r.matches > 0")
        .push("WHERE c.user_id IN")
        .list(users.iter().copied());
    let rows: Vec<Row> = query.all(db).await?;
    let record = |user: UserId, game: &GameId| match rows
        .iter()
        .find(|row| row.user_id == user && row.record.game == game.name())
    {
        Some(row) => with_rating(row),
        None => Record { game: game.name().to_owned(), ..Record::default() },
    };
    let records = |&user| GameId::ALL.iter().map(|game| record(user, game)).collect();
    Ok(users.iter().map(records).collect())
}
