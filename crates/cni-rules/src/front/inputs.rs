//! What has been read, from evidence and from saved files.

use super::saved::{HEAD, Saved, SavedCase};
use crate::{
    diagnose::answers::Answers,
    observed::{all::Observed, seen::At},
    read::{
        knowledge::Knowledge,
        reader::Reader,
        recording::{Recording, WHOLE_BYTES},
    },
    report::Report,
    streams::source::Source,
};
use jiff::Timestamp;
use std::sync::Arc;

const LARGEST_SAVED: usize = 64 << 20;

#[derive(Clone, Default)]
pub struct Inputs {
    pub seen: Observed,
    /// `None` unless a case is to be saved.
    pub recordings: Option<Vec<Arc<Recording>>>,
    pub answers: Answers,
    pub saved_at: Option<Timestamp>,
    /// A saved report, with its file's name.
    pub report: Option<(String, Arc<Report>)>,
    pub has_new_evidence: bool,
}

/// A source that has not ended.
#[derive(Clone)]
pub struct Input {
    reader: Reader,
    /// Its bytes, while it may be a saved file.
    held: Option<Vec<u8>>,
    facts_before: usize,
}

impl Input {
    pub fn name(&self) -> &str {
        self.reader.name()
    }
}

impl Inputs {
    pub fn open(&mut self, name: &str, source: &Source, rules: &Knowledge) -> Input {
        let mut reader = Reader::new(name, source, rules, &mut self.seen);
        if self.recordings.is_some() {
            reader.record(Recording::new(name, source, self.seen.source_count));
        }
        Input { reader, held: Some(Vec::new()), facts_before: self.seen.count() }
    }

    pub fn feed(&mut self, input: &mut Input, bytes: &[u8], rules: &Knowledge) {
        let Some(held) = &mut input.held else { return input.reader.feed(bytes, rules, &mut self.seen) };
        held.extend(bytes);
        if let Some(held) =
            input.held.take_if(|held| held.len() >= HEAD && !SavedCase::may_begin(held) || held.len() > LARGEST_SAVED)
        {
            input.reader.feed(&held, rules, &mut self.seen);
        }
    }

    pub fn close(&mut self, mut input: Input, rules: &Knowledge) {
        let held = input.held.take().unwrap_or_default();
        let rest = match SavedCase::may_begin(&held).then(|| Saved::parse(&held)).flatten() {
            None => held,
            Some(Ok((saved, rest))) => {
                self.reopen(input.name(), saved, rules);
                rest.into()
            }
            Some(Err(flaw)) => return self.note_gap(&format!("{} {flaw}.", input.name())),
        };
        input.reader.feed(&rest, rules, &mut self.seen);
        self.has_new_evidence |= self.finish(input, rules);
    }

    /// Returns whether it held any text.
    fn finish(&mut self, input: Input, rules: &Knowledge) -> bool {
        let (has_text, recording) = input.reader.finish(rules, &mut self.seen);
        if let Some((recordings, recording)) = self.recordings.as_mut().zip(recording.filter(|_| has_text)) {
            // Most files of a bundle tell nothing.
            let has_room = || recording.bytes + recordings.iter().map(|kept| kept.bytes).sum::<usize>() < WHOLE_BYTES;
            if recordings.is_empty() || self.seen.count() > input.facts_before || has_room() {
                recordings.push(recording.into());
            }
        }
        has_text
    }

    fn reopen(&mut self, name: &str, saved: Saved, rules: &Knowledge) {
        match saved {
            Saved::Case(case) => self.add_case(&case, rules),
            Saved::Report(report) => {
                report.answered.iter().for_each(|answered| self.answers.set(&answered.question.id, &answered.option));
                self.report = Some((name.into(), report.into()));
            }
        }
    }

    pub fn add_case(&mut self, case: &SavedCase, rules: &Knowledge) {
        for text in &case.evidence {
            let mut input = self.open(&text.name, &text.about, rules);
            input.reader.feed((text.lines.join("\n") + "\n").as_bytes(), rules, &mut self.seen);
            self.finish(input, rules);
        }
        case.gaps.iter().for_each(|gap| self.note_gap(gap));
        case.answers.iter().for_each(|(question, option)| self.answers.set(question, option));
        self.saved_at = self.saved_at.max(Some(case.now));
    }

    pub fn note_gap(&mut self, message: &str) {
        self.seen.gaps.add(message.into(), At::bare(&"".into(), 0));
    }
}
