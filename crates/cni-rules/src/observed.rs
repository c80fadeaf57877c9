//! Everything that the readers found, each with where it stands and whom it is about.

use crate::{
    cert::Certificate,
    limits::{self, Limit},
    model::*,
    net::Address,
    rbac::{Binding, Role},
    report::Evidence,
    secrets,
    token::{PublicKey, Token},
};
use ipnet::IpNet;
use std::{
    collections::{BTreeSet, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

/// How far a fact can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Words, an intention or an inference: enough for `likely`, never to confirm or rule out.
    Stated,
    Shown,
}

/// Where something was observed, as far as the paste tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub node: Option<Arc<str>>,
    pub pod: Option<Arc<str>>,
}

impl Place {
    /// The pods of a CNI and of kube-proxy share their node's network.
    pub fn is_on_pod_network(&self) -> bool {
        self.pod
            .as_deref()
            .is_some_and(|pod| matches!(Workload::named(pod), Workload::ClusterService | Workload::Other))
    }
}

/// A line that is about to become evidence.
#[derive(Clone)]
pub struct At<'a> {
    pub source: &'a Arc<str>,
    pub line: u32,
    pub text: &'a str,
    pub place: Place,
    pub strength: Strength,
    /// Counts up at each command and each remark, so that equal numbers mean one unbroken output.
    pub passage: u32,
    pub time: Option<i64>,
}

impl At<'_> {
    pub fn stated(self) -> Self {
        Self { strength: Strength::Stated, ..self }
    }

    pub fn stated_unless(self, shown: bool) -> Self {
        if shown { self } else { self.stated() }
    }

    pub fn on_node(self, node: Option<&str>) -> Self {
        Self { place: Place { node: node.map(Into::into), pod: None }, ..self }
    }
}

#[derive(Clone)]
pub struct Seen<T> {
    pub what: T,
    pub place: Place,
    pub strength: Strength,
    /// The first line that showed it.
    pub evidence: Evidence,
    /// The last time that it was shown.
    pub last: Sighting,
    pub count: u64,
}

#[derive(Clone)]
pub struct Sighting {
    pub source: Arc<str>,
    pub line: u32,
    pub passage: u32,
    pub time: Option<i64>,
}

impl<T> Deref for Seen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.what
    }
}

/// Observations of one kind. A repeat is counted, not kept.
#[derive(Clone)]
pub struct Pile<T, const MOST: usize = { limits::FACTS_OF_A_KIND }> {
    items: Vec<Seen<T>>,
    positions: HashMap<u64, usize>,
    bytes: usize,
    overflowed: bool,
}

impl<T, const MOST: usize> Default for Pile<T, MOST> {
    fn default() -> Self {
        Self { items: Vec::new(), positions: HashMap::new(), bytes: 0, overflowed: false }
    }
}

impl<T, const MOST: usize> Deref for Pile<T, MOST> {
    type Target = [Seen<T>];

    fn deref(&self) -> &[Seen<T>] {
        &self.items
    }
}

impl<T: Hash, const MOST: usize> Pile<T, MOST> {
    pub fn add(&mut self, what: T, at: At<'_>) {
        let mut hasher = Measuring::default();
        (&what, &at.place, at.strength).hash(&mut hasher);
        let last = Sighting { source: at.source.clone(), line: at.line, passage: at.passage, time: at.time };
        if let Some(&position) = self.positions.get(&hasher.finish()) {
            self.items[position].last = last;
            self.items[position].count += 1;
        } else if self.items.len() >= MOST || self.bytes >= limits::FACT_BYTES_OF_A_KIND {
            self.overflowed = true;
        } else {
            let evidence = Evidence { source: secrets::quote(at.source), line: at.line, text: secrets::quote(at.text) };
            self.bytes += hasher.bytes + evidence.text.len() + evidence.source.len();
            self.positions.insert(hasher.finish(), self.items.len());
            self.items.push(Seen { what, place: at.place, strength: at.strength, evidence, last, count: 1 });
        }
    }
}

