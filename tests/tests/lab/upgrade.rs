//! The check before an upgrade, against the API server's own authorizer.

use cni_doctor_tests::{binary, inputs, lab::Lab};
use cni_rules::{Doctor, Target, report::Upgrade};
use serde_json::json;
use std::{collections::BTreeSet, env, fs};

/// Each release's product and manifest. `MANIFESTS` names a folder of upstream's own, each `PRODUCT-VERSION.yaml`.
fn releases() -> Vec<(String, String, String)> {
    let Some(folder) = env::var_os("MANIFESTS") else {
        let of_product = |(product, versions): (&'static str, Vec<String>)| {
            let ends = [versions[0].clone(), versions[versions.len() - 1].clone()];
            ends.map(|version| (product.into(), inputs::rbac_of(product, &version), version))
        };
        return Target::known().into_iter().flat_map(of_product).collect();
    };
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let (product, version) = path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        (product.into(), fs::read_to_string(&path).unwrap(), version.into())
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn it_lists_just_what_the_server_denies_and_its_change_cures_that() {
    let Some(lab) = Lab::up() else { return };
    let (releases, mut pairs, mut denials) = (releases(), 0, 0);
    lab.on_control_plane("kubectl create namespace kube-flannel");
    for (product, old, _) in &releases {
        lab.write("old.yaml", old);
        lab.on_control_plane("kubectl apply -f old.yaml");
        for (_, new, version) in releases.iter().filter(|(other, new, _)| other == product && new != old) {
            let mut manifest = Doctor::new();
            manifest.feed("new", new.as_bytes());
            let target = manifest.as_target("new").unwrap();
            let denied_by_server = || -> BTreeSet<String> {
                let denied = target.requests().iter().filter_map(|request| {
                    let attributes = json!({"verb": request.verb, "group": request.api_group, "resource": request.resource, "subresource": request.subresource, "name": request.name, "namespace": request.namespace});
                    let account = request.user.trim_start_matches("system:serviceaccount:").replace(':', "/");
                    let spec = json!({"user": request.user, "groups": ["system:serviceaccounts", "system:authenticated"], "resourceAttributes": attributes});

                    let resource = request.subresource.as_ref().map_or(request.resource.clone(), |part| format!("{}/{part}", request.resource));
                    (!lab.allows(&spec)).then(|| format!("{account} {} {resource}.{} {:?}", request.verb, request.api_group, request.name))
                });
                denied.collect()
            };
            lab.write("new.yaml", new);
            let (wanted, mut change) = (denied_by_server(), None);
            for to in ["new.yaml".into(), format!("{product}:{version}")] {
                let command = format!(
                    "{} upgrade --kubeconfig super-admin.conf --to {to} --format json || true",
                    binary::path().display()
                );
                let result: Upgrade = serde_json::from_str(&lab.on_control_plane(&command)).unwrap();
                let listed = result.denied.iter().flat_map(|denial| {
                    denial.verbs.iter().map(move |verb| {
                        format!("{} {verb} {}.{} {:?}", denial.account, denial.resource, denial.api_group, denial.name)
                    })
                });
                assert_eq!(listed.collect::<BTreeSet<_>>(), wanted, "{to}");
                change = result.change;
            }
            if let Some(change) = change {
                lab.write("change.yaml", &change);
                lab.on_control_plane("kubectl apply -f change.yaml");
                assert_eq!(denied_by_server(), BTreeSet::new(), "{product} {version}");
                lab.on_control_plane("kubectl delete -f change.yaml");
            }
            (pairs, denials) = (pairs + 1, denials + wanted.len());
        }
        lab.on_control_plane("kubectl delete --wait=false -f old.yaml");
    }
    println!("{pairs} pairs of releases, {denials} denials");
    assert!(pairs >= 6 && denials > 100);
}
