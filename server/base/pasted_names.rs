//! Reading a class list as a teacher pastes it.

use super::problem::{Problem, Result};
use super::{fields, text};

pub const MOST_NAMES: usize = 200;
const LONGEST_NAME: usize = 60;

const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];
const BULLETS: &str = "-–—*•·●○▪■◆";
/// What may stand around a line's number, in its folded form.
const BEFORE_NUMBER: &str = "(#[";
const AFTER_NUMBER: &str = ".)]:,、。-–—";
const HEADINGS: [&str; 12] = [
    "name",
    "names",
    "full name",
    "pupil",
    "pupils",
    "student",
    "students",
    "student name",
    "姓名",
    "名字",
    "学生",
    "学生姓名",
];

#[derive(Debug, Default, PartialEq)]
pub struct PastedNames {
    /// In the order given. Two children may have the same.
    pub names: Vec<String>,
    /// The first line, if it was taken for the column's heading.
    pub heading: Option<String>,
}

pub fn read(pasted: &str) -> Result<PastedNames> {
    let lines = pasted.split(LINE_ENDS).map(text::trim).filter(|line| !line.is_empty());
    let (lines, mut list) = (Vec::from_iter(lines), PastedNames::default());
    for (index, line) in lines.iter().enumerate() {
        let is_heading = |cell: &str| HEADINGS.contains(&text::fold(cell).trim_end_matches(':'));
        if index == 0 && lines.len() > 1 && line.split('\t').any(is_heading) {
            list.heading = Some(line.replace('\t', " "));
            continue;
        }
        for given in names_in(line, lines.len() == 1) {
            let number = list.names.len() + 1;
            list.names.push(name(&given).map_err(|fault| in_list(fault, number))?);
        }
        if list.names.len() > MOST_NAMES {
            let detail = format!("a list may have {MOST_NAMES} names; paste the rest afterwards");
            return Err(Problem::invalid("names", detail).with_reason("too_many"));
        }
    }
    if list.names.is_empty() {
        return Err(Problem::invalid("names", "the list has no name").with_reason("too_short"));
    }
    Ok(list)
}

/// One pupil's real name.
pub fn name(given: &str) -> Result<String> {
    fields::one_line("name", given, 1..=LONGEST_NAME)
}

fn in_list(fault: Problem, number: usize) -> Problem {
    let detail = format!("name {number} of the list: {fault}").into();
    Problem { field: Some("names".to_owned()), detail, ..fault }
}

fn names_in(line: &str, is_only_line: bool) -> Vec<String> {
    // A spreadsheet's row may have a number, and a name in more than one cell.
    let mut cells: Vec<&str> = line.split('\t').map(unquoted).collect();
    if cells.len() > 1 {
        cells.retain(|cell| !is_number(cell));
    }
    let row = cells.join(" ");
    let row = without_number(&row);
    // One comma is more likely "Smith, John" than two children.
    let is_list = is_only_line && (row.contains('，') || row.matches([',', ';']).count() > 1);
    let parts = row.split(|letter| letter == '、' || (is_list && ",;，；".contains(letter)));
    let tidy = |part: &str| unquoted(part.trim_matches([',', ';', '，', '；'])).to_owned();
    parts.map(tidy).filter(|part| !text::fold(part).is_empty()).collect()
}

fn unquoted(cell: &str) -> &str {
    let cell = text::trim(cell);
    cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(cell)
}

fn is_number(cell: &str) -> bool {
    cell.chars().all(|letter| letter.is_numeric() || is_among(AFTER_NUMBER, letter))
}

/// Full-width signs count as the plain ones.
fn is_among(signs: &str, letter: char) -> bool {
    text::fold(&letter.to_string()).chars().next().is_some_and(|plain| signs.contains(plain))
}

/// `line` without its bullet or number. A bare number stays, as some classes go by those.
fn without_number(line: &str) -> &str {
    let line = text::trim(line);
    if let Some(rest) = line.strip_prefix(|letter| BULLETS.contains(letter)) {
        return rest;
    }
    let is_opening = |letter: char| !letter.is_numeric() && is_among(BEFORE_NUMBER, letter);
    let number = line.trim_start_matches(is_opening);
    let after = number.trim_start_matches(char::is_numeric);
    let is_closing = |letter: char| letter.is_whitespace() || is_among(AFTER_NUMBER, letter);
    let rest = after.trim_start_matches(is_closing);
    // Chinese needs no space after the number, but in "2Pac" the digit is part of the name.
    let is_set_apart = rest.len() < after.len() || rest.starts_with(|it: char| !it.is_ascii());
    if after.len() < number.len() && is_set_apart { rest } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(pasted: &str) -> Vec<String> {
        read(pasted).unwrap().names
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_laid_out() {
        let lists = [
            "Ann Lee\n李明\n李明",
            "\u{feff}Ann Lee\r\n\r\n 李明 \r\n\u{3000}\r\n李明\r\n",
            "Ann  Lee\r李明\r李明\r",
            "1. Ann Lee\n2、李明\n3) 李明\n4.\n",
            "１．Ann\u{3000}Lee\n（２）李明\n③李明",
            "#1 Ann Lee\n02 李明\n3李明",
            "- Ann Lee,\n• 李明；\n* 李明",
            "No.\tName\n1\tAnn\tLee\n2\t李明\t\n3.\t\"李明\"\t20260103",
            "姓名：\n\"Ann Lee\"\n李明、李明",
            "Ann Lee, 李明, 李明",
            "Ann Lee，李明；李明",
        ];
        for pasted in lists {
            assert_eq!(names(pasted), ["Ann Lee", "李明", "李明"], "{pasted:?}");
        }
        assert_eq!(read("姓名\n李明").unwrap().heading.as_deref(), Some("姓名"));
    }

    #[test]
    fn what_only_looks_like_layout_is_kept() {
        let kept =
            ["Smith, John", "2Pac", "07", "Pupil 3", "O'Neil-Day", "阿依·买买提", "一一", "Name"];
        assert_eq!(names(&kept.join("\n")), kept);
        for alone in kept {
            assert_eq!(names(alone), [alone]);
        }
    }

    #[test]
    fn a_bad_list_says_why_and_where() {
        let fault = |pasted: &str| read(pasted).unwrap_err();
        assert_eq!(names(&"Bo\n".repeat(200)).len(), 200);
        assert_eq!(fault(&"Bo\n".repeat(201)).reason.unwrap(), "too_many");
        assert_eq!(fault(" \r\n1.\n\u{200b}").reason.unwrap(), "too_short");
        assert_eq!(fault("Bo\nA\0nn").reason.unwrap(), "bad_character");
        let long = fault(&format!("Bo\n\n{}", "李".repeat(61)));
        assert_eq!(
            (long.field.as_deref(), long.reason.as_deref()),
            (Some("names"), Some("too_long"))
        );
        assert!(long.detail.starts_with("name 2 of the list"));
    }
}
