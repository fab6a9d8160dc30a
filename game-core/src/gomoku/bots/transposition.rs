//! The transposition table. It starts small, so that a short search stays in the cache.

use super::Point;
use super::scales::{PLY, PROVEN};

const FEWEST_SLOTS: usize = 1 << 12;
const GROWTH: usize = 4;
const SLOTS_BETWEEN_POLLS: usize = 1 << 12;
const UNCERTAINTY_STEP: i32 = 4;
/// An entry gives way to another position's unless it is this much deeper.
const REPLACEMENT_MARGIN: i32 = 3 * PLY;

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
    /// The evaluator's value, before any search.
    pub static_value: i32,
    /// That of the node's move picker, if it has had one. It spares rating the moves when `best`
    /// turns out to be good enough.
    pub uncertainty: i32,
}

impl Entry {
    /// For a position that has been judged and not searched. Continuous fours may yet make it more.
    pub fn unsearched(static_value: i32) -> Self {
        let (value, bound) = (static_value, Bound::AtLeast);
        Self { value, bound, depth: 0, best: None, static_value, uncertainty: 0 }
    }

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

    /// The static value, or the searched one where that is known to be nearer the truth.
    pub fn estimate(&self) -> i32 {
        let useless = if self.value > self.static_value { Bound::AtMost } else { Bound::AtLeast };
        if self.bound == useless || self.value.abs() >= PROVEN {
            self.static_value
        } else {
            self.value
        }
    }
}

/// An [`Entry`] in sixteen bytes, with 48 bits of its key.
#[derive(Clone, Copy)]
struct Slot {
    /// These bits also pick the slot, so the table can grow.
    key_high: u32,
    key_low: u16,
    value: i16,
    static_value: i16,
    depth: i16,
    best: Option<Point>,
    bound: Bound,
    uncertainty: u8,
}

pub struct TranspositionTable<'a> {
    slots: Vec<Option<Slot>>,
    most_slots: usize,
    stored: usize,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> TranspositionTable<'a> {
    pub fn new(most_bytes: usize, stop: &'a dyn Fn() -> bool) -> Self {
        // While it grows, the old table is there too.
        let most_slots = most_bytes / (GROWTH + 1) * GROWTH / size_of::<Option<Slot>>();
        Self { slots: vec![None; FEWEST_SLOTS], most_slots, stored: 0, stop }
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (key_high, key_low) = split(key);
        let slot = self.slots[place_of(key_high, self.slots.len())]?;
        (slot.key_high == key_high && slot.key_low == key_low).then(|| Entry {
            value: recount(slot.value.into(), -(ply as i32)),
            bound: slot.bound,
            depth: slot.depth.into(),
            best: slot.best,
            static_value: slot.static_value.into(),
            uncertainty: i32::from(slot.uncertainty) * UNCERTAINTY_STEP,
        })
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let ((key_high, key_low), Entry { best, bound, .. }) = (split(key), entry);
        let [value, static_value, depth] =
            [recount(entry.value, ply as i32), entry.static_value, entry.depth].map(|it| it as i16);
        let uncertainty = (entry.uncertainty / UNCERTAINTY_STEP).min(u8::MAX.into()) as u8;
        let place = place_of(key_high, self.slots.len());
        let gives_way = |old: Slot| {
            old.key_high == key_high || i32::from(old.depth) <= entry.depth + REPLACEMENT_MARGIN
        };
        if self.slots[place].is_none_or(gives_way) {
            self.slots[place] = Some(Slot {
                key_high,
                key_low,
                value,
                static_value,
                depth,
                best,
                bound,
                uncertainty,
            });
        }
        self.stored += 1;
        if self.stored > self.slots.len() / 2 && self.slots.len() * GROWTH <= self.most_slots {
            self.grow();
        }
    }

    /// A large table takes tens of milliseconds to build, so this gives up when time does.
    #[cold]
    fn grow(&mut self) {
        let size = self.slots.len() * GROWTH;
        let mut larger = Vec::with_capacity(size);
        for batch in self.slots.chunks(SLOTS_BETWEEN_POLLS) {
            if (self.stop)() {
                self.most_slots = 0;
                return;
            }
            larger.resize(larger.len() + batch.len() * GROWTH, None);
            for slot in batch.iter().flatten() {
                larger[place_of(slot.key_high, size)] = Some(*slot);
            }
        }
        self.slots = larger;
    }
}

/// Slots keep their order in a table of any size.
#[inline]
fn place_of(key_high: u32, slots: usize) -> usize {
    ((u64::from(key_high) * slots as u64) >> 32) as usize
}

fn split(key: u64) -> (u32, u16) {
    ((key >> 32) as u32, key as u16)
}

/// A slot counts the stones to a five from its own position, and the search from its root.
fn recount(value: i32, plies_nearer: i32) -> i32 {
    if value.abs() >= PROVEN { value + value.signum() * plies_nearer } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size that the table ends at, having recalled every entry that it had room for.
    fn slots_after_filling(most_bytes: usize, is_late: bool) -> usize {
        let stop = || is_late;
        let mut table = TranspositionTable::new(most_bytes, &stop);
        let key = |number: i32| (number as u64) << 52;
        for value in 0..FEWEST_SLOTS as i32 {
            let entry = Entry::unsearched(value);
            table.store(key(value), 0, entry);
        }
        for value in 0..FEWEST_SLOTS as i32 {
            assert_eq!(table.get(key(value), 0).map(|entry| entry.value), Some(value));
        }
        table.slots.len()
    }

    #[test]
    fn the_table_grows_only_with_memory_and_time_to_spare_and_forgets_nothing() {
        assert_eq!(slots_after_filling(1 << 20, false), GROWTH * FEWEST_SLOTS);
        assert_eq!(slots_after_filling(1 << 18, false), FEWEST_SLOTS);
        assert_eq!(slots_after_filling(1 << 20, true), FEWEST_SLOTS);
    }
}
