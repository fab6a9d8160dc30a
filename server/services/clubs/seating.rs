//! A leader seats members at tables, and ends their games.

use game_core::Level;
use match_core::{Header, NewMatch, Occupant, Origin, Terms};

use crate::base::ids::{ClubId, MatchId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::{random, time};
use crate::live::hub::Hub;
use crate::platform::db::{Db, DbOrTx};
use crate::services::arranged::Arranged;
use crate::services::interventions;
use crate::store::clubs::leadership::Leadership;
use crate::store::clubs::log::ClubAction;
use crate::store::clubs::members::{self, ClubMember};
use crate::store::clubs::rows::ClubRole;
use crate::store::matches::club_games;
use crate::store::play_time::PlayTime;
use crate::store::users;

/// A whole class, at tables of two or of three. On SQLite, a transaction holds up every match's moves.
const MEMBERS_IN_A_COMMIT: usize = 48;

pub struct Seating<'a> {
    pub db: &'a Db,
    pub hub: &'a dyn Hub,
    pub play_time: &'a PlayTime,
    pub leadership: &'a Leadership,
}

impl Seating<'_> {
    /// Everyone but the leaders who is online and free, in an order drawn by lot.
    pub async fn everyone(&self) -> Result<Vec<ClubMember>> {
        let club = self.leadership.club.id;
        let (mut all, busy) = (members::all(self.db, club).await?, busy(self.db, club).await?);
        all.retain(|it| it.role != ClubRole::Leader && !it.is_banned && !busy.contains(&it.id));
        let ids: Vec<&str> = all.iter().map(|member| member.user_id.as_str()).collect();
        let (online, mut free) = (self.hub.are_online(&ids).await, Vec::new());
        for (member, is_online) in all.into_iter().zip(online) {
            if is_online && self.has_time(&member).await? {
                free.push(member);
            }
        }
        Ok(random::shuffled(free))
    }

    /// These members, or why one of them cannot play.
    pub async fn chosen(&self, public_ids: &[String]) -> Result<Vec<ClubMember>> {
        let chosen = members::named(self.db, self.leadership.club.id, public_ids).await?;
        for member in &chosen {
            if member.is_banned || !self.has_time(member).await? {
                let refusal =
                    Code::Forbidden.because(format!("{} cannot play now", member.nickname));
                return Err(refusal.with_reason("member_unavailable"));
            }
        }
        Ok(chosen)
    }

    async fn has_time(&self, member: &ClubMember) -> sqlx::Result<bool> {
        Ok(!member.has_daily_minutes || self.play_time.try_to_start(self.db, member.id).await?)
    }

    /// Fills one table after another. Bots take the seats that are left at the last.
    pub async fn seat(&self, who: &[ClubMember], terms: Terms, bot: Level) -> Result<Vec<MatchId>> {
        let terms = Terms { club: Some(self.leadership.club.id), ..terms };
        check_free(self.db, self.leadership.club.id, who).await?;
        let mut ids = Vec::new();
        for some in who.chunks(MEMBERS_IN_A_COMMIT) {
            ids.extend(self.seat_together(some, &terms, bot).await?);
        }
        Ok(ids)
    }

    async fn seat_together(
        &self,
        who: &[ClubMember],
        terms: &Terms,
        bot: Level,
    ) -> Result<Vec<MatchId>> {
        let size = terms.setup.game().info().seats;
        let table = |people: &[ClubMember]| {
            let mut seats: Vec<Occupant> =
                people.iter().map(|it| Occupant::User(it.into())).collect();
            seats.resize(size, Occupant::Bot(bot));
            let header = Header::new(terms.clone(), random::match_ids(), time::now());
            NewMatch::arranged(header, seats, Origin::Club)
        };
        let tables = who.chunks(size).map(table).collect();
        let arranged = Arranged::new(self.db, self.hub, tables).await?;

        let mut tx = self.leadership.begin(self.db).await?;
        // Again under the club's lock, so that a second tap or a second leader seats nobody twice.
        check_free(&mut tx, self.leadership.club.id, who).await?;
        let ids = arranged.store(&mut tx).await?;
        self.leadership.log(ClubAction::Seat).with(ids.len()).commit_with(tx).await?;
        arranged.announce(self.hub);
        Ok(ids)
    }

    /// Calls these games of the club off, so that nobody wins or loses them. An id of any other
    /// match is passed over, as is one that is over already.
    pub async fn end_games(&self, match_ids: &[String]) -> Result<()> {
        let mut seats = club_games::taken_seats(self.db, self.leadership.club.id).await?;
        seats.retain(|seat| seat.is_club_game && match_ids.contains(&seat.public_id));
        if seats.iter().any(|seat| seat.is_in_tournament) {
            let detail = "a tournament's game ends by removing a player from the tournament";
            return Err(Problem::invalid("matches", detail).with_reason("tournament"));
        }
        let games = seats.chunk_by(|one, next| one.match_id == next.match_id).count();
        if games > 0 {
            self.leadership.log(ClubAction::EndGames).with(games).store(self.db).await?;
        }
        for seat in seats {
            let member = users::by_id(self.db, seat.user_id).await?;
            interventions::take_out(self.hub, &member, vec![seat.public_id]).await?;
        }
        Ok(())
    }
}

async fn check_free<'a>(on: impl Into<DbOrTx<'a>>, club: ClubId, who: &[ClubMember]) -> Result<()> {
    let busy = busy(on, club).await?;
    let Some(member) = who.iter().find(|member| busy.contains(&member.id)) else {
        return Ok(());
    };
    let refusal = Code::Stale.because(format!("{} is in a game already", member.nickname));
    Err(refusal.with_reason("member_busy"))
}

async fn busy<'a>(on: impl Into<DbOrTx<'a>>, club: ClubId) -> sqlx::Result<Vec<UserId>> {
    let seats = club_games::taken_seats(on, club).await?;
    Ok(seats.iter().filter(|seat| seat.keeps_busy()).map(|seat| seat.user_id).collect())
}
