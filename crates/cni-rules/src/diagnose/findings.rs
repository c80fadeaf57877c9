//! Merges the verdicts on every subject into one ranked list.

use super::{
    describe,
    weigh::{Weight, is_vague, weigh},
};
use crate::{
    derive::case::Case,
    model::{Fact, Order, fact},
    report::{Cause, Confidence, RuledOut},
    timeline::subjects::Standing,
};
use cni_rulebook::{CauseRule, Word};

/// Behind a general symptom almost any cause may lie. Only so many are named.
const MOST_GUESSES: usize = 10;
/// A `likely` cause that another outweighs by this much is not the best reading.
const OUTWEIGHED: f64 = 8.0;

pub struct Diagnosis<'a> {
    pub verdicts: Vec<Verdict<'a>>,
    findings: Vec<Finding<'a>>,
}

/// Every cause's weight for one subject that counts.
pub struct Verdict<'a> {
    pub case: &'a Case<'a>,
    pub weights: Vec<(&'a CauseRule, Weight<'a>)>,
}

struct Finding<'a> {
    cause: &'a CauseRule,
    confidence: Confidence,
    rank: f64,
    /// The verdicts in which it stands so, the best first, each with the cause's place in it.
    sources: Vec<(usize, usize)>,
}

impl<'a> Verdict<'a> {
    /// `is_asking` lets every cause in although nothing is seen to fail.
    fn new(case: &'a Case<'a>, is_asking: bool) -> Self {
        let mut weights: Vec<_> =
            case.facts.book.causes.iter().map(|cause| (cause, weigh(cause, &case.facts))).collect();
        let best = weights.iter().map(|(_, weight)| weight.score()).fold(0.0, f64::max);
        let confirmed: Vec<&Word> =
            weights.iter().filter(|(_, weight)| weight.settles()).map(|(cause, _)| &cause.id).collect();
        let is_explained_otherwise = case.standing == Standing::Beside && case.subject.standing != Standing::Beside;
        for (cause, weight) in &mut weights {
            let Weight::Open(open) = weight else { continue };
            let is_deeper_reason = cause.explains.iter().any(|id| confirmed.contains(&id));
            let is_outweighed = open.score * OUTWEIGHED < best && !is_deeper_reason && !open.is_independent;
            let confidence = match (case.standing, open.confidence) {
                (Standing::Latent, Confidence::Possible) if is_deeper_reason => Some(Confidence::Possible),
                (Standing::Latent, _) if !is_asking && !open.stands_alone => None,
                (Standing::Recovered, _) if !is_about_recovery(cause) => None,
                (Standing::Beside, Confidence::Confirmed) if open.stands_alone => Some(Confidence::Confirmed),
                (Standing::Beside, Confidence::Confirmed) if is_explained_otherwise => None,
                (Standing::Beside | Standing::Recovered, Confidence::Confirmed) => Some(Confidence::Likely),
                (Standing::Beside, _) | (Standing::Recovered, Confidence::Possible) => None,
                (Standing::Latent, Confidence::Possible) if !is_asking => None,
                (_, Confidence::Likely) if is_outweighed => Some(Confidence::Possible),
                (_, Confidence::Possible) if open.is_independent => None,
                (_, confidence) => Some(confidence),
            };
            match confidence {
                Some(confidence) => open.confidence = confidence,
                None => *weight = Weight::Absent,
            }
        }
        Self { case, weights }
    }

    pub fn is_settled(&self) -> bool {
        self.weights.iter().any(|(_, weight)| weight.settles())
    }

    pub fn best(&self) -> Option<(&'a CauseRule, Confidence)> {
        let open = self.weights.iter().filter_map(|(cause, weight)| {
            weight.open().filter(|open| !open.is_independent).map(|open| (*cause, open.confidence, weight.rank()))
        });
        open.min_by(|one, other| one.1.cmp(&other.1).then(other.2.total_cmp(&one.2)))
            .map(|(cause, confidence, _)| (cause, confidence))
    }

    /// Once a cause is confirmed, only the reasons why it came about stay open beside it.
    pub fn is_open(&self, cause: &CauseRule, weight: &Weight<'_>) -> bool {
        let is_confirmed = |id: &Word| self.weights.iter().any(|(other, weight)| other.id == *id && weight.settles());
        match weight.confidence() {
            None => false,
            Some(Confidence::Possible) => {
                !self.is_settled() || cause.explains.iter().any(is_confirmed) && weight.score() >= cause.prior() * 0.1
            }
            Some(_) => true,
        }
    }
}

/// A failure that is over speaks only for a cause that makes failures pass.
fn is_about_recovery(cause: &CauseRule) -> bool {
    let mut is_about = false;
    cause.visit_atoms(&mut |atom| is_about |= atom.fact == fact::Recovered::ID);
    is_about
}

