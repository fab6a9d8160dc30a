//! What the frames from one client mean.

use std::sync::Arc;

use match_core::{Player, Request};
use serde_json::Value;
use strum::IntoEnumIterator;

use super::frames::{ClientFrameType, Hello, MatchRef};
use crate::api::caller::Caller;
use crate::api::forms::{ActionForm, CommandForm, TalkForm};
use crate::api::state::AppState;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time::Timestamp;
use crate::base::{json, text};
use crate::live::connections::{Outbox, Presence, PresenceId, ServerFrame};
use crate::live::messages::{Message, Reply};
use crate::platform::http::Address;
use crate::platform::limits::{Cap, CapPermit, Limit};
use crate::services::{admission, talk};
use crate::store::users::User;

const MAX_WATCHES: usize = 256;

pub struct SocketSession {
    app: Arc<AppState>,
    address: Address,
    outbox: Arc<Outbox>,
    has_said_hello: bool,
    identity: Option<Identity>,
}

struct Identity {
    player: Arc<Player>,
    expires_at: Timestamp,
    /// It passes to the next identity if that is the same user, so a renewal needs no room.
    permit: Arc<Option<CapPermit>>,
    _presence: PresenceGuard,
}

/// Keeps the socket in the hub for as long as it lives.
struct PresenceGuard(Arc<AppState>, PresenceId);

impl Drop for PresenceGuard {
    fn drop(&mut self) {
        self.0.hub.leave(&self.1);
    }
}

impl SocketSession {
    pub fn new(app: Arc<AppState>, address: Address, outbox: Arc<Outbox>) -> Self {
        Self { app, address, outbox, has_said_hello: false, identity: None }
    }

    pub fn has_said_hello(&self) -> bool {
        self.has_said_hello
    }

    pub fn expires_at(&self) -> Option<Timestamp> {
        self.identity.as_ref().map(|identity| identity.expires_at)
    }

    pub async fn receive(&mut self, text: &str) {
        if text.len() > json::MAX_BYTES {
            return self.outbox.push_error(None, &json::too_large());
        }
        let frame = match json::parse_object(text) {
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
        let about = || json::read_fields(frame).map(|about: MatchRef| about.r#match);
        let id = || frame.get("id").cloned();
        let kind =
            text::fold(frame["type"].as_str().unwrap_or_default()).parse().map_err(|_| {
                let kinds: Vec<&str> = ClientFrameType::iter().map(Into::into).collect();
                Code::Malformed.because(format!("a frame's `type` is one of {kinds:?}"))
            })?;
        match kind {
            ClientFrameType::Ping => self.outbox.push(ServerFrame::Pong),
            // Boxed, or every idle socket would carry room for a database query.
            ClientFrameType::Hello => Box::pin(self.hello(frame)).await?,
            _ if !self.has_said_hello => {
                return Err(Code::Unauthorized.because("send `hello` first"));
            }
            ClientFrameType::Watch => self.watch(id(), about()?.into())?,
            ClientFrameType::Unwatch => self.unwatch(&about()?),
            ClientFrameType::Follow => self.player().map(|_| self.outbox.follow())?,
            ClientFrameType::Act => {
                let (player, match_id) = (self.player()?, about()?);
                self.request(
                    id(),
                    &match_id,
                    player,
                    json::read_fields::<ActionForm>(frame)?.into(),
                );
            }
            ClientFrameType::Command => {
                let player = self.player()?;
                let request = json::read_fields::<CommandForm>(frame)?.try_into()?;
                Box::pin(admission::admit_command(
                    &self.app.db,
                    &self.app.limits,
                    player.id,
                    &request,
                ))
                .await?;
                self.request(id(), &about()?, player, request);
            }
            ClientFrameType::Say => {
                let (player, match_id) = (self.player()?, about()?);
                let form: TalkForm = json::read_fields(frame)?;
                let chat =
                    Box::pin(talk::admit(&self.app.db, &self.app.limits, player.id, &form.phrase))
                        .await?;
                let reply = Reply::Ack(self.outbox.pending_reply(id()));
                self.app.hub.send(&match_id, Message::Say { chat, reply });
            }
        }
        Ok(())
    }

    /// A refused `hello` leaves the socket as it was.
    async fn hello(&mut self, frame: &Value) -> Result<()> {
        let hello: Hello = json::read_fields(frame)
            .map_err(|_| Code::Unauthorized.because("`token` is an access token or null"))?;
        let (user, identity) = match hello.token {
            Some(token) => Some(self.identify(&token).await?).unzip(),
            None => (None, None),
        };
        let user_of = |identity: &Option<Identity>| identity.as_ref().map(|it| it.player.id);
        let is_someone_else = user_of(&identity) != user_of(&self.identity);
        self.identity = identity;
        self.has_said_hello = true;
        self.outbox.push(ServerFrame::Welcome { user: user.as_ref() });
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
        let presence_guard = PresenceGuard(self.app.clone(), presence);
        let Caller { user, .. } = Caller::look_up(&self.app, &claims).await?;
        let player = Arc::new((&user).into());
        let permit = match &self.identity {
            Some(earlier) if earlier.player.id == user.id => earlier.permit.clone(),
            _ => Arc::new(self.app.limits.acquire(Cap::UserSockets, user.id)?),
        };
        Ok((
            user,
            Identity { player, expires_at: claims.expires_at(), permit, _presence: presence_guard },
        ))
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
        let pending = self.outbox.watch(id, match_id.clone());
        self.app.hub.send(&match_id, Message::Watch { user, pending });
        Ok(())
    }

    fn unwatch(&self, match_id: &str) {
        self.outbox.unwatch(match_id);
        self.app.hub.send(match_id, Message::Unwatched);
    }

    fn request(&self, id: Option<Value>, match_id: &str, player: Arc<Player>, request: Request) {
        self.app.activity.note(player.id);
        let reply = Reply::Ack(self.outbox.pending_reply(id));
        self.app.hub.send(match_id, Message::Request { player, request, reply });
    }
}

impl Drop for SocketSession {
    fn drop(&mut self) {
        for match_id in self.outbox.watched() {
            self.unwatch(&match_id);
        }
    }
}
