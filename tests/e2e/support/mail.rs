//! A real SMTP server on loopback, which files what it receives in a folder.

use mail_parser::MessageParser;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{eventually, free_port};

pub struct MailServer {
    pub url: String,
    folder: TempDir,
    _process: Child,
}

pub struct Mail {
    pub from: String,
    pub to: String,
    pub subject: String,
    pub text: String,
}

impl Mail {
    /// What follows the `#` in the link to `screen`.
    pub fn token_for(&self, screen: &str) -> String {
        let link = format!("/{screen}#");
        self.text.lines().find_map(|line| line.split_once(&link)).unwrap().1.to_owned()
    }
}

impl MailServer {
    pub async fn start() -> Self {
        Self::with("aiosmtpd.handlers.Mailbox", &[]).await
    }

    /// It wants STARTTLS with these PEM files, and then the login `ambush` with the password `p@ss`.
    pub async fn with_login(certificate: &str, key: &str) -> Self {
        Self::with("mail_login.LoginMailbox", &["--tlscert", certificate, "--tlskey", key]).await
    }

    async fn with(handler: &str, flags: &[&str]) -> Self {
        let address = format!("127.0.0.1:{}", free_port());
        let folder = TempDir::new().unwrap();
        let process = Command::new("aiosmtpd")
            .envs([("PYTHONPATH", "tests/e2e/support"), ("PYTHONDONTWRITEBYTECODE", "1")])
            .args(flags)
            .args(["--nosetuid", "--listen", &address, "--class", handler])
            .arg(folder.path().join("mail"))
            .kill_on_drop(true)
            .spawn()
            .expect("this test needs aiosmtpd on the PATH");
        eventually("the mail server listens", async || TcpStream::connect(&address).await.ok())
            .await;
        Self { url: format!("smtp://{address}"), folder, _process: process }
    }

    pub fn unread(&self) -> Vec<std::path::PathBuf> {
        let files = std::fs::read_dir(self.folder.path().join("mail/new")).unwrap();
        files.map(|file| file.unwrap().path()).collect()
    }

    /// Waits for a mail, and takes it out.
    pub async fn receive(&self) -> Mail {
        let file = eventually("a mail comes", async || self.unread().pop()).await;
        let raw = std::fs::read(&file).unwrap();
        std::fs::remove_file(file).unwrap();
        let mail = MessageParser::default().parse(&raw).unwrap();
        // The server notes the envelope in these headers.
        let header = |name| mail.header_raw(name).unwrap().trim().to_owned();
        Mail {
            from: header("X-MailFrom"),
            to: header("X-RcptTo"),
            subject: mail.subject().unwrap().to_owned(),
            text: mail.body_text(0).unwrap().into_owned(),
        }
    }
}
