//! Makes a case of what has been read.

use super::{
    inputs::Inputs,
    saved::{Names, SavedCase, SavedText},
};
use crate::{
    diagnose::{answers::Answers, conclude::diagnose},
    read::{
        knowledge::Knowledge,
        recording::{Recording, WHOLE_BYTES},
    },
    redact::{stand_ins::StandIns, texts::without_secrets},
    report::{Confidence, Report},
    text::secrets::quote,
};
use jiff::Timestamp;

const DIFFERS: &str = "This case holds only part of a large input, which gave another report.";

pub fn save(inputs: &Inputs, rules: &Knowledge, answers: &Answers, now: Timestamp, names: Names) -> SavedCase {
    let all: Vec<&Recording> = inputs.recordings.iter().flatten().map(|recording| &**recording).collect();
    let case_of = |recordings: &[&Recording]| make(inputs, recordings, answers, now, names);
    if all.iter().map(|recording| recording.source_bytes).sum::<usize>() <= WHOLE_BYTES {
        return case_of(&all);
    }
    let report = diagnose(rules, &inputs.seen, answers, now.as_second(), &mut |_| {});
    let gives_the_same = |case: &SavedCase| {
        let mut reopened = Inputs::default();
        reopened.add_case(case, rules);
        verdict(&diagnose(rules, &reopened.seen, &case.answers, now.as_second(), &mut |_| {})) == verdict(&report)
    };
    let of_causes = report.causes.iter().flat_map(|cause| &cause.evidence);
    let cited = of_causes.chain(report.working.iter().map(|sign| &sign.evidence));
    let is_cited = |recording: &&Recording| cited.clone().any(|line| line.source == quote(&recording.name));
    let small = case_of(&all.iter().copied().filter(is_cited).collect::<Vec<_>>());
    if gives_the_same(&small) {
        return small;
    }
    let mut whole = case_of(&all);
    let differs = !gives_the_same(&whole);
    whole.gaps.extend(differs.then(|| DIFFERS.into()));
    whole
}

fn verdict(report: &Report) -> (u8, Vec<(String, Confidence)>) {
    (report.status as u8, report.causes.iter().take(3).map(|cause| (cause.id.clone(), cause.confidence)).collect())
}

fn make(inputs: &Inputs, recordings: &[&Recording], answers: &Answers, now: Timestamp, names: Names) -> SavedCase {
    let seen = &inputs.seen;
    let texts: Vec<String> = recordings.iter().map(|recording| without_secrets(&recording.lines, seen)).collect();
    let stand_ins = (names == Names::StandIns).then(|| StandIns::learn(seen, &texts));
    let disguise = |text: &str| stand_ins.as_ref().map_or(text.into(), |stand_ins| stand_ins.apply(text));
    let mut evidence: Vec<SavedText> = Vec::new();
    for (recording, text) in recordings.iter().zip(&texts) {
        // The folders above a file may name its owner.
        let file = quote(recording.name.rsplit(['/', '\\']).next().unwrap_or_default());
        let name = stand_ins.as_ref().map_or(quote(&recording.name), |stand_ins| stand_ins.apply_to_path(&file));
        let is_taken = evidence.iter().any(|other| other.name == name);
        let mut about = recording.about.clone();
        [&mut about.node, &mut about.pod].into_iter().flatten().for_each(|name| *name = disguise(name));
        evidence.push(SavedText {
            name: if is_taken { format!("{name} ({})", evidence.len() + 1) } else { name },
            about: about.with_program(disguise),
            lines: text.lines().map(disguise).collect(),
        });
    }
    let mut given = Answers::new();
    for (id, option) in answers.iter() {
        let id = id.split_once('@').map_or(id.into(), |(question, node)| format!("{question}@{}", disguise(node)));
        given.set(&quote(&id), &quote(option));
    }
    let cut = recordings
        .iter()
        .any(|recording| recording.is_cut)
        .then(|| "Part of a large file was left out of this case.".into());
    let gaps = seen
        .gaps
        .iter()
        .map(|gap| stand_ins.as_ref().map_or(quote(gap), |stand_ins| stand_ins.apply_to_path(&quote(gap))));
    SavedCase::new(now, given, gaps.chain(cut).collect(), evidence)
}
