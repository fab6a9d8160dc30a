//! The transposition table. It starts small, so that a short search stays in the cache.

use super::Point;
use super::values::{PLY, PROVEN};

const FEWEST_SLOTS: usize = 1 << 12;
/// An entry gives way to another position's unless it is this much deeper.
const SENIORITY: i32 = 3 * PLY;

/// What a search's value says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What is known of a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Point>,
    /// The judge's value, before any search.
    pub guess: i32,
}

impl Entry {
    /// Whether this answers a search of the window from `alpha` to `beta`.
    pub fn settles(&self, alpha: i32, beta: i32, depth: i32) -> bool {
        // The principal line is searched anyway, so that its moves get deeper.
        let is_trusted = self.depth >= depth && beta - alpha == 1;
        let fails_high = self.bound != Bound::AtMost && self.value >= beta;
        let fails_low = self.bound != Bound::AtLeast && self.value <= alpha;
        (fails_high && (is_trusted || self.value >= PROVEN))
            || (fails_low && (is_trusted || self.value <= -PROVEN))
            || (depth <= 0 && self.bound == Bound::Exact)
    }

    /// The guess, or the value where that is known to be nearer the truth.
    pub fn estimate(&self) -> i32 {
        let useless = if self.value > self.guess { Bound::AtMost } else { Bound::AtLeast };
        if self.bound == useless || self.value.abs() >= PROVEN { self.guess } else { self.value }
    }
}

/// An [`Entry`] in sixteen bytes, with 48 bits of its key.
#[derive(Clone, Copy)]
struct Slot {
    /// These bits also pick the slot, so the table can grow.
    key_high: u32,
    key_low: u16,
    value: i16,
    guess: i16,
    depth: i16,
    best: Option<Point>,
    bound: Bound,
}

pub struct Memory {
    slots: Vec<Option<Slot>>,
    most_slots: usize,
    stored: usize,
}

impl Memory {
    pub fn new(most_bytes: usize) -> Self {
        // While it grows, the old table of a quarter the size is there too.
        let most_slots = most_bytes / 5 * 4 / size_of::<Option<Slot>>();
        Self { slots: vec![None; FEWEST_SLOTS], most_slots, stored: 0 }
    }

    #[inline]
    pub fn recall(&self, key: u64, ply: usize) -> Option<Entry> {
        let (key_high, key_low) = split(key);
        let slot = self.slots[self.place_of(key_high)]?;
        (slot.key_high == key_high && slot.key_low == key_low).then(|| Entry {
            value: recount(slot.value.into(), -(ply as i32)),
            bound: slot.bound,
            depth: slot.depth.into(),
            best: slot.best,
            guess: slot.guess.into(),
        })
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let ((key_high, key_low), Entry { best, bound, .. }) = (split(key), entry);
        let [value, guess, depth] =
            [recount(entry.value, ply as i32), entry.guess, entry.depth].map(|it| it as i16);
        let place = self.place_of(key_high);
        let gives_way =
            |old: Slot| old.key_high == key_high || i32::from(old.depth) <= entry.depth + SENIORITY;
        if self.slots[place].is_none_or(gives_way) {
            self.slots[place] = Some(Slot { key_high, key_low, value, guess, depth, best, bound });
        }
        self.stored += 1;
        if self.stored > self.slots.len() / 2 && self.slots.len() * 4 <= self.most_slots {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![None; self.slots.len() * 4];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            let place = self.place_of(slot.key_high);
            self.slots[place] = Some(slot);
        }
    }

    #[inline]
    fn place_of(&self, key_high: u32) -> usize {
        ((u64::from(key_high) * self.slots.len() as u64) >> 32) as usize
    }
}

fn split(key: u64) -> (u32, u16) {
    ((key >> 32) as u32, key as u16)
}

/// A slot counts the stones to a five from its own position, and the search from its root.
fn recount(value: i32, plies_nearer: i32) -> i32 {
    if value.abs() >= PROVEN { value + value.signum() * plies_nearer } else { value }
}
