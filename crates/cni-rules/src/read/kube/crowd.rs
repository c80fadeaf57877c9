//! The pods of a large cluster. Past the first few, an application's healthy pod is only counted, and the system's is cut short.

use crate::{
    model::{Listing, Part},
    streams::cast::Cast,
    text::scan::indent_of,
};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The bytes of a list of objects, and the healthy rows of tables, that are read as they stand.
const FIRST_BYTES: usize = 100_000;
const FIRST_ROWS: usize = 300;
const LARGEST_ITEM: usize = 1 << 20;
/// So many healthy pods of each component keep their settings.
const FIRST_OF_A_COMPONENT: usize = 3;

#[derive(Clone, Default)]
pub struct Crowd {
    list: Option<List>,
    rows: usize,
    components: Vec<Option<usize>>,
    /// The healthy pods that were left out.
    pub left_out: usize,
    /// A list of pods that has ended and is probably whole, with the line that opens it.
    pub ended: Option<(u32, &'static str, Listing)>,
}

#[derive(Clone, Default)]
struct List {
    number: u32,
    is_yaml: bool,
    indent: Option<usize>,
    bytes: usize,
    /// The lines of the item so far, the first's number, and whether they have been given.
    item: String,
    first: u32,
    is_given: bool,
    has_system: bool,
    has_others: bool,
}

type Give<'g> = &'g mut dyn FnMut(u32, &str);

impl Crowd {
    pub fn is_in_list(&self) -> bool {
        self.list.is_some()
    }

    pub fn take(&mut self, number: u32, text: &str, cast: &Cast, give: Give<'_>) {
        let (indent, body) = (indent_of(text), text.trim());
        let Some(list) = &mut self.list else {
            if indent <= 4 && matches!(body, "\"items\": [" | "items:") {
                self.list = Some(List { number, is_yaml: body == "items:", ..List::default() });
            } else if self.leaves_out_row(body, cast) {
                return;
            }
            return give(number, text);
        };
        let margin = *list.indent.get_or_insert(indent);
        let opens = indent == margin && if list.is_yaml { body.starts_with("- ") } else { body.starts_with('{') };
        let is_within =
            body.is_empty() || indent > margin || indent == margin && !list.is_yaml && body.starts_with('}');
        if !is_within || list.item.len() > LARGEST_ITEM {
            self.end_item(cast, give);
        }
        let Some(list) = self.list.as_mut().filter(|_| opens || is_within) else {
            self.end_list(body.starts_with(']') || body.starts_with("kind: "));
            return give(number, text);
        };
        if list.item.is_empty() {
            (list.first, list.is_given) = (number, list.bytes < FIRST_BYTES);
        }
        list.item.extend([text, "\n"]);
        list.bytes += text.len();
        if list.is_given {
            give(number, text);
        }
    }

    pub fn end_item(&mut self, cast: &Cast, give: Give<'_>) {
        let Some(list) = &mut self.list else { return };
        let json = list.item.trim_end().trim_end_matches(',');
        let pod = if list.is_yaml { Some(Pod::from_yaml(&list.item)) } else { serde_json::from_str(json).ok() };
        let mut short = None;
        if let Some(pod) = pod.filter(|pod| !pod.status.container_statuses.is_empty()) {
            let Metadata { name, namespace, .. } = &pod.metadata;
            list.has_system |= name.starts_with("coredns") || name.starts_with("kube-scheduler");
            list.has_others |= namespace != "kube-system";
            let owner = cast.of_workload(name, Some(namespace));
            if list.is_given || !pod.is_healthy() {
            } else if owner.part == Part::Application {
                self.left_out += 1;
                short = Some(String::new());
            } else if self.components.iter().filter(|own| **own == owner.component).count() < FIRST_OF_A_COMPONENT {
                self.components.push(owner.component);
            } else if !list.is_yaml {
                let line = serde_json::to_string(&Pod { kind: "Pod".into(), ..pod }).unwrap_or_default();
                short = Some(format!("{}{line},", " ".repeat(list.indent.unwrap_or_default())));
            }
        }
        let lines = short.as_ref().unwrap_or(&list.item).lines().filter(|_| !list.is_given);
        lines.zip(list.first..).for_each(|(line, number)| give(number, line));
        list.item.clear();
    }

    fn end_list(&mut self, is_closed: bool) {
        let list = self.list.take().filter(|list| is_closed && list.has_system);
        self.ended = list.map(|list| {
            let namespace = (!list.has_others).then(|| "kube-system".into());
            (
                list.number,
                if list.is_yaml { "items:" } else { "\"items\": [" },
                Listing { kind: "pod".into(), namespace, matching: None },
            )
        });
    }

    fn leaves_out_row(&mut self, row: &str, cast: &Cast) -> bool {
        let mut words = row.split_ascii_whitespace();
        let [Some(first), Some(second), Some(third), Some(fourth)] = std::array::from_fn(|_| words.next()) else {
            return false;
        };
        let is_healthy = |ready: &str, status: &str| {
            ready
                .split_once('/')
                .is_some_and(|(ready, all)| status == "Completed" || status == "Running" && ready == all)
        };
        let (namespace, name) = match () {
            () if is_healthy(third, fourth) => (Some(first), second),
            () if is_healthy(second, third) => (None, first),
            () => return false,
        };
        self.rows += 1;
        let is_left_out = self.rows > FIRST_ROWS && cast.of_workload(name, namespace).part == Part::Application;
        self.left_out += usize::from(is_left_out);
        is_left_out
    }
}

macro_rules! parts {
    ($(struct $name:ident { $($(#[$mark:meta])? $field:ident: $type:ty,)* })*) => {$(
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct $name { $($(#[$mark])? $field: $type,)* }
    )*};
}

parts! {
    struct Pod {
        kind: Cow<'static, str>,
        metadata: Metadata,
        spec: Spec,
        status: Status,
    }
    struct Metadata {
        name: String,
        namespace: String,
        uid: Option<String>,
        deletion_timestamp: Option<String>,
    }
    struct Spec {
        node_name: Option<String>,
    }
    struct Status {
        phase: String,
        #[serde(rename = "podIP")]
        pod_ip: Option<String>,
        container_statuses: Vec<Container>,
    }
    struct Container {
        ready: bool,
        restart_count: u64,
    }
}

impl Pod {
    /// As kubectl indents it. A parser would take ten times as long.
    fn from_yaml(item: &str) -> Self {
        let field = |key: &str| item.split_once(key).and_then(|(_, rest)| rest.lines().next()).map(str::to_owned);
        let (name, namespace) =
            (field("\n    name: ").unwrap_or_default(), field("\n    namespace: ").unwrap_or_default());
        let containers = field("\n    containerStatuses:")
            .map(|_| Container { ready: !item.contains("\n      ready: false"), restart_count: 0 });
        Self {
            metadata: Metadata { name, namespace, uid: None, deletion_timestamp: field("\n    deletionTimestamp: ") },
            status: Status {
                phase: field("\n    phase: ").unwrap_or_default(),
                pod_ip: None,
                container_statuses: containers.into_iter().collect(),
            },
            ..Self::default()
        }
    }

    fn is_healthy(&self) -> bool {
        let Status { phase, container_statuses, .. } = &self.status;
        let runs = phase == "Running" && container_statuses.iter().all(|container| container.ready);
        (runs || phase == "Succeeded") && self.metadata.deletion_timestamp.is_none()
    }
}
