//! The API server's checks on a token, in its order and with its leeway.

use crate::{
    derive::values::is_plain,
    model::{Existence, Fact, Holder, LEEWAY, Setting, Signature, Strength, Token, fact, time},
    observed::all::Observed,
    report::{Check, CheckResult, Evidence},
    text::secrets::quote,
};

pub struct Judgement {
    pub steps: Vec<Step>,
}

pub struct Step {
    pub check: Check,
    pub failure: Option<fact::TokenFails>,
    /// The fact that holds if it passed.
    pub passes: &'static str,
    pub strength: Strength,
    pub against: Option<Evidence>,
}

impl Judgement {
    pub fn first_failure(&self) -> Option<&Step> {
        self.steps.iter().find(|step| step.check.result == CheckResult::Failed)
    }
}

pub fn judge(token: &Token, seen: &Observed, at: i64) -> Judgement {
    let steps = [
        ("issuer", fact::TokenPassesIssuer::ID, issuer(token, seen)),
        ("signature", fact::TokenPassesSignature::ID, signature(token, seen)),
        ("audience", fact::TokenPassesAudience::ID, audience(token, seen)),
        ("times", fact::TokenPassesTimes::ID, times(token, at)),
        ("owner", fact::TokenPassesOwner::ID, owner(token, seen, at)),
    ];
    let named = |(id, passes, mut step): (&str, &'static str, Step)| {
        step.passes = passes;
        step.check.id = id.into();
        step
    };
    Judgement { steps: steps.into_iter().map(named).collect() }
}

impl Step {
    fn new(result: CheckResult, detail: &str) -> Self {
        let check = Check { id: String::new(), result, detail: quote(detail), server_says: None, command: None };
        Self { check, failure: None, passes: "", strength: Strength::Shown, against: None }
    }

    fn passed(detail: &str) -> Self {
        Self::new(CheckResult::Passed, detail)
    }

    fn failed(failure: fact::TokenFails, detail: &str, server_says: &str) -> Self {
        let mut step = Self { failure: Some(failure), ..Self::new(CheckResult::Failed, detail) };
        step.check.server_says = Some(quote(server_says));
        step
    }

    fn not_checked(detail: &str, command: &str) -> Self {
        let mut step = Self::new(CheckResult::NotChecked, detail);
        step.check.command = Some(command.into());
        step
    }

    fn lost() -> Self {
        Self::not_checked("The token is cut short; paste all of it.", "grep token: /etc/cni/net.d/*kubeconfig")
    }

    fn against(self, evidence: &Evidence, strength: Strength) -> Self {
        Self { against: Some(evidence.clone()), strength, ..self }
    }
}

fn issuer(token: &Token, seen: &Observed) -> Step {
    let Some(own) = &token.issuer else {
        return if token.is_cut || token.signed.is_empty() {
            Step::lost()
        } else {
            Step::failed(fact::TokenFails::Issuer, "The token names no issuer.", "invalid bearer token")
        };
    };
    let mut known = seen.setting(Setting::Issuer).chain(seen.setting(Setting::DiscoveredIssuer));
    if token.is_legacy() {
        Step::passed("Every API server accepts the legacy issuer.")
    } else if known.clone().any(|issuer| issuer.1 == *own) {
        Step::passed(&format!("The server accepts the issuer `{own}`."))
    } else if let Some(other) = known.next() {
        let caveat = if other.0 == Setting::DiscoveredIssuer {
            " Only a further `--service-account-issuer` flag could accept it."
        } else {
            ""
        };
        let detail = format!("The token's issuer is `{own}` and the server's is `{}`.{caveat}", other.1);
        Step::failed(fact::TokenFails::Issuer, &detail, "invalid bearer token").against(&other.evidence, other.strength)
    } else {
        Step::not_checked("The server's issuer was not pasted.", "kubectl get --raw /.well-known/openid-configuration")
    }
}

