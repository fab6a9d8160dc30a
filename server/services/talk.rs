//! Table talk. Children play here, so there is no free text. Nothing of it is stored.

use serde::Serialize;
use utoipa::ToSchema;

use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::base::translated::Translated;
use crate::live::messages::ChatPhrase;
use crate::platform::db::Db;
use crate::platform::limits::{Limit, Limits};
use crate::store::blocks;

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct Phrase {
    pub id: &'static str,
    /// Whether it is a face or a gesture. Its `text` then describes it.
    emote: bool,
    text: Translated,
}

/// None can taunt, or tell a partner what to play.
pub const PHRASES: [Phrase; 14] = {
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

/// The phrase with the id that `speaker` has given, if they may talk now.
pub async fn admit(db: &Db, limits: &Limits, speaker: UserId, given: &str) -> Result<ChatPhrase> {
    let wanted = text::fold(given);
    let phrase = PHRASES.iter().find(|phrase| phrase.id == wanted).ok_or_else(|| {
        Problem::invalid("phrase", format!("a phrase is one of {:?}", PHRASES.map(|it| it.id)))
    })?;
    limits.check(Limit::Talk, speaker).await?;
    let unheard_by = blocks::blocked_either_way(db, speaker).await?;
    Ok(ChatPhrase { speaker, phrase: phrase.id.to_owned(), unheard_by })
}
