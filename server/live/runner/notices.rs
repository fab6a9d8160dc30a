//! Deciding which notifications a step of a match leaves for those who are not there to see it.

use match_core::{Actor, Change, Event, Match, News};

use super::audience::Audience;
use crate::base::ids::{MatchId, UserId};
use crate::live::notifier::Notifier;
use crate::store::matches::Notices;
use crate::store::notifications::{NewNotification, NotificationKind};

/// `change` has led to `state`. The moves of a quick game leave none, nor does an end that all see.
pub fn after(
    id: MatchId,
    state: &Match,
    change: &Change,
    audience: &Audience,
) -> Option<Box<Notices>> {
    let is_slow = state.header().terms.time_control.is_slow();
    if !is_slow && change.ending.is_none() && change.seats.is_empty() {
        return None;
    }
    let by_players = change.entries.iter().filter(|entry| entry.by == Actor::Player);
    let actors = by_players.filter_map(|entry| state.user_at(entry.event.seat()?)).collect();
    let present = audience.present(state);
    let mut step = Step { id, state, change, actors, present, notices: Notices::default() };
    step.follow_challenges();
    if is_slow {
        step.follow_slow_game();
    }
    // Someone who left a quick game against bots is not waiting to hear how it ended.
    if change.ending.is_some() && state.table().is_some() && (is_slow || state.is_between_people())
    {
        step.tell_absent(NotificationKind::Result, None, |_| true);
    }
    let has_any = step.notices.users().next().is_some();
    has_any.then(|| step.notices.into())
}

/// Warns the person to act that their time is running out.
pub fn reminder(id: MatchId, state: &Match) -> Option<Box<Notices>> {
    let user = state.user_at(state.turn()?)?;
    let (kind, sender) = (NotificationKind::TimeLow, another_player(state, user));
    let new = vec![NewNotification { user, kind, match_id: Some(id), sender }];
    Some(Notices { new, reminded_seq: Some(state.seq()), ..Notices::default() }.into())
}

/// Call it once the notices about `users` are stored.
pub fn announce(notifier: &Notifier, state: &Match, users: &[UserId]) {
    let challenged = state.header().challenged.iter().map(|(_, friend)| friend);
    let unseated = challenged.filter(|friend| state.seat_of(Some(friend.id)).is_none());
    for player in state.players().chain(unseated).filter(|player| users.contains(&player.id)) {
        notifier.announce(&player.public_id);
    }
}

fn another_player(state: &Match, user: UserId) -> Option<UserId> {
    state.players().map(|player| player.id).find(|&other| other != user)
}

struct Step<'a> {
    id: MatchId,
    state: &'a Match,
    change: &'a Change,
    /// Those whose request made the change. They get its answer, with or without a socket.
    actors: Vec<UserId>,
    present: Vec<UserId>,
    notices: Notices,
}

impl Step<'_> {
    fn follow_challenges(&mut self) {
        let (state, change) = (self.state, self.change);
        let is_called_off = change.ending.is_some() && state.table().is_none();
        for (seat, friend) in &state.header().challenged {
            let has = |event: Event| change.entries.iter().any(|entry| entry.event == event);
            if has(Event::Join(*seat)) {
                let is_host = |user| Some(user) == state.header().terms.host;
                self.tell_absent(NotificationKind::ChallengeAccepted, Some(friend.id), is_host);
            } else if !is_called_off {
                continue;
            } else if has(Event::Abort(Some(*seat))) {
                self.tell_absent(NotificationKind::ChallengeDeclined, Some(friend.id), |_| true);
            }
            self.notices.answered.push(friend.id);
            self.notices.dealt_with.push(friend.id);
        }
    }

    fn follow_slow_game(&mut self) {
        let (state, change) = (self.state, self.change);
        if change.ending.is_some() {
            return self.notices.dealt_with.extend(state.players().map(|player| player.id));
        }
        self.notices.dealt_with.extend(&self.actors);
        let is_new_turn = |user| match state.news_for(user, change) {
            Some(News::YourTurn) => true,
            // Someone who plays alone has begun the match just now.
            Some(News::Started) => state.may_act(user) && state.is_between_people(),
            _ => false,
        };
        // There is none while auto-play has the seat.
        if state.slow_deadline().is_some() {
            self.tell_absent(NotificationKind::YourTurn, None, is_new_turn);
        }
    }

    /// Without a `sender`, it comes from whoever made the change, or else from another player.
    fn tell_absent(
        &mut self,
        kind: NotificationKind,
        sender: Option<UserId>,
        is_meant: impl Fn(UserId) -> bool,
    ) {
        for user in self.state.players().map(|player| player.id) {
            if !self.present.contains(&user) && !self.actors.contains(&user) && is_meant(user) {
                let sender = sender.or(self.actors.first().copied());
                let sender = sender.or_else(|| another_player(self.state, user));
                self.notices.new.push(NewNotification {
                    user,
                    kind,
                    match_id: Some(self.id),
                    sender,
                });
            }
        }
    }
}
