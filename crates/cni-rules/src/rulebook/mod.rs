//! The knowledge: facts, signals, questions and causes.

mod check;
mod locate;
pub mod schema;

use crate::{
    Error,
    diagnose::{describe_cause, draw_tree},
    order::Arrange,
    read::KeySearch,
    report::CauseInfo,
};
use schema::{Book, RuleFile};
use std::sync::{Arc, LazyLock, OnceLock};

/// A checked set of rules. Cloning is cheap.
#[derive(Clone)]
pub struct Rules(Arc<Loaded>);

struct Loaded {
    book: Book,
    keys: OnceLock<KeySearch>,
}

impl Rules {
    /// The rules that ship with this release.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Rules> = LazyLock::new(|| {
            let json = include_str!(concat!(env!("OUT_DIR"), "/rules.json"));
            let files: Vec<RuleFile> = serde_json::from_str(json).expect("the build script checked the rules");
            let mut book = Book::default();
            files.into_iter().for_each(|file| book.add(file));
            Rules::from_book(book)
        });
        BUILT_IN.clone()
    }

    /// These rules, plus files given as name and YAML. A cause or question with a known id replaces the known one.
    ///
    /// # Errors
    /// Lists every mistake in the files.
    pub fn with_files<'a>(&self, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, Error> {
        let mut added = Book::default();
        let mut mistakes = Vec::new();
        let files: Vec<_> = files.into_iter().collect();
        for (name, text) in &files {
            match check::parse_file(text) {
                Ok((file, _)) => added.add(file),
                Err(mistake) => mistakes.push(locate::place(&[(name, text)], &mistake)),
            }
        }
        let mut book = self.book().clone();
        book.causes.retain(|known| added.causes.iter().all(|cause| cause.id != known.id));
        book.questions.retain(|known| added.questions.iter().all(|question| question.id != known.id));
        book.causes.extend(added.causes);
        book.questions.extend(added.questions);
        book.signals.extend(added.signals);
        for (id, fact) in added.facts {
            // The readers hold these two as enums, and would drop a value that they do not know.
            let is_closed = ["error", "client"].contains(&id.as_str());
            let known = &mut book.facts.entry(id.clone()).or_insert_with(|| fact.clone()).values;
            let new: Vec<_> =
                fact.values.into_iter().filter(|(value, _)| known.iter().all(|(other, _)| other != value)).collect();
            if is_closed && let Some((value, _)) = new.first() {
                let problem = format!("it takes no new value, so put `{value}` into a fact of your own");
                mistakes.push(locate::place(&files, &check::Owner::fact(&id).mistake(value, &problem)));
            }
            known.extend(new);
        }
        if mistakes.is_empty() {
            mistakes.extend(check::mistakes(&book).iter().map(|mistake| locate::place(&files, mistake)));
        }
        if mistakes.is_empty() { Ok(Self::from_book(book)) } else { Err(Error(mistakes.join("\n"))) }
    }

    /// Every cause, in the order that a request travels.
    pub fn causes(&self) -> Vec<CauseInfo> {
        self.book().causes.iter().map(|cause| describe_cause(cause, self.book())).collect()
    }

    /// The questions that are asked with nothing pasted, to the given depth, as indented text.
    pub fn decision_tree(&self, depth: usize) -> String {
        draw_tree(self, depth)
    }

    fn from_book(mut book: Book) -> Self {
        book.causes.arrange_by(|cause| schema::LAYERS.iter().position(|layer| *layer == cause.layer));
        Self(Arc::new(Loaded { book, keys: OnceLock::new() }))
    }

    pub(crate) fn book(&self) -> &Book {
        &self.0.book
    }

    pub(crate) fn keys(&self) -> &KeySearch {
        self.0.keys.get_or_init(|| KeySearch::new(&self.0.book.signals))
    }
}
