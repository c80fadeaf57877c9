//! The present: what fails now, what is over, and what is seen to work.

use super::{
    alike,
    cluster::Cluster,
    endings::{Ending, Endings},
    health::{Sign, signs_of_health},
    latest::current_facts,
    listed::symptoms_in_listings,
    subjects::{Subject, find_subjects},
};
use crate::{
    model::{
        Attempt, Bearing, Fact, Order, Part, Place, Stage, Strength, UnknownError,
        fact::{self, Client},
    },
    observed::{all::Statement, seen::Seen},
    report::Evidence,
};
use cni_rulebook::Book;
use std::collections::HashSet;

const JOURNAL_FORMATS: [&str; 4] = ["your own words", "log lines", "known messages", "API errors"];

pub struct Present<'a> {
    pub subjects: Vec<Subject>,
    /// The calls that worked, and the failures that are not over.
    pub attempts: Vec<&'a Seen<Attempt>>,
    pub facts: Vec<Seen<Statement>>,
    /// Faults of another kind, as the advice for each.
    pub other_faults: Vec<&'a Seen<String>>,
    /// The last words of programs that may be ours, where no rule knows them.
    pub unknown_errors: Vec<&'a Seen<UnknownError>>,
    /// The same of applications, and of programs that nothing ties to Kubernetes.
    pub foreign_errors: Vec<&'a Seen<UnknownError>>,
    /// A CNI that the API server had answered, and that then stopped over something else.
    pub stopped_after_success: Option<&'a Seen<UnknownError>>,
    pub history: Vec<(&'a Evidence, Ending<'a>)>,
    pub health: Vec<Seen<Sign>>,
    /// All that is seen to work is a node that has no part in the rest of the input.
    pub is_health_borrowed: bool,
}

impl<'a> Present<'a> {
    pub fn new(book: &Book, cluster: &'a Cluster<'a>) -> Self {
        let seen = cluster.seen;
        let listed = symptoms_in_listings(cluster);
        let endings = Endings::new(cluster, &listed);
        let (mut attempts, mut ended) = (Vec::new(), Vec::new());
        for attempt in seen.attempts.iter().filter(|attempt| cluster.concerns_api(attempt)) {
            match Some(attempt).filter(|attempt| !attempt.is_success()).and_then(|failure| endings.of_failure(failure))
            {
                Some(ending) => ended.push((attempt, ending)),
                None => attempts.push(attempt),
            }
        }
        // A line's symptom ends with the error in it.
        let over: HashSet<(u32, u32)> = ended
            .iter()
            .filter(|(failure, _)| failure.stage().is_some())
            .map(|(failure, _)| (failure.last.source, failure.last.line))
            .collect();
        attempts.retain(|attempt| {
            attempt.stage().is_some()
                || attempt.is_success()
                || !over.contains(&(attempt.last.source, attempt.last.line))
        });
        let health = signs_of_health(cluster, &attempts);
        // One node's sound journal does not answer for what the rest of the input shows.
        let has_more = seen.formats.iter().any(|format| !JOURNAL_FORMATS.contains(format))
            || seen.facts.iter().any(|fact| {
                !cluster.is_bystander(&fact.place)
                    && &*fact.fact != fact::WordsAboutCluster::ID
                    && book.facts.get(&*fact.fact).is_some_and(|rule| !rule.is_lasting)
            });
        let counts = |place: &Place| !has_more || !cluster.is_bystander(place);
        let has_health = health.iter().any(|sign| counts(&sign.place));
        let is_calm = has_health && listed.is_empty() && !endings.has_complaint;
        set_aside_strays(&mut attempts, is_calm);
        set_aside_echoes(&mut attempts);
        let failures: Vec<&Seen<Attempt>> = attempts.iter().copied().filter(|attempt| !attempt.is_success()).collect();
        let facts = current_facts(book, cluster, &endings, &failures);
        let mut history: Vec<_> = ended.iter().map(|(failure, ending)| (&failure.evidence, ending.clone())).collect();
        let mut other_faults = Vec::new();
        for fault in seen.out_of_scope.iter() {
            let is_kubelets = fault.owner.part == Part::Kubelet;
            let recovery = || endings.later_success(fault).filter(|_| is_kubelets).map(Ending::Recovered);
            match endings.of_line(fault, fault.strength == Strength::Shown && !is_kubelets).or_else(recovery) {
                Some(ending) => history.push((&fault.evidence, ending)),
                None => other_faults.push(fault),
            }
        }
        let (unknown_errors, foreign_errors): (Vec<_>, Vec<_>) = last_words(cluster, &endings)
            .partition(|error| error.owner.is_ours() || !error.owner.is_known() && error.is_of_kubernetes);
        let stopped_after_success = unknown_errors.iter().copied().find(|error| {
            error.is_fatal
                && !error.may_be_of_api
                && endings.earlier_success(error).is_some_and(|success| success.client == Client::CniAgent)
        });
        // An error that is over is history, unless the user says that it keeps coming back or asks why it came.
        let says_it_passes = seen.stated(fact::Recovered::Yes).chain(seen.stated(fact::Recurs::Yes)).next().is_some();
        let is_late_start = |(failure, ending): &&(&Seen<Attempt>, Ending<'_>)| match ending {
            // It worked before as well, so this was no late start.
            Ending::Recovered(success) if failure.first.is_after(&success.first) => false,
            Ending::Recovered(_) if endings.has_complaint || seen.stated(fact::ProxyLate::Yes).next().is_some() => true,
            _ => says_it_passes,
        };
        let recovered = ended.iter().filter(is_late_start).map(|(failure, _)| (*failure).clone()).collect();
        let mut failing: Vec<Seen<Attempt>> = failures.into_iter().cloned().chain(listed).collect();
        if failing.is_empty()
            && !has_health
            && !ended.iter().any(|(failure, _)| counts(&failure.place))
            && !seen.harmless.iter().any(|line| counts(&line.place))
        {
            // Trouble has more wordings than any rule.
            let words = seen.stated(fact::WordsAboutCluster::Yes).next();
            failing.extend(words.map(|words| words.with(Attempt::showing(Client::Unknown, fact::Error::Broken))));
        }
        let subjects = alike::fold(find_subjects(book, cluster, failing, recovered), cluster);
        Self {
            subjects,
            attempts,
            facts,
            other_faults,
            unknown_errors,
            foreign_errors,
            stopped_after_success,
            history,
            is_health_borrowed: !health.is_empty() && !has_health,
            health,
        }
    }
}