fn signature(token: &Token, seen: &Observed) -> Step {
    const JWKS: &str = "kubectl get --raw /openid/v1/jwks";
    let wrong = || {
        Step::failed(
            fact::TokenFails::Signature,
            "The signature does not verify with the server's key.",
            "error in cryptographic primitive",
        )
    };
    if let Some((id, key)) = token
        .key_id
        .as_ref()
        .and_then(|id| Some((id, seen.keys.iter().find(|key| !key.set.is_empty() && !key.set.contains(id))?)))
    {
        let short = |id: &String| format!("`{}…`", id.chars().take(12).collect::<String>());
        let held: Vec<String> = key.set.iter().map(short).collect();
        let detail = format!(
            "The token was signed with key {}, and the server's key set holds only {}.",
            short(id),
            held.join(", ")
        );
        return Step::failed(fact::TokenFails::Signature, &detail, "invalid signature, no keys found")
            .against(&key.evidence, key.strength);
    }
    let keys: Vec<_> =
        seen.keys.iter().filter(|key| key.id.is_none() || token.key_id.is_none() || key.id == token.key_id).collect();
    let verdicts: Vec<Option<bool>> = keys.iter().map(|key| key.verifies(token)).collect();
    match token.signature {
        Signature::WasValid(true) => Step::passed("The signature verified before it was redacted."),
        Signature::WasValid(false) => wrong(),
        _ if verdicts.contains(&Some(true)) => Step::passed("The signature verifies with the server's key."),
        _ if keys.is_empty() => Step::not_checked("The server's public keys were not pasted.", JWKS),
        Signature::Absent => Step::not_checked("The signature is not in the paste; paste the whole token.", JWKS),
        _ if verdicts.contains(&None) => Step::not_checked(
            "The signature or the key is cut short, or the algorithm is not one of RS256, RS384, RS512, ES256 and ES384.",
            JWKS,
        ),
        _ => wrong().against(&keys[0].evidence, keys[0].strength),
    }
}

fn audience(token: &Token, seen: &Observed) -> Step {
    const FLAGS: &str = "kubectl -n kube-system get pod -l component=kube-apiserver -o yaml | grep -E 'api-audiences|service-account-issuer'";
    if token.audiences.is_empty() {
        return if token.is_cut {
            Step::lost()
        } else {
            Step::passed("The token names no audience, so the server skips this check.")
        };
    }
    // Without --api-audiences, the audiences are the issuers.
    let setting = [Setting::Audience, Setting::Issuer, Setting::DiscoveredIssuer]
        .into_iter()
        .find(|setting| seen.setting(*setting).next().is_some());
    let accepted: Vec<_> = setting.into_iter().flat_map(|setting| seen.setting(setting)).collect();
    let is_usual = |audience: &String| {
        audience.contains("kubernetes.default") || ["api", "k3s", "rke2", "unknown"].contains(&audience.as_str())
    };
    match accepted.first() {
        _ if accepted.iter().any(|known| token.audiences.contains(&known.1)) => {
            Step::passed("The server accepts one of the token's audiences.")
        }
        Some(first) if first.0 == Setting::Audience || !token.audiences.iter().any(is_usual) => {
            let targets: Vec<&String> = accepted.iter().map(|known| &known.1).collect();
            let assumed =
                if first.0 == Setting::Audience { "" } else { " (its issuer, unless `--api-audiences` is set)" };
            let detail = format!("The token is for {:?} and the server accepts {targets:?}{assumed}.", token.audiences);
            let says = format!("token audiences {:?} is invalid for the target audiences {targets:?}", token.audiences);
            let strength = if first.0 == Setting::DiscoveredIssuer { Strength::Stated } else { first.strength };
            Step::failed(fact::TokenFails::Audience, &detail, &says).against(&first.evidence, strength)
        }
        _ => Step::not_checked("The audiences that the server accepts were not pasted.", FLAGS),
    }
}

fn times(token: &Token, at: i64) -> Step {
    let early = |start: i64, says| {
        let detail = format!(
            "The token starts at {}, {} later; the server allows {LEEWAY} seconds.",
            time::show(start),
            time::show_span(start - at)
        );
        // Our clock is not the server's.
        Step { strength: Strength::Stated, ..Step::failed(fact::TokenFails::NotYetValid, &detail, says) }
    };
    match (token.not_before, token.expires, token.issued_at) {
        (Some(start), ..) if at + LEEWAY < start => early(start, "service account token is not valid yet"),
        (_, Some(end), _) if at - LEEWAY > end => {
            let detail = format!("The token expired at {}, {} earlier.", time::show(end), time::show_span(at - end));
            Step::failed(fact::TokenFails::Expired, &detail, "service account token has expired")
        }
        (.., Some(issued)) if at + LEEWAY < issued => early(issued, "service account token is issued in the future"),
        (_, Some(end), _) if at > end => {
            Step::passed(&format!("It expired at {}, within the server's leeway of {LEEWAY} seconds.", time::show(end)))
        }
        (_, Some(end), _) => Step::passed(&format!("It is valid until {}.", time::show(end))),
        _ if token.is_cut => Step::lost(),
        _ => Step::passed("It has no expiry."),
    }
}

