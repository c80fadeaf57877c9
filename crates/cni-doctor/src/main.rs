//! The command line. It holds no diagnosis logic: that is all in `cni-rules`.

mod args;
mod collect;
mod commands;
mod evidence;
mod exit;
mod failed_call;
mod input;
mod output;
mod probe;
mod prompt;
mod questionnaire;
mod table;

use args::{Args, Command, Diagnose, Reporting, Shell};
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
        None if io::stdin().is_terminal() => {
            questionnaire::run(cni_rules::Doctor::with_rules(input::rules(&args.rules)?))
        }
        None => commands::diagnose(&Diagnose {
            report: Reporting { rules: args.rules, ..Reporting::default() },
            ..Diagnose::default()
        }),
        Some(Command::Diagnose(args)) => commands::diagnose(&args),
        Some(Command::Token(args)) => commands::token(&args),
        Some(Command::CanI(args)) => commands::can_i(args),
        Some(Command::Explain(args)) => commands::explain(&args),
        Some(Command::Redact { paths }) => commands::redact(&paths),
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