impl<'a> Diagnosis<'a> {
    /// `is_asking` keeps the causes open although nothing is seen to fail.
    pub fn new(cases: &'a [Case<'a>], is_asking: bool) -> Self {
        let counts = |verdict: &Verdict<'_>| {
            verdict.case.standing == Standing::Failing
                || verdict.weights.iter().any(|(_, weight)| weight.open().is_some())
        };
        let verdicts: Vec<Verdict<'a>> =
            cases.iter().map(|case| Verdict::new(case, is_asking)).filter(counts).collect();
        let mut findings: Vec<Finding<'a>> = Vec::new();
        for (index, verdict) in verdicts.iter().enumerate() {
            let total: f64 = verdict.weights.iter().map(|(_, weight)| weight.rank()).sum();
            // Subjects come most definite first.
            let importance =
                if verdict.case.standing == Standing::Failing { 1.0 / (1.0 + index as f64 * 0.1) } else { 0.01 };
            for (place, (cause, weight)) in
                verdict.weights.iter().enumerate().filter(|(_, (cause, weight))| verdict.is_open(cause, weight))
            {
                let new = Finding {
                    cause,
                    confidence: weight.confidence().unwrap_or(Confidence::Possible),
                    rank: importance * weight.rank() / total,
                    sources: vec![(index, place)],
                };
                match findings.iter_mut().find(|known| known.cause.id == cause.id) {
                    Some(known) if new.confidence < known.confidence => *known = new,
                    Some(known) if new.confidence == known.confidence => {
                        known.sources.push((index, place));
                        known.rank = known.rank.max(new.rank);
                    }
                    Some(_) => {}
                    None => findings.push(new),
                }
            }
        }
        findings.order_by(|one, other| one.confidence.cmp(&other.confidence).then(other.rank.total_cmp(&one.rank)));
        put_reasons_first(&mut findings);
        if verdicts.iter().all(|verdict| is_vague(&verdict.case.facts)) {
            let named = findings.iter().filter(|finding| finding.confidence != Confidence::Possible).count();
            findings.truncate(named + MOST_GUESSES);
        }
        Self { verdicts, findings }
    }

    pub fn has_fault(&self) -> bool {
        !self.verdicts.is_empty()
    }

    pub fn first_confidence(&self) -> Option<Confidence> {
        self.findings.first().map(|finding| finding.confidence)
    }

    /// The subject of the first cause.
    pub fn lead(&self) -> Option<&'a Case<'a>> {
        self.verdicts.get(self.findings.first().map_or(0, |finding| finding.sources[0].0)).map(|verdict| verdict.case)
    }

    pub fn causes(&self) -> Vec<Cause> {
        let cause = |finding: &Finding<'a>| {
            let sources = finding
                .sources
                .iter()
                .map(|(verdict, place)| (self.verdicts[*verdict].case, &self.verdicts[*verdict].weights[*place].1));
            let reason = self.findings.iter().find(|other| {
                finding.confidence != Confidence::Possible
                    && other.confidence <= finding.confidence
                    && other.explains(finding)
            });
            describe::finding(
                finding.cause,
                finding.confidence,
                &sources.collect::<Vec<_>>(),
                reason.map(|reason| reason.cause.id.to_string()),
            )
        };
        self.findings.iter().map(cause).collect()
    }

    pub fn ruled_out(&self) -> Vec<RuledOut> {
        let failing: Vec<_> =
            self.verdicts.iter().filter(|verdict| verdict.case.standing != Standing::Beside).collect();
        let Some(first) = failing.first() else { return Vec::new() };
        let ruled_out = first.weights.iter().enumerate().filter_map(|(place, (cause, weight))| {
            let Weight::RuledOut(clause) = weight else { return None };
            let is_for_all = failing.iter().all(|verdict| matches!(verdict.weights[place].1, Weight::RuledOut(_)));
            let is_reported = self.findings.iter().any(|finding| finding.cause.id == cause.id);
            (is_for_all && !is_reported).then(|| RuledOut {
                id: cause.id.to_string(),
                title: cause.title.to_string(),
                because: describe::ruling(first.case, cause, *clause),
            })
        });
        ruled_out.collect()
    }
}

impl Finding<'_> {
    /// A cause that is merely open explains nothing yet.
    fn explains(&self, other: &Self) -> bool {
        self.confidence != Confidence::Possible && self.cause.explains.contains(&other.cause.id)
    }
}

/// Moves each cause before those of equal confidence that it explains.
fn put_reasons_first(findings: &mut [Finding<'_>]) {
    for index in 1..findings.len() {
        let explained = findings[..index]
            .iter()
            .position(|earlier| earlier.confidence == findings[index].confidence && findings[index].explains(earlier));
        if let Some(place) = explained {
            findings[place..=index].rotate_right(1);
        }
    }
}
