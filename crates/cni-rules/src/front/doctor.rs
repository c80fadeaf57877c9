//! The engine's front door.

use super::{
    inputs::{Input, Inputs},
    rules::Rules,
    saved::{Names, SavedCase},
    saving,
};
use crate::{
    derive::values::is_plain,
    diagnose::{answers::Answers, background::reading_problems, conclude::diagnose},
    explain::{
        access::{can_i, rights_of},
        upgrade::{self, Target},
    },
    model::{AccessRequest, Address, Stage},
    observed::{all::Observed, seen::At},
    report::{Access, Problem, Report, Upgrade},
    streams::source::Source,
    text::secrets::quote,
    timeline::{
        cluster::Cluster,
        policy::Policy,
        present::Present,
        subjects::{Standing, Subject},
    },
};
use jiff::Timestamp;
use std::{cell::OnceCell, collections::BTreeSet};

/// Reads any amount of text once, and diagnoses it as often as the answers change.
#[derive(Clone)]
pub struct Doctor {
    rules: Rules,
    inputs: Inputs,
    open: Vec<Input>,
    /// What would have been read if the open sources ended here.
    so_far: OnceCell<Inputs>,
}

impl Default for Doctor {
    fn default() -> Self {
        Self::with_rules(Rules::built_in())
    }
}

impl Doctor {
    /// With the built-in rules.
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_rules(rules: Rules) -> Self {
        Self { rules, inputs: Inputs::default(), open: Vec::new(), so_far: OnceCell::new() }
    }

    /// From here on it keeps the lines that [`Self::save`] needs.
    #[must_use]
    pub fn recording(mut self) -> Self {
        self.inputs.recordings.get_or_insert_default();
        self
    }

    /// Reads the next bytes of a source, which may be a saved case or report. Where they are cut makes no difference.
    pub fn feed(&mut self, source: &str, bytes: &[u8]) {
        self.so_far.take();
        let index = self.open.iter().position(|input| input.name() == source).unwrap_or_else(|| {
            self.open.push(self.inputs.open(source, &Source::default(), &self.rules.0));
            self.open.len() - 1
        });
        self.inputs.feed(&mut self.open[index], bytes, &self.rules.0);
    }

    /// Starts a source of which something is known, as in a support bundle. The content still has the last word.
    pub fn open(&mut self, name: &str, source: &Source) {
        self.close(name);
        self.open.push(self.inputs.open(name, source, &self.rules.0));
    }

    /// Ends a source and frees its buffers. A report does not need this.
    pub fn close(&mut self, source: &str) {
        self.so_far.take();
        if let Some(index) = self.open.iter().position(|input| input.name() == source) {
            self.inputs.close(self.open.remove(index), &self.rules.0);
        }
    }

    /// Records that part of the input could not be read. The report says so, and is then never `no-fault`.
    pub fn note_gap(&mut self, message: &str) {
        self.so_far.take();
        self.inputs.note_gap(message);
    }

    /// Gives a variable of the fixes its value, where the input lacks it.
    ///
    /// # Errors
    /// No rule has the variable, or a shell would give the value a meaning.
    pub fn supply(&mut self, variable: &str, value: &str) -> Result<(), String> {
        let name = variable.to_ascii_lowercase().replace('-', "_");
        if !self.rules.book().placeholders.contains(&name) {
            return Err(quote(&format!("no fix has the variable `{variable}`")));
        }
        if !is_plain(value) {
            return Err(quote(&format!("`{variable}` takes one word of letters, digits and `._:/=+-@`")));
        }
        self.so_far.take();
        self.inputs.seen.values.add((name, value.into()), At::bare(&"".into(), 0));
        Ok(())
    }

    /// The answers in the saved files that were read.
    pub fn saved_answers(&self) -> Answers {
        self.inputs().answers.clone()
    }

    /// A saved case's time of judging, unless evidence has been added to it.
    pub fn saved_time(&self) -> Option<Timestamp> {
        self.inputs().saved_at.filter(|_| !self.inputs().has_new_evidence)
    }

