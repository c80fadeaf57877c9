//! The command line. It holds no diagnosis logic: that is all in `cni-rules`.

mod args;
mod collect;
mod commands;
mod diagnose;
mod each;
mod evidence;
mod exit;
mod failed_call;
mod input;
mod mcp;
mod output;
mod own_rules;
mod probe;
mod prompt;
mod questionnaire;
mod redact;
mod table;
mod upgrade;

use args::{Args, Command, Diagnose, Shell};
use clap::{CommandFactory, Parser};
use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(code) => ExitCode::from(code),
        Err(error) => {
            output::warn(&format!("{error:#}"));
            ExitCode::from(exit::TROUBLE)
        }
    }
}

fn run(args: Args) -> anyhow::Result<u8> {
    match args.command {
        None if io::stdin().is_terminal() => questionnaire::run(&Diagnose::of(args)),
        None => diagnose::run(&Diagnose::of(args)),
        Some(Command::Diagnose(args)) if args.each => each::run(&args),
        Some(Command::Diagnose(args)) => diagnose::run(&args),
        Some(Command::Token(args)) => commands::token(&args),
        Some(Command::CanI(args)) => commands::can_i(args),
        Some(Command::Explain(args)) => commands::explain(&args),
        Some(Command::Redact(args)) => redact::run(&args),
        Some(Command::Upgrade(args)) => upgrade::run(&args),
        Some(Command::Mcp(rules)) => mcp::run(own_rules::load(&rules)?),
        Some(Command::Schema) => output::json(&rmcp::schemars::schema_for!(cni_rules::report::Report)).map(|()| 0),
        Some(Command::InNode { script }) => probe::run_in_node(&script),
        Some(Command::Collect(args)) => collect::run(&args),
        Some(Command::Probe(args)) => probe::run(&args),
        Some(Command::Script { shell }) => {
            let shell = if matches!(shell, Shell::Sh) { cni_rules::Shell::Sh } else { cni_rules::Shell::PowerShell };
            output::print(&cni_rules::script(shell)).map(|()| 0)
        }
        Some(Command::Rules(command)) => commands::rules(&command),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "cni-doctor", &mut script);
            output::print(&String::from_utf8_lossy(&script)).map(|()| 0)
        }
    }
}
