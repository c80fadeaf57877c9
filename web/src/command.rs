//! A command to copy, with a field for each of its variables.

use crate::{
    parts::{copy_button, each, words},
    state::{State, set_value, value_of},
};
use cni_doctor_worker::Named;
use cni_rules::report::Variable;
use leptos::prelude::*;

/// `place` says where to run it, and so in which shell.
pub fn run(state: State, place: &str, text: &str, variables: &[Variable]) -> AnyView {
    let (text, is_powershell) = (text.to_owned(), place.contains("PowerShell"));
    let filled = Memo::new(move |_| with_values(&text, &state.values.read(), is_powershell));
    view! { {each(variables, |variable| field(state, variable))}{shown(&format!("Run {place}"), move || filled.get())} }
        .into_any()
}

pub fn shown(caption: &str, text: impl Fn() -> String + Clone + Send + 'static) -> AnyView {
    view! {
        <div class="command">
            <div class="caption"><span>{words(caption)}</span>{copy_button("Copy", text.clone())}</div>
            <pre><code>{text}</code></pre>
        </div>
    }
    .into_any()
}

fn field(state: State, variable: &Variable) -> AnyView {
    let (shown, changed) = (variable.name.clone(), variable.name.clone());
    view! {
        <label class="variable">
            <span>{words(&variable.in_words())}</span>
            <input type="text" name=variable.name.clone() spellcheck="false" autocomplete="off" autocapitalize="off"
                prop:value=move || value_of(&state.values.read(), &shown).to_owned()
                on:input=move |event| set_value(&mut state.values.write(), &changed, event_target_value(&event)) />
        </label>
    }
    .into_any()
}

/// Each value is assigned above the command, in quotes within which the shell gives nothing a meaning.
fn with_values(command: &str, values: &[Named], is_powershell: bool) -> String {
    let is_used = |(name, value): &&Named| {
        !value.trim().is_empty() && [":?}", "}"].iter().any(|end| command.contains(&format!("${{{name}{end}")))
    };
    let assignment = |(name, value): &Named| {
        let mut line = format!("{}{name}='", if is_powershell { "$" } else { "" });
        for c in value.trim().chars() {
            match c {
                '\'' | '‘' | '’' | '‚' | '‛' if is_powershell => line.extend([c, c]),
                '\'' => line.push_str("'\\''"),
                _ => line.push(c),
            }
        }
        line + "'\n"
    };
    values.iter().filter(is_used).map(assignment).collect::<String>() + command
}

#[cfg(test)]
mod tests {
    use super::with_values;

    #[test]
    fn a_value_stays_text_in_either_shell() {
        let values = [("NODE".into(), "a'; reboot $(x)".into()), ("OTHER".into(), "unused".into())];
        assert_eq!(with_values("ssh \"${NODE:?}\"", &values, false), "NODE='a'\\''; reboot $(x)'\nssh \"${NODE:?}\"");
        assert_eq!(with_values("ssh \"${NODE}\"", &values, true), "$NODE='a''; reboot $(x)'\nssh \"${NODE}\"");
    }
}
