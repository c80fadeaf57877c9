//! All the observations of an input.

use super::{
    pile::{AnyPile, Pile},
    seen::{At, Seen},
};
use crate::model::{
    Address, Attempt, Binding, BlockedPort, Certificate, Clock, CniFile, DaemonSet, Fact, Firmness, Interface, Limit,
    Listing, Node, Object, Pod, PublicKey, Range, Role, Route, Setting, Token, UnknownError, When, limits,
};
use ipnet::IpNet;
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    net::IpAddr,
    sync::Arc,
};

pub const MOST_CLAIMS: usize = 50;
const MOST_HOSTS: usize = 10_000;

type Credentials<T> = Pile<T, { limits::CREDENTIALS }>;

/// A fact that a reader or a signal states outright.
#[derive(Clone, Hash)]
pub struct Statement {
    pub fact: Cow<'static, str>,
    pub value: Cow<'static, str>,
}

impl Statement {
    pub fn is<F: Fact>(&self, wanted: F) -> bool {
        self.fact == F::ID && self.value == wanted.value()
    }
}

/// How one program's output ends.
#[derive(Clone)]
pub struct Stream {
    pub last: When,
    /// Its last line that was no error.
    pub last_calm: Option<When>,
    /// Its last error that no rule knows; a fatal one outlasts those after it.
    pub unknown_error: Option<Seen<UnknownError>>,
}

#[derive(Clone, Default)]
pub struct Observed {
    pub attempts: Pile<Attempt>,
    pub facts: Pile<Statement>,
    /// Placeholders that a signal filled, as name and text.
    pub values: Pile<(String, String)>,
    pub settings: Pile<(Setting, String)>,
    pub ranges: Pile<(Range, IpNet)>,
    pub cluster_ips: Pile<IpAddr>,
    pub endpoints: Pile<Address>,
    pub nodes: Pile<Node>,
    pub pods: Pile<Pod>,
    pub daemon_sets: Pile<DaemonSet>,
    pub listings: Pile<Listing>,
    pub objects: Pile<Object>,
    pub routes: Pile<Route>,
    pub interfaces: Pile<Interface>,
    pub blocked_ports: Pile<BlockedPort>,
    pub cni_configs: Pile<CniFile>,
    pub clocks: Pile<Clock>,
    pub roles: Pile<Role>,
    pub bindings: Pile<Binding>,
    pub tokens: Credentials<Token>,
    pub keys: Credentials<PublicKey>,
    pub certificates: Credentials<Certificate>,
    /// The kinds of the well-formed objects that are yet to be applied.
    pub manifests: Pile<String, 20>,
    /// What the first lines of a person's words say of this cluster, less what they deny, ask or suppose.
    pub claims: Pile<String, MOST_CLAIMS>,
    pub harmless: Pile<String, 500>,
    /// Faults of another kind, as the advice for each.
    pub out_of_scope: Pile<String, 500>,
    pub problems: Pile<String, 50>,
    /// Limits that were passed and reads that broke: reasons never to report `no-fault`.
    pub gaps: Pile<String, 50>,
    pub streams: BTreeMap<u64, Stream>,
    /// The latest time at which a collector says that it was at work.
    pub collected_at: Option<i64>,
    /// The kinds of input that were recognised.
    pub formats: BTreeSet<&'static str>,
    /// The hosts that lines came from, and whether a command was run on each.
    pub hosts: BTreeMap<Arc<str>, bool>,
    /// The nodes on which `probe` or the script was run.
    pub probed: BTreeSet<Arc<str>>,
    pub has_text: bool,
    /// The applications' healthy pods that were only counted.
    pub pods_left_out: usize,
    pub source_count: u32,
    /// The latest run of each command on each named node.
    runs: HashMap<(Arc<str>, String), When>,
    /// The source and passage of each run that a later one replaces.
    superseded: BTreeSet<(u32, u32)>,
}

impl Observed {
    pub fn state<F: Fact>(&mut self, value: F, at: At<'_>) {
        self.facts.add(Statement { fact: F::ID.into(), value: value.value().into() }, at);
    }

    pub fn pass(&mut self, limit: Limit, at: At<'_>) {
        self.gaps.add(limit.message(), At { text: "", ..at }.on_node(None));
    }

