//! The mail with a link that resets a password.

use crate::base::fields::Email;
use crate::platform::db::Db;
use crate::platform::mail::Mailer;
use crate::store::reset_links;

/// Sends nothing if no account has this email.
pub async fn send(db: Db, mailer: Mailer, email: Email, in_chinese: bool) {
    let (user, token) = match reset_links::issue(&db, &email.key).await {
        Ok(Some(issued)) => issued,
        Ok(None) => return,
        Err(error) => return tracing::error!(%error, "cannot store a reset link"),
    };
    // After the #, the token reaches no proxy's log.
    let (name, link) = (&user.nickname, format!("{}/reset#{token}", mailer.site));
    let (subject, body) = if in_chinese {
        let body = format!(
            "{name}，你好：\n\n请打开下面的链接，设置新密码。链接一小时内有效，只能用一次。\n\n{link}\n\n\
             如果这不是你的操作，不用理会这封邮件，你的密码不会改变。\n"
        );
        ("重设你的 Ambush 密码", body)
    } else {
        let body = format!(
            "Hello {name},\n\nOpen this link to choose a new password. It works once, within an \
             hour.\n\n{link}\n\nIf you did not ask for it, ignore this mail, and your password \
             stays as it is.\n"
        );
        ("Reset your Ambush password", body)
    };
    mailer.send(user.email.as_deref().unwrap_or_default(), subject, body).await;
}
