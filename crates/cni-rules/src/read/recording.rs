//! The lines of a source that a saved case needs: all of a paste, and of a long log those that anything was read from.

use crate::{
    model::Order,
    observed::all::Observed,
    streams::source::Source,
    text::{envelope, raw::RawLine},
};

/// A source up to this size is kept whole.
pub const WHOLE_BYTES: usize = 1 << 20;
const MOST_BYTES: usize = 16 << 20;
/// They say how and when a log ends.
pub const LAST_LINES: usize = 64;

#[derive(Clone)]
pub struct Recording {
    pub name: String,
    pub about: Source,
    pub lines: Vec<RawLine>,
    pub bytes: usize,
    /// The size of the source, of which a long log's quiet lines never come here.
    pub source_bytes: usize,
    /// Lines that it needs did not fit.
    pub is_cut: bool,
    source: u32,
    thin_at: usize,
}

impl Recording {
    /// `source` is its number among the inputs.
    pub fn new(name: &str, about: &Source, source: u32) -> Self {
        Self {
            name: name.into(),
            about: about.clone(),
            lines: Vec::new(),
            bytes: 0,
            source_bytes: 0,
            is_cut: false,
            source,
            thin_at: WHOLE_BYTES,
        }
    }

    /// `seen` holds what was read from all earlier lines.
    pub fn add(&mut self, lines: &[RawLine], seen: &Observed) {
        if self.bytes > self.thin_at {
            self.thin(seen);
        }
        for line in lines {
            let fits = self.bytes < MOST_BYTES * if envelope::is_log(line.text.as_bytes()) { 2 } else { 1 };
            self.is_cut |= !fits;
            if fits {
                self.bytes += line.text.len();
                self.lines.push(line.clone());
            }
        }
    }

    pub fn finish(mut self, seen: &Observed) -> Self {
        // A long log's last lines are read after those that followed them.
        self.lines.order_by_key(|line| line.number);
        if self.source_bytes > WHOLE_BYTES {
            self.thin(seen);
        }
        self
    }

    fn thin(&mut self, seen: &Observed) {
        let (telling, mut after) = (seen.lines_of(self.source), self.lines.len());
        self.lines.retain(|line| {
            after -= 1;
            after < LAST_LINES || telling.contains(&line.number) || !envelope::is_log(line.text.as_bytes())
        });
        self.bytes = self.lines.iter().map(|line| line.text.len()).sum();
        self.thin_at = WHOLE_BYTES + 2 * self.bytes;
    }
}
