//! Runs each derivation on a subject, in the order that they build on one another.

use super::{addressing, case::Case, context, dns, facts::Facts, identity, proxy, reach, tls, topics, values::Values};
use crate::{
    derive::{rbac::access, token::failing},
    read::knowledge::Knowledge,
    timeline::{cluster::Cluster, present::Present, subjects::Subject},
};

/// `failing` holds the keys of the nodes that fail; an unnamed one counts as empty.
pub fn derive_case<'a>(
    rules: &'a Knowledge,
    cluster: &'a Cluster<'a>,
    present: &'a Present<'a>,
    subject: &'a Subject,
    failing: &'a [String],
) -> Case<'a> {
    let book = &rules.book;
    let mut case = Case {
        cluster,
        present,
        subject,
        standing: subject.standing,
        facts: Facts::new(book),
        values: Values::new(book),
        overlaps: Vec::new(),
        seen: cluster.seen,
        failing,
    };
    context::derive(&mut case);
    topics::derive(&mut case, rules);
    reach::derive(&mut case);
    addressing::derive(&mut case);
    dns::derive(&mut case);
    proxy::derive(&mut case);
    identity::derive(&mut case);
    tls::derive(&mut case);
    failing::derive(&mut case);
    access::derive(&mut case);
    context::find_symptom_in_state(&mut case);
    case
}
