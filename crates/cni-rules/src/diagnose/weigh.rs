//! How one cause stands against the facts of one subject.

use crate::{
    derive::facts::Facts,
    model::{Fact, Failure, Stage, Strength, fact},
    report::Confidence,
};
use cni_rulebook::{CauseRule, Clause};

const CONFIRMED: f64 = 300.0;
const CONFIRMED_IN_WORDS: f64 = 40.0;
const LIKELY: f64 = 15.0;
/// For evidence against a cause that is too weak to rule it out.
const DOUBTED: f64 = 0.03;
/// A hint below this casts doubt on the cause, which then stands one step lower.
const SPEAKS_AGAINST: f64 = 0.045;
/// For a cause that stops calls to the API when no log ends with such an error, and the other way round.
const OF_THE_OTHER_KIND: f64 = 0.1;

#[derive(Clone)]
pub enum Weight<'b> {
    /// With the clause that rules it out; none when the error itself does.
    RuledOut(Option<&'b Clause>),
    /// Neither its symptom nor a signal of its own is seen.
    Absent,
    Open(Open<'b>),
}

#[derive(Clone)]
pub struct Open<'b> {
    pub confidence: Confidence,
    pub score: f64,
    /// What the paste's wording multiplies the score by. It orders causes, and has no say in their confidence.
    pub likeness: f64,
    pub clauses: Vec<&'b Clause>,
    /// What speaks for it is shown, and needs no error beside it.
    pub stands_alone: bool,
    /// It does not bring about the subject's error, so it is a second fault.
    pub is_independent: bool,
}

impl<'b> Weight<'b> {
    pub fn open(&self) -> Option<&Open<'b>> {
        if let Self::Open(open) = self { Some(open) } else { None }
    }

    pub fn score(&self) -> f64 {
        self.open().map_or(0.0, |open| open.score)
    }

    pub fn rank(&self) -> f64 {
        self.open().map_or(0.0, |open| open.score * open.likeness)
    }

    pub fn confidence(&self) -> Option<Confidence> {
        self.open().map(|open| open.confidence)
    }

    /// It is confirmed, and accounts for the subject's error.
    pub fn settles(&self) -> bool {
        self.open().is_some_and(|open| open.confidence == Confidence::Confirmed && !open.is_independent)
    }
}

enum Fit {
    /// How typical the subject's error is of the cause.
    Typical(f64),
    Unrelated,
    /// The cause stops a request at another stage.
    Contradicted,
}

