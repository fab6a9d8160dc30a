//! A match that this node runs. Every step is the same: change the state, store the change, and only
//! then answer and show it.

use std::mem;
use std::pin::pin;
use std::time::{Duration, Instant};

use match_core::{BotReply, BotRequest, Match, MatchError, Occupant, Outage, Status};

use super::bots::{self, PendingBot};
use super::context::MatchContext;
use super::exit::Exit;
use super::writer::CommitError;
use super::{followers, notices};
use crate::base::ids::{MatchId, NodeId, UserId};
use crate::base::lazy_timer::LazyTimer;
use crate::base::problem::Problem;
use crate::base::random;
use crate::base::time::{self, Timestamp};
use crate::live::messages::{Message, RemoteAnswer, Reply, raw_json};
use crate::store::audit::AuditEntry;
use crate::store::matches::{self, Alarm, MatchUpdate};
use crate::store::uptimes;

/// A struggling server has one outage after another, and an entry for each would add to its load.
const BETWEEN_OUTAGE_ENTRIES: Duration = Duration::from_secs(10);

pub struct OwnedMatch<'a> {
    context: &'a mut MatchContext,
    id: MatchId,
    state: Match,
    /// The alarm in the match's row.
    wake_at: Option<Timestamp>,
    /// The turn of whose end its player was last warned.
    reminded_seq: Option<u32>,
    /// It commits with the change that it records.
    unsaved_audit_entry: Option<Box<AuditEntry>>,
    pending_bot: Option<PendingBot>,
    last_wanted_at: Timestamp,
    outage_logged_at: Option<Instant>,
    timer: LazyTimer,
    /// Whether the watchers were last shown that they may hand an absent seat to auto-play.
    offers_hand_over: bool,
    /// This node's, when the players' names were read.
    generation: u32,
}

impl<'a> OwnedMatch<'a> {
    pub fn new(
        context: &'a mut MatchContext,
        id: MatchId,
        state: Match,
        wake_at: Option<Timestamp>,
        reminded_seq: Option<u32>,
    ) -> Self {
        Self {
            generation: context.generation(),
            context,
            id,
            state,
            wake_at,
            reminded_seq,
            unsaved_audit_entry: None,
            pending_bot: None,
            last_wanted_at: time::now(),
            outage_logged_at: None,
            timer: LazyTimer::new(),
            offers_hand_over: false,
        }
    }

    pub async fn serve(&mut self) -> Exit {
        if !self.context.is_sole_owner() {
            return Exit::Reload;
        }
        self.note_players();
        // After a reload, those who are watching may have missed a move that did land.
        self.note_outages(time::now());
        self.context.audience.show(&self.state);
        self.context.audience.remove_departed(&self.state);
        if self.state.has_standing_wish()
            && let Err(exit) = Box::pin(self.review_wishes()).await
        {
            return exit;
        }
        let stopping = self.context.shared.stopping.clone();
        let mut stopping = pin!(stopping.cancelled());
        loop {
            if let Err(exit) = self.step(stopping.as_mut()).await {
                return exit;
            }
        }
    }

