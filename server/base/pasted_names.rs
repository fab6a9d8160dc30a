//! Reading a class list as a teacher pastes it.

use super::problem::{Problem, Result};
use super::{fields, text};

pub const MOST_NAMES: usize = 200;
/// A sheet may have numbered rows that nobody has filled in.
const MOST_LINES: usize = 1_000;
const LONGEST_NAME: usize = 60;

const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];
const BULLETS: &str = "-–—*•·●○▪■◆";
/// What may stand around a line's number, in its folded form.
const BEFORE_NUMBER: &str = "(#[";
const AFTER_NUMBER: &str = ".)]:,、。-–—";
/// Of the columns that hold a name, or a part of one.
const HEADINGS: &str = "name,names,full name,first name,last name,surname,pupil,pupils,student,\
                        students,student name,姓名,名字,学生,学生姓名";
/// A sheet may have a title and a few notes above its heading.
const MOST_LINES_ABOVE_HEADING: usize = 4;

#[derive(Debug, Default, PartialEq)]
pub struct PastedNames {
    /// In the order given. Two children may have the same.
    pub names: Vec<String>,
    /// The line that names the columns, and those above it.
    pub heading: Option<String>,
}

pub fn read(pasted: &str) -> Result<PastedNames> {
    let mut lines: Vec<&str> = pasted.split(LINE_ENDS).collect();
    lines.retain(|line| !text::trim(line).is_empty());
    if lines.len() > MOST_LINES {
        return Err(too_many());
    }
    let (is_one_line, mut list) = (lines.len() == 1, PastedNames::default());
    let columns = NameColumns::find(&lines);
    if let Some(columns) = &columns {
        let above: Vec<&str> = lines.drain(..=columns.heading_line).map(text::trim).collect();
        list.heading = Some(above.join("\n").replace('\t', " "));
    }
    for line in lines {
        let row = columns.as_ref().and_then(|it| it.pick(line)).unwrap_or_else(|| joined(line));
        for given in names_in(&row, is_one_line) {
            let number = list.names.len() + 1;
            list.names.push(name(&given).map_err(|fault| in_list(fault, number))?);
        }
        if list.names.len() > MOST_NAMES {
            return Err(too_many());
        }
    }
    if list.names.is_empty() {
        return Err(Problem::invalid("names", "the list has no name").with_reason("too_short"));
    }
    Ok(list)
}

fn too_many() -> Problem {
    let detail = format!("a list may have {MOST_NAMES} names; paste the rest afterwards");
    Problem::invalid("names", detail).with_reason("too_many")
}

/// Where a table's heading says that the names are.
struct NameColumns {
    heading_line: usize,
    separator: u8,
    places: Vec<usize>,
}

impl NameColumns {
    fn find(lines: &[&str]) -> Option<Self> {
        let is_heading = |cell: &str| {
            let cell = text::fold(cell).replace(' ', "");
            HEADINGS.split(',').any(|it| it.replace(' ', "") == cell.trim_end_matches(':'))
        };
        let in_line = |heading_line: usize, separator: u8| {
            let cells = cells(lines[heading_line], separator);
            let places: Vec<usize> =
                (0..cells.len()).filter(|&at| is_heading(&cells[at])).collect();
            (!places.is_empty()).then_some(Self { heading_line, separator, places })
        };
        // The last line has nothing below it to be the heading of.
        let mut candidates = 0..lines.len().saturating_sub(1).min(MOST_LINES_ABOVE_HEADING + 1);
        candidates.find_map(|line| b"\t,;".iter().find_map(|&separator| in_line(line, separator)))
    }

    /// `None` for a line that is no row of the table, which is read as any other.
    fn pick(&self, line: &str) -> Option<String> {
        let cells = cells(line, self.separator);
        let picked = self.places.iter().filter_map(|&place| cells.get(place).map(String::as_str));
        (cells.len() > 1).then(|| Vec::from_iter(picked).join(" "))
    }
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).delimiter(separator).from_reader(line.as_bytes());
    let row = reader.records().next().and_then(Result::ok).unwrap_or_default();
    row.iter().map(str::to_owned).collect()
}

/// Without a heading, a spreadsheet's row is taken for a number and the parts of a name.
fn joined(line: &str) -> String {
    let mut cells = cells(text::trim(line), b'\t');
    if cells.len() > 1 {
        cells.retain(|cell| !is_number(text::trim(cell)));
    }
    cells.join(" ")
}

/// One pupil's real name.
pub fn name(given: &str) -> Result<String> {
    fields::one_line("name", given, 1..=LONGEST_NAME)
}

fn in_list(fault: Problem, number: usize) -> Problem {
    let detail = format!("name {number} of the list: {fault}").into();
    Problem { field: Some("names".to_owned()), detail, ..fault }
}

fn names_in(row: &str, is_only_line: bool) -> Vec<String> {
    let row = without_number(row);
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
            "1\tAnn\tLee\n2\t李明\t\n3.\t\"李明\"\t20260103",
            "姓名：\n\"Ann Lee\"\n李明、李明",
            "三年二班名单\n序号\t姓 名\t性别\n1\tAnn Lee\t女\n\t李明\t男\n3\t\t\n李明",
            "\"First name\";Surname;Notes\nAnn;Lee;\"late; ill\"\n李明;;\n李明;;",
            "Ann Lee, 李明, 李明",
            "Ann Lee，李明；李明",
        ];
        for pasted in lists {
            assert_eq!(names(pasted), ["Ann Lee", "李明", "李明"], "{pasted:?}");
        }
        assert_eq!(read("2班\r\n姓名\r\n李明").unwrap().heading.as_deref(), Some("2班\n姓名"));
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
        for long in ["Bo\n".repeat(201), "Bo、".repeat(201), "1.\n".repeat(1_001)] {
            assert_eq!(fault(&long).reason.unwrap(), "too_many");
        }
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