fn owner(token: &Token, seen: &Observed, at: i64) -> Step {
    // A node beside a pod is only for information.
    let node = token.node.as_ref().filter(|_| token.pod.is_none());
    let mut owners = vec![
        ("serviceaccount", token.account.as_ref()),
        ("secret", token.secret.as_ref()),
        ("pod", token.pod.as_ref()),
        ("node", node),
    ];
    if token.is_legacy() {
        owners.swap(0, 1);
    }
    let steps = owners.into_iter().filter_map(|(kind, owner)| Some(one_owner(token, kind, owner?, seen, at)));
    let worst = steps.min_by_key(|step| {
        [CheckResult::Failed, CheckResult::NotChecked]
            .iter()
            .position(|result| *result == step.check.result)
            .unwrap_or(2)
    });
    match worst {
        Some(step) if step.check.result != CheckResult::Passed => step,
        _ if token.is_cut => Step::lost(),
        Some(_) => Step::passed("Everything that the token is bound to still exists."),
        None => Step::not_checked(
            "The token names no ServiceAccount, so another authenticator would have to accept it.",
            "kubectl auth whoami",
        ),
    }
}

fn one_owner(token: &Token, kind: &str, owner: &Holder, seen: &Observed, at: i64) -> Step {
    let (name, namespace) = (&owner.name, &token.namespace);
    let is_here = |listed: &Option<String>| kind == "node" || listed.as_ref().is_none_or(|listed| listed == namespace);
    let objects: Vec<_> = seen
        .objects
        .iter()
        .filter(|object| object.kind == kind && object.name == *name && is_here(&object.namespace))
        .collect();
    let is_informative = |existence: &Existence| !matches!(existence, Existence::Present { uid: None, .. });
    let object = objects.iter().rfind(|object| is_informative(&object.existence)).or(objects.last());
    let listing = seen
        .listings
        .iter()
        .find(|listing| listing.kind == kind && is_here(&listing.namespace) && listing.matching.is_none());
    let invalidated =
        if token.is_legacy() { "Token has been invalidated" } else { "service account token has been invalidated" };
    let gone = |evidence, strength, account_says: String| {
        let says = if kind == "serviceaccount" { &account_says } else { invalidated };
        Step::failed(
            fact::TokenFails::Owner,
            &format!("The {kind} `{name}` that the token belongs to was deleted."),
            says,
        )
        .against(evidence, strength)
    };
    if let Some(label) = seen.setting(Setting::InvalidatedSecret).find(|secret| kind == "secret" && secret.1 == *name) {
        let detail = format!(
            "The Secret `{name}` went unused for a year, and is labelled `kubernetes.io/legacy-token-invalid-since`."
        );
        return Step::failed(fact::TokenFails::Owner, &detail, "the token in secret … has been marked invalid")
            .against(&label.evidence, label.strength);
    }
    let not_found = format!("serviceaccounts \"{name}\" not found");
    match (object.map(|object| (&object.existence, *object)), listing) {
        (Some((Existence::NotFound, object)), _) => gone(&object.evidence, object.strength, not_found),
        (None, Some(listing)) if !seen.dropped_facts() && (kind != "pod" || seen.pods_left_out == 0) => {
            gone(&listing.evidence, listing.strength, not_found)
        }
        (Some((Existence::Present { uid: Some(uid), .. }, object)), _)
            if !owner.uid.is_empty() && *uid != owner.uid =>
        {
            let says = match kind {
                "serviceaccount" if token.is_legacy() => {
                    format!("ServiceAccount UID ({uid}) does not match claim ({})", owner.uid)
                }
                "serviceaccount" => format!("service account UID ({uid}) does not match claim ({})", owner.uid),
                _ => format!("{kind} UID ({uid}) does not match service account {kind} ref claim ({})", owner.uid),
            };
            let detail =
                format!("The {kind} `{name}` was created anew: its uid is `{uid}` and the token's is `{}`.", owner.uid);
            Step::failed(fact::TokenFails::Owner, &detail, &says).against(&object.evidence, object.strength)
        }
        (Some((Existence::Present { deleted_at: Some(deleted), .. }, object)), _)
            if token.is_legacy() || *deleted < at - LEEWAY =>
        {
            gone(&object.evidence, object.strength, format!("service account {namespace}/{name} has been deleted"))
        }
        (Some((Existence::Present { uid, .. }, _)), _) if uid.is_some() || owner.uid.is_empty() => Step::passed(""),
        _ => {
            let plain = |value: &str, blank: &str| if is_plain(value) { value.to_owned() } else { blank.to_owned() };
            // Not `-o yaml` for a Secret, which would print its data.
            let output = if kind == "secret" { "-o json | grep -v '\"token\"'" } else { "-o yaml" };
            let command =
                format!("kubectl -n {} get {kind} {} {output}", plain(namespace, "<namespace>"), plain(name, "<name>"));
            Step::not_checked(&format!("The {kind} `{name}` was not pasted with its uid."), &command)
        }
    }
}
