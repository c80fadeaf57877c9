//! What shows that an error is over: a later success, a healthy state, or a log that goes on without it.

use super::{
    captures::Captures,
    cluster::{Cluster, Target},
};
use crate::{
    model::{
        Attempt, Bearing, Failure, Firmness, Outcome, Part, Place, Stage, Strength, When,
        fact::{self, Client},
        time::{DAY, MINUTE, Time},
    },
    observed::{all::Statement, seen::Seen},
    report::Evidence,
};
use std::collections::HashSet;

/// Every retry loop, and a crashing pod's longest back-off, comes round sooner.
const QUIET: i64 = 10 * MINUTE;
/// A node stays Ready, and a pod too, for a while after it has begun to fail.
const GRACE: i64 = 5 * MINUTE;
/// No paste is looked at this long after it was taken, unless it is one of a past incident.
const LONG_AGO: i64 = 30 * DAY;
/// Fewer lines after an error may be an excerpt's, which proves no silence.
const SOME_LINES: u32 = 20;
const MOST_SUCCESSES: usize = 2000;

#[derive(Clone)]
pub enum Ending<'a> {
    /// The same client, or one that takes the same way, got through later.
    Recovered(&'a Seen<Attempt>),
    /// This line shows its node or its pod ready.
    Healthy(&'a Evidence),
    Stopped,
}

pub struct Endings<'a> {
    cluster: &'a Cluster<'a>,
    captures: Captures<'a>,
    successes: Vec<&'a Seen<Attempt>>,
    /// The keys of the nodes that a listing shows in trouble; `None` for one that is not named.
    troubled: HashSet<Option<String>>,
    /// The user says that something fails.
    pub has_complaint: bool,
}

impl<'a> Endings<'a> {
    pub fn new(cluster: &'a Cluster<'a>, listed: &[Seen<Attempt>]) -> Self {
        let seen = cluster.seen;
        let is_success = |attempt: &&Seen<Attempt>| {
            attempt.is_success() && attempt.strength == Strength::Shown && cluster.concerns_api(attempt)
        };
        Self {
            cluster,
            captures: Captures::new(cluster),
            successes: seen.attempts.iter().filter(is_success).take(MOST_SUCCESSES).collect(),
            troubled: listed.iter().map(|symptom| cluster.key_at(&symptom.place)).collect(),
            has_complaint: seen.attempts.iter().any(|said| said.firmness == Firmness::Words && !said.is_success()),
        }
    }

    /// Whether the user or a listing says that this place, or one that may be it, fails now.
    pub fn is_troubled(&self, place: &Place) -> bool {
        self.has_complaint || self.is_listed_failing(place)
    }

    fn is_listed_failing(&self, place: &Place) -> bool {
        match self.cluster.key_at(place) {
            None => !self.troubled.is_empty(),
            key => self.troubled.contains(&key) || self.troubled.contains(&None),
        }
    }

