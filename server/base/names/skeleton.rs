//! Telling names apart by their look.

use icu_normalizer::ComposingNormalizer;
use sha2::{Digest, Sha256};

use crate::base::text;

/// The same for two names that look alike: a hash of the confusable skeleton (Unicode UTS 39),
/// without regard to case, width or spaces. It is a stored format.
pub fn skeleton(name: &str) -> [u8; 32] {
    let narrow = ComposingNormalizer::new_nfkc().normalize(name);
    // Once for each case: a Cyrillic К looks like a K, but its small letter is not a k.
    let as_typed: String = unicode_security::skeleton(&narrow).collect();
    let folded = text::fold(&as_typed);
    let letters = unicode_security::skeleton(&folded).filter(|letter| !letter.is_whitespace());
    Sha256::digest(text::fold(&letters.collect::<String>())).into()
}
