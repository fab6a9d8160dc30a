//! Argon2id, on a bounded pool of its own so that a rush of logins cannot stall a match.

use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

use crate::base::cores;
use crate::base::fields::Password;
use crate::base::problem::{Problem, Result};

/// So many may wait for each slot: a few seconds' work, and several classrooms.
const QUEUE_PER_SLOT: usize = 200;
const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct Passwords {
    /// Each hash takes a core and 19 MiB.
    slots: Semaphore,
    queue: Semaphore,
}

impl Passwords {
    pub fn new() -> Self {
        let slots = cores::for_passwords();
        Self { slots: Semaphore::new(slots), queue: Semaphore::new(slots * QUEUE_PER_SLOT) }
    }

    pub async fn hash(&self, password: Password) -> Result<String> {
        let hashed = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hashed.map_err(Problem::internal)?.to_string())
    }

    /// Without a stored hash this takes as long as with one, so that timing reveals no account.
    pub async fn verify(&self, password: Password, stored: Option<String>) -> Result<bool> {
        let Some(stored) = stored else {
            return self.hash(password).await.map(|_| false);
        };
        let stored = PasswordHash::new(&stored).map_err(Problem::internal)?;
        self.run(move || Argon2::default().verify_password(password.as_bytes(), &stored).is_ok())
            .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _place = self.queue.try_acquire().map_err(|_| Problem::overloaded())?;
        let waited = tokio::time::timeout(LONGEST_WAIT, self.slots.acquire()).await;
        let _slot = waited.map_err(|_| Problem::overloaded())?;
        tokio::task::spawn_blocking(work).await.map_err(Problem::internal)
    }
}