/// Hashes a value and, on the way, estimates the memory that it holds.
#[derive(Default)]
struct Measuring {
    hasher: DefaultHasher,
    bytes: usize,
}

impl Hasher for Measuring {
    fn write(&mut self, bytes: &[u8]) {
        const ALLOCATION: usize = 16;
        self.bytes += bytes.len() + ALLOCATION;
        self.hasher.write(bytes);
    }

    fn finish(&self) -> u64 {
        self.hasher.finish()
    }
}

type Credentials<T> = Pile<T, { limits::CREDENTIALS }>;

#[derive(Clone, Default)]
pub struct Observed {
    pub attempts: Pile<Attempt>,
    /// Facts that a reader or a signal states outright, as id and value.
    pub facts: Pile<(String, String)>,
    /// Template values that a signal captured, as name and text.
    pub values: Pile<(String, String)>,
    pub settings: Pile<(Setting, String)>,
    pub ranges: Pile<(Range, IpNet)>,
    pub cluster_ips: Pile<std::net::IpAddr>,
    pub endpoints: Pile<Address>,
    pub nodes: Pile<Node>,
    pub pods: Pile<Pod>,
    pub daemon_sets: Pile<DaemonSet>,
    pub listings: Pile<Listing>,
    pub objects: Pile<Object>,
    pub routes: Pile<Route>,
    pub interfaces: Pile<Interface>,
    pub blocked_ports: Pile<u16>,
    pub cni_configs: Pile<Cni>,
    pub clocks: Pile<Clock>,
    pub roles: Pile<Role>,
    pub bindings: Pile<Binding>,
    pub tokens: Credentials<Token>,
    pub keys: Credentials<PublicKey>,
    pub certificates: Credentials<Certificate>,
    pub harmless: Pile<String>,
    pub out_of_scope: Pile<String>,
    /// Lines that look like errors and that no rule knows. A few are enough to say so.
    pub unknown_errors: Pile<u32, 5>,
    pub problems: Pile<String, 50>,
    /// Limits that were passed and reads that broke: reasons never to report `no-fault`.
    pub gaps: Pile<String, 50>,
    /// The kinds of input that were recognised.
    pub formats: BTreeSet<&'static str>,
    /// Hosts named in prompts and log envelopes.
    pub hosts: BTreeSet<Arc<str>>,
    pub has_text: bool,
}

impl Observed {
    pub fn state(&mut self, fact: &str, value: &str, at: At<'_>) {
        self.facts.add((fact.into(), value.into()), at);
    }

    pub fn pass(&mut self, limit: Limit, at: At<'_>) {
        self.gaps.add(limit.message(), At { text: "", ..at }.on_node(None));
    }

    pub fn setting(&self, wanted: Setting) -> impl DoubleEndedIterator<Item = &Seen<(Setting, String)>> + Clone {
        self.settings.iter().filter(move |setting| setting.0 == wanted)
    }

    pub fn ranges_of(&self, wanted: Range) -> impl Iterator<Item = &Seen<(Range, IpNet)>> + Clone {
        self.ranges.iter().filter(move |range| range.0 == wanted)
    }

    pub fn dropped_facts(&self) -> bool {
        macro_rules! any_overflowed {
            ($($pile:ident),*) => { $(self.$pile.overflowed)||* };
        }
        any_overflowed!(
            attempts,
            facts,
            values,
            settings,
            ranges,
            cluster_ips,
            endpoints,
            nodes,
            pods,
            daemon_sets,
            listings,
            objects,
            routes,
            interfaces,
            blocked_ports,
            cni_configs,
            clocks,
            roles,
            bindings,
            tokens,
            keys,
            certificates
        )
    }
}

impl<T> Seen<T> {
    /// Something that follows from this observation, on the same evidence.
    pub fn with<U>(&self, what: U) -> Seen<U> {
        Seen {
            what,
            place: self.place.clone(),
            strength: self.strength,
            evidence: self.evidence.clone(),
            last: self.last.clone(),
            count: self.count,
        }
    }
}
