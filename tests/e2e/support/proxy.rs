//! An unreliable network between the server and the tests' MySQL.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use url::Url;

use super::TestDatabase;

const PING: &[u8] = b"\x01\0\0\0\x0e";

pub struct Proxy {
    /// The database's URL through this proxy.
    pub url: String,
    lose_commit_answer: Arc<AtomicBool>,
    is_cut: watch::Sender<bool>,
    silence: Arc<Silence>,
}

#[derive(Default)]
struct Silence {
    begins: watch::Sender<()>,
    still_open: AtomicUsize,
}

impl Proxy {
    pub async fn before(database: &TestDatabase) -> Self {
        assert!(database.is_mysql(), "this test needs AMBUSH_TEST_MYSQL_URL");
        let mut url = Url::parse(&database.url()).unwrap();
        let mysql = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(3306));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        // The proxy has to recognise a commit.
        url.set_query(Some("ssl-mode=disabled"));

        let lose_commit_answer = Arc::new(AtomicBool::new(false));
        let (is_cut, cut) = watch::channel(false);
        let silence = Arc::new(Silence::default());
        let (lose, shared_silence) = (lose_commit_answer.clone(), silence.clone());
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (mysql, lose, mut cut) = (mysql.clone(), lose.clone(), cut.clone());
                let silence = shared_silence.clone();
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = cut.wait_for(|is_cut| *is_cut) => {}
                        _ = relay(client, &mysql, &lose, &silence) => {}
                    }
                });
            }
        });
        Self { url: url.into(), lose_commit_answer, is_cut, silence }
    }

    /// The next commit of a flip or a resignation reaches MySQL, and the connection breaks before its answer gets back.
    pub fn lose_next_commit_answer(&self) {
        self.lose_commit_answer.store(true, SeqCst);
    }

    pub fn set_cut(&self, is_cut: bool) {
        self.is_cut.send_replace(is_cut);
    }

    /// The open connections stay open and never answer again, as after a failover. New ones work.
    pub fn silence_connections(&self) {
        self.silence.begins.send_replace(());
    }

    /// How many of those the server has not closed yet.
    pub fn silent_connections(&self) -> usize {
        self.silence.still_open.load(SeqCst)
    }
}

async fn relay(
    mut client: TcpStream,
    mysql: &str,
    lose: &AtomicBool,
    silence: &Silence,
) -> std::io::Result<()> {
    let mut silence_begins = silence.begins.subscribe();
    let mut mysql = TcpStream::connect(mysql).await?;
    client.set_nodelay(true)?;
    mysql.set_nodelay(true)?;
    let (mut question, mut answer) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    let (mut doomed, mut in_transaction, mut has_move) = (false, false, false);
    // A connection falls silent while it rests in its pool, which has just pinged it.
    let (mut was_pinged, mut is_resting) = (false, false);
    loop {
        tokio::select! {
            biased;
            _ = silence_begins.changed(), if is_resting => break,
            length = client.read(&mut question) => {
                let bytes = &question[..length?];
                if bytes.is_empty() {
                    return Ok(());
                }
                (was_pinged, is_resting) = (bytes == PING, false);
                // A plain move is one statement, and any other change a transaction.
                let has = |word: &[u8]| bytes.windows(word.len()).any(|it| it == word);
                has_move |= has(b"flip:") || has(b"resignation");
                in_transaction = bytes.ends_with(b"BEGIN") || (in_transaction && !bytes.ends_with(b"COMMIT"));
                let commits_move = !in_transaction && std::mem::take(&mut has_move);
                doomed = commits_move && lose.swap(false, SeqCst);
                mysql.write_all(bytes).await?;
            }
            length = mysql.read(&mut answer) => {
                let bytes = &answer[..length?];
                if bytes.is_empty() || doomed {
                    return Ok(());
                }
                client.write_all(bytes).await?;
                is_resting = was_pinged;
            }
        }
    }
    drop(mysql);
    silence.still_open.fetch_add(1, SeqCst);
    let swallowed = tokio::io::copy(&mut client, &mut tokio::io::sink()).await;
    silence.still_open.fetch_sub(1, SeqCst);
    swallowed.map(drop)
}
