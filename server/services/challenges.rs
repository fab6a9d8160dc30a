//! Who may challenge whom, and on which terms.

use game_core::Seat;
use match_core::{NewMatch, Occupant, Player, TimeControl};

use crate::base::ids::UserId;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::{self, DAY};
use crate::platform::db::Db;
use crate::store::clubs::members;
use crate::store::matches::challenges;
use crate::store::users::{self, User};
use crate::store::{friendships, ratings};

/// To one friend. It leaves room for each of the games.
const MOST_OPEN: usize = 4;
/// To one friend, who has declined them or not answered. Taking a challenge back makes no room.
const MOST_UNPLAYED_IN_A_DAY: usize = 10;

/// The same answer for a stranger and for an id that names nobody.
pub fn not_friend() -> Problem {
    Code::Forbidden.because("this is only for friends").with_reason("not_friend")
}

/// Pupils of one club may challenge each other as friends do.
pub async fn know_each_other(db: &Db, one: UserId, other: UserId) -> sqlx::Result<bool> {
    Ok(friendships::are_friends(db, one, other).await?
        || members::are_classmates(db, one, other).await?)
}

pub async fn friend(db: &Db, user: UserId, public_id: &str) -> Result<User> {
    match users::by_public_id(db, public_id).await {
        Ok(other) if know_each_other(db, user, other.id).await? => Ok(other),
        Err(problem) if problem.code != Code::NotFound => Err(problem),
        _ => Err(not_friend()),
    }
}

/// The friends whom a request's seats name as `user:ID`.
pub struct Challenged(Vec<(Seat, User)>);

impl Challenged {
    pub async fn named_in(db: &Db, host: UserId, seats: &[String]) -> Result<Self> {
        let mut friends: Vec<(Seat, User)> = Vec::new();
        for (seat, name) in seats.iter().enumerate() {
            if let Some(id) = name.strip_prefix("user:").map(str::trim) {
                if friends.iter().any(|(_, friend)| friend.public_id == id) {
                    return Err(Problem::invalid("seats", "a friend can have only one seat"));
                }
                friends.push((seat, friend(db, host, id).await?));
            }
        }
        Ok(Self(friends))
    }

    pub fn players(&self) -> Vec<(Seat, Player)> {
        self.0.iter().map(|(seat, friend)| (*seat, friend.into())).collect()
    }

    pub fn friends(&self) -> impl Iterator<Item = &User> {
        self.0.iter().map(|(_, friend)| friend)
    }

    /// A friend must not bring a child together with someone whom the parent has not allowed.
    pub async fn check_company(&self, db: &Db, new: &NewMatch) -> Result<()> {
        let open_seats = new.seats.iter().filter(|seat| **seat == Occupant::Open).count();
        for child in self.friends().filter(|friend| friend.child_mode) {
            let mut knows_all = open_seats == self.0.len();
            for other in self.friends().filter(|other| other.id != child.id) {
                knows_all &= know_each_other(db, child.id, other.id).await?;
            }
            if !knows_all {
                let detail = format!("{} can play only with their own friends", child.nickname);
                return Err(Code::Forbidden.because(detail).with_reason("child_mode"));
            }
        }
        Ok(())
    }

    pub async fn check_rated(&self, db: &Db, host: &User, new: &NewMatch) -> Result<()> {
        let refuse = |reason, detail| Err(Problem::invalid("rated", detail).with_reason(reason));
        // Without a clock, whoever is losing could wait until the match is abandoned.
        if self.0.len() + 1 != new.seats.len() || new.header.terms.time_control == TimeControl::NONE
        {
            return refuse(
                "unsuitable",
                "a rated match has a clock, and a friend in each other seat",
            );
        }
        let people = || self.friends().chain([host]);
        if people().any(|user| user.guest) {
            return refuse("guest", "a match with a guest cannot be rated");
        }
        let users: Vec<UserId> = people().map(|user| user.id).collect();
        if !ratings::may_be_rated(db, &users, time::now()).await? {
            return refuse("pair_limit", "you have played enough rated matches together for a day");
        }
        Ok(())
    }

    pub async fn check_not_pestering(&self, db: &Db, host: UserId) -> Result<()> {
        const REASON: &str = "too_many_challenges";
        let now = time::now();
        for User { id, nickname, .. } in self.friends() {
            if challenges::open_ids(db, *id, Some(host)).await?.len() >= MOST_OPEN {
                let detail = format!("{MOST_OPEN} of your challenges wait for {nickname} already");
                return Err(Problem::too_many(REASON, detail));
            }
            let unplayed = challenges::unplayed_since(db, host, *id, now - DAY).await?;
            if let Some(&oldest) = unplayed.iter().rev().nth(MOST_UNPLAYED_IN_A_DAY - 1) {
                return Err(Problem::rate_limited((oldest + DAY).since(now)).with_reason(REASON));
            }
        }
        Ok(())
    }
}
