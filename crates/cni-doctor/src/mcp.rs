//! `cni-doctor mcp`: the engine for an agent, over stdio. Every tool only reads, and answers briefly and without secrets.

use crate::{commands, input, upgrade};
use anyhow::{Context, Result, anyhow, ensure};
use cni_rules::{
    AccessRequest, Doctor, Rules, Timestamp,
    report::{Cause, Confidence, Report},
};
use rmcp::{
    ServerHandler, ServiceExt, handler::server::wrapper::Parameters, schemars, tool, tool_handler, tool_router,
};
use serde::Deserialize;
use serde_json::{Value, json};
use std::{collections::BTreeMap, path::PathBuf};

const MOST_CAUSES: usize = 5;
const MOST_LINES: usize = 3;

#[derive(Clone)]
struct Server(Rules);

#[derive(Deserialize, schemars::JsonSchema)]
struct Evidence {
    /// Logs, command output with its prompts, manifests or a token, unedited.
    text: Option<String>,
    /// Files, folders, archives or saved cases on this machine.
    #[serde(default)]
    paths: Vec<PathBuf>,
    /// Judge tokens and certificates at this RFC 3339 time instead of now.
    now: Option<String>,
}

#[derive(Deserialize, schemars::JsonSchema)]
struct Diagnose {
    #[serde(flatten)]
    evidence: Evidence,
    /// The id of each question that was asked, with the id of the option that is true.
    #[serde(default)]
    answers: BTreeMap<String, String>,
}

#[derive(Deserialize, schemars::JsonSchema)]
struct Explain {
    /// A cause's id. Without one, every id is listed.
    cause: Option<String>,
}

#[derive(Deserialize, schemars::JsonSchema)]
struct CanI {
    /// The whole policy: roles and bindings.
    #[serde(flatten)]
    evidence: Evidence,
    verb: String,
    /// `RESOURCE[.GROUP][/NAME]` or `/URL`.
    resource: String,
    /// Such as `system:serviceaccount:kube-system:calico-node`.
    user: String,
    #[serde(default)]
    groups: Vec<String>,
    subresource: Option<String>,
    namespace: Option<String>,
}

#[derive(Deserialize, schemars::JsonSchema)]
struct Upgrade {
    /// The cluster's roles, bindings and accounts.
    #[serde(flatten)]
    evidence: Evidence,
    /// A release of calico, canal, cilium or flannel, as in `calico:3.32`, or a manifest's path.
    to: String,
}

pub fn run(rules: Rules) -> Result<u8> {
    let serve = async { anyhow::Ok(Server(rules).serve(rmcp::transport::stdio()).await?.waiting().await?) };
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve).map(|_| 0)
}

#[tool_router]
impl Server {
    /// Names why a Kubernetes node will not join, is NotReady or leaves pods without a network. Until a cause is confirmed,
    /// run the next question's command, and call again with all the evidence plus its output, or with an answer.
    #[tool(annotations(read_only_hint = true, open_world_hint = false))]
    fn diagnose(&self, Parameters(given): Parameters<Diagnose>) -> Result<String, String> {
        reply(|| {
            let (doctor, now) = self.read(&given.evidence)?;
            let mut answers = doctor.saved_answers();
            given.answers.iter().for_each(|(question, option)| answers.set(question, option));
            Ok(in_short(&doctor.report(&answers, now)).to_string())
        })
    }

    /// Describes one cause with all its fixes, or lists the causes.
    #[tool(annotations(read_only_hint = true, open_world_hint = false))]
    fn explain(&self, Parameters(given): Parameters<Explain>) -> Result<String, String> {
        let causes = self.0.causes();
        reply(|| match &given.cause {
            Some(id) => Ok(commands::cause_named(&causes, id)?.to_markdown()),
            None => Ok(causes.iter().map(|cause| cause.id.as_str()).collect::<Vec<_>>().join(" ")),
        })
    }

