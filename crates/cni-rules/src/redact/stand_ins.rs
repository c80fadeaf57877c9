//! One set of stand-ins for several texts.

use super::{addresses::Addresses, credentials::rewrite_around_tokens, names::Names};
use crate::{model::Order, observed::all::Observed};

pub struct StandIns {
    names: Names,
    addresses: Addresses,
}

impl StandIns {
    pub fn learn(seen: &Observed, texts: &[String]) -> Self {
        let (mut names, mut addresses) = (Names::new(seen), Addresses::default());
        for line in texts.iter().flat_map(|text| text.lines()) {
            rewrite_around_tokens(line, &mut |text| {
                names.learn(text);
                addresses.learn(text);
                String::new()
            });
        }
        Self { names, addresses }
    }

    pub fn apply(&self, line: &str) -> String {
        rewrite_around_tokens(line, &mut |text| self.names.replace(&self.addresses.replace(text)))
    }

    /// A file's name may go on after a node's.
    pub fn apply_to_path(&self, path: &str) -> String {
        self.names.replace_starts(&self.apply(path))
    }

    /// Each stand-in with what it stands for.
    pub fn key(&self) -> Vec<(String, String)> {
        let addresses = self.addresses.all().map(|ip| (self.addresses.replace(&ip.to_string()), ip.to_string()));
        let mut key: Vec<_> = self.names.key().chain(addresses).collect();
        key.order_by(Ord::cmp);
        key
    }
}