    pub fn of_failure(&self, failure: &Seen<Attempt>) -> Option<Ending<'a>> {
        if let Some(success) = self.successes.iter().find(|success| self.cancels(success, failure)) {
            return Some(Ending::Recovered(success));
        }
        if failure.bearing == Bearing::Kubectl {
            let is_later_there =
                |answer: &&Seen<Statement>| answer.place == failure.place && answer.last.is_after(&failure.last);
            let answer = self.cluster.seen.stated(fact::KubectlWorks::Yes).find(is_later_there);
            return answer
                .map(|answer| Ending::Healthy(&answer.evidence))
                .or_else(|| self.by_state(failure, false, false));
        }
        if failure.is_live || failure.firmness != Firmness::Log {
            return None;
        }
        if let Some(state) = self.captures.ends_failure(failure) {
            return Some(Ending::Healthy(state));
        }
        // A pod that is ready has connected. It may well run on without its credentials or its rights.
        let stops_its_pod = failure.is_fatal || failure.stage().is_none_or(|stage| stage == Stage::Connect);
        let is_of_node = failure.client == Client::Kubelet
            || [fact::Error::NotReady, fact::Error::NotRegistered].iter().any(|error| failure.shows(*error))
                && !failure.owner.is_cni();
        self.by_state(failure, is_of_node, stops_its_pod)
            .or_else(|| self.by_readiness(failure))
            .or_else(|| self.by_working_way(failure))
            .or_else(|| self.by_silence(failure))
            .or_else(|| self.by_listening(failure))
    }

    /// For any other line of a log.
    pub fn of_line<T>(&self, line: &Seen<T>, is_fatal: bool) -> Option<Ending<'a>> {
        if line.firmness != Firmness::Log {
            return None;
        }
        let is_of_node = matches!(line.owner.part, Part::Kubelet | Part::Runtime);
        if let Some(state) = self.captures.ends_line(line, is_fatal) {
            return Some(Ending::Healthy(state));
        }
        self.by_state(line, is_of_node && is_fatal, is_fatal).or_else(|| self.by_silence(line))
    }

    /// A later success of the program that wrote the line.
    pub fn later_success<T>(&self, line: &Seen<T>) -> Option<&'a Seen<Attempt>> {
        let is_own = |success: &Seen<Attempt>| {
            success.last.stream == line.last.stream || success.client == line.owner.client() && !success.is_live
        };
        let mut successes = self.successes.iter().copied();
        successes
            .find(|success| is_own(success) && success.last.is_after(&line.last) && self.is_same_place(success, line))
    }

    pub fn earlier_success<T>(&self, line: &Seen<T>) -> Option<&'a Seen<Attempt>> {
        self.successes
            .iter()
            .copied()
            .find(|success| success.first.is_in_passage_of(&line.last) && line.last.is_after(&success.first))
    }

    fn is_same_place<T>(&self, success: &Seen<Attempt>, other: &Seen<T>) -> bool {
        let node = self.cluster.sure_node(&success.place);
        let other_node = self.cluster.sure_node(&other.place);
        let may_be_one_node = node.is_none() || other_node.is_none() || node == other_node;
        node.is_some() && node == other_node
            || success.last.is_in_passage_of(&other.last) && success.place.pod == other.place.pod && may_be_one_node
            || success.place.pod.is_some() && success.place.pod == other.place.pod && may_be_one_node
    }

    /// A later success on the same node, to the same target, by a client that takes the same way.
    fn cancels(&self, success: &Seen<Attempt>, failure: &Seen<Attempt>) -> bool {
        let stage = failure.stage();
        let is_later =
            success.last.compare(&failure.last).map_or(success.is_live && !failure.is_live, |order| order.is_gt());
        let reached = match success.outcome {
            Outcome::Passed(reached) => reached == Stage::Permission || stage.is_some_and(|stage| reached >= stage),
            _ => stage == Some(Stage::Connect) && failure.failure() != Some(Failure::HandshakeTimeout),
        };
        // A restart writes a new token, and says nothing of why the last one failed.
        let was_restarted =
            || stage == Some(Stage::Token) && self.cluster.seen.stated(fact::RestartHelps::Yes).next().is_some();
        // A collector's call goes through no proxy, asks for one thing, and says nothing of a symptom that is no call.
        let is_repeated = stage.is_some()
            && failure.failure() != Some(Failure::Proxy)
            && failure.denied.as_ref().is_none_or(|request| request.resource == "pods");
        if !is_later
            || !reached
            || success.is_live && !is_repeated
            || was_restarted()
            || !self.is_same_place(success, failure)
        {
            return false;
        }
        let is_one_log = success.last.is_in_passage_of(&failure.last);
        let is_same_target = success.target.is_none()
            || failure.target.is_none() && success.client == failure.client
            || success.target == failure.target;
        let is_same_client = success.client == failure.client
            && (!failure.shows(fact::Error::Broken) || failure.client == Client::CniAgent && is_one_log)
            || failure.client == Client::Unknown && is_one_log && stage.is_some();
        // A person's curl has neither a client's proxy settings nor its credentials.
        let stands_in = (success.client == Client::Person || success.is_live)
            && failure.client != Client::Pod
            && success.target.is_some()
            && stage == Some(Stage::Connect)
            && failure.failure() != Some(Failure::Proxy);
        is_same_target && (is_same_client || stands_in)
    }

    /// `is_of_node` says that no node with this error is Ready, and `stops_its_pod` the same of its pod.
    fn by_state<T>(&self, line: &Seen<T>, is_of_node: bool, stops_its_pod: bool) -> Option<Ending<'a>> {
        let cluster = self.cluster;
        if self.is_listed_failing(&line.place) {
            return None;
        }
        let node = cluster.ready_node_at(&line.place).map(|node| (&node.evidence, node.last));
        let pod = cluster.ready_pod_of(&line.place, line.owner).map(|pod| (&pod.evidence, pod.last));
        let (healthy, _) = pod.or(node)?;
        let age = cluster.captured.and_then(|captured| line.last.time.age_at(captured));
        let is_old = age.is_some_and(|age| age >= QUIET);
        let is_long_ago = line.last.time.dated().is_some_and(|time| cluster.now - time > LONG_AGO);
        let is_fresh =
            line.last.time.age_at(cluster.captured.unwrap_or(cluster.now)).is_some_and(|age| age.abs() < GRACE);
        // kube-proxy has no probe, and is Ready whatever happens to it.
        let disproof =
            if is_of_node { node } else { pod.filter(|_| stops_its_pod && line.owner.part != Part::KubeProxy) };
        let is_disproved = disproof.is_some_and(|(_, state)| {
            // A description lists a pod's events below the state that they led to.
            let is_described = line.place.pod.is_some() && state.is_in_passage_of(&line.last);
            cluster.captured.is_some()
                || is_long_ago
                || is_described
                || state.compare(&line.last).is_none_or(|order| order.is_gt())
        });
        let is_undated_in_capture = cluster.captured.is_some() && line.last.time == Time::None && stops_its_pod;
        let is_stale = is_long_ago && cluster.captured.is_none() && node.is_some();
        let is_over = is_old || !self.has_complaint && (is_disproved && !is_fresh || is_undated_in_capture || is_stale);
        is_over.then_some(Ending::Healthy(disproof.map_or(healthy, |(evidence, _)| evidence)))
    }

    /// A pod that waits for the API server says so to its readiness probe, so it is not ready for a moment longer.
    fn by_readiness(&self, failure: &Seen<Attempt>) -> Option<Ending<'a>> {
        let cluster = self.cluster;
        cluster.seen.stated(fact::WaitsForApi::Yes).find(|wait| wait.evidence == failure.evidence)?;
        let pod = cluster.ready_pod_of(&failure.place, failure.owner)?;
        (cluster.captured.is_some() && failure.place.pod.is_some()).then_some(Ending::Healthy(&pod.evidence))
    }

    /// A Ready node reaches the API server now, so a ready pod beside its kubelet does too.
    fn by_working_way(&self, failure: &Seen<Attempt>) -> Option<Ending<'a>> {
        let cluster = self.cluster;
        let is_to_endpoint = |attempt: &Seen<Attempt>| {
            attempt.stage() == Some(Stage::Connect)
                && attempt.failure() != Some(Failure::Proxy)
                && attempt.target.as_ref().is_some_and(|target| cluster.classify(target) == Target::Endpoint)
        };
        let key = cluster.key_at(&failure.place).filter(|_| !self.is_troubled(&failure.place))?;
        let node = cluster.ready_node_at(&failure.place)?;
        cluster.ready_pod_of(&failure.place, failure.owner).filter(|_| failure.stage() == Some(Stage::Connect))?;
        // What timed out at the ClusterIP until then was part of the same outage.
        let is_same_outage = |other: &Seen<Attempt>| {
            is_to_endpoint(other)
                && cluster.key_at(&other.place).as_ref() == Some(&key)
                && failure.last.seconds_after(&other.last).is_some_and(|gap| gap.abs() < MINUTE)
        };
        (is_to_endpoint(failure) || cluster.seen.attempts.iter().any(is_same_outage))
            .then_some(Ending::Healthy(&node.evidence))
    }

    /// A server that answers kubectl refuses no connection, so a refusal that its log left long behind is over.
    fn by_listening(&self, failure: &Seen<Attempt>) -> Option<Ending<'a>> {
        let seen = self.cluster.seen;
        let is_behind = seen.streams.get(&failure.last.stream)?.last.seconds_after(&failure.last)? >= QUIET;
        let answer = seen.stated(fact::KubectlWorks::Yes).next()?;
        (is_behind && failure.failure() == Some(Failure::Refused))
            .then_some(Ending::Stopped)
            .filter(|_| answer.strength == Strength::Shown)
    }

    fn by_silence<T>(&self, line: &Seen<T>) -> Option<Ending<'a>> {
        let stream = self.cluster.seen.streams.get(&line.last.stream)?;
        let is_quiet = |end: &When| end.seconds_after(&line.last).is_some_and(|gap| gap >= QUIET);
        let goes_on_at_length = is_quiet(&stream.last) && stream.last.line >= line.last.line + SOME_LINES;
        let goes_on_calmly = stream.last_calm.as_ref().is_some_and(is_quiet) && !self.is_troubled(&line.place);
        (goes_on_at_length || goes_on_calmly).then_some(Ending::Stopped)
    }
}