    /// Tokens and certificates are judged at `now`, unless the failing line has a time of its own.
    pub fn report(&self, answers: &Answers, now: Timestamp) -> Report {
        let inputs = self.inputs();
        let anew = || diagnose(&self.rules.0, &inputs.seen, answers, now.as_second(), &mut |_| {});
        let Some((name, saved)) = &inputs.report else { return anew() };
        let is_alone =
            !inputs.seen.has_text && answers.iter().all(|answer| inputs.answers.iter().any(|own| own == answer));
        let (mut report, what) = if is_alone {
            (Report::clone(saved), "It is shown as it was saved")
        } else {
            (anew(), "Only its answers were taken")
        };
        let message =
            quote(&format!("{name} is a saved report, not a case, so its evidence cannot be judged again. {what}."));
        report.problems.insert(0, Problem { message, evidence: None });
        report
    }

    /// All that was read since [`Self::recording`], without secrets. Of a long log it holds the lines that tell something.
    pub fn save(&self, answers: &Answers, now: Timestamp, names: Names) -> SavedCase {
        saving::save(self.inputs(), &self.rules.0, answers, now, names)
    }

    /// Decides as the RBAC authorizer would, taking what was read as the whole policy.
    pub fn can_i(&self, request: &AccessRequest) -> Access {
        let seen = self.seen();
        Access { problems: reading_problems(seen), ..can_i(request, seen, &Policy::new(seen)) }
    }

    /// Each rule that applies to the request's user in its scope, after the name of its role.
    pub fn rights_of(&self, request: &AccessRequest) -> Vec<String> {
        rights_of(request, &Policy::new(self.seen()))
    }

    /// What was read, as the manifest to upgrade to.
    ///
    /// # Errors
    /// It grants nothing to a ServiceAccount.
    pub fn as_target(&self, name: &str) -> Result<Target, String> {
        Target::of_manifest(name, self.seen())
    }

    /// What the target will be denied, taking what was read as the whole policy.
    ///
    /// # Errors
    /// What was read holds no binding.
    pub fn check_upgrade(&self, target: &Target) -> Result<Upgrade, String> {
        Ok(Upgrade { problems: reading_problems(self.seen()), ..upgrade::check(target, self.seen())? })
    }

    /// The names of the nodes on which something fails, by what has been read.
    pub fn failing_nodes(&self, now: Timestamp) -> BTreeSet<String> {
        let cluster = Cluster::new(self.seen(), self.rules.0.cast(), now.as_second());
        let subjects = Present::new(self.rules.book(), &cluster).subjects;
        let failing = subjects.iter().filter(|subject| subject.standing <= Standing::Beside);
        failing.flat_map(Subject::keys).map(|key| cluster.name_of(key)).collect()
    }

    /// Whether some client's credentials are being rejected, by what has been read.
    pub fn meets_rejection(&self, now: Timestamp) -> bool {
        let cluster = Cluster::new(self.seen(), self.rules.0.cast(), now.as_second());
        let subjects = Present::new(self.rules.book(), &cluster).subjects;
        subjects.iter().any(|subject| subject.standing == Standing::Failing && subject.stage() == Some(Stage::Token))
    }

    /// The ClusterIP and the endpoints of the `kubernetes` Service, by what has been read.
    pub fn api_addresses(&self) -> Vec<Address> {
        let seen = self.seen();
        let services = seen.cluster_ips.iter().map(|ip| Address::new(&ip.to_string(), 443));
        services.chain(seen.endpoints.iter().map(|endpoint| endpoint.what.clone())).collect()
    }

    fn seen(&self) -> &Observed {
        &self.inputs().seen
    }

    fn inputs(&self) -> &Inputs {
        if self.open.is_empty() {
            return &self.inputs;
        }
        self.so_far.get_or_init(|| {
            let mut inputs = self.inputs.clone();
            self.open.iter().cloned().for_each(|input| inputs.close(input, &self.rules.0));
            inputs
        })
    }
}