    pub fn note_host(&mut self, name: &str, has_run_command: bool) {
        if let Some(known) = self.hosts.get_mut(name) {
            *known |= has_run_command;
        } else if self.hosts.len() < MOST_HOSTS {
            self.hosts.insert(name.into(), has_run_command);
        }
    }

    pub fn note_run(&mut self, node: &str, command: String, when: When) {
        if self.runs.len() >= limits::FACTS_OF_A_KIND {
            return;
        }
        let latest = self.runs.entry((node.into(), command)).or_insert(when);
        let earlier = if when.is_after(latest) { std::mem::replace(latest, when) } else { when };
        self.superseded.extend(latest.is_after(&earlier).then_some((earlier.source, earlier.passage)));
    }

    /// Moves a stream's end on to this line. `None` once there are too many streams to follow.
    pub fn advance(&mut self, when: When, is_calm: bool) -> Option<&mut Stream> {
        if self.streams.len() >= limits::FACTS_OF_A_KIND && !self.streams.contains_key(&when.stream) {
            return None;
        }
        let stream =
            self.streams.entry(when.stream).or_insert(Stream { last: when, last_calm: None, unknown_error: None });
        if when.line >= stream.last.line {
            stream.last = when;
        }
        if is_calm && stream.last_calm.is_none_or(|calm| when.line >= calm.line) {
            stream.last_calm = Some(when);
        }
        Some(stream)
    }

    /// Without what a command showed before it was run again.
    pub fn latest(&self) -> Cow<'_, Self> {
        if self.superseded.is_empty() {
            return Cow::Borrowed(self);
        }
        let is_kept = |when: &When, firmness: Firmness| {
            firmness == Firmness::Log || !self.superseded.contains(&(when.source, when.passage))
        };
        let mut latest = self.clone();
        macro_rules! retain {
            ($($pile:ident),*) => { $(latest.$pile.retain(is_kept);)* };
        }
        retain!(
            facts,
            settings,
            ranges,
            endpoints,
            routes,
            interfaces,
            blocked_ports,
            cni_configs,
            tokens,
            certificates
        );
        Cow::Owned(latest)
    }

    pub fn setting(&self, wanted: Setting) -> impl DoubleEndedIterator<Item = &Seen<(Setting, String)>> + Clone {
        self.settings.iter().filter(move |setting| setting.0 == wanted)
    }

    pub fn overrides(&self) -> impl Iterator<Item = &Seen<(Setting, String)>> {
        self.settings.iter().filter(|setting| matches!(setting.0, Setting::Override(_)))
    }

    pub fn ranges_of(&self, wanted: Range) -> impl Iterator<Item = &Seen<(Range, IpNet)>> + Clone {
        self.ranges.iter().filter(move |range| range.0 == wanted)
    }

    pub fn stated<F: Fact>(&self, wanted: F) -> impl Iterator<Item = &Seen<Statement>> {
        self.facts.iter().filter(move |statement| statement.is(wanted))
    }

    pub fn dropped_facts(&self) -> bool {
        self.piles().iter().any(|pile| pile.has_overflowed())
    }

    pub fn count(&self) -> usize {
        self.piles().iter().chain(&self.remarks()).map(|pile| pile.count()).sum()
    }

    /// The lines of a source that anything was read from.
    pub fn lines_of(&self, source: u32) -> HashSet<u32> {
        let mut moments: Vec<When> =
            self.piles().iter().chain(&self.remarks()).flat_map(|pile| pile.moments()).collect();
        for stream in self.streams.values() {
            moments.extend(
                [Some(stream.last), stream.last_calm, stream.unknown_error.as_ref().map(|error| error.last)]
                    .into_iter()
                    .flatten(),
            );
        }
        moments.into_iter().filter(|when| when.source == source).map(|when| when.line).collect()
    }

    fn piles(&self) -> [&dyn AnyPile; 22] {
        macro_rules! piles {
            ($($pile:ident)*) => { [$(&self.$pile),*] };
        }
        piles!(attempts facts values settings ranges cluster_ips endpoints nodes pods daemon_sets listings objects routes
            interfaces blocked_ports cni_configs clocks roles bindings tokens keys certificates)
    }

    /// Those that may overflow without harm.
    fn remarks(&self) -> [&dyn AnyPile; 5] {
        [&self.manifests, &self.claims, &self.harmless, &self.out_of_scope, &self.problems]
    }
}
