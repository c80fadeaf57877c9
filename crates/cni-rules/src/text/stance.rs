//! Whether a person who names something also says that it is so, of this cluster and now.

use cni_rulebook::pattern;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Claim,
    /// It was so of this cluster, as in "we moved off Flannel".
    Past,
    /// A question that takes it for granted, as in "is my k3s broken?".
    Presumed,
    Question,
    /// Advice, a supposition or a plan.
    Unreal,
    /// Hearsay, a comparison or another cluster.
    Elsewhere,
    Denial,
}

/// The stance of a remark on the words in `span`. A negation within them is theirs to mean.
pub fn stance_on(remark: &str, span: Range<usize>) -> Stance {
    let remark = remark.to_ascii_lowercase();
    let sentence = piece_around(&remark, 0..remark.len(), span.start, &[". ", "? ", "! ", "note: "]);
    let turns = [", but ", " but ", "; ", ", while ", " whereas ", " though ", " although ", " however ", ", yet "];
    let clause = piece_around(&remark, sentence.clone(), span.start, &turns);
    let (before, after) = (&remark[clause.start..span.start], remark.get(span.end..clause.end).unwrap_or_default());
    if is_elsewhere(before, after, &remark[clause.clone()]) {
        Stance::Elsewhere
    } else if is_unreal(before, after, &remark[clause]) {
        Stance::Unreal
    } else if is_denied(before, after) {
        Stance::Denial
    } else if is_asked(&remark[sentence.clone()], span.start - sentence.start) {
        if pattern!(r"\b(my|our|this) (\w+ )?$").is_match(before) { Stance::Presumed } else { Stance::Question }
    } else if is_past(before, after) {
        Stance::Past
    } else {
        Stance::Claim
    }
}

/// The remark's first phrases, less those that deny, ask, suppose or speak of another cluster.
pub fn claims_in(remark: &str) -> String {
    const MOST_BYTES: usize = 400;
    const MOST_PHRASES: usize = 6;
    let remark = &remark[..remark.floor_char_boundary(MOST_BYTES)];
    let (mut claims, mut end) = (String::new(), 0);
    for phrase in
        remark.split_inclusive([',', ';', '!', '?']).flat_map(|part| part.split_inclusive(". ")).take(MOST_PHRASES)
    {
        let words = phrase.trim_end_matches(|c: char| !c.is_alphanumeric());
        let last_word = end + words.rfind(' ').map_or(0, |space| space + 1)..end + words.len();
        end += phrase.len();
        if !matches!(
            stance_on(remark, last_word),
            Stance::Denial | Stance::Question | Stance::Unreal | Stance::Elsewhere
        ) {
            claims.push_str(phrase);
        }
    }
    claims
}

fn piece_around(text: &str, within: Range<usize>, at: usize, breaks: &[&str]) -> Range<usize> {
    let (before, after) = (&text[within.start..at], &text[at..within.end.max(at)]);
    let start = breaks.iter().filter_map(|mark| Some(before.rfind(mark)? + mark.len())).max().unwrap_or_default();
    let end = breaks.iter().filter_map(|mark| Some(after.find(mark)? + 1)).min().unwrap_or(after.len());
    within.start + start..at + end
}

