//! The request's path and overlapping ranges, drawn.

use crate::parts::each;
use cni_rules::report::{Hop, HopState, Report, Span};
use leptos::prelude::*;

pub fn path(report: &Report) -> AnyView {
    if report.path.is_empty() {
        return ().into_any();
    }
    let has_two_ways = !report.kubelet_path.is_empty();
    view! {
        <div class="card picture">
            {has_two_ways.then(|| way("The kubelet's way, by name, works", &report.kubelet_path))}
            {way(if has_two_ways { "A pod's way leads to an IP, past the Ingress" } else { "The request's way" }, &report.path)}
            {(!report.overlaps.is_empty()).then(|| view! { <h3>"These ranges overlap"</h3>{each(&report.overlaps, range)} })}
        </div>
    }
    .into_any()
}

fn way(title: &'static str, hops: &[Hop]) -> AnyView {
    view! { <h3>{title}</h3><ol class="path">{each(hops, hop)}</ol> }.into_any()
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
