//! The edits that turn one view's JSON into the next.
//!
//! An edit is `["set", path, value]`, `["append", path, item]` or `["delete", path]`. A path has
//! keys with `/` between them, and the empty path is the whole view.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::Json;

pub struct Edits(Vec<u8>);

impl Edits {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(64))
    }

    /// A value that is replaced whole.
    pub fn value<T: PartialEq + Serialize>(&mut self, path: &str, before: &T, after: &T) {
        if before != after {
            self.push(&("set", path, after));
        }
    }

    /// A value whose key is absent while it is `None`.
    pub fn optional<T: PartialEq + Serialize>(
        &mut self,
        path: impl Display,
        before: Option<T>,
        after: Option<T>,
    ) {
        match after {
            _ if before == after => {}
            Some(after) => self.push(&("set", path.to_string(), after)),
            None => self.push(&("delete", path.to_string())),
        }
    }

    /// A list that mostly grows at its end.
    pub fn list<T: PartialEq + Serialize>(&mut self, path: &str, before: &[T], after: &[T]) {
        match after.strip_prefix(before) {
            Some(added) => added.iter().for_each(|item| self.push(&("append", path, item))),
            None => self.push(&("set", path, after)),
        }
    }

    pub fn map<K: Ord + Display, V: PartialEq + Serialize>(
        &mut self,
        path: &str,
        before: &BTreeMap<K, V>,
        after: &BTreeMap<K, V>,
    ) {
        let gone = before.keys().filter(|key| !after.contains_key(key));
        for key in after.keys().chain(gone) {
            self.optional(format_args!("{path}/{key}"), before.get(key), after.get(key));
        }
    }

    fn push(&mut self, edit: &impl Serialize) {
        self.0.push(if self.0.is_empty() { b'[' } else { b',' });
        serde_json::to_writer(&mut self.0, edit).expect("the games' types always serialise");
    }

    pub(super) fn into_json(mut self) -> Json {
        self.0.extend_from_slice(if self.0.is_empty() { b"[]" } else { b"]" });
        let text = String::from_utf8(self.0).expect("JSON is UTF-8");
        RawValue::from_string(text).expect("it was written as JSON")
    }
}
