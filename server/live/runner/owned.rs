//! A match in memory. Every step is the same: change the machine, store the change, and only then
//! answer and show it.

use std::mem;
use std::pin::pin;
use std::time::Duration;

use super::bots::{self, Thinking};
use super::host::Host;
use super::writer::Unstored;
use crate::accounts::UserId;
use crate::lazy_timer::LazyTimer;
use crate::matches::dispatch::{self, ready_made};
use crate::matches::machine::{Alarm, Answer, Change, Header, Match, Question, Status};
use crate::matches::store::{self, MatchId, SeatRow};
use crate::matches::{Message, Reply};
use crate::problem::Problem;
use crate::timestamp::Timestamp;

/// The players waited for a commit this slow, so it is not counted against the seat to act.
const SLOW_COMMIT: Duration = Duration::from_secs(1);

pub enum Stop {
    /// The match has left memory, or the server is stopping.
    Done,
    /// Memory may be ahead of the log, so the match must be loaded again.
    Distrusted,
    /// The store declined a request that memory had taken. That is no fault, but the way back is
    /// to load the match again.
    Declined(Problem),
    /// Who has the match must be looked up again.
    Moved,
}

impl From<Unstored> for Stop {
    fn from(unstored: Unstored) -> Self {
        match unstored {
            Unstored::Unconfirmed => Self::Distrusted,
            Unstored::Declined(problem) => Self::Declined(problem),
        }
    }
}

/// A step that the match had called for itself has failed.
impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        tracing::error!(%problem, "a match could not take its next step");
        Self::Distrusted
    }
}

pub struct Live<'a> {
    host: &'a mut Host,
    id: MatchId,
    game: Match,
    /// The alarm in the match's row.
    wake_at: Option<Timestamp>,
    thinking: Option<Thinking>,
    last_wanted_at: Timestamp,
    timer: LazyTimer,
    /// This node's, when the players' names were read.
    stint: u32,
}

impl<'a> Live<'a> {
    pub fn new(host: &'a mut Host, id: MatchId, game: Match, wake_at: Option<Timestamp>) -> Self {
        Self {
            stint: host.stint(),
            host,
            id,
            game,
            wake_at,
            thinking: None,
            last_wanted_at: Timestamp::now(),
            timer: LazyTimer::new(),
        }
    }

    pub async fn serve(&mut self) -> Stop {
        if !self.host.is_sure_of_the_match() {
            return Stop::Distrusted;
        }
        // After a reload, those who are watching may have missed a move that did land.
        self.note_outages(Timestamp::now());
        self.host.audience.show(&self.game);
        self.host.audience.forget_the_departed(&self.game);
        let stopping = self.host.runner.stopping.clone();
        let mut stopping = pin!(stopping.cancelled());
        loop {
            if let Err(stop) = self.step(stopping.as_mut()).await {
                return stop;
            }
        }
    }

