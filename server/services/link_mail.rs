//! The mails that carry a link: to reset a password or a parent's PIN, or to confirm an address.

use crate::base::problem::Result;
use crate::platform::db::Db;
use crate::platform::mail::Mailer;
use crate::store::mail_links::{self, Purpose};
use crate::store::site_settings;

pub struct LinkMail {
    pub purpose: Purpose,
    /// The address, folded.
    pub email_key: String,
    pub in_chinese: bool,
}

impl LinkMail {
    /// Sends nothing if no account has this email, or may use it for this purpose.
    pub async fn send(self, db: Db, mailer: Mailer) {
        if let Err(error) = self.try_to_send(&db, &mailer).await {
            tracing::error!(%error, "cannot store a link for a mail");
        }
    }

    async fn try_to_send(&self, db: &Db, mailer: &Mailer) -> Result<()> {
        let Some((user, token)) = mail_links::issue(db, &self.email_key, self.purpose).await?
        else {
            return Ok(());
        };
        let settings = site_settings::read(db).await?;
        let site = if settings.name.is_empty() { "Ambush" } else { &settings.name };
        let screen = match self.purpose {
            Purpose::Password => "reset",
            Purpose::Pin => "reset-pin",
            Purpose::Email => "confirm-email",
        };
        // After the #, the token reaches no proxy's log.
        let link = format!("{}/{screen}#{token}", mailer.site);
        let write = if self.in_chinese { in_chinese } else { in_english };
        let (subject, body) = write(self.purpose, site, &user.nickname, &link);
        mailer.send(user.email.as_deref().unwrap_or_default(), &subject, body).await;
        Ok(())
    }
}

fn in_english(purpose: Purpose, site: &str, name: &str, link: &str) -> (String, String) {
    let (subject, request, otherwise) = match purpose {
        Purpose::Password => (
            format!("Reset your {site} password"),
            "choose a new password. It works once, within an hour",
            "your password stays as it is",
        ),
        Purpose::Pin => (
            format!("Reset your {site} parent's PIN"),
            "choose a new PIN for child mode. It works once, within an hour",
            "the PIN stays as it is",
        ),
        Purpose::Email => (
            format!("Confirm your email for {site}"),
            "confirm that this address is yours. It works for a week",
            "the address stays unconfirmed",
        ),
    };
    let body = format!(
        "Hello {name},\n\nOpen this link to {request}.\n\n{link}\n\n\
         If you did not ask for it, ignore this mail, and {otherwise}.\n"
    );
    (subject, body)
}

fn in_chinese(purpose: Purpose, site: &str, name: &str, link: &str) -> (String, String) {
    let (subject, request, otherwise) = match purpose {
        Purpose::Password => (
            format!("重设你的 {site} 密码"),
            "设置新密码。链接一小时内有效，只能用一次",
            "你的密码不会改变",
        ),
        Purpose::Pin => (
            format!("重设你的 {site} 家长密码"),
            "为儿童模式设置新的家长密码。链接一小时内有效，只能用一次",
            "家长密码不会改变",
        ),
        Purpose::Email => (
            format!("确认你在 {site} 的邮箱"),
            "确认这个邮箱是你的。链接一周内有效",
            "这个邮箱不会被确认",
        ),
    };
    let body = format!(
        "{name}，你好：\n\n请打开下面的链接，{request}。\n\n{link}\n\n\
         如果这不是你的操作，不用理会这封邮件，{otherwise}。\n"
    );
    (subject, body)
}