    async fn step(&mut self, stopping: impl Future<Output = ()>) -> Result<(), Exit> {
        self.catch_up().await?;
        self.consult_bots();
        let timings = self.context.shared.timings;
        let idle_at = self.last_wanted_at + timings.unload_after;
        let deadlines = [self.next_work_at(), self.show_hand_over()];
        let next = deadlines.into_iter().flatten().fold(idle_at, Timestamp::min);
        tokio::select! {
            biased;
            () = stopping => Err(Exit::Done),
            (request, answer) = bot_reply(&mut self.pending_bot) => {
                self.pending_bot = None;
                let answer = answer.ok_or_else(|| Problem::internal("a bot has no answer"))?;
                self.state.take_bot_reply(request, answer, time::now())?;
                Ok(())
            }
            Some(message) = self.context.inbox.recv() => {
                self.last_wanted_at = time::now();
                self.catch_up().await?;
                self.receive(*message).await
            }
            () = self.timer.within(next.since(time::now())) => {
                self.catch_up().await?;
                self.consult_bots();
                if time::now() >= idle_at { self.leave_if_idle().await } else { Ok(()) }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Exit> {
        match message {
            Message::Look { user, reply } => {
                user.into_iter().for_each(|user| self.state.note_visit(user, self.last_wanted_at));
                self.answer(reply, user, self.state.seq());
            }
            Message::Request { player, request, reply } => {
                self.state.note_visit(player.id, self.last_wanted_at);
                if request.is_rematch() && self.state.status() == Status::Finished {
                    Box::pin(self.review_wishes()).await?;
                }
                let taken = self.state.handle(&player, &request, time::now());
                self.store_and_answer(taken, Some(player.id), reply).await?;
            }
            Message::CallOff { audit_entry, reply } => {
                let taken = self.state.call_off(time::now());
                self.unsaved_audit_entry = taken.is_ok().then_some(audit_entry);
                self.store_and_answer(taken, None, reply).await?;
            }
            Message::Watch { user, pending } => {
                self.context.audience.admit(&self.state, user, pending.admit());
            }
            Message::Hint { user, asker } => match self.state.note_hint(user, time::now()) {
                Ok(()) => {
                    self.catch_up().await?;
                    bots::hint(&self.context.shared, &self.state, user, asker);
                }
                Err(refusal) => drop(asker.send(Err(refusal.into()))),
            },
            Message::Say { chat, reply } => match self.context.audience.say(&self.state, &chat) {
                Ok(()) => self.answer(reply, Some(chat.speaker), self.state.seq()),
                Err(problem) => reply.refuse(problem),
            },
            Message::RemoteWatchers(remote) => {
                self.context.audience.admit_remote(&self.state, remote);
                if self.state.status() == Status::Finished {
                    self.leave_if_idle().await?;
                }
            }
            Message::ReviewWishes if self.state.has_standing_wish() => {
                Box::pin(self.review_wishes()).await?
            }
            Message::ReviewWishes => {}
            Message::Recheck => Box::pin(self.recheck()).await?,
            // For the time when this task was forwarding.
            Message::FromOwner(_) => {}
            // Its players have moved on. A busy server ends more matches in a minute than it runs.
            Message::Unwatched if self.state.status() == Status::Finished => {
                self.leave_if_idle().await?;
            }
            Message::Unwatched => self.context.audience.remove_departed(&self.state),
            Message::Wake => self.clear_alarm().await?,
            Message::NewLooks => Box::pin(self.read_players_again()).await?,
        }
        Ok(())
    }

    async fn recheck(&mut self) -> Result<(), Exit> {
        let before = self.context.audience.present(&self.state);
        let failed_nodes = self.context.audience.remove_outdated_remotes();
        let present = self.context.audience.present(&self.state);
        if present != before {
            // Their node has failed them, so a player who is to act needs time to find another.
            let is_cut_off = |user: &UserId| {
                !present.contains(user) && self.state.seat_of(Some(*user)) == self.state.turn()
            };
            if before.iter().any(is_cut_off) {
                self.make_up_for(&failed_nodes).await?;
            }
            self.context.audience.show(&self.state);
        }
        // A new nickname or a deletion may have been among the messages that were lost.
        if mem::replace(&mut self.generation, self.context.generation()) != self.generation {
            self.read_players_again().await?;
        }
        Ok(())
    }

    /// Gives the seat to act the time since these nodes last served.
    async fn make_up_for(&mut self, nodes: &[NodeId]) -> Result<(), Exit> {
        let now = time::now();
        self.state.restart_short_turn(now);
        if self.state.counts_outages_since().is_none() {
            return Ok(());
        }
        for &node in nodes {
            let last_served = uptimes::last_of(&self.context.shared.db, node).await;
            let from = last_served.map_err(|_| Exit::Reload)?.unwrap_or(now);
            self.state.note_outage(Outage { from, until: now });
        }
        Ok(())
    }

    async fn read_players_again(&mut self) -> Result<(), Exit> {
        let occupants = matches::occupants(&self.context.shared.db, self.id).await;
        for player in occupants.map_err(|_| Exit::Reload)?.iter().filter_map(Occupant::player) {
            self.state.rename(player);
        }
        self.context.audience.show(&self.state);
        Ok(())
    }

    fn note_players(&self) {
        let users = self.state.players().map(|player| player.id).collect();
        self.context.shared.inboxes.note_players(&self.context.match_id, users);
    }

    /// Voids the wishes for a rematch that a block, child mode or a changed deck rules out.
    async fn review_wishes(&mut self) -> Result<(), Exit> {
        let users: Vec<UserId> = self.state.players().map(|player| player.id).collect();
        let terms = &self.state.header().terms;
        let facts = matches::rematch_facts(&self.context.shared.db, terms, &users).await;
        self.state.review_wishes(facts.map_err(Problem::from)?, time::now())?;
        self.catch_up().await
    }

    /// The command that hands an absent seat over comes and goes with no entry, so it is shown here.
    /// Gives the time at which it will come.
    fn show_hand_over(&mut self) -> Option<Timestamp> {
        let from = self.state.hand_over_from();
        let is_open = from.is_some_and(|from| from <= time::now());
        if mem::replace(&mut self.offers_hand_over, is_open) != is_open {
            self.context.audience.show(&self.state);
        }
        from.filter(|_| !is_open)
    }

    /// `taken` is the `seq` to acknowledge, if the match took the request.
    async fn store_and_answer(
        &mut self,
        taken: Result<u32, MatchError>,
        user: Option<UserId>,
        reply: Reply,
    ) -> Result<(), Exit> {
        let seq = match taken {
            Ok(seq) => seq,
            Err(refusal) => {
                reply.refuse(refusal.into());
                return Ok(());
            }
        };
        let stored = self.advance_and_store().await;
        match &stored {
            Ok(_) => self.answer(reply, user, seq),
            Err(Exit::Declined(problem)) => reply.refuse(problem.clone()),
            Err(_) => {}
        }
        if stored? {
            self.context.audience.show_entries(&self.state);
        }
        Ok(())
    }

    fn answer(&self, reply: Reply, user: Option<UserId>, seq: u32) {
        match reply {
            Reply::Snapshot(asker) => {
                // The asker may have hung up.
                let _ = asker.send(Ok(self.context.audience.snapshot(&self.state, user)));
            }
            Reply::Ack(pending) => pending.acknowledge(seq),
            Reply::Remote(remote) if remote.wants_snapshot => {
                let snapshot = raw_json(self.context.audience.snapshot(&self.state, user));
                remote.answer(RemoteAnswer::Snapshot(snapshot));
            }
            Reply::Remote(remote) => remote.answer(RemoteAnswer::Ack(seq)),
        }
    }

    async fn catch_up(&mut self) -> Result<(), Exit> {
        if self.advance_and_store().await? {
            self.context.audience.show_entries(&self.state);
        }
        Ok(())
    }

    /// Does what is due, and stores that with whatever else is unsaved. True if there was any.
    async fn advance_and_store(&mut self) -> Result<bool, Exit> {
        let changed = self.store_one_change().await?;
        if self.state.awaits_decks() {
            let decks = Box::pin(matches::brought_to(&self.context.shared.db, self.id)).await?;
            self.state.take_decks(decks);
            self.store_one_change().await?;
        }
        Ok(changed)
    }

    async fn store_one_change(&mut self) -> Result<bool, Exit> {
        // Even a refusal or a look could be wrong now.
        if !self.context.is_sole_owner() {
            return Err(Exit::Reload);
        }
        let now = time::now();
        self.note_outages(now);
        self.log_outages(now)?;
        if self.state.needs_presence() {
            self.state.note_watchers(&self.context.audience.present(&self.state), now);
        }
        let abandon_after = self.context.shared.timings.abandon_after;
        let Some(change) = self.state.step(now, abandon_after, random::match_ids)? else {
            if self.reminder_at().is_some_and(|at| at <= now) {
                Box::pin(self.remind()).await?;
            }
            return Ok(false);
        };
        if !change.seats.is_empty() {
            self.note_players();
        }
        // The alarm was set for an older position. Without one, a restart wakes the match at once.
        let alarm = self.wake_at.take().map(|_| self.alarm(None));
        let news = followers::news_in(&self.state, &change);
        let audit_entry = self.unsaved_audit_entry.take();
        let notices = notices::after(self.id, &self.state, &change, &self.context.audience);
        let notified: Vec<UserId> = notices.iter().flat_map(|notices| notices.users()).collect();
        let update = MatchUpdate { change, alarm, notices, audit_entry, ..MatchUpdate::default() };
        let stored = self.context.store(self.id, update).await;
        if matches!(stored, Err(CommitError::Unconfirmed)) {
            self.context.failing_since.get_or_insert(now);
        }
        stored?;
        (self.context.failures, self.context.failing_since) = (0, None);
        self.state.note_commit(now, time::now());
        followers::send(self.context, &self.state, &news);
        if !notified.is_empty() {
            notices::announce(&self.context.shared.notifier, &self.state, &notified);
        }
        Ok(true)
    }

    /// When the match next has something to do by itself.
    fn next_work_at(&self) -> Option<Timestamp> {
        let deadline = self.state.next_deadline(self.context.shared.timings.abandon_after);
        deadline.into_iter().chain(self.reminder_at()).min()
    }

    fn reminder_at(&self) -> Option<Timestamp> {
        self.state.reminder_at().filter(|_| self.reminded_seq != Some(self.state.seq()))
    }

    async fn remind(&mut self) -> Result<(), CommitError> {
        let notices = notices::reminder(self.id, &self.state);
        let notified: Vec<UserId> = notices.iter().flat_map(|notices| notices.users()).collect();
        self.context.store(self.id, MatchUpdate { notices, ..MatchUpdate::default() }).await?;
        self.reminded_seq = Some(self.state.seq());
        notices::announce(&self.context.shared.notifier, &self.state, &notified);
        Ok(())
    }

    fn note_outages(&mut self, now: Timestamp) {
        self.state.correct_future_times(now, now);
        let uptime = &self.context.shared.uptime;
        self.state.restart_short_turn(uptime.up_since(now));
        if let Some(since) = self.state.counts_outages_since() {
            for outage in uptime.outages(since.max(self.context.here_since), now) {
                self.state.note_outage(outage);
            }
        }
    }

    /// An outage counts from the moment that it is noted. Its entry waits until it is over.
    fn log_outages(&mut self, now: Timestamp) -> Result<(), MatchError> {
        if self.state.has_unlogged_outage()
            && self.outage_logged_at.is_none_or(|at| at.elapsed() >= BETWEEN_OUTAGE_ENTRIES)
            && !self.context.shared.uptime.is_down(now)
        {
            self.outage_logged_at = Some(Instant::now());
            self.state.log_outages(now)?;
        }
        Ok(())
    }

    fn consult_bots(&mut self) {
        let request = self.state.bot_request();
        if request == self.pending_bot.as_ref().map(|pending_bot| pending_bot.request) {
            return;
        }
        self.pending_bot = request.and_then(|it| bots::ask(&self.context.shared, &self.state, it));
    }

    async fn leave_if_idle(&mut self) -> Result<(), Exit> {
        self.last_wanted_at = time::now();
        self.context.audience.remove_departed(&self.state);
        if !self.context.audience.is_empty() || self.pending_bot.is_some() {
            return Ok(());
        }
        // A wish lapses when its match is next loaded, which is as soon as anyone could notice.
        let wake_at = self.next_work_at().filter(|_| self.state.status() != Status::Finished);
        let (alarm, releases_claim) = (self.alarm(wake_at), self.context.has_claim());
        if releases_claim || wake_at != self.wake_at || alarm.last_seen.is_some() {
            let update =
                MatchUpdate { alarm: Some(alarm), releases_claim, ..MatchUpdate::default() };
            self.context.store(self.id, update).await?;
            self.wake_at = wake_at;
        }
        if !self.context.try_to_leave() {
            return if self.context.has_claim() { Err(Exit::Moved) } else { Ok(()) };
        }
        tracing::debug!(row = self.id.0, "a match left memory");
        Err(Exit::Done)
    }

    async fn clear_alarm(&mut self) -> Result<(), CommitError> {
        if self.wake_at.is_some() {
            let update = MatchUpdate { alarm: Some(self.alarm(None)), ..MatchUpdate::default() };
            self.context.store(self.id, update).await?;
            self.wake_at = None;
        }
        Ok(())
    }

    fn alarm(&self, wake_at: Option<Timestamp>) -> Alarm {
        let last_seen = self.state.last_seen(time::now());
        Alarm { wake_at, clock_reset_at: self.state.clock_reset_at(), last_seen }
    }
}

async fn bot_reply(pending_bot: &mut Option<PendingBot>) -> (BotRequest, Option<BotReply>) {
    match pending_bot {
        Some(pending_bot) => (pending_bot.request, (&mut pending_bot.reply).await.ok().flatten()),
        None => std::future::pending().await,
    }
}
