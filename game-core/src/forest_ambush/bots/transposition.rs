//! The transposition table.

use super::board::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy)]
pub struct Entry {
    check: u32,
    value: i16,
    bound: Bound,
    depth: i8,
    /// A value holds only for the count of quiet turns that it was found with. The move is a good
    /// guess for any.
    quiet: u8,
    pub best: Move,
}

/// What a search of one position was asked.
#[derive(Clone, Copy)]
pub struct Window {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Entry {
    /// The value, if it settles the question.
    pub fn cutoff_value(&self, quiet: u8, window: Window) -> Option<i32> {
        let value = i32::from(self.value);
        let settles = match self.bound {
            Bound::Exact => true,
            Bound::AtMost => value <= window.alpha,
            Bound::AtLeast => value >= window.beta,
        };
        (settles && self.quiet == quiet && i32::from(self.depth) >= window.depth).then_some(value)
    }

    pub fn exact(&self) -> Option<i32> {
        (self.bound == Bound::Exact).then_some(self.value.into())
    }
}

pub struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    /// Clearing a table takes time too, so a short search gets a small one.
    pub fn for_nodes(nodes: u64) -> Self {
        let size = (nodes / 4).clamp(1 << 6, 1 << 17).next_power_of_two();
        let blank = Entry {
            check: 0,
            value: 0,
            bound: Bound::AtMost,
            depth: -1,
            quiet: 0,
            best: Move::PASS,
        };
        Self(vec![blank; size as usize])
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        Some(self.0[self.slot(hash)]).filter(|entry| entry.check == (hash >> 32) as u32)
    }

    pub fn store(&mut self, hash: u64, quiet: u8, window: Window, value: i32, best: Move) {
        let (slot, check) = (self.slot(hash), (hash >> 32) as u32);
        let old = self.0[slot];
        // A deep result took far longer to find than the shallow ones that would push it out.
        if i32::from(old.depth) > window.depth + if old.check == check { 0 } else { 3 } {
            return;
        }
        let bound = match value {
            _ if value <= window.alpha => Bound::AtMost,
            _ if value >= window.beta => Bound::AtLeast,
            _ => Bound::Exact,
        };
        // When every move failed, the best of them means little.
        let best = if bound == Bound::AtMost && old.check == check { old.best } else { best };
        self.0[slot] =
            Entry { check, value: value as i16, bound, depth: window.depth as i8, quiet, best };
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