pub fn weigh<'b>(cause: &'b CauseRule, facts: &Facts<'_>) -> Weight<'b> {
    let holding = |clauses: &'b [Clause]| {
        clauses.iter().filter_map(|clause| Some((clause, facts.holds(clause)?))).collect::<Vec<_>>()
    };
    let (confirming, likely) = (holding(&cause.confirmed), holding(&cause.likely));
    let (is_proven, is_signalled) = (stand_alone(&confirming, facts), stand_alone(&likely, facts));
    let (mut score, is_independent) = match fit_to_error(cause, facts) {
        Fit::Typical(fit) => (cause.prior() * fit, false),
        _ if is_proven => (cause.prior() * DOUBTED, true),
        Fit::Unrelated if is_signalled => (cause.prior() * DOUBTED, true),
        Fit::Contradicted if facts.is_shown::<fact::Error>() => return Weight::RuledOut(None),
        _ => {
            let ruling = cause.ruled_out.iter().find(|clause| facts.holds(clause) == Some(Strength::Shown));
            return ruling.map_or(Weight::Absent, |clause| Weight::RuledOut(Some(clause)));
        }
    };
    let mut is_doubted = !is_independent && score <= cause.prior() * DOUBTED;
    for clause in &cause.ruled_out {
        match facts.holds(clause) {
            Some(Strength::Shown) => return Weight::RuledOut(Some(clause)),
            Some(Strength::Stated) => {
                score *= DOUBTED;
                is_doubted = true;
            }
            None => {}
        }
    }
    let hints = holding(&cause.hints);
    is_doubted |= hints.iter().any(|(hint, _)| hint.times < Some(SPEAKS_AGAINST));
    let firmest = confirming.iter().map(|(_, strength)| *strength).max();
    let likeliest = likely
        .iter()
        .map(|(clause, _)| clause.times.unwrap_or(LIKELY))
        .chain(firmest.map(|_| CONFIRMED_IN_WORDS))
        .reduce(f64::max);
    let (confidence, factor) = match (firmest, likeliest) {
        (Some(Strength::Shown), _) => (if is_doubted { Confidence::Likely } else { Confidence::Confirmed }, CONFIRMED),
        (_, Some(factor)) => (if is_doubted { Confidence::Possible } else { Confidence::Likely }, factor),
        _ => (Confidence::Possible, 1.0),
    };
    score *= factor * hints.iter().filter_map(|(hint, _)| hint.times).product::<f64>();
    let fails_calls = mostly_fails_calls(cause);
    if fails_calls && facts.is(fact::ApiErrorNone::Yes) || !fails_calls && facts.is(fact::CniCannotUseApi::Yes) {
        score *= OF_THE_OTHER_KIND;
    }
    let stands_alone = is_proven || is_signalled && confidence != Confidence::Confirmed;
    let speaking_for =
        hints.into_iter().filter(|(hint, _)| hint.times > Some(1.0) && confidence != Confidence::Confirmed);
    let decisive = confirming
        .into_iter()
        .filter(|(_, strength)| Some(*strength) == firmest)
        .chain(likely.into_iter().filter(|_| confidence != Confidence::Confirmed));
    let clauses = decisive.chain(speaking_for).map(|(clause, _)| clause).collect();
    let likeness = *facts.book.causes.element_offset(cause).and_then(|place| facts.likeness.get(place)).unwrap_or(&1.0);
    Weight::Open(Open { confidence, score, likeness, clauses, stands_alone, is_independent })
}

/// Whether one of the clauses holds on what is shown, apart from the failure itself.
fn stand_alone(clauses: &[(&Clause, Strength)], facts: &Facts<'_>) -> bool {
    clauses.iter().filter(|(_, strength)| *strength == Strength::Shown).any(|(clause, _)| {
        let mut ids = Vec::new();
        facts.support(&clause.condition, true, &mut ids);
        !ids.iter().any(|id| [fact::Error::ID, fact::Client::ID, fact::Target::ID].contains(id))
    })
}

fn fit_to_error(cause: &CauseRule, facts: &Facts<'_>) -> Fit {
    let Some(error) = facts.get::<fact::Error>() else { return Fit::Typical(1.0) };
    let hidden = || facts.book.symptom(error.value)?.may_hide.get(cause.layer.as_str());
    if let Some(fit) = cause.errors.get(error.value).or_else(hidden) {
        return Fit::Typical(*fit);
    }
    let stages: Vec<Stage> = cause.errors.keys().filter_map(|id| stage_of(id)).collect();
    match stage_of(error.value) {
        // The kernel words one fault in several ways.
        Some(Stage::Connect) if stages.contains(&Stage::Connect) => Fit::Typical(DOUBTED),
        Some(_) if !stages.is_empty() => Fit::Contradicted,
        _ => Fit::Unrelated,
    }
}

fn mostly_fails_calls(cause: &CauseRule) -> bool {
    cause.errors.iter().any(|(id, fit)| stage_of(id).is_some() && *fit >= 0.5)
}

/// `None` for a symptom that is no failed call.
pub fn stage_of(error: &str) -> Option<Stage> {
    error.parse().ok().map(Failure::stage)
}

pub fn stage_in(facts: &Facts<'_>) -> Option<Stage> {
    stage_of(facts.get::<fact::Error>()?.value)
}

/// Whether nothing more is known of the failure than that something is wrong.
pub fn is_vague(facts: &Facts<'_>) -> bool {
    facts
        .get::<fact::Error>()
        .is_none_or(|error| facts.book.symptom(error.value).is_some_and(|symptom| symptom.is_general()))
}
