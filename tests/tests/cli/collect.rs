//! `collect` against a mock API server on loopback, for what the lab cannot be made to do.

use cni_doctor_tests::binary::{self, capture};
use cni_rules::report::Report;
use std::{fs, process::Command};
use tiny_http::{Header, Response, Server};

#[test]
fn it_follows_kubectls_conventions_retries_and_goes_on_from_a_lapsed_page() {
    let server = Server::http("127.0.0.1:0").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let credential = r#"{\"apiVersion\": \"client.authentication.k8s.io/v1\", \"kind\": \"ExecCredential\", \"status\": {\"token\": \"from-plugin\"}}"#;
    let config = format!(
        "clusters: [{{name: mock, cluster: {{server: 'http://{}'}}}}]\ncontexts: [{{name: chosen, context: {{cluster: mock, user: plugin}}}}]\ncurrent-context: other\n\
         users: [{{name: plugin, user: {{exec: {{apiVersion: client.authentication.k8s.io/v1, command: echo, args: [\"{credential}\"], interactiveMode: Never}}}}}}]",
        server.server_addr()
    );
    fs::write(folder.path().join("config"), config).unwrap();
    let (report, asked) = std::thread::scope(|scope| {
        let mock = scope.spawn(|| {
            let mut asked = Vec::new();
            for request in server.incoming_requests() {
                assert!(request.headers().iter().any(|header| header.value == "Bearer from-plugin"));
                let response = match request.url() {
                    url if url.ends_with("continue=lapsed") => {
                        Response::from_string(r#"{"metadata": {"continue": "fresh"}}"#).with_status_code(410)
                    }
                    url if url.ends_with("continue=fresh") && !asked.iter().any(|(earlier, _)| earlier == url) => {
                        Response::from_string("").with_status_code(503).with_header(Header::from_bytes("Retry-After", "0").unwrap())
                    }
                    url if url.starts_with("/api/v1/nodes") && !asked.iter().any(|(earlier, _)| earlier == url) => {
                        Response::from_string("").with_status_code(429).with_header(Header::from_bytes("Retry-After", "2").unwrap())
                    }
                    "/api/v1/nodes?limit=500" => Response::from_string(r#"{"metadata": {"continue": "lapsed"}}"#),
                    url if url.ends_with("continue=fresh") => {
                        Response::from_string(r#"{"items": [{"metadata": {"name": "w9"}, "status": {"conditions": [{"type": "Ready", "status": "False"}]}}]}"#)
                    }
                    _ => Response::from_string(r#"{"message": "not for you"}"#).with_status_code(403),
                };
                asked.push((request.url().to_owned(), std::time::Instant::now()));
                request.respond(response).unwrap();
            }
            asked
        });
        let mut command = Command::new(binary::path());
        let output =
            capture(
                command
                    .env_clear()
                    .env("PATH", "/bin:/usr/bin")
                    .env("KUBECONFIG", folder.path().join("config"))
                    .args(["collect", "--context", "chosen", "--format", "json"]),
                b"",
            );
        server.unblock();
        (output.json::<Report>(), mock.join().unwrap())
    });
    let times: Vec<_> =
        asked.iter().filter(|(url, _)| url.starts_with("/api/v1/nodes")).map(|(_, time)| *time).collect();
    assert!(times.len() == 5 && (times[1] - times[0]).as_secs() >= 2);
    assert_eq!(report.causes[0].subjects, ["w9"]);
    assert!(report.problems.iter().any(|problem| problem.message == "Pods could not be read: not for you"));
}

#[test]
fn a_kubeconfig_that_is_not_there_is_named() {
    let output = binary::run(&["collect", "--kubeconfig", "no/such/config"], "");
    assert!(
        output.code == 2 && output.stderr.contains("cannot use the kubeconfig no/such/config"),
        "{}",
        output.stderr
    );
}
