//! Who may begin, join or see which match, over REST and WebSocket alike.

use std::sync::Arc;

use game_core::GameId;
use match_core::{Command, NewMatch, Occupant, Request};

use super::challenges::{self, Challenged};
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::time;
use crate::platform::db::Db;
use crate::platform::limits::{Limit, Limits};
use crate::store::play_time::PlayTime;
use crate::store::site_settings::{self, SiteSettings};
use crate::store::users::User;
use crate::store::{blocks, friendships, leavers, matches};

/// A child may well leave dozens of games against bots half played, and each stays a week.
const MOST_LIVE_MATCHES: usize = 200;

pub struct Admission {
    db: Db,
    limits: Arc<Limits>,
    play_time: Arc<PlayTime>,
}

impl Admission {
    pub fn new(db: Db, limits: Arc<Limits>, play_time: Arc<PlayTime>) -> Self {
        Self { db, limits, play_time }
    }

    pub async fn check_create(
        &self,
        user: &User,
        new: &NewMatch,
        challenged: &Challenged,
    ) -> Result<()> {
        self.limits.check(Limit::NewMatch, user.id).await?;
        let terms = &new.header.terms;
        if terms.is_open_to_strangers() {
            user.check_not_child()?;
        }
        challenged.check_company(&self.db, new).await?;
        if terms.rated {
            challenged.check_rated(&self.db, user, new).await?;
        }
        if self.limits.enabled {
            challenged.check_not_pestering(&self.db, user.id).await?;
        }
        self.check_begin(user, terms.setup.game().name()).await
    }

    /// Someone who has a seat already always gets it again.
    pub async fn check_join(&self, user: &User, match_id: &str, has_code: bool) -> Result<()> {
        let outline = matches::outline(&self.db, match_id).await?;
        if self.has_seat(outline.id, user.id).await? {
            return Ok(());
        }
        let challenger = matches::challenges::challenger(&self.db, outline.id, user.id).await?;
        if let Some(challenger) = challenger
            && !challenges::know_each_other(&self.db, user.id, challenger).await?
        {
            return Err(challenges::not_friend());
        }
        if outline.is_open_to_strangers || (!has_code && challenger.is_none()) {
            user.check_not_child()?;
        }
        if !has_code {
            self.check_no_block(outline.id, user.id).await?;
        }
        self.check_begin(user, &outline.game).await
    }

    pub async fn check_queue(&self, user: &User, game: GameId) -> Result<()> {
        user.check_not_child()?;
        self.limits.check(Limit::Command, user.id).await?;
        self.limits.admit_new_work()?;
        site_settings::read(&self.db).await?.check_offers(game.name())?;
        let wait = leavers::of_user(&self.db, user.id).await?.wait(time::now());
        if wait.is_zero() {
            return Ok(());
        }
        let detail = "you have left several matches, so wait a little before the next".into();
        Err(Problem { detail, ..Problem::rate_limited(wait) }.with_reason("left_matches"))
    }

    pub async fn check_command(
        &self,
        user: &User,
        match_id: &str,
        request: &Request,
    ) -> Result<()> {
        self.limits.check(Limit::Command, user.id).await?;
        let Request::Command(request) = request else {
            return Ok(());
        };
        match request.command {
            Command::Rematch => {
                // A socket may not have heard yet that child mode has begun.
                let terms = matches::wish_terms(&self.db, match_id, user.id).await?;
                let user = User { child_mode: terms.is_child, ..user.clone() };
                if terms.outline.is_open_to_strangers {
                    user.check_not_child()?;
                }
                self.check_begin_under(&terms.settings, &user, &terms.outline.game).await
            }
            Command::FillBots => self.check_time_left(user).await,
            _ => Ok(()),
        }
    }

    /// A child sees only the matches with a seat for them, those that friends let them watch, and
    /// those that their club has seated.
    pub async fn check_watch(&self, user: Option<&User>, match_id: &str) -> Result<()> {
        let Some(child) = user.filter(|user| user.child_mode) else {
            return Ok(());
        };
        let id = matches::row_of(&self.db, match_id).await?;
        let may_watch = self.has_seat(id, child.id).await?
            || matches::challenges::challenger(&self.db, id, child.id).await?.is_some()
            || friendships::child_may_watch(&self.db, child, id).await?
            || matches::club_games::was_seated_by_club_of(&self.db, child.id, id).await?;
        if may_watch { Ok(()) } else { Err(Problem::child_mode()) }
    }

    /// A child may also see what an invitation is for, unless the table is open to all.
    pub async fn check_preview(&self, user: Option<&User>, match_id: &str) -> Result<()> {
        let is_child = user.is_some_and(|user| user.child_mode);
        if is_child && matches::outline(&self.db, match_id).await?.is_open_to_strangers {
            return self.check_watch(user, match_id).await;
        }
        Ok(())
    }

    /// Counts a move towards a child's minutes. No move is ever refused for them.
    pub fn note_move(&self, user: &User) {
        if user.child_mode {
            self.play_time.note_move(user.id);
        }
    }

    async fn has_seat(&self, id: MatchId, user: UserId) -> Result<bool> {
        Ok(matches::own_seat(&self.db, id, user, None).await?.is_some())
    }

    /// Whether `user` may sit down to one more match of `game`.
    async fn check_begin(&self, user: &User, game: &str) -> Result<()> {
        self.check_begin_under(&site_settings::read(&self.db).await?, user, game).await
    }

    async fn check_begin_under(
        &self,
        settings: &SiteSettings,
        user: &User,
        game: &str,
    ) -> Result<()> {
        settings.check_offers(game)?;
        self.check_room(user.id).await?;
        self.check_time_left(user).await
    }

    async fn check_room(&self, user: UserId) -> Result<()> {
        if !self.limits.enabled
            || matches::unfinished_ids_of_user(&self.db, user).await?.len() < MOST_LIVE_MATCHES
        {
            return Ok(());
        }
        let detail =
            format!("a user may be in {MOST_LIVE_MATCHES} unfinished matches; end one first");
        Err(Problem::too_many("too_many_matches", detail))
    }

    pub async fn check_time_left(&self, user: &User) -> Result<()> {
        if !user.child_mode || self.play_time.try_to_start(&self.db, user.id).await? {
            return Ok(());
        }
        let detail = "today's time is used up; a game that has begun may be finished";
        Err(Code::Forbidden.because(detail).with_reason("time_is_up"))
    }

    /// Refuses a public table at which someone sits from whom a block keeps `user`.
    async fn check_no_block(&self, id: MatchId, user: UserId) -> Result<()> {
        let seats = matches::occupants(&self.db, id).await?;
        let apart = blocks::blocked_either_way(&self.db, user).await?;
        if seats.iter().filter_map(Occupant::user).any(|other| apart.contains(&other)) {
            return Err(Code::Forbidden.because("this table is not open to you"));
        }
        Ok(())
    }
}
