//! When something was observed, and the one way to tell which of two came later.

use super::time::{HOUR, Time};
use std::cmp::Ordering;

/// How far apart two zones can be from UTC.
const ZONE_DOUBT: i64 = 14 * HOUR;

#[derive(Clone, Copy, Debug, Default)]
pub struct When {
    pub time: Time,
    /// Containers keep UTC, whatever their host does.
    pub in_container: bool,
    /// It is an event, or from a container's earlier run: the pod's state came after it.
    pub is_past: bool,
    /// Counts up with each input.
    pub source: u32,
    /// Counts up at each command and each remark, so that equal numbers mean one unbroken output.
    pub passage: u32,
    /// One program's lines within a passage.
    pub stream: u64,
    pub line: u32,
}

impl When {
    /// By the clock where that is sure, else by the order within one input. `None` when neither tells.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let by_clock = self.seconds_after(other).filter(|gap| *gap != 0).map(|gap| gap.cmp(&0));
        by_clock.or_else(|| (self.source == other.source).then(|| self.line.cmp(&other.line)))
    }

    pub fn is_after(&self, other: &Self) -> bool {
        self.compare(other) == Some(Ordering::Greater)
    }

    /// `None` also where the two clocks' zones could reverse the answer.
    pub fn seconds_after(&self, other: &Self) -> Option<i64> {
        let is_utc = |when: &Self| when.in_container || when.time.exact().is_some();
        let is_one_clock = self.is_in_passage_of(other) || self.stream == other.stream || is_utc(self) && is_utc(other);
        self.time.seconds_after(other.time).filter(|gap| is_one_clock || gap.abs() > ZONE_DOUBT)
    }

    pub fn is_in_passage_of(&self, other: &Self) -> bool {
        (self.source, self.passage) == (other.source, other.passage)
    }
}