    /// Decodes service account tokens, and checks them as the API server does against any keys, flags or objects given with them.
    #[tool(annotations(read_only_hint = true, open_world_hint = false))]
    fn token(&self, Parameters(given): Parameters<Evidence>) -> Result<String, String> {
        reply(|| {
            let (doctor, now) = self.read(&given)?;
            let tokens = doctor.report(&doctor.saved_answers(), now).tokens;
            ensure!(!tokens.is_empty(), "the input holds no token that can be read");
            Ok(tokens.iter().take(MOST_CAUSES).map(|token| token.to_text(usize::MAX, false)).collect())
        })
    }

    /// Decides an RBAC request offline, and says why.
    #[tool(annotations(read_only_hint = true, open_world_hint = false))]
    fn can_i(&self, Parameters(given): Parameters<CanI>) -> Result<String, String> {
        let mut request = AccessRequest::new(&given.user, &given.verb, &given.resource);
        (request.groups, request.subresource, request.namespace) = (given.groups, given.subresource, given.namespace);
        reply(|| Ok(json!(self.read(&given.evidence)?.0.can_i(&request)).to_string()))
    }

    /// Lists what a CNI's next release will be denied under the cluster's RBAC, with the narrowest change.
    #[tool(annotations(read_only_hint = true, open_world_hint = false))]
    fn upgrade(&self, Parameters(given): Parameters<Upgrade>) -> Result<String, String> {
        reply(|| {
            ensure!(given.to != "-", "standard input is the protocol's");
            let result = self.read(&given.evidence)?.0.check_upgrade(&upgrade::target(&given.to)?);
            Ok(upgrade::in_words(&result.map_err(|flaw| anyhow!(flaw))?))
        })
    }
}

#[tool_handler(name = "cni-doctor")]
impl ServerHandler for Server {}

impl Server {
    fn read(&self, evidence: &Evidence) -> Result<(Doctor, Timestamp)> {
        let mut doctor = Doctor::with_rules(self.0.clone());
        // Standard input is the protocol's, and a device or a pipe may never end.
        for path in &evidence.paths {
            ensure!(
                path.is_dir() || path.is_file() && !input::is_stdin(path),
                "{} is no file or folder",
                input::shown(path)
            );
            input::feed(&mut doctor, std::slice::from_ref(path))?;
        }
        evidence.text.iter().for_each(|text| doctor.feed("text", text.as_bytes()));
        let given = evidence.now.as_ref().map(|now| now.parse()).transpose().context("`now` is no RFC 3339 time")?;
        let now = given.or(doctor.saved_time()).unwrap_or_else(Timestamp::now);
        Ok((doctor, now))
    }
}

fn reply(work: impl FnOnce() -> Result<String>) -> Result<String, String> {
    work().map_err(|error| cni_rules::remove_secrets(format!("{error:#}").as_bytes()))
}

/// The report's own fields, with one fix for the first cause and only the names of the rest.
fn in_short(report: &Report) -> Value {
    let cause = |(index, cause): (usize, &Cause)| {
        let mut short = json!({"id": cause.id, "title": cause.title, "confidence": cause.confidence});
        if cause.confidence != Confidence::Possible {
            short["subjects"] = json!(cause.subjects.iter().take(10).collect::<Vec<_>>());
            short["because"] = json!(cause.because);
        }
        if index == 0 {
            short["evidence"] = json!(cause.evidence.iter().take(MOST_LINES).collect::<Vec<_>>());
            cause.proof.iter().for_each(|proof| short["proof"] = json!(proof));
            cause
                .first_fix()
                .into_iter()
                .for_each(|fix| (short["fixes"], short["verify"]) = (json!([fix]), json!(cause.verify)));
        }
        short
    };
    let question = report.next_question.as_ref().or(report.checklist.first()).map(|question| {
        json!({"id": question.id, "text": question.text, "command": question.command, "run_on": question.run_on, "variables": question.variables, "options": question.options})
    });
    json!({
        "schema": report.schema,
        "status": report.status,
        "summary": report.summary,
        "causes": report.causes.iter().take(MOST_CAUSES).enumerate().map(cause).collect::<Vec<_>>(),
        "next_question": question,
        "problems": report.problems.iter().take(MOST_LINES).collect::<Vec<_>>(),
        "out_of_scope": report.out_of_scope.iter().take(MOST_LINES).collect::<Vec<_>>(),
    })
}
