//! `cni-doctor upgrade`: what a CNI's next release will be denied.

use crate::{
    args::{PlainFormat, Upgrade},
    collect, input, output,
};
use anyhow::{Result, anyhow, bail};
use cni_rules::{Doctor, Target, report};
use std::path::Path;

pub fn run(args: &Upgrade) -> Result<u8> {
    let target = target(&args.to)?;
    let mut doctor = Doctor::new();
    if args.paths.is_empty() {
        if let Some(code) = collect::run_with_tidy_no_proxy()? {
            return Ok(code);
        }
        doctor.feed("the cluster", collect::rbac(&args.cluster)?.as_bytes());
    } else {
        input::feed(&mut doctor, &args.paths)?;
    }
    let result = doctor.check_upgrade(&target).map_err(|flaw| anyhow!(flaw))?;
    match args.format {
        PlainFormat::Json => output::json(&result)?,
        PlainFormat::Text => output::print(&in_words(&result))?,
    }
    output::problems(&result.problems);
    Ok((!result.denied.is_empty()).into())
}

/// `PRODUCT:VERSION`, or a manifest's path.
pub fn target(to: &str) -> Result<Target> {
    if Path::new(to).exists() {
        let mut doctor = Doctor::new();
        input::feed(&mut doctor, &[to.into()])?;
        return doctor.as_target(to).map_err(|flaw| anyhow!(flaw));
    }
    let Some((product, version)) = to.split_once([':', '@', ' ']) else {
        let known =
            Target::known().into_iter().map(|(product, versions)| format!("\n  {product}: {}", versions.join(" ")));
        bail!("`{to}` is no file. Give a manifest, or a release as in `calico:3.32`:{}", known.collect::<String>())
    };
    Target::release(product, version).map_err(|flaw| anyhow!(flaw))
}

pub fn in_words(result: &report::Upgrade) -> String {
    let Some(change) = &result.change else {
        return format!("Nothing that {} is granted by its own manifest will be denied.\n", result.target);
    };
    let mut text = format!("Under the present RBAC, {} will be denied:\n", result.target);
    for denials in result.denied.chunk_by(|one, next| one.account == next.account) {
        let is_missing = result.missing_accounts.contains(&denials[0].account);
        text += &format!("\n{}{}\n", denials[0].account, if is_missing { ", which does not exist" } else { "" });
        for denial in denials {
            let part = |mark: &str, value: Option<&String>| {
                value.filter(|value| !value.is_empty()).map(|value| format!("{mark}{value}"))
            };
            let parts = [
                part(".", Some(&denial.api_group)),
                part(" named ", denial.name.as_ref()),
                part(" in ", denial.namespace.as_ref()),
            ];
            text += &format!(
                "  {} on {}{}\n",
                denial.verbs.join(", "),
                denial.resource,
                parts.into_iter().flatten().collect::<String>()
            );
        }
    }
    format!(
        "{text}\nApply the release's own RBAC with its images, or first add just this. To undo it, put `delete` for `apply`.\n\n\
         kubectl apply -f - <<'EOF'\n{change}EOF\n"
    )
}
