//! What is left of an effort.

use crate::Effort;

const NODES_BETWEEN_POLLS: u64 = 128;

/// The effort ran out.
#[derive(Debug)]
pub struct Stopped;

/// A node is a position with four or more cards to come, and stands for all that lies below it.
pub struct Budget<'a> {
    effort: Effort<'a>,
    pub nodes: u64,
}

impl<'a> Budget<'a> {
    pub fn new(effort: &Effort<'a>) -> Self {
        Self { effort: *effort, nodes: 0 }
    }

    pub fn unbounded() -> Self {
        Self::new(&Effort { nodes: u64::MAX, ..Effort::new(0) })
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if self.effort.is_spent(self.nodes) { Err(Stopped) } else { Ok(()) }
    }

    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) || self.nodes >= self.effort.nodes {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }
}
