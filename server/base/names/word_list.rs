//! Finding listed words in a name, without finding them in innocent ones.

use super::reading::Reading;

/// Where a word counts. Spaces between its letters never hide it.
#[derive(Clone, Copy)]
pub enum Scope {
    /// For a word that never comes about by chance.
    Anywhere,
    /// Also as part of a longer word, but not where two words meet, as in "Josh Itzel".
    InAWord,
    /// Only by itself, as it is part of many innocent words.
    WholeWord,
}

#[derive(Default)]
pub struct WordList {
    words: Vec<(Vec<char>, Scope)>,
    /// They hold a listed word, and are let through.
    innocent: Vec<String>,
}

impl WordList {
    /// Reads one of our own files: words with commas between, under headings in square brackets.
    pub fn parse(file: &str) -> Self {
        let mut list = Self::default();
        let mut heading = "";
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if line.starts_with('[') {
                heading = line;
                continue;
            }
            for word in line.split(',') {
                match heading {
                    "[anywhere]" => list.add(word, Scope::Anywhere),
                    "[in a word]" => list.add(word, Scope::InAWord),
                    "[whole word]" => list.add(word, Scope::WholeWord),
                    "[innocent]" => list.add_innocent(word),
                    _ => panic!("{heading} is no heading of a word list"),
                }
            }
        }
        list
    }

    pub fn add(&mut self, word: &str, scope: Scope) {
        let letters: Vec<char> = Reading::plain(word).joined().chars().collect();
        if !letters.is_empty() {
            self.words.push((letters, scope));
        }
    }

    fn add_innocent(&mut self, word: &str) {
        self.innocent.extend(Reading::all(word).iter().map(|it| it.as_str().to_owned()));
        self.innocent.dedup();
    }

    pub fn is_found_in(&self, reading: &Reading) -> bool {
        let mut text = reading.as_str().to_owned();
        for innocent in &self.innocent {
            if text.contains(innocent) {
                text = text.replace(innocent, " - ");
            }
        }
        let name = Letters::of(&text);
        let is_at = |start| self.words.iter().any(|(word, scope)| name.has(word, *scope, start));
        (0..name.letters.len()).any(is_at)
    }
}

/// A name without its spaces.
struct Letters {
    letters: Vec<char>,
    /// For each letter, and for the end: whether a word begins there.
    is_boundary: Vec<bool>,
}

impl Letters {
    fn of(text: &str) -> Self {
        let words = text.split_whitespace();
        let marked = words.flat_map(|word| word.chars().enumerate());
        let (mut is_boundary, letters): (Vec<bool>, _) =
            marked.map(|(index, letter)| (index == 0, letter)).unzip();
        is_boundary.push(true);
        Self { letters, is_boundary }
    }

    fn has(&self, word: &[char], scope: Scope, start: usize) -> bool {
        let Some(end) = self.end_of(word, start) else {
            return false;
        };
        let is_whole = self.is_boundary[start] && self.is_boundary[end];
        match scope {
            Scope::Anywhere => true,
            Scope::InAWord => is_whole || !self.is_boundary[start + 1..end].contains(&true),
            Scope::WholeWord => is_whole,
        }
    }

    /// Where `word` ends, if it begins at `start`. A letter may be drawn out to three or more, but
    /// not just doubled, which is ordinary spelling.
    fn end_of(&self, word: &[char], start: usize) -> Option<usize> {
        let mut at = start;
        for run in word.chunk_by(|one, next| one == next) {
            let found = self.letters[at..].iter().take_while(|&&letter| letter == run[0]).count();
            if found < run.len() {
                return None;
            }
            at += if found >= 3 { found } else { run.len() };
        }
        Some(at)
    }
}
