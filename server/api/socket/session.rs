//! What the frames from one client mean.

use std::sync::Arc;

use match_core::{Player, Request};
use serde_json::Value;

use super::frames::{ClientFrameType, Hello, MatchRef, PlainAct, WatchOptions};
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
use crate::services::talk;
use crate::store::users::{self, User};

const MAX_WATCHES: usize = 256;

pub struct SocketSession {
    app: Arc<AppState>,
    address: Address,
    outbox: Arc<Outbox>,
    has_said_hello: bool,
    identity: Option<Identity>,
}

struct Identity {
    user: Box<User>,
    /// The same user, as each request names them to a match.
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
        if let Some(act) = PlainAct::read(text).filter(|_| self.identity.is_some()) {
            let PlainAct { id, r#match, seq, action, .. } = act;
            let form = ActionForm { seq, action: action.to_owned() };
            let counted = self.count_frame().await.and_then(|()| self.signed_in());
            return match counted {
                Ok(identity) => self.act(id, r#match, identity, form),
                Err(problem) => self.outbox.push_error(id.as_ref(), &problem),
            };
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
        match ClientFrameType::of(frame)? {
            ClientFrameType::Ping => self.outbox.push(ServerFrame::Pong),
            // Boxed, or every idle socket would carry room for a database query.
            ClientFrameType::Hello => Box::pin(self.hello(frame)).await?,
            _ if !self.has_said_hello => {
                return Err(Code::Unauthorized.because("send `hello` first"));
            }
            ClientFrameType::Watch => {
                let (match_id, WatchOptions { patches }) = (about()?, json::read_fields(frame)?);
                Box::pin(self.watch(id(), match_id.into(), patches == Some(true))).await?;
            }
            ClientFrameType::Unwatch => self.unwatch(&about()?),
            ClientFrameType::Follow => self.signed_in().map(|_| self.outbox.follow())?,
            ClientFrameType::Act => {
                let (identity, match_id) = (self.signed_in()?, about()?);
                self.act(id(), &match_id, identity, json::read_fields(frame)?);
            }
            ClientFrameType::Command => {
                let identity = self.signed_in()?;
                let request = json::read_fields::<CommandForm>(frame)?.try_into()?;
                let (admission, match_id) = (&self.app.admission, about()?);
                Box::pin(admission.check_command(&identity.user, &match_id, &request)).await?;
                self.request(id(), &match_id, identity, request);
            }
            ClientFrameType::Say => {
                let (player, match_id) = (&self.signed_in()?.player, about()?);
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
        let identity = match hello.token {
            Some(token) => Some(self.identify(&token).await?),
            None => None,
        };
        let viewer = |user: Option<&User>| user.map(|user| (user.id, user.child_mode));
        let earlier = viewer(self.user());
        self.identity = identity;
        self.has_said_hello = true;
        self.outbox.push(ServerFrame::Welcome { user: self.user() });
        if viewer(self.user()) != earlier {
            self.watch_again().await;
        }
        Ok(())
    }

    /// Reads the user again after a change. If that fails, the next `hello` makes up for it.
    pub async fn reload_user(&mut self) {
        let Some(identity) = &mut self.identity else {
            return;
        };
        let Ok(user) = users::by_id(&self.app.db, identity.user.id).await else {
            return;
        };
        let has_become_child = user.child_mode && !identity.user.child_mode;
        if self.outbox.follows() {
            self.outbox.push(ServerFrame::User { user: &user });
        }
        identity.player = Arc::new((&user).into());
        *identity.user = user;
        if has_become_child {
            self.watch_again().await;
        }
    }

    /// Each watched match is shown anew, or no longer, as the present user may see it.
    async fn watch_again(&self) {
        for match_id in self.outbox.watched() {
            let wants_patches = self.outbox.wants_patches(&match_id);
            self.start_watch(None, match_id, wants_patches).await;
        }
    }

    async fn identify(&self, token: &str) -> Result<Identity> {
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
        let (user, expires_at) = (Box::new(user), claims.expires_at());
        Ok(Identity { user, player, expires_at, permit, _presence: presence_guard })
    }

    fn user(&self) -> Option<&User> {
        self.identity.as_ref().map(|identity| &*identity.user)
    }

    fn signed_in(&self) -> Result<&Identity> {
        let anonymous = || Code::Unauthorized.because("send `hello` with a token to play");
        self.identity.as_ref().ok_or_else(anonymous)
    }

    async fn watch(
        &self,
        id: Option<Value>,
        match_id: Arc<str>,
        wants_patches: bool,
    ) -> Result<()> {
        if self.outbox.watch_count() >= MAX_WATCHES && !self.outbox.is_watching(&match_id) {
            let detail = format!("a socket may watch {MAX_WATCHES} matches; unwatch one first");
            return Err(Problem::invalid("match", detail));
        }
        self.start_watch(id, match_id, wants_patches).await;
        Ok(())
    }

    async fn start_watch(&self, id: Option<Value>, match_id: Arc<str>, wants_patches: bool) {
        let allowed = self.app.admission.check_watch(self.user(), &match_id).await;
        let pending = self.outbox.watch(id, match_id.clone(), wants_patches);
        match allowed {
            Ok(()) => {
                let user = self.user().map(|user| user.id);
                self.app.hub.send(&match_id, Message::Watch { user, pending });
            }
            Err(problem) => {
                pending.refuse(problem);
                self.unwatch(&match_id);
            }
        }
    }

    fn unwatch(&self, match_id: &str) {
        self.outbox.unwatch(match_id);
        self.app.hub.send(match_id, Message::Unwatched);
    }

    fn act(&self, id: Option<Value>, match_id: &str, identity: &Identity, form: ActionForm) {
        self.app.admission.note_move(&identity.user);
        self.request(id, match_id, identity, form.into());
    }

    fn request(&self, id: Option<Value>, match_id: &str, identity: &Identity, request: Request) {
        let player = identity.player.clone();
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
