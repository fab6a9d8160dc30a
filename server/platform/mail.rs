//! Sending mail through the operator's SMTP server.

use std::net::IpAddr;
use std::time::Duration;

use lettre::message::header::{ContentTransferEncoding, ContentType};
use lettre::message::{Mailbox, SinglePart};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::Url;

use crate::base::{metric_names, random, text};

const WAIT_FOR_SERVER: Duration = Duration::from_secs(60);

type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    sender: Mailbox,
    /// The site's public address, for links.
    pub site: String,
}

pub fn parse_sender(given: &str) -> Result<Mailbox, String> {
    let parsed = given.parse().or_else(|_| text::fold(given).parse());
    parsed.map_err(|_| format!("is {given:?}; give one such as `Ambush <no-reply@example.com>`"))
}

/// A login is never sent in the clear, unless the URL itself says how to connect. Only a relay on
/// this machine may do without TLS, and only if it offers none.
fn protect_login(given: &str) -> String {
    let Ok(mut url) = Url::parse(given) else {
        return given.to_owned();
    };
    let says_how = url.scheme() != "smtp" || url.query_pairs().any(|(name, _)| name == "tls");
    if url.password().is_some() && !says_how {
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        // With `tls`, the library's default would be another port.
        let _ = url.set_port(url.port().or(Some(25)));
        url.query_pairs_mut()
            .append_pair("tls", if is_local { "opportunistic" } else { "required" });
    }
    url.into()
}

impl Mailer {
    /// A complaint never repeats `url`, which may hold a password.
    pub fn new(url: &str, sender: Option<Mailbox>, site: &str) -> Result<Self, String> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(&protect_login(url)).map_err(|_| {
            "cannot be read; use smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required \
             or smtp://HOST:PORT, with @ / ? # percent-encoded"
        })?;
        let by_default = || {
            let address = Address::new("no-reply", Url::parse(site).ok()?.host_str()?).ok()?;
            Some(Mailbox::new(Some("Ambush".to_owned()), address))
        };
        let sender = sender.or_else(by_default).ok_or("needs a sender; set AMBUSH_MAIL_FROM")?;
        Ok(Self { transport: transport.build(), sender, site: site.to_owned() })
    }

    /// Nobody waits for a mail, so a failure goes to the log.
    pub async fn send(&self, email: &str, subject: &str, body: String) {
        let sent = self.try_to_send(email, subject, body).await;
        if let Err(error) = &sent {
            tracing::error!(%error, "cannot send a mail; check SMTP_URL and AMBUSH_MAIL_FROM");
        }
        let outcome = if sent.is_ok() { "sent" } else { "failed" };
        metrics::counter!(metric_names::MAILS, "outcome" => outcome).increment(1);
    }

    async fn try_to_send(&self, email: &str, subject: &str, body: String) -> Result<(), Failure> {
        // Letter case may matter to the receiver, but full-width forms never reach anyone.
        let address = if email.is_ascii() { email.parse() } else { text::fold(email).parse() };
        // Base64 passes through servers that take only seven bits.
        let text = SinglePart::builder()
            .header(ContentType::TEXT_PLAIN)
            .header(ContentTransferEncoding::Base64)
            .body(body);
        let message = Message::builder()
            .message_id(Some(format!("<{}@{}>", random::id(), self.sender.email.domain())))
            .from(self.sender.clone())
            .to(Mailbox::new(None, address?))
            .subject(subject)
            .singlepart(text)?;
        tokio::time::timeout(WAIT_FOR_SERVER, self.transport.send(message)).await??;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_needs_tls_unless_the_relay_is_local_or_the_url_says_otherwise() {
        assert_eq!(
            protect_login("smtp://a:b@mail.example:587"),
            "smtp://a:b@mail.example:587?tls=required"
        );
        assert_eq!(protect_login("smtp://a:b@[::1]"), "smtp://a:b@[::1]:25?tls=opportunistic");
        for kept in
            ["smtp://mail.example", "smtps://a:b@mail.example", "smtp://a:b@h?tls=opportunistic"]
        {
            assert_eq!(protect_login(kept), kept);
        }
    }
}
