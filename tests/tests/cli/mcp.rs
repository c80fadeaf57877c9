//! `cni-doctor mcp`, as the official SDK's client sees it.

use cni_doctor_tests::{binary, cases, inputs};
use rmcp::{ServiceExt, model::CallToolRequestParams};
use serde_json::{Value, json};
use std::process::Stdio;

#[tokio::test]
async fn a_client_gets_a_founding_thread_diagnosed_and_no_secret() {
    let mut command = tokio::process::Command::new(binary::path());
    let mut server =
        command.arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let client = ().serve((server.stdout.take().unwrap(), server.stdin.take().unwrap())).await.unwrap();
    let tools = client.list_all_tools().await.unwrap();
    assert_eq!(
        tools.iter().map(|tool| &*tool.name).collect::<Vec<_>>(),
        ["can_i", "diagnose", "explain", "token", "upgrade"]
    );
    assert!(tools.iter().all(|tool| tool.annotations.as_ref().unwrap().read_only_hint == Some(true)));
    let call = async |tool: &'static str, arguments: Value| {
        let request = CallToolRequestParams::new(tool).with_arguments(arguments.as_object().unwrap().clone());
        let result = json!(client.call_tool(request).await.unwrap());
        (result["content"][0]["text"].as_str().unwrap().to_owned(), result["isError"] == true)
    };
    let diagnose = async |arguments: Value| {
        let (text, _) = call("diagnose", arguments).await;
        assert!(text.len() < 5000, "{text}");
        serde_json::from_str::<Value>(&text).unwrap()
    };

    let thread = diagnose(json!({"text": cases::input("incident-reboot")})).await;
    assert_eq!(
        (&thread["status"], &thread["causes"][0]["id"]),
        (&json!("diagnosed"), &json!("kube-proxy-stale-static-pod"))
    );
    let error = "Get \"https://10.96.0.1:443/api\": dial tcp 10.96.0.1:443: connect: network is unreachable";
    assert_eq!(diagnose(json!({"text": error})).await["next_question"]["id"], "route");
    assert_eq!(diagnose(json!({"text": error, "answers": {"route": "none"}})).await["status"], "diagnosed");

    let token = inputs::token(&inputs::expired_claims());
    let signature = token.rsplit('.').next().unwrap();
    let (judged, _) = call("token", json!({"text": token})).await;
    assert!(judged.contains("rejected on its times") && !judged.contains(signature));
    for path in ["-", "/dev/zero", &token] {
        let (said, is_error) = call("diagnose", json!({"paths": [path]})).await;
        assert!(is_error && said.contains("no file or folder") && !said.contains(signature));
    }

    assert!(call("explain", json!({"cause": "swap-enabled"})).await.0.contains("swapoff"));
    let policy = inputs::rbac_of("calico", "3.25");
    let request = json!({"text": policy, "verb": "list", "resource": "nodes", "user": "system:serviceaccount:kube-system:calico-node"});
    assert!(call("can_i", request).await.0.contains("\"allowed\":true"));
    assert!(
        call("upgrade", json!({"text": policy, "to": "calico:3.26"}))
            .await
            .0
            .contains("calico-cni-plugin, which does not exist")
    );
}
