//! Table talk. Children play here, so there is no free text. Nothing of it is stored.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::routes::ask;
use super::{Message, Reply};
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::http::{Body, Page, Paging, Query, Translated};
use crate::limits::Limit;
use crate::problem::{Problem, Result};
use crate::{players, text};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_phrases)).routes(routes!(say))
}

#[derive(Clone, Copy, Serialize, ToSchema)]
struct Phrase {
    id: &'static str,
    /// Whether it is a face or a gesture. Its `text` then describes it.
    emote: bool,
    text: Translated,
}

/// None can taunt, or tell a partner what to play.
const PHRASES: [Phrase; 14] = {
    const fn words(id: &'static str, en: &'static str, zh: &'static str) -> Phrase {
        Phrase { id, emote: false, text: Translated { en, zh } }
    }
    const fn emote(id: &'static str, en: &'static str, zh: &'static str) -> Phrase {
        Phrase { emote: true, ..words(id, en, zh) }
    }
    [
        words("hello", "Hello!", "你好！"),
        words("good_luck", "Good luck!", "祝你好运！"),
        words("nice_move", "Nice move!", "这步真妙！"),
        words("oops", "Oops!", "哎呀！"),
        words("one_moment", "One moment, please.", "请稍等一下。"),
        words("thanks", "Thanks!", "谢谢！"),
        words("good_game", "Good game!", "这局真精彩！"),
        words("goodbye", "I have to go. Bye!", "我得走了，再见！"),
        emote("smile", "A smile", "微笑"),
        emote("wow", "Amazed", "惊讶"),
        emote("thinking", "Thinking", "思考"),
        emote("sad", "Sad", "难过"),
        emote("thumbs_up", "Thumbs up", "点赞"),
        emote("heart", "A heart", "爱心"),
    ]
};

#[derive(Deserialize, ToSchema)]
pub struct TalkForm {
    /// The id of one of `/phrases`.
    phrase: String,
}

/// A phrase on its way to a match.
#[derive(Clone, Serialize, Deserialize)]
pub struct Remark {
    pub speaker: UserId,
    pub phrase: String,
    /// Those whom a block keeps from hearing it.
    pub unheard_by: Vec<UserId>,
}

impl TalkForm {
    pub async fn remark_by(self, app: &App, speaker: UserId) -> Result<Remark> {
        let wanted = text::fold(&self.phrase);
        let phrase = PHRASES.iter().find(|phrase| phrase.id == wanted).ok_or_else(|| {
            Problem::invalid("phrase", format!("a phrase is one of {:?}", PHRASES.map(|it| it.id)))
        })?;
        app.limits.check(Limit::Talk, speaker).await?;
        let unheard_by = players::kept_apart_from(&app.db, speaker).await?;
        Ok(Remark { speaker, phrase: phrase.id.to_owned(), unheard_by })
    }
}

/// What can be said at a table
#[utoipa::path(get, path = "/phrases", tag = "matches", params(Paging),
    responses((status = OK, body = Page<Phrase>)))]
async fn list_phrases(Query(paging): Query<Paging>) -> Result<Json<Page<Phrase>>> {
    paging.page_of_all(PHRASES.into(), |phrase| phrase.id).map(Json)
}

/// Say a phrase at my table
///
/// Every socket that watches the match gets a `said` frame.
#[utoipa::path(post, path = "/matches/{id}/talk", tag = "matches", security(("token" = [])),
    params(("id" = String, Path)), request_body = TalkForm, responses((status = NO_CONTENT)))]
async fn say(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(form): Body<TalkForm>,
) -> Result<StatusCode> {
    let remark = form.remark_by(&app, caller.user.id).await?;
    ask(&app, &id, |asker| Message::Say { remark, reply: Reply::Snapshot(asker) }).await?;
    Ok(StatusCode::NO_CONTENT)
}
