//! The codes on pupils' sign-in cards. Only their hashes are stored.

use argon2::{Algorithm, Argon2, Params, Version};

use super::db::Db;
use super::secrets;
use super::work_pool::WorkPool;
use crate::base::problem::Result;
use crate::base::random;

/// A whole club may sign in at once.
const QUEUE_PER_SLOT: usize = 500;

pub struct SignInCodes {
    /// One for the whole site, since a code is all that names its pupil.
    salt: Vec<u8>,
    pool: WorkPool,
}

pub struct DrawnCode {
    pub code: String,
    pub hash: [u8; 32],
}

impl SignInCodes {
    pub async fn load(db: &Db) -> sqlx::Result<Self> {
        let salt = secrets::stored(db, "sign_in_codes").await?;
        Ok(Self { salt, pool: WorkPool::new(QUEUE_PER_SLOT) })
    }

    pub async fn draw(&self, count: usize) -> Result<Vec<DrawnCode>> {
        let mut drawn = Vec::new();
        // One at a time, so that a child who signs in waits for one hash and not for a whole list.
        for _ in 0..count {
            let code = random::sign_in_code();
            drawn.push(DrawnCode { hash: self.hash(code.clone()).await?, code });
        }
        Ok(drawn)
    }

    pub async fn hash(&self, code: String) -> Result<[u8; 32]> {
        let salt = self.salt.clone();
        self.pool.run(move || hash(&code, &salt)).await
    }
}

/// A code is too short for a fast hash, but far stronger than a password, so this takes a fifth of
/// a password's memory. It is a stored format.
fn hash(code: &str, salt: &[u8]) -> [u8; 32] {
    let params = Params::new(4 * 1024, 1, 1, None).expect("they are in range");
    let (argon2, mut hash) = (Argon2::new(Algorithm::Argon2id, Version::V0x13, params), [0; 32]);
    argon2.hash_password_into(code.as_bytes(), salt, &mut hash).expect("the lengths are in range");
    hash
}

#[cfg(test)]
mod tests {
    #[test]
    fn cards_that_are_printed_keep_their_hashes() {
        let hash = hex::encode(super::hash("K7M2PXQ9RT", &[7; 32]));
        assert_eq!(hash, "30aaea12ef3920332e021ecd581366fab8edd47a85909376668ad5952a6a8f7c");
    }
}