    async fn step(&mut self, stopping: impl Future<Output = ()>) -> Result<(), Stop> {
        self.catch_up().await?;
        self.consult_bots();
        let pace = self.host.runner.pace;
        let idle_at = self.last_wanted_at + pace.unload_after;
        let next =
            self.game.next_deadline(pace.abandon_after).map_or(idle_at, |at| at.min(idle_at));
        tokio::select! {
            biased;
            () = stopping => Err(Stop::Done),
            (question, answer) = bot_answer(&mut self.thinking) => {
                self.thinking = None;
                let answer = answer.ok_or_else(|| Problem::internal("a bot has no answer"))?;
                self.game.take_answer(question, answer, Timestamp::now())?;
                Ok(())
            }
            Some(message) = self.host.inbox.recv() => {
                self.last_wanted_at = Timestamp::now();
                self.catch_up().await?;
                self.receive(*message).await
            }
            () = self.timer.within(next.since(Timestamp::now())) => {
                if Timestamp::now() >= idle_at { self.leave_if_idle().await } else { Ok(()) }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Stop> {
        match message {
            Message::Look { user, reply } => self.answer(reply, user, self.game.seq()),
            Message::Request { player, request, reply } => {
                let taken = self.game.handle(&player, &request, Timestamp::now());
                self.store_and_answer(taken, Some(player.id), reply).await?;
            }
            Message::CallOff { deed, reply } => {
                let taken = self.game.call_off(deed, Timestamp::now());
                self.store_and_answer(taken, None, reply).await?;
            }
            Message::Watch { user, ticket } => {
                self.host.audience.admit(&self.game, user, ticket.admit());
            }
            Message::Hint { user, asker } => bots::hint(&self.host.runner, &self.game, user, asker),
            Message::Say { remark, reply } => match self.host.audience.pass_on(&self.game, &remark)
            {
                Ok(()) => self.answer(reply, Some(remark.speaker), self.game.seq()),
                Err(problem) => reply.refuse(problem),
            },
            Message::Gallery(gallery) => {
                self.host.audience.admit_gallery(&self.game, gallery);
                if self.game.status() == Status::Finished {
                    self.leave_if_idle().await?;
                }
            }
            Message::Recheck => Box::pin(self.recheck()).await?,
            // For the time when this host was forwarding.
            Message::Report(_) => {}
            // Its players have moved on. A busy server ends more matches in a minute than it runs.
            Message::Unwatched if self.game.status() == Status::Finished => {
                self.leave_if_idle().await?;
            }
            Message::Unwatched => self.host.audience.forget_the_departed(&self.game),
            Message::Wake => self.set_alarm(None).await?,
            Message::Renamed(player) => {
                self.game.rename(&player);
                self.host.audience.show(&self.game);
            }
        }
        Ok(())
    }

    async fn recheck(&mut self) -> Result<(), Stop> {
        let before = self.host.audience.present(&self.game);
        self.host.audience.forget_outdated_galleries();
        let present = self.host.audience.present(&self.game);
        if present != before {
            // Their node has failed them, so a player who is to act needs time to find another.
            let is_cut_off = |user: &UserId| {
                !present.contains(user) && self.game.seat_of(Some(*user)) == self.game.turn()
            };
            if before.iter().any(is_cut_off) {
                self.game.give_time_back(Timestamp::now());
            }
            self.host.audience.show(&self.game);
        }
        // A new nickname or a deletion may have been among the letters that were lost.
        if mem::replace(&mut self.stint, self.host.stint()) != self.stint {
            let seats = store::seats_of(&self.host.runner.db, &[self.id]).await;
            for occupant in seats.map_err(|_| Stop::Distrusted)?.iter().flat_map(SeatRow::occupant)
            {
                occupant.player().into_iter().for_each(|player| self.game.rename(player));
            }
            self.host.audience.show(&self.game);
        }
        Ok(())
    }

    /// `taken` is the `seq` to acknowledge, if the machine took the request.
    async fn store_and_answer(
        &mut self,
        taken: Result<u32, Problem>,
        user: Option<UserId>,
        reply: Reply,
    ) -> Result<(), Stop> {
        let seq = match taken {
            Ok(seq) => seq,
            Err(problem) => {
                reply.refuse(problem);
                return Ok(());
            }
        };
        let stored = self.advance_and_store().await;
        match &stored {
            Ok(_) => self.answer(reply, user, seq),
            Err(Stop::Declined(problem)) => reply.refuse(problem.clone()),
            Err(_) => {}
        }
        if stored? {
            self.host.audience.show(&self.game);
        }
        Ok(())
    }

    fn answer(&self, reply: Reply, user: Option<UserId>, seq: u32) {
        match reply {
            Reply::Snapshot(asker) => {
                // The asker may have hung up.
                let _ = asker.send(Ok(self.host.audience.snapshot(&self.game, user)));
            }
            Reply::Ack(ticket) => ticket.acknowledge(seq),
            Reply::Afar(errand) if errand.wants_snapshot => {
                let snapshot = ready_made(self.host.audience.snapshot(&self.game, user));
                errand.answer(dispatch::Answer::Snapshot(snapshot));
            }
            Reply::Afar(errand) => errand.answer(dispatch::Answer::Ack(seq)),
        }
    }

    async fn catch_up(&mut self) -> Result<(), Stop> {
        if self.advance_and_store().await? {
            self.host.audience.show(&self.game);
        }
        Ok(())
    }

    /// Does what is due, and stores that with whatever else is unsaved. True if there was any.
    async fn advance_and_store(&mut self) -> Result<bool, Stop> {
        let changed = self.store_one_change().await?;
        if self.game.awaits_decks() {
            let decks = Box::pin(store::brought_to(&self.host.runner.db, self.id)).await?;
            self.game.take_decks(decks);
            self.store_one_change().await?;
        }
        Ok(changed)
    }

    async fn store_one_change(&mut self) -> Result<bool, Stop> {
        // Even a refusal or a look could be wrong now.
        if !self.host.is_sure_of_the_match() {
            return Err(Stop::Distrusted);
        }
        let now = Timestamp::now();
        self.note_outages(now);
        self.game.advance(now, self.host.runner.pace.abandon_after)?;
        self.game.arrange_rematch(now, Header::fresh)?;
        let Some(mut change) = self.game.take_change() else {
            return Ok(false);
        };
        // The alarm was set for an older position. Without one, a restart wakes the match at once.
        change.alarm = self.wake_at.take().map(|_| self.alarm(None));
        self.host.store(self.id, change).await?;
        self.host.failures = 0;
        let stored_at = Timestamp::now();
        if stored_at.since(now) > SLOW_COMMIT {
            self.game.give_time_back(stored_at);
        }
        Ok(true)
    }

    fn note_outages(&mut self, now: Timestamp) {
        self.game.give_time_back(self.host.runner.uptime.unbroken_since(now));
    }

    fn consult_bots(&mut self) {
        let question = self.game.question_for_bot();
        if question == self.thinking.as_ref().map(|thinking| thinking.question) {
            return;
        }
        self.thinking = question.and_then(|it| bots::ask(&self.host.runner, &self.game, it));
    }

    async fn leave_if_idle(&mut self) -> Result<(), Stop> {
        self.last_wanted_at = Timestamp::now();
        self.host.audience.forget_the_departed(&self.game);
        if !self.host.audience.is_empty() || self.thinking.is_some() {
            return Ok(());
        }
        let wake_at = self.game.next_deadline(self.host.runner.pace.abandon_after);
        if self.host.has_claim() {
            let alarm = Some(self.alarm(wake_at));
            self.host.store(self.id, Change { alarm, releases: true, ..Change::default() }).await?;
        } else {
            self.set_alarm(wake_at).await?;
        }
        if !self.host.try_to_leave() {
            return if self.host.has_claim() { Err(Stop::Moved) } else { Ok(()) };
        }
        tracing::debug!(row = self.id.0, "a match left memory");
        Err(Stop::Done)
    }

    async fn set_alarm(&mut self, wake_at: Option<Timestamp>) -> Result<(), Unstored> {
        if wake_at != self.wake_at {
            let change = Change { alarm: Some(self.alarm(wake_at)), ..Change::default() };
            self.host.store(self.id, change).await?;
            self.wake_at = wake_at;
        }
        Ok(())
    }

    fn alarm(&self, wake_at: Option<Timestamp>) -> Alarm {
        Alarm { wake_at, clock_reset_at: self.game.clock_reset_at() }
    }
}

async fn bot_answer(thinking: &mut Option<Thinking>) -> (Question, Option<Answer>) {
    match thinking {
        Some(thinking) => (thinking.question, (&mut thinking.answer).await.ok().flatten()),
        None => std::future::pending().await,
    }
}
