//! Ranks the causes by the words of an error. A word counts for more the fewer causes have it, and addresses and ids not at all.

use cni_rules::report::CauseInfo;

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |word: &&str| word.len() > 1 && (word.len() <= 4 || !word.contains(|c: char| c.is_ascii_digit()));
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(is_word)
        .filter(|word| word.contains(|c: char| c.is_ascii_alphabetic()))
}

/// A word that is still being typed matches those that it begins.
fn holds(text: &str, wanted: &str) -> bool {
    words(text).any(|word| {
        word.eq_ignore_ascii_case(wanted)
            || wanted.len() > 3 && word.get(..wanted.len()).is_some_and(|start| start.eq_ignore_ascii_case(wanted))
    })
}

/// The best first.
pub fn search<'c>(causes: &'c [CauseInfo], query: &str) -> Vec<&'c CauseInfo> {
    const MOST_WORDS: usize = 40;
    let mut asked: Vec<(&str, usize)> = Vec::new();
    for word in words(query).collect::<Vec<_>>().into_iter().rev() {
        if asked.len() < MOST_WORDS && asked.iter().all(|(known, _)| *known != word) {
            let has = |cause: &&CauseInfo| {
                cause.messages.iter().chain([&cause.title, &cause.id]).any(|text| holds(text, word))
            };
            asked.push((word, 1000 / (causes.iter().filter(has).count() + 2).isqrt()));
        }
    }
    let weight =
        |text: &str| asked.iter().filter(|(word, _)| holds(text, word)).map(|(_, weight)| weight).sum::<usize>();
    // A message that the query holds most of is better than a long one that happens to have its words.
    let fit = |text: &String| {
        weight(text) * (4 + 4 * words(text).filter(|word| holds(query, word)).count() / words(text).count().max(1))
    };
    let score = |cause: &CauseInfo| {
        let fits = cause.messages.iter().chain([&cause.title, &cause.id]).map(fit);
        let (best, all) = fits.fold((0, 0), |(best, all), own| (own.max(best), all + own));
        // Of two causes with one message, it is more typical of that which has it in several forms.
        best + all / 8 + weight(&cause.explanation) / 2
    };
    let mut ranked: Vec<(usize, &CauseInfo)> = Vec::new();
    for cause in causes {
        let own = score(cause);
        ranked.insert(ranked.partition_point(|(other, _)| *other >= own), (own, cause));
    }
    let least = ranked.first().map_or(0, |(best, _)| best / 3).max(1);
    ranked.into_iter().filter(|(score, _)| *score >= least).map(|(_, cause)| cause).collect()
}

#[cfg(test)]
mod tests {
    use super::search;

    #[test]
    fn every_cause_is_among_the_first_for_each_of_its_messages_within_a_log_line() {
        let causes = cni_rules::Rules::built_in().causes();
        for cause in &causes {
            for message in &cause.messages {
                let found = search(&causes, &format!("E0102 03:04:05.678 main.go:1] gave up: {message}"));
                // Many causes share a timeout.
                let most = if message.contains("timeout") || message.contains("not initialized") { 40 } else { 15 };
                assert!(found.iter().take(most).any(|hit| *hit == cause), "{}: {message}", cause.id);
            }
        }
    }

    #[test]
    fn half_a_message_with_other_addresses_finds_its_cause_first() {
        let causes = cni_rules::Rules::built_in().causes();
        for (query, id) in [
            ("172.20.0.1:443: connect: network is unreachable", "service-cidr-unrouted"),
            ("x509: certificate is valid for 10.1.2.3, kube.corp, not 10.9.9.9", "cert-missing-san"),
            ("running with swap on", "swap-enabled"),
        ] {
            assert_eq!(search(&causes, query)[0].id, id);
        }
        assert!(search(&causes, "lorem ipsum").is_empty());
    }
}
