//! Encrypting a message so that only the browser can read it, and not its push service (RFC 8291).

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use web_push_native::p256::PublicKey;

use crate::base::problem::{Problem, Result};
use crate::base::text;

/// Where the header holds the record size (RFC 8188, section 2.1).
const RECORD_SIZE_FIELD: Range<usize> = 16..20;
const RECORD_SIZE: u32 = 4_096;
const UNCOMPRESSED_KEY_BYTES: usize = 65;

/// What a browser gives with its endpoint.
#[derive(sqlx::FromRow)]
pub struct DeviceKeys {
    pub p256dh: Vec<u8>,
    pub auth: Vec<u8>,
}

impl DeviceKeys {
    pub fn parse(p256dh: &str, auth: &str) -> Result<Self> {
        let is_key = |bytes: &Vec<u8>| {
            bytes.len() == UNCOMPRESSED_KEY_BYTES && PublicKey::from_sec1_bytes(bytes).is_ok()
        };
        let p256dh = decode(p256dh).filter(is_key).ok_or_else(|| {
            Problem::invalid("keys", "p256dh is an uncompressed P-256 public key, in base64url")
        })?;
        let auth = decode(auth).filter(|bytes| bytes.len() == 16);
        let auth =
            auth.ok_or_else(|| Problem::invalid("keys", "auth is 16 bytes, in base64url"))?;
        Ok(Self { p256dh, auth })
    }

    /// `None` if the stored keys are damaged.
    pub(super) fn encrypt(&self, plain: Vec<u8>) -> Option<Vec<u8>> {
        let key = PublicKey::from_sec1_bytes(&self.p256dh).ok()?;
        let auth = <[u8; 16]>::try_from(self.auth.as_slice()).ok()?;
        let mut body = web_push_native::encrypt(plain, &key, &auth.into()).ok()?;
        // The library gives the record's exact size, and section 4 requires a greater one. No key
        // depends on this field.
        body[RECORD_SIZE_FIELD].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        Some(body)
    }
}

/// Some clients send the standard alphabet, or padding.
fn decode(given: &str) -> Option<Vec<u8>> {
    let url_safe = text::trim(given).trim_end_matches('=').replace('+', "-").replace('/', "_");
    URL_SAFE_NO_PAD.decode(url_safe).ok()
}

#[cfg(test)]
mod tests {
    use web_push_native::p256::SecretKey;

    use super::*;

    // The worked example in section 5 of RFC 8291.
    const PLAIN: &[u8] = b"When I grow up, I want to be a watermelon";
    const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";
    const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
    const PUBLIC_KEY: &str =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    const BODY: &str = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIg\
        Dll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXL\
        WyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";

    /// The library takes no fixed salt, so the example is held against its reader, and that
    /// against what we send.
    #[test]
    fn what_reads_the_example_of_the_rfc_reads_our_message() {
        let keys = DeviceKeys::parse(PUBLIC_KEY, AUTH).unwrap();
        let private_key = SecretKey::from_slice(&decode(PRIVATE_KEY).unwrap()).unwrap();
        let (example, ours) = (decode(BODY).unwrap(), keys.encrypt(PLAIN.to_vec()).unwrap());
        // The record size, the key's length, and the byte that marks the key as uncompressed.
        assert_eq!((ours.len(), &ours[16..22]), (example.len(), &example[16..22]));
        for body in [example, ours] {
            let read = web_push_native::decrypt(body, &private_key, keys.auth.as_slice().into());
            assert_eq!(read.unwrap(), PLAIN);
        }
    }

    #[test]
    fn keys_are_read_in_either_alphabet_and_must_be_on_the_curve() {
        let standard = PUBLIC_KEY.replace('-', "+").replace('_', "/") + "=";
        assert!(DeviceKeys::parse(&standard, AUTH).is_ok());
        assert!(DeviceKeys::parse(&PUBLIC_KEY.replace("BCVx", "BCVy"), AUTH).is_err());
        assert!(DeviceKeys::parse(PUBLIC_KEY, PRIVATE_KEY).is_err());
    }
}
