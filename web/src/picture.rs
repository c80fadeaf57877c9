//! The request's path and overlapping ranges, drawn.

use crate::parts::each;
use cni_rules::report::{FailingNodes, Hop, HopState, Report, Span};
use leptos::prelude::*;

pub fn all(report: &Report) -> AnyView {
    let of_nodes = |nodes: &FailingNodes| {
        let place = nodes.in_words().map(|place| format!(" {place}")).unwrap_or_default();
        let cause = nodes
            .cause
            .as_ref()
            .filter(|_| report.nodes.len() > 1)
            .map(|cause| format!(": {cause}"))
            .unwrap_or_default();
        each(
            [
                way(format!("The request's way{place}{cause}"), &nodes.path, "path"),
                way("Beside that way".into(), &nodes.beside, "path beside"),
            ],
            |part| part,
        )
    };
    // A report of the first release has only its one path.
    let only = if report.nodes.is_empty() { &report.path[..] } else { &[] };
    let overlaps =
        (!report.overlaps.is_empty()).then(|| view! { <h3>"These ranges overlap"</h3>{each(&report.overlaps, range)} });
    let parts = [
        way("The kubelet's way, by name, works".into(), &report.kubelet_path, "path"),
        way("The request's way".into(), only, "path"),
        each(&report.nodes, of_nodes),
        overlaps.into_any(),
    ];
    (!report.path.is_empty()).then(|| view! { <div class="card picture">{each(parts, |part| part)}</div> }).into_any()
}

fn way(title: String, hops: &[Hop], class: &'static str) -> AnyView {
    (!hops.is_empty()).then(|| view! { <h3>{title}</h3><ol class=class>{each(hops, hop)}</ol> }).into_any()
}

fn hop(hop: &Hop) -> AnyView {
    let (class, mark, state) = match hop.state {
        HopState::Failed => ("failed", "✕", "fails"),
        _ if hop.suspected => ("suspected", "!", "suspected"),
        HopState::Good => ("good", "✓", "works"),
        _ => ("unknown", "?", "unknown"),
    };
    view! {
        <li class=class>
            <span class="mark" aria-hidden="true">{mark}</span>
            <strong>{hop.label.clone()}</strong>
            <span class="state">{state}</span>
            {hop.value.clone().map(|value| view! { <code>{value}</code> })}
        </li>
    }
    .into_any()
}

fn range(span: &Span) -> AnyView {
    // Per mille, since formatting a float would add more to the download than this whole view.
    let (start, width) = ((span.start * 1000.0) as u32, ((span.end - span.start) * 1000.0) as u32);
    let (start, width) = (start.min(988), width.max(12));
    view! {
        <div class="range">
            <span>{span.label.clone()}" "<code>{span.range.clone()}</code></span>
            <div class="track" aria-hidden="true"><div style:left=per_mille(start) style:width=per_mille(width)></div></div>
        </div>
    }
    .into_any()
}

pub fn per_mille(share: u32) -> String {
    format!("{}.{}%", share / 10, share % 10)
}