/// An error that may be anyone's does not outweigh a node's own, nor a cluster that is seen to work.
fn set_aside_strays(attempts: &mut Vec<&Seen<Attempt>>, is_calm: bool) {
    let is_sure = |attempt: &Seen<Attempt>| matches!(attempt.bearing, Bearing::Sure | Bearing::IfToEndpoint);
    let stages: Vec<Stage> = attempts
        .iter()
        .filter(|attempt| is_sure(attempt) && attempt.strength == Strength::Shown)
        .filter_map(|attempt| attempt.stage())
        .collect();
    let has_own_failure = attempts.iter().any(|attempt| is_sure(attempt) && !attempt.is_success());
    attempts.retain(|attempt| match attempt.bearing {
        Bearing::Unattributed if !stages.is_empty() => attempt.stage().is_some_and(|stage| stages.contains(&stage)),
        Bearing::Unattributed => !is_calm || has_own_failure,
        Bearing::Sure | Bearing::IfToEndpoint | Bearing::Kubectl => true,
    });
}

/// A title's bare "i/o timeout" repeats the line below it, which shows whose timeout it is.
fn set_aside_echoes(attempts: &mut Vec<&Seen<Attempt>>) {
    if attempts.iter().any(|attempt| attempt.stage().is_some() && attempt.target.is_some()) {
        return;
    }
    let is_call =
        |line: &Seen<Attempt>| attempts.iter().any(|other| other.stage().is_some() && other.evidence == line.evidence);
    let is_definite = |line: &Seen<Attempt>| line.strength == Strength::Shown || line.shows(fact::Error::ExecFails);
    let symptoms = attempts.iter().copied().filter(|attempt| attempt.stage().is_none() && is_definite(attempt));
    let lines: Vec<&Seen<Attempt>> = symptoms.take(20).filter(|line| !line.is_success() && !is_call(line)).collect();
    attempts.retain(|attempt| {
        let is_repeated = |phrase: &&str| {
            attempt.evidence.text.contains(phrase) && lines.iter().any(|line| line.evidence.text.contains(phrase))
        };
        attempt.stage().is_none()
            || attempt.is_success()
            || !["i/o timeout", "connection refused", "no route to host", "no such host", "x509: "]
                .iter()
                .any(is_repeated)
    });
}

/// The unknown errors after which their programs are not seen to go on.
fn last_words<'a>(cluster: &Cluster<'a>, endings: &Endings<'a>) -> impl Iterator<Item = &'a Seen<UnknownError>> {
    let mut errors: Vec<_> = cluster
        .seen
        .streams
        .values()
        .filter_map(|stream| {
            let error = stream.unknown_error.as_ref()?;
            let goes_on = !error.is_fatal && stream.last_calm.is_some_and(|calm| calm.line > error.last.line);
            // Any program logs an error now and then. That matters only while something fails.
            let is_passing = !endings.is_troubled(&error.place)
                && (goes_on && endings.earlier_success(error).is_some()
                    || !error.is_fatal && cluster.is_ready(&error.place, error.owner));
            let is_over = is_passing
                || endings.later_success(error).is_some()
                || endings.of_line(error, error.is_fatal).is_some();
            (!is_over).then_some(error)
        })
        .collect();
    errors.order_by_key(|error| (!error.is_fatal, error.last.source, error.last.line));
    errors.into_iter()
}
