//! A report as text for a terminal or as Markdown. Both are drawn from one outline.

mod block;
mod brief;
mod formats;
mod markdown;
mod outline;
mod terminal;
mod words;
