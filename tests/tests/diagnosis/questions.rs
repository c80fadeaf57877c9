use cni_doctor_tests::{NOW, cases, diagnose, diagnose_at, inputs::TIMEOUT, user, verdict};
use cni_rules::{
    Answers, Doctor, Rules,
    report::{Choice, Status},
};
use serde_json::Value;

/// The questions asked until the cause is confirmed and first.
fn interview(cluster: &user::Cluster, paste: &str) -> Result<Vec<String>, String> {
    let mut answers = Answers::new();
    loop {
        let report = diagnose_at(paste, &answers, NOW);
        let asked: Vec<String> = answers.iter().map(|(question, option)| format!("{question}={option}")).collect();
        if verdict(&report) == format!("{} confirmed", cluster.cause) {
            return Ok(asked);
        }
        let question = report.next_question.as_ref().ok_or(format!(
            "{} ends at {} after {asked:?}",
            cluster.cause,
            verdict(&report)
        ))?;
        answers.set(&question.id, cluster.answer(&question.id));
    }
}

#[test]
fn a_truthful_user_reaches_every_cause_in_few_questions() {
    let clusters = user::clusters();
    assert!(Rules::built_in().causes().iter().all(|cause| clusters.iter().any(|cluster| cluster.cause == cause.id)));
    let (mut counts, mut failures) = (Vec::new(), Vec::new());
    for cluster in &clusters {
        match interview(cluster, &cluster.symptom) {
            Ok(asked) if asked.len() <= 8 => counts.push(asked.len()),
            Ok(asked) => failures.push(format!("{} takes {asked:?}", cluster.cause)),
            Err(failure) => failures.push(failure),
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
    counts.sort_unstable();
    println!("questions: median {}, most {}", counts[counts.len() / 2], counts[counts.len() - 1]);
    assert!(counts[counts.len() / 2] <= 4, "{counts:?}");
}

#[test]
fn answers_alone_lead_to_each_founding_cause() {
    assert_eq!(diagnose("").next_question.unwrap().id, "symptom");
    let interviews: Vec<_> = user::founding().map(|cluster| interview(&cluster, "").unwrap()).collect();
    assert_eq!(interviews.len(), 5);
}

#[test]
fn a_bare_timeout_soon_asks_which_nodes_fail_and_what_changed() {
    let cluster = user::clusters().into_iter().find(|cluster| cluster.cause == "kube-proxy-stale-static-pod").unwrap();
    let asked = interview(&cluster, TIMEOUT).unwrap();
    assert!(
        ["scope=", "changed="].iter().all(|id| asked.iter().take(3).any(|question| question.starts_with(id))),
        "{asked:?}"
    );
}

#[test]
fn a_run_of_dont_know_ends_in_a_checklist() {
    for paste in ["", TIMEOUT, "error: You must be logged in to the server (Unauthorized)"] {
        let mut answers = Answers::new();
        while let Some(question) = diagnose_at(paste, &answers, NOW).next_question {
            answers.set(&question.id, "unknown");
        }
        let report = diagnose_at(paste, &answers, NOW);
        assert_eq!(report.status, Status::Narrowing);
        assert!(report.checklist.len() >= 3 && report.checklist.iter().all(|check| check.command.is_some()), "{paste}");
    }
}

#[test]
fn an_answer_that_contradicts_the_paste_is_pointed_out_and_confirms_nothing() {
    let mut answers = Answers::new();
    answers.set("proxy-pod", "not-started");
    let paste = format!(
        "root@w1:~# journalctl\n{TIMEOUT}\n$ kubectl get pods -o wide\nkube-proxy-x7k2p 1/1 Running 0 1d 10.0.0.5 w1 <none> <none>"
    );
    let report = diagnose_at(paste, &answers, NOW);
    assert_eq!(report.status, Status::Narrowing);
    assert!(
        report
            .problems
            .iter()
            .any(|problem| problem.message.contains("contradicts") && problem.evidence.as_ref().unwrap().line == 4)
    );
}

#[test]
fn a_node_check_offers_a_way_in_that_fits() {
    for (remark, way) in [
        ("on Talos", "talosctl"),
        ("on EKS", "aws ssm"),
        ("on EKS", "enter-admin-container"),
        ("on Windows", "Enter-PSSession"),
        ("by kubeadm", "kubectl debug node"),
    ] {
        let mut answers = Answers::new();
        answers.set("endpoint-reach", "unknown");
        let report = diagnose_at(format!("This is a cluster {remark}.\n{TIMEOUT}"), &answers, NOW);
        assert!(report.answered[0].question.ways_in.iter().any(|offered| offered.command.contains(way)), "{remark}");
    }
}

#[test]
fn the_output_of_each_other_form_of_a_check_changes_the_findings() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("../../data/outputs.json")).unwrap();
    let mut ignored = Vec::new();
    for sample in &samples {
        let (id, output) = (sample["question"].as_str().unwrap(), sample["output"].as_str().unwrap());
        let mut answers = Answers::new();
        answers.set(id, Answers::PASTED);
        let setting = format!(
            "{}\nkubernetes 192.168.40.10:6443 1d\nworker-3 NotReady <none> 1d v1.30.0\n{}\n",
            sample["setting"].as_str().unwrap_or_default(),
            sample["error"].as_str().unwrap_or(TIMEOUT)
        );
        let before = diagnose_at(&setting, &answers, NOW);
        let transcript = before.answered[0].question.transcript(output);
        let after = diagnose_at(format!("{setting}{transcript}"), &answers, NOW);
        let ranking = |report: &cni_rules::report::Report| {
            (
                report
                    .causes
                    .iter()
                    .map(|cause| (cause.id.clone(), cause.confidence, cause.because.clone()))
                    .collect::<Vec<_>>(),
                report.tokens.len(),
            )
        };
        ignored.extend((ranking(&before) == ranking(&after)).then_some(transcript));
    }
    assert!(samples.len() > 5 && ignored.is_empty(), "{}", ignored.join("\n"));
}

/// A question is settled where the paste leaves one answer alone possible.
#[test]
fn no_question_is_asked_that_the_paste_or_an_answer_has_settled() {
    let pastes = cases::all().into_iter().map(|case| (case.input, None));
    let (mut asked, mut settled) = (0, Vec::new());
    for (paste, cluster) in
        pastes.chain(user::clusters().into_iter().map(|cluster| (cluster.symptom.clone(), Some(cluster))))
    {
        let (mut doctor, mut answers) = (Doctor::new(), Answers::new());
        doctor.feed("paste", paste.as_bytes());
        let report = |answers: &Answers| doctor.report(answers, NOW.parse().unwrap());
        while let Some(question) = report(&answers).next_question {
            assert!(answers.iter().all(|(id, _)| id != question.id), "{}", question.id);
            let before = report(&answers).problems.len();
            let is_possible = |option: &&Choice| {
                let mut with = answers.clone();
                with.set(&question.id, &option.id);
                report(&with).problems.len() <= before
            };
            // "I don't know" is always possible.
            if question.options.iter().filter(is_possible).nth(2).is_none() {
                settled.push(format!("{}: {paste:.300}", question.id));
            }
            asked += 1;
            let Some(cluster) = cluster.as_ref().filter(|_| answers.iter().count() < 2) else { break };
            answers.set(&question.id, cluster.answer(&question.id));
        }
    }
    assert!(asked > 300 && settled.is_empty(), "{asked}: {settled:#?}");
}
