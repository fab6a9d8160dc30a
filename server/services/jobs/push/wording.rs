//! What a push message says. It is made from the stored notification alone, which holds nothing of
//! a position, a hand or a result.

use serde_json::json;

use crate::base::translated::Translated;
use crate::store::notifications::{Notification, NotificationKind};

const SOMEONE: Translated = Translated { en: "Someone", zh: "有人" };

/// `None` for a kind that only a later release knows.
pub fn payload(notification: &Notification, unread: i64, in_chinese: bool) -> Option<Vec<u8>> {
    use NotificationKind::{Challenge, ChallengeDeclined};
    let kind: NotificationKind = notification.kind.parse().ok()?;
    let pick = |text: Translated| if in_chinese { text.zh } else { text.en };
    let [title, body] = texts(kind, notification.nickname.is_some()).map(pick);
    let url = match (kind, &notification.match_id) {
        (ChallengeDeclined, _) | (_, None) => "/friends".to_owned(),
        (Challenge, Some(id)) => format!("/challenge/{id}"),
        (_, Some(id)) => format!("/match/{id}"),
    };
    let payload = json!({
        "title": title,
        "body": body.replace("{name}", notification.nickname.as_deref().unwrap_or(pick(SOMEONE))),
        "url": url,
        // A device shows only the newest message with each tag.
        "tag": notification.match_id.as_ref().or(notification.user_id.as_ref()),
        "unread": unread,
    });
    Some(payload.to_string().into_bytes())
}

/// The title and the body.
fn texts(kind: NotificationKind, has_name: bool) -> [Translated; 2] {
    let text = |en, zh| Translated { en, zh };
    let open_the_game = match has_name {
        true => text("Open your game with {name}.", "打开你和{name}的对局。"),
        false => text("Open your game.", "打开你的对局。"),
    };
    match kind {
        NotificationKind::Challenge => {
            [text("A challenge", "收到挑战"), text("{name} wants to play.", "{name}想和你玩一局。")]
        }
        NotificationKind::ChallengeAccepted => {
            [text("Challenge accepted", "挑战已被接受"), open_the_game]
        }
        NotificationKind::ChallengeDeclined => [
            text("Challenge declined", "挑战未被接受"),
            text("{name} cannot play this time.", "{name}这次不能玩。"),
        ],
        NotificationKind::FriendRequest => [
            text("A friend request", "好友请求"),
            text("{name} wants to be your friend.", "{name}想加你为好友。"),
        ],
        NotificationKind::FriendAccepted => [
            text("A new friend", "新好友"),
            text("{name} is now your friend.", "{name}已成为你的好友。"),
        ],
        NotificationKind::YourTurn => [text("Your turn", "轮到你了"), open_the_game],
        NotificationKind::TimeLow => {
            [text("Your time is running out", "你的时间快到了"), open_the_game]
        }
        NotificationKind::GameReady => [text("Your game is ready", "对局已安排好"), open_the_game],
        NotificationKind::Result => [text("A game has ended", "对局已结束"), open_the_game],
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::base::time::Timestamp;

    fn about_a_match(kind: &str, nickname: Option<&str>) -> Option<Value> {
        let notification = Notification {
            id: 1,
            kind: kind.to_owned(),
            read: false,
            created_at: Timestamp(0),
            match_id: Some("m".to_owned()),
            game: None,
            user_id: None,
            nickname: nickname.map(str::to_owned),
            avatar: None,
        };
        payload(&notification, 1, false).map(|json| serde_json::from_slice(&json).unwrap())
    }

    #[test]
    fn each_message_leads_to_where_it_can_be_dealt_with() {
        let url = |kind| about_a_match(kind, None).unwrap()["url"].take();
        let urls = ["challenge", "challenge_declined", "your_turn"].map(url);
        assert_eq!(urls, ["/challenge/m", "/friends", "/match/m"]);
        let body = |name| about_a_match("result", name).unwrap()["body"].take();
        assert_eq!([Some("Fox"), None].map(body), ["Open your game with Fox.", "Open your game."]);
        assert_eq!(about_a_match("from_a_later_release", None), None);
    }
}
