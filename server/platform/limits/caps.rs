//! How much one user or address may have open at once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::base::problem::{Problem, Result};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cap {
    /// Per address, until they become sockets. A browser opens six.
    Connections,
    AddressSockets,
    UserSockets,
}

impl Cap {
    fn check_room(self, open: u32) -> Result<()> {
        let (most, holder, things, reason) = match self {
            Self::Connections => (1_000, "an address", "connections", "too_many_connections"),
            Self::AddressSockets => (1_000, "an address", "sockets", "too_many_sockets"),
            Self::UserSockets => (50, "a user", "sockets", "too_many_sockets"),
        };
        if open < most {
            return Ok(());
        }
        Err(Problem::too_many(reason, format!("{holder} may have {most} {things} open; close one")))
    }
}

#[derive(Clone, Default)]
pub struct Caps(Arc<Mutex<HashMap<(Cap, u64), u32>>>);

/// One open thing.
pub struct CapPermit(Caps, (Cap, u64));

impl Caps {
    pub fn acquire(&self, cap: Cap, who: u64) -> Result<CapPermit> {
        let mut counts = self.0.lock();
        let open = counts.entry((cap, who)).or_default();
        cap.check_room(*open)?;
        *open += 1;
        Ok(CapPermit(self.clone(), (cap, who)))
    }
}

impl Drop for CapPermit {
    fn drop(&mut self) {
        let Self(Caps(counts), key) = self;
        match counts.lock().entry(*key) {
            Entry::Occupied(mut open) if *open.get() > 1 => *open.get_mut() -= 1,
            Entry::Occupied(last) => drop(last.remove()),
            Entry::Vacant(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_who_have_gone_take_no_room() {
        let caps = Caps::default();
        let permit: Vec<CapPermit> =
            (0..9).map(|n| caps.acquire(Cap::UserSockets, n % 3).unwrap()).collect();
        assert_eq!(caps.0.lock().len(), 3);
        drop(permit);
        assert!(caps.0.lock().is_empty());
    }
}
