//! Argon2id, on a bounded pool of its own so that a rush of logins cannot stall a match.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};

use super::work_pool::WorkPool;
use crate::base::fields::Password;
use crate::base::problem::{Problem, Result};

/// So many may wait for each slot: a few seconds' work, and several classrooms.
const QUEUE_PER_SLOT: usize = 200;

/// Each hash takes a core and 19 MiB.
pub struct Passwords(WorkPool);

impl Passwords {
    pub fn new() -> Self {
        Self(WorkPool::new(QUEUE_PER_SLOT))
    }

    pub async fn hash(&self, password: Password) -> Result<String> {
        let hashed =
            self.0.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hashed.map_err(Problem::internal)?.to_string())
    }

    /// Without a stored hash this takes as long as with one, so that timing reveals no account.
    pub async fn verify(&self, password: Password, stored: Option<String>) -> Result<bool> {
        let Some(stored) = stored else {
            return self.hash(password).await.map(|_| false);
        };
        let stored = PasswordHash::new(&stored).map_err(Problem::internal)?;
        self.0
            .run(move || Argon2::default().verify_password(password.as_bytes(), &stored).is_ok())
            .await
    }
}
