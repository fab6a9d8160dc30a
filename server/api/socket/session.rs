//! What the frames from one client mean.

use std::sync::Arc;

use serde_json::Value;
use strum::IntoEnumIterator;

use super::frames::{About, Hello, Incoming, Outgoing, PlainAct};
use super::outbox::Outbox;
use crate::accounts::{Caller, User};
use crate::app::App;
use crate::http::Address;
use crate::hub::{Presence, PresenceId};
use crate::limits::{Cap, Held, Limit};
use crate::matches::{ActionForm, CommandForm, Message, Player, Reply, Request, TalkForm};
use crate::problem::{Code, Problem, Result};
use crate::timestamp::Timestamp;
use crate::{json, matches, text};

const MAX_WATCHES: usize = 256;

pub struct Conversation {
    app: App,
    address: Address,
    outbox: Arc<Outbox>,
    greeted: bool,
    identity: Option<Identity>,
}

struct Identity {
    player: Arc<Player>,
    expires_at: Timestamp,
    /// It passes to the next identity if that is the same user, so a renewal needs no room.
    counted: Arc<Option<Held>>,
    _entered: Entered,
}

/// Keeps the socket in the hub for as long as it lives.
struct Entered(App, PresenceId);

impl Drop for Entered {
    fn drop(&mut self) {
        self.0.hub.leave(&self.1);
    }
}

impl Conversation {
    pub fn new(app: App, address: Address, outbox: Arc<Outbox>) -> Self {
        Self { app, address, outbox, greeted: false, identity: None }
    }

    pub fn is_greeted(&self) -> bool {
        self.greeted
    }

    pub fn expires_at(&self) -> Option<Timestamp> {
        self.identity.as_ref().map(|identity| identity.expires_at)
    }

