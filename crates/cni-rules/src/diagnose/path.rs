//! The way of the failing request, hop by hop.

use super::findings::Diagnosis;
use crate::{
    derive::case::Case,
    report::{Cause, Confidence, FailingNodes, Hop, HopState},
    timeline::subjects::Standing,
};
use cni_rulebook::{Condition, LayerRule, StepRule, Variant};

/// The request's hops, and the kubelet's where it takes another way.
pub fn draw(case: &Case<'_>, first: Option<&Cause>) -> (Vec<Hop>, Vec<Hop>) {
    let book = case.facts.book;
    let first = first.filter(|cause| cause.confidence != Confidence::Possible);
    let path = hops(case, first, false);
    let rule = first.and_then(|first| book.causes.iter().find(|cause| cause.id == first.id.as_str()));
    let other_way = rule.iter().flat_map(|rule| &rule.kubelet_path).map(|hop| Hop {
        layer: hop.layer.to_string(),
        label: hop.label.to_string(),
        value: hop.value.as_ref().and_then(|value| case.values.fill_known(value)),
        state: HopState::Good,
        suspected: false,
    });
    (path, other_way.collect())
}

/// A picture for each group of nodes that have one first cause.
pub fn failing_nodes(diagnosis: &Diagnosis<'_>, causes: &[Cause]) -> Vec<FailingNodes> {
    const MOST_GROUPS: usize = 6;
    let mut groups: Vec<FailingNodes> = Vec::new();
    let lead = diagnosis.lead().into_iter();
    let others = diagnosis
        .verdicts
        .iter()
        .map(|verdict| verdict.case)
        .filter(|case| case.standing == Standing::Failing && case.subject.key.is_some());
    for (index, case) in lead.chain(others).enumerate() {
        let names: Vec<String> =
            case.node_names().filter(|name| groups.iter().all(|group| !group.names.contains(name))).collect();
        let is_here = |cause: &&Cause| index == 0 || names.first().is_some_and(|name| cause.subjects.contains(name));
        let first = causes.iter().filter(|cause| cause.confidence != Confidence::Possible).find(is_here);
        let cause = first.map(|cause| cause.title.clone());
        match groups.iter().position(|group| group.cause == cause) {
            Some(known) => groups[known].names.extend(names),
            None if index > 0 && names.is_empty() || groups.len() >= MOST_GROUPS => {}
            None => groups.push(FailingNodes {
                names,
                cause,
                path: hops(case, first, false),
                beside: hops(case, first, true),
            }),
        }
    }
    groups
}

fn hops(case: &Case<'_>, first: Option<&Cause>, are_beside: bool) -> Vec<Hop> {
    let step =
        |layer: &LayerRule| hop(case, layer, layer.step.as_ref().filter(|step| step.beside == are_beside)?, first);
    case.facts.book.layers.iter().filter_map(step).collect()
}

fn hop(case: &Case<'_>, layer: &LayerRule, step: &StepRule, first: Option<&Cause>) -> Option<Hop> {
    let facts = &case.facts;
    let holds = |condition: &Option<Condition>| condition.as_ref().is_some_and(|own| facts.permit(Some(own), None));
    let text = |variants: &[Variant]| {
        let mut applying = variants.iter().filter(|variant| facts.permit(variant.condition.as_ref(), None));
        applying.find_map(|variant| case.values.fill_known(&variant.text))
    };
    let blamed = first.filter(|cause| layer.id == cause.layer.as_str()).map(|cause| cause.confidence);
    if holds(&step.bypassed) && blamed.is_none() {
        return None;
    }
    let is_blamed = blamed == Some(Confidence::Confirmed) && !holds(&step.unreached);
    let state = if is_blamed || step.fails.as_ref().is_some_and(|fails| facts.shows(fails)) {
        HopState::Failed
    } else if facts.shows(&step.works) {
        HopState::Good
    } else {
        HopState::Unknown
    };
    Some(Hop {
        layer: layer.id.to_string(),
        label: text(&step.label).unwrap_or_else(|| layer.id.to_string()),
        value: text(&step.value),
        state,
        suspected: state != HopState::Failed && blamed == Some(Confidence::Likely),
    })
}

/// The layers in which nothing is seen to work.
pub fn not_covered(case: &Case<'_>) -> Vec<String> {
    let is_unseen = |layer: &&LayerRule| !layer.step.as_ref().is_some_and(|step| case.facts.shows(&step.works));
    let layers = case.facts.book.layers.iter().filter(is_unseen).map(|layer| layer.id.to_string());
    layers.chain(["other nodes and other times".into()]).collect()
}
