//! Answers the page's requests, and reads nothing twice.

use crate::blob::BlobReader;
use cni_bundle::Bundle;
use cni_doctor_worker::{DRAFT, DRAFT_ID, Named, Opened, Reply, Request, Share};
use cni_rules::{Doctor, Names, Rules, SavedCase, SavedText, Timestamp, report::Report};
use std::io::{self, Read};
use web_sys::Blob;

pub struct Engine {
    reply: fn(&Reply),
    rule_files: Option<Vec<Named>>,
    rules: Rules,
    /// Has read the sources with these ids, so that typing does not read a large file again.
    files: Doctor,
    read: Vec<u32>,
    whole: Option<Whole>,
}

/// The files with the draft added, so that an answer reads nothing again.
struct Whole {
    draft: String,
    gaps: Vec<String>,
    doctor: Doctor,
    kept: Option<SavedCase>,
}

impl Engine {
    pub fn new(reply: fn(&Reply)) -> Self {
        Self { reply, rule_files: None, rules: Rules::built_in(), files: Doctor::new(), read: Vec::new(), whole: None }
    }

    pub fn answer(&mut self, request: &Request, blobs: &[Blob]) {
        self.load_rules(&request.rules);
        let pasted = || {
            Some(request.draft.as_bytes()).filter(|bytes| SavedCase::may_begin(bytes)).and_then(SavedCase::from_bytes)
        };
        if let Some((source, case)) = self.read_sources(request, blobs).or_else(|| Some((DRAFT_ID, pasted()?))) {
            return (self.reply)(&Reply::Opened(in_parts(source, case)));
        }
        let known = self.whole.take().filter(|whole| whole.draft == request.draft && whole.gaps == request.gaps);
        let whole = self.whole.insert(known.unwrap_or_else(|| {
            let mut doctor = self.files.clone();
            doctor.feed(DRAFT, request.draft.as_bytes());
            doctor.close(DRAFT);
            request.gaps.iter().for_each(|gap| doctor.note_gap(gap));
            Whole { draft: request.draft.clone(), gaps: request.gaps.clone(), doctor, kept: None }
        }));
        let now = Timestamp::from_second(request.now_seconds).unwrap_or(Timestamp::UNIX_EPOCH);
        let mut answers = whole.doctor.saved_answers();
        request.answers.iter().for_each(|(question, option)| answers.set(question, option));
        let report = whole.doctor.report(&answers, now);
        let names = if request.keeps_names { Names::Kept } else { Names::StandIns };
        let share =
            request.wants_share.then(|| share(&whole.doctor.save(&answers, now, names), names, &report, &self.rules));
        (self.reply)(&Reply::Done(Box::new(report), share));
        let kept = whole.kept.get_or_insert_with(|| whole.doctor.save(&answers, now, Names::Kept));
        (kept.answers, kept.now) = (answers, now);
        (self.reply)(&Reply::Kept(kept.to_json()));
    }

    fn load_rules(&mut self, files: &[Named]) {
        if self.rule_files.as_deref() == Some(files) {
            return;
        }
        let named = files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let loaded = if files.is_empty() { Ok(Rules::built_in()) } else { Rules::built_in().with_files(named) };
        let mistakes = loaded.as_ref().err().map(ToString::to_string);
        (self.rules, self.rule_files) = (loaded.unwrap_or_else(|_| Rules::built_in()), Some(files.into()));
        self.forget();
        (self.reply)(&Reply::Rules(self.rules.causes(), mistakes));
    }

    fn forget(&mut self) {
        (self.files, self.read, self.whole) = (Doctor::with_rules(self.rules.clone()).recording(), Vec::new(), None);
    }

    /// Stops at a source that is a saved case.
    fn read_sources(&mut self, request: &Request, blobs: &[Blob]) -> Option<(u32, SavedCase)> {
        if !request.sources.iter().map(|(id, ..)| id).take(self.read.len()).eq(&self.read) {
            self.forget();
        }
        for ((id, name, about), blob) in request.sources.iter().zip(blobs).skip(self.read.len()) {
            if let Some(case) = saved_case(blob) {
                return Some((*id, case));
            }
            let mut reader = BlobReader::new(blob, |percent| (self.reply)(&Reply::Progress { source: *id, percent }));
            let result = match about.as_deref().and_then(|about| serde_json::from_str(about).ok()) {
                None => Bundle::new(&mut self.files).read_file(name, reader),
                Some(about) => bytes_of(&mut reader).map(|bytes| {
                    self.files.open(name, &about);
                    self.files.feed(name, &bytes);
                    self.files.close(name);
                }),
            };
            if let Err(error) = result {
                self.files.note_gap(&format!("{name} could not be read: {error}."));
            }
            self.read.push(*id);
            self.whole = None;
        }
        None
    }
}

fn bytes_of(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| bytes)
}

fn saved_case(blob: &Blob) -> Option<SavedCase> {
    let read = |blob: &Blob| bytes_of(&mut BlobReader::new(blob, |_| {})).ok();
    SavedCase::may_begin(&read(&blob.slice_with_i32_and_i32(0, 512).ok()?)?)
        .then(|| SavedCase::from_bytes(&read(blob)?))?
}

fn in_parts(source: u32, case: SavedCase) -> Opened {
    let part =
        |text: SavedText| [text.name, serde_json::to_string(&text.about).unwrap_or_default(), text.lines.join("\n")];
    let parts = case.evidence.into_iter().map(part).collect();
    Opened { source, parts, gaps: case.gaps, answers: case.answers, now_seconds: case.now.as_second() }
}

fn share(case: &SavedCase, names: Names, live: &Report, rules: &Rules) -> Share {
    let json = case.to_json();
    let disguised = (names == Names::StandIns).then(|| {
        let mut doctor = Doctor::with_rules(rules.clone());
        doctor.feed("case", json.as_bytes());
        doctor.report(&case.answers, case.now)
    });
    let report = disguised.as_ref().unwrap_or(live);
    Share {
        case: json,
        evidence: case.evidence.iter().map(|text| text.lines.join("\n") + "\n").collect::<Vec<_>>().join("\n"),
        markdown: report.to_markdown(),
        json: serde_json::to_string_pretty(report).unwrap_or_default(),
    }
}