    pub async fn receive(&mut self, text: &str) {
        if text.len() > json::MAX_BYTES {
            return self.outbox.push_error(None, &json::too_large());
        }
        if let (Some(identity), Some(act)) = (&self.identity, PlainAct::read(text)) {
            if let Err(problem) = self.count_frame().await {
                return self.outbox.push_error(act.id.as_ref(), &problem);
            }
            let request = Request::Act { seq: act.seq, action: text::fold(act.action) };
            return self.request(act.id, act.r#match, identity.player.clone(), request);
        }
        let frame = match json::parse_object(text.as_bytes()) {
            Ok(frame) => frame,
            Err(problem) => return self.outbox.push_error(None, &problem),
        };
        if let Err(problem) = self.dispatch(&frame).await {
            self.outbox.push_error(frame.get("id"), &problem);
        }
    }

    async fn count_frame(&self) -> Result<()> {
        let limits = &self.app.limits;
        match &self.identity {
            Some(identity) => limits.check(Limit::UserRequest, &identity.player.public_id).await,
            None => limits.check(Limit::AddressRequest, self.address).await,
        }
    }

    async fn dispatch(&mut self, frame: &Value) -> Result<()> {
        self.count_frame().await?;
        let about = || json::read_fields(frame).map(|about: About| about.r#match);
        let id = || frame.get("id").cloned();
        let kind =
            text::fold(frame["type"].as_str().unwrap_or_default()).parse().map_err(|_| {
                let kinds: Vec<&str> = Incoming::iter().map(Into::into).collect();
                Code::Malformed.because(format!("a frame's `type` is one of {kinds:?}"))
            })?;
        match kind {
            Incoming::Ping => self.outbox.push(Outgoing::Pong),
            // Boxed, or every idle socket would carry room for a database query.
            Incoming::Hello => Box::pin(self.greet(frame)).await?,
            _ if !self.greeted => return Err(Code::Unauthorized.because("send `hello` first")),
            Incoming::Watch => self.watch(id(), about()?.into())?,
            Incoming::Unwatch => self.unwatch(&about()?),
            Incoming::Act => {
                let (player, match_id) = (self.player()?, about()?);
                self.request(
                    id(),
                    &match_id,
                    player,
                    json::read_fields::<ActionForm>(frame)?.into(),
                );
            }
            Incoming::Command => {
                let player = self.player()?;
                let request = json::read_fields::<CommandForm>(frame)?.try_into()?;
                Box::pin(matches::admit_command(&self.app, player.id, &request)).await?;
                self.request(id(), &about()?, player, request);
            }
            Incoming::Say => {
                let (player, match_id) = (self.player()?, about()?);
                let form: TalkForm = json::read_fields(frame)?;
                let remark = Box::pin(form.remark_by(&self.app, player.id)).await?;
                let reply = Reply::Ack(self.outbox.ticket(id()));
                self.app.hub.send(&match_id, Message::Say { remark, reply });
            }
        }
        Ok(())
    }

    /// A refused `hello` leaves the socket as it was.
    async fn greet(&mut self, frame: &Value) -> Result<()> {
        let hello: Hello = json::read_fields(frame)
            .map_err(|_| Code::Unauthorized.because("`token` is an access token or null"))?;
        let (user, identity) = match hello.token {
            Some(token) => Some(self.identify(&token).await?).unzip(),
            None => (None, None),
        };
        let user_of = |identity: &Option<Identity>| identity.as_ref().map(|it| it.player.id);
        let is_someone_else = user_of(&identity) != user_of(&self.identity);
        self.identity = identity;
        self.greeted = true;
        self.outbox.push(Outgoing::Welcome { user: user.as_ref() });
        if is_someone_else {
            for match_id in self.outbox.watched() {
                self.watch(None, match_id)?;
            }
        }
        Ok(())
    }

    async fn identify(&self, token: &str) -> Result<(User, Identity)> {
        let claims = self.app.tokens.verify(text::trim(token))?;
        // Entering first leaves no gap in which a logout could miss this socket.
        let (user, session) = (claims.sub.clone(), claims.sid.clone());
        let presence = self.app.hub.enter(Presence { user, session, outbox: self.outbox.clone() });
        let entered = Entered(self.app.clone(), presence);
        let Caller { user, .. } = Caller::look_up(&self.app, &claims).await?;
        let player = Arc::new((&user).into());
        let counted = match &self.identity {
            Some(earlier) if earlier.player.id == user.id => earlier.counted.clone(),
            _ => Arc::new(self.app.limits.hold(Cap::UserSockets, user.id)?),
        };
        Ok((user, Identity { player, expires_at: claims.expires_at(), counted, _entered: entered }))
    }

    fn player(&self) -> Result<Arc<Player>> {
        let identity = self.identity.as_ref();
        let anonymous = || Code::Unauthorized.because("send `hello` with a token to play");
        identity.map(|identity| identity.player.clone()).ok_or_else(anonymous)
    }

    fn watch(&self, id: Option<Value>, match_id: Arc<str>) -> Result<()> {
        if self.outbox.watch_count() >= MAX_WATCHES && !self.outbox.is_watching(&match_id) {
            let detail = format!("a socket may watch {MAX_WATCHES} matches; unwatch one first");
            return Err(Problem::invalid("match", detail));
        }
        let user = self.identity.as_ref().map(|identity| identity.player.id);
        let ticket = self.outbox.watch(id, match_id.clone());
        self.app.hub.send(&match_id, Message::Watch { user, ticket });
        Ok(())
    }

    fn unwatch(&self, match_id: &str) {
        self.outbox.unwatch(match_id);
        self.app.hub.send(match_id, Message::Unwatched);
    }

    fn request(&self, id: Option<Value>, match_id: &str, player: Arc<Player>, request: Request) {
        self.app.activity.note(player.id);
        let reply = Reply::Ack(self.outbox.ticket(id));
        self.app.hub.send(match_id, Message::Request { player, request, reply });
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        for match_id in self.outbox.watched() {
            self.unwatch(&match_id);
        }
    }
}
