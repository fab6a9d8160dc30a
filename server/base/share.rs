//! Dividing background work among nodes.

/// A node's part in work that one node should do for all. For a moment two may think that they have
/// the same, so the work must be safe to do twice.
#[derive(Clone, Copy)]
pub struct Share {
    pub index: usize,
    pub of: usize,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    pub fn is_first(self) -> bool {
        self.index == 0
    }
}
