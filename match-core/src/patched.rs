//! A client's side of patches, for the tests. It knows no rules.

use serde_json::{Value, json};

/// A match's snapshot, as a client keeps it.
#[derive(Default)]
pub struct Patched {
    pub snapshot: Value,
    /// The last list of legal actions that was not empty. It is moved here once the turn has passed.
    earlier_legal: Vec<Value>,
}

impl Patched {
    pub fn new(snapshot: Value) -> Self {
        Self { snapshot, earlier_legal: Vec::new() }
    }

    /// `None` if the patch does not fit, which may leave the snapshot half changed.
    pub fn apply(&mut self, mut patch: Value) -> Option<()> {
        if patch["version"].as_u64()? != self.snapshot["version"].as_u64()? + 1 {
            return None;
        }
        let mut take = |field: &str| patch.get_mut(field).map(Value::take);
        let last = &mut self.snapshot["last"];
        last["action"] = take("action")?;
        last["by"] = take("by").unwrap_or_else(|| json!("player"));
        last["effects"] = take("effects").unwrap_or_else(|| json!({}));
        self.snapshot["last"]["seat"] = self.snapshot["turn"].clone();
        for field in ["version", "seq", "turn", "remaining_ms", "commands"] {
            if let Some(value) = take(field) {
                self.snapshot[field] = value;
            }
        }
        for (seat, bank) in patch["bank_ms"].as_array().into_iter().flatten().enumerate() {
            self.snapshot["seats"].get_mut(seat)?["bank_ms"] = bank.clone();
        }
        for edit in patch["view"].as_array_mut()? {
            apply_edit(&mut self.snapshot["view"], edit)?;
        }
        self.apply_legal(patch)
    }

    fn apply_legal(&mut self, mut patch: Value) -> Option<()> {
        let legal = self.snapshot["legal"].as_array_mut()?;
        if !legal.is_empty() {
            self.earlier_legal = std::mem::take(legal);
        }
        if let Some(whole) = patch.get_mut("legal") {
            *legal = std::mem::take(whole.as_array_mut()?);
        } else if let Some(gone) = patch["legal_but"].as_array() {
            *legal = std::mem::take(&mut self.earlier_legal);
            legal.retain(|action| !gone.contains(action));
        }
        Some(())
    }
}

fn apply_edit(view: &mut Value, edit: &mut Value) -> Option<()> {
    let value = edit.get_mut(2).map(Value::take);
    let path = edit[1].as_str()?;
    let pointer = if path.is_empty() { String::new() } else { format!("/{path}") };
    match (edit[0].as_str()?, view.pointer_mut(&pointer)) {
        ("set", Some(old)) => *old = value?,
        ("append", Some(list)) => list.as_array_mut()?.push(value?),
        (kind, _) => {
            let (parent, key) = pointer.rsplit_once('/')?;
            let parent = view.pointer_mut(parent)?.as_object_mut()?;
            match kind {
                "set" => drop(parent.insert(key.to_owned(), value?)),
                "delete" => drop(parent.remove(key)?),
                _ => return None,
            }
        }
    }
    Some(())
}
