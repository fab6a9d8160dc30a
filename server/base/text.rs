//! Reading text as people save it, and comparing it as they type it.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// `bytes` as UTF-8, without the byte order mark that an editor may have put first. UTF-16, as
/// Windows PowerShell saves it, is converted. Anything else passes unchanged.
pub fn decode(bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// All of a file, [decoded](decode). What is not text becomes U+FFFD.
pub fn read_all(file: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    decode(file).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// `text` without the spaces, line ends and byte order marks around it.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == BYTE_ORDER_MARK)
}

/// The form in which typed text is compared. Letter case, surrounding spaces, full-width forms and
/// invisible characters make no difference; accents do.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return trim(text).to_ascii_lowercase();
    }
    let nfkc = ComposingNormalizer::new_nfkc();
    let visible: String = text.chars().filter(|&letter| !is_ignorable(letter)).collect();
    // Each step can produce what the other would change: ㎒ becomes MHz, and ǰ comes apart.
    let compatible = nfkc.normalize(&visible);
    let folded = CaseMapper::new().fold_string(&compatible);
    trim(&nfkc.normalize(&folded)).to_owned()
}

/// A code as it is stored, from one typed in any case and with any spacing.
pub fn fold_code(typed: &str) -> String {
    fold(typed).to_uppercase().replace([' ', '-'], "")
}

/// `text` with accents composed, so that every keyboard gives the same code points.
pub fn compose(text: &str) -> String {
    ComposingNormalizer::new_nfc().normalize(text).into_owned()
}

/// Whether `letter` has no look of its own, such as a zero-width space or a joiner.
pub fn is_ignorable(letter: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let marked = "\u{feff}伏兵\r\n";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for saved in ["伏兵\r\n".as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(read_all(saved).unwrap(), "伏兵\r\n");
        }
    }

    #[test]
    fn case_width_and_surrounding_spaces_make_no_difference() {
        for typed in ["Fox 1", " FOX 1\r\n", "Ｆｏｘ　１", "\u{feff}fox 1", "\u{3000}fo\u{200b}x 1"]
        {
            assert_eq!(fold(typed), "fox 1", "{typed:?}");
        }
        assert_eq!(fold("ＦＬＩＰ：Ａ１"), "flip:a1");
        assert_eq!(fold("STRASSE"), fold("Straße"));
        assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
    }

    #[test]
    fn accents_count_however_they_are_composed() {
        assert_eq!(fold("Jose\u{301}"), fold("JOSÉ"));
        assert_ne!(fold("José"), fold("Jose"));
    }
}
