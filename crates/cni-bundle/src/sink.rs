//! Where a bundle's texts go.

use cni_rules::{Doctor, Source};

/// Each method is as [`Doctor`]'s.
pub trait Sink {
    fn open(&mut self, name: &str, source: &Source);
    fn feed(&mut self, name: &str, bytes: &[u8]);
    fn close(&mut self, name: &str);
    fn note_gap(&mut self, message: &str);
}

impl Sink for Doctor {
    fn open(&mut self, name: &str, source: &Source) {
        Self::open(self, name, source);
    }

    fn feed(&mut self, name: &str, bytes: &[u8]) {
        Self::feed(self, name, bytes);
    }

    fn close(&mut self, name: &str) {
        Self::close(self, name);
    }

    fn note_gap(&mut self, message: &str) {
        Self::note_gap(self, message);
    }
}
