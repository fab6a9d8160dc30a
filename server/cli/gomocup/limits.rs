//! What `INFO` lines allow the engine, and what it makes of that for one move.

use std::time::Duration;

use game_core::gomoku_engine::Rule;

const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// A move takes at most this part of the match's remaining time, so that it never runs out.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// What the process needs besides the search's table.
const OTHER_BYTES: usize = 24 << 20;
/// Room for four million positions, which is a few seconds of search.
const MOST_TABLE_BYTES: usize = 96 << 20;

pub struct Limits {
    pub rule: Rule,
    /// The flags of the rule that we cannot play.
    unknown_flags: u64,
    turn: Duration,
    match_left: Duration,
    bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            unknown_flags: 0,
            turn: DEFAULT_TURN,
            match_left: Duration::MAX,
            bytes: usize::MAX,
        }
    }
}

impl Limits {
    /// `INFO` is never answered, so an unknown key or an unreadable value changes nothing.
    pub fn set(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i64>() else { return };
        // A manager sends a negative time when the engine has overrun.
        let number = number.max(0) as u64;
        match key {
            "timeout_turn" => self.turn = Duration::from_millis(number),
            "time_left" => self.match_left = Duration::from_millis(number),
            "max_memory" if number == 0 => self.bytes = usize::MAX,
            "max_memory" => self.bytes = number.try_into().unwrap_or(usize::MAX),
            "rule" => self.set_rule(number),
            _ => {}
        }
    }

    fn set_rule(&mut self, flags: u64) {
        const EXACTLY_FIVE: u64 = 1;
        const RENJU: u64 = 4;
        self.unknown_flags = flags & !(EXACTLY_FIVE | RENJU);
        self.rule = match flags {
            _ if flags & RENJU != 0 => Rule::Renju,
            _ if flags & EXACTLY_FIVE != 0 => Rule::Standard,
            _ => Rule::Freestyle,
        };
    }

    /// `INFO` has no answer, so a rule that we cannot play is refused when a move is asked for.
    pub fn check_rule(&self) -> Result<(), String> {
        match self.unknown_flags {
            0 => Ok(()),
            flags => Err(format!("the rule {flags} is not supported; only 0, 1 and 4 are")),
        }
    }

    /// The rest of the turn is for noticing, freeing the table and getting the answer across.
    pub fn thinking_time(&self) -> Duration {
        let turn = self.turn.min(self.match_left / MOVES_TO_PLAN_FOR);
        turn.saturating_sub(turn / 20 + Duration::from_millis(5))
    }

    pub fn table_bytes(&self) -> usize {
        self.bytes.saturating_sub(OTHER_BYTES).min(MOST_TABLE_BYTES)
    }

    /// Keeps count for a manager that does not say what is left before every move.
    pub fn spend(&mut self, time: Duration) {
        self.match_left = self.match_left.saturating_sub(time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_the_turn_or_a_share_of_the_match_whichever_is_less() {
        let mut limits = Limits::default();
        let mut thinking_ms = |key, value| {
            limits.set(key, value);
            limits.thinking_time().as_millis()
        };
        assert_eq!(thinking_ms("timeout_turn", "soon"), 945);
        assert_eq!(thinking_ms("timeout_turn", "100"), 90);
        assert_eq!(thinking_ms("time_left", "2147483647"), 90);
        assert_eq!(thinking_ms("time_left", "300"), 14);
        assert_eq!(thinking_ms("time_left", "-20"), 0);
    }

    #[test]
    fn the_table_leaves_room_within_the_memory_limit() {
        let mut limits = Limits::default();
        for (allowed, table) in [(40 << 20, 16 << 20), (1, 0), (0, MOST_TABLE_BYTES)] {
            limits.set("max_memory", &format!("{allowed}"));
            assert_eq!(limits.table_bytes(), table);
        }
    }
}
