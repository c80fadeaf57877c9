//! The rules, with the searches that are built from them on first use.

use super::keys::KeySearch;
use crate::{
    streams::cast::Cast,
    text::likeness::{Descriptions, Terms},
};
use cni_rulebook::{Book, CauseRule};
use std::sync::{Arc, LazyLock, OnceLock};

pub struct Knowledge {
    pub book: Book,
    keys: OnceLock<KeySearch>,
    cast: OnceLock<Cast>,
    descriptions: OnceLock<Descriptions>,
}

impl Knowledge {
    pub fn new(book: Book) -> Self {
        Self { book, keys: OnceLock::new(), cast: OnceLock::new(), descriptions: OnceLock::new() }
    }

    pub fn keys(&self) -> &KeySearch {
        self.keys.get_or_init(|| KeySearch::new(&self.book.signals))
    }

    pub fn cast(&self) -> &Cast {
        self.cast.get_or_init(|| Cast::new(&self.book.components))
    }

    /// Of the causes, in the book's order.
    pub fn descriptions(&self) -> &Descriptions {
        let describe = |cause: &CauseRule| {
            let mut terms = Terms::default();
            terms.add(&cause.title, 3);
            terms.add(&cause.explanation, 1);
            self.book.mentions_of(cause).iter().for_each(|word| terms.add(word, 2));
            cause.wording.split_whitespace().for_each(|word| terms.add(word, 2));
            terms
        };
        self.descriptions.get_or_init(|| Descriptions::new(self.book.causes.iter().map(describe).collect()))
    }
}

/// The rules that the build script checked and compiled.
pub fn built_in() -> Arc<Knowledge> {
    static BUILT_IN: LazyLock<Arc<Knowledge>> = LazyLock::new(|| {
        let json = include_str!(concat!(env!("OUT_DIR"), "/rules.json"));
        Arc::new(Knowledge::new(serde_json::from_str(json).expect("the build script checked the rules")))
    });
    BUILT_IN.clone()
}
