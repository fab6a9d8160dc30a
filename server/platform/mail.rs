//! Sending mail through the operator's SMTP server.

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

impl Mailer {
    /// A complaint never repeats `url`, which may hold a password.
    pub fn new(url: &str, sender: Option<Mailbox>, site: &str) -> Result<Self, String> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url).map_err(|_| {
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
