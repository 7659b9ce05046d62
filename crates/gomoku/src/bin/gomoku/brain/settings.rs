//! What the match runner says with `INFO`, and the limits that follow from it.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Result, bail};
use gomoku::Limits;

/// The keys that matter here. Times are in milliseconds, and memory is in bytes.
const KEYS: [&str; 6] =
    ["timeout_turn", "timeout_match", "time_left", "max_memory", "max_depth", "rule"];
/// The memory that the program needs apart from its table.
const OVERHEAD: usize = 4 << 20;

#[derive(Default)]
pub struct Settings {
    values: HashMap<&'static str, i64>,
    /// `INFO` takes no reply, so a bad value waits here for the next request to move.
    complaint: Option<String>,
    /// The time spent in this game.
    spent: i64,
}

impl Settings {
    pub fn set(&mut self, key: &str, text: &str) {
        let Some(key) = KEYS.into_iter().find(|it| it.eq_ignore_ascii_case(key)) else { return };
        match text.parse() {
            Ok(value) if value >= 0 || key == "time_left" => _ = self.values.insert(key, value),
            _ => self.complaint = Some(format!("{text:?} is not a value for {key}")),
        }
    }

    pub fn start_game(&mut self) {
        self.spent = 0;
    }

    /// Keeps the clock, for a runner that does not send `time_left` before each move.
    pub fn spend(&mut self, time: Duration) {
        let millis = time.as_millis() as i64 + 1;
        self.spent += millis;
        self.values.entry("time_left").and_modify(|left| *left = left.saturating_sub(millis));
    }

    /// The limits of the next move.
    pub fn limits(&mut self) -> Result<Limits> {
        if let Some(complaint) = self.complaint.take() {
            bail!(complaint);
        }
        let get = |key| self.values.get(key).copied();
        let unless_zero = |key| get(key).filter(|&value| value != 0);
        if let Some(rule) = unless_zero("rule") {
            bail!("rule {rule} is not supported: only freestyle, rule 0");
        }

        // A move may take a sixteenth of the game's remaining time, so that some always remains.
        let clocks = [get("time_left"), unless_zero("timeout_match").map(|time| time - self.spent)];
        let turn = get("timeout_turn").unwrap_or(1000);
        let allowed =
            clocks.into_iter().flatten().map(|left| left / 16).fold(turn, i64::min).max(0);
        // The runner's clock also counts the pipe, and any wait for the processor.
        let margin = (allowed / 4).min(allowed / 20 + 20);
        let mut limits = Limits::time(Duration::from_millis((allowed - margin).unsigned_abs()));

        if let Some(bytes) = unless_zero("max_memory").and_then(|it| usize::try_from(it).ok()) {
            // Half, because the allocator may still hold the last move's table.
            limits.memory = limits.memory.min(bytes.saturating_sub(OVERHEAD) / 2);
        }
        if let Some(depth) = unless_zero("max_depth").and_then(|it| u32::try_from(it).ok()) {
            limits.depth = depth;
        }
        Ok(limits)
    }
}
