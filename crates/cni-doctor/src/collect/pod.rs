//! As much of a pod as the rules read. The rest is skipped as it is parsed, since a cluster may have 150,000.

use serde::{Deserialize, Serialize};

macro_rules! parts {
    ($(pub struct $name:ident { $($(#[$mark:meta])? pub $field:ident: $type:ty,)* })*) => {$(
        #[derive(Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $($(#[$mark])? #[serde(skip_serializing_if = "is_default")] pub $field: $type,)* }
    )*};
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

parts! {
    pub struct Pod {
        pub metadata: Metadata,
        pub spec: Spec,
        pub status: Status,
    }
    pub struct Metadata {
        pub name: String,
        pub namespace: String,
        pub uid: String,
        pub deletion_timestamp: Option<String>,
    }
    pub struct Spec {
        pub node_name: String,
    }
    pub struct Status {
        pub phase: String,
        #[serde(rename = "podIP")]
        pub pod_ip: String,
        pub init_container_statuses: Vec<Container>,
        pub container_statuses: Vec<Container>,
    }
    pub struct Container {
        pub name: String,
        pub ready: bool,
        pub restart_count: u64,
        pub state: State,
        pub last_state: State,
    }
    pub struct State {
        pub waiting: Option<Reason>,
        pub terminated: Option<Reason>,
    }
    pub struct Reason {
        pub reason: String,
        pub exit_code: Option<i64>,
    }
}

impl Pod {
    pub fn is_waiting(&self) -> bool {
        let is_unready = || self.status.container_statuses.iter().any(|container| !container.ready);
        self.status.phase == "Pending" || self.status.phase == "Running" && is_unready()
    }

    pub fn containers(&self) -> impl Iterator<Item = &Container> {
        self.status.init_container_statuses.iter().chain(&self.status.container_statuses)
    }

    pub fn is_being_created(&self) -> bool {
        self.containers()
            .filter_map(|container| container.state.waiting.as_ref())
            .any(|why| why.reason == "ContainerCreating")
    }
}