fn is_elsewhere(before: &str, after: &str, clause: &str) -> bool {
    let place = pattern!(
        r"\b(other|another|sister|separate|unrelated|(colleague|friend|coworker)'?s'?) (\S+ ){0,2}(clusters?|setups?|environments?|sites?|teams?|projects?|compan(y|ies))\b|\b(last|previous|old|former) (job|company|employer)\b|\belsewhere\b|\bat home\b"
    );
    let hearsay = pattern!(
        r"\b(colleagues?|friends?|coworkers?|someone|somebody|people|others|blog|article|forum|stack ?overflow|reddit|chatgpt)\b|\b(i|we) (have |had )?(read|heard)\b|\b(saw|found|seen) (an?|some|this|similar) (\w+ ){0,2}(issues?|posts?|threads?|reports?)\b"
    );
    let comparison =
        pattern!(r"\b(unlike|compared (to|with)|(works?|worked|fine|ok) (\w+ )?(on|with|in|under)) (\w+ ){0,2}$");
    let contrast = pattern!(r"^\S* (\w+ ){0,2}(is|are|works?|runs?) (fine|well|ok|healthy|unaffected)\b");
    let is_other_cluster = pattern!(r"^\S* (\w+ )?(clusters?|setups?|environments?)\b").is_match(after);
    // "It is the same on another cluster" still speaks of this one.
    place.is_match(clause)
        && !pattern!(r"\b(same|too|as well|both|reused|moved|taken|belonged|was (in|part))\b").is_match(clause)
        || hearsay.is_match(before)
        || comparison.is_match(before)
            && !pattern!(r"(not|n't|never|longer|nothing|stop\w*) (\w+ )?work").is_match(before)
        || is_other_cluster && contrast.is_match(after)
}

fn is_unreal(before: &str, after: &str, clause: &str) -> bool {
    let advice = pattern!(r"^\W*(if|make sure|ensure|check|try|maybe|please|perhaps) |\b(you|your)\b");
    let plan = pattern!(
        r"\b(plan(s|ned|ning)?|intend\w*|hop(e|ing)|consider(s|ed|ing)?|evaluat\w+|thinking (of|about)|thought (of|about)|wonder\w*|suspected|might|(may|could|should|will|going to|like to|want to) (\w+ )?(move|switch|migrate|adopt|change|replace)|(may|could|should|going to|like to|want to) (\w+ )?try)\b"
    );
    let future = pattern!(
        r"\b(next (week|month|quarter|year)|in (the )?future|some ?day|one day|later this|roadmap|is planned)\b"
    );
    // "If I run it, it fails" is a report.
    let is_tried = pattern!(r"^\W*if (\w+ )?(i|we) ").is_match(clause);
    advice.is_match(clause) && !is_tried || plan.is_match(before) || future.is_match(before) || future.is_match(after)
}

fn is_denied(before: &str, after: &str) -> bool {
    // Only words that link may stand between: in "does not start on EKS", it is the start that is denied.
    let negation = pattern!(
        r"(\b(no|not|never|neither|nor|without|nothing|none|unrelated|instead|rather|ruled? out)|n't) ((an?|the|any|some|of|on|in|to|do|with|for|than|behind|about|like|even|ever|yet|currently|us(e|ed|ing)|r[au]n|running|ha(ve|d|s)|got|get|getting|see|seen|seeing|saw|sign|signs|find|found|involved?|related|due|caused|by|think|it|it's|this|is|been|amazon|aws|azure|google|rancher|\w+,|\w+ or|\w+ nor) )*[`'\x22]?$"
    );
    let afterthought = pattern!(
        r"^\S* (\w+ )?((is|are|was|were|has|have)( not|n't| never) (been )?(used|in use|involved|enabled|the (problem|issue|cause|culprit))|(is|was|are|were) ruled out|(has|have) nothing to do)"
    );
    negation.is_match(before) || afterthought.is_match(after)
}

fn is_asked(sentence: &str, at: usize) -> bool {
    let opening = pattern!(r"(^\W*|, )(is|are|can|could|do\w*|did|have|has|was|would|should|will) ");
    let asks_if_normal = pattern!(r" (expected|normal|ok|harmless|right)\?");
    sentence.trim_end().ends_with('?')
        && (asks_if_normal.is_match(sentence)
            || opening.groups(sentence).is_some_and(|found| found.range(0).start <= at))
}

fn is_past(before: &str, after: &str) -> bool {
    let earlier = pattern!(
        r"\b(used to \w+|previously( \w+)?|formerly|(mov|switch|migrat)\w+ (away |off |over )?(from|off)|(replac|remov|uninstall|dropp)ed) (\w+ )?$"
    );
    earlier.is_match(before) || pattern!(r"\b(years?|long) ago\b|\bin the past\b").is_match(after)
}
