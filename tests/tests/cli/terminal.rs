//! The questionnaire, in a real terminal.

use cni_doctor_tests::{NOW, binary, diagnose_at, inputs, tool, user, wait_for};
use cni_rules::Answers;
use std::{path::PathBuf, process::Command};

struct Terminal {
    tmux: PathBuf,
    folder: tempfile::TempDir,
}

impl Terminal {
    /// Runs `cni-doctor`, then says how it ended and whether the terminal is still in its usual mode.
    fn start() -> Option<Self> {
        let terminal = Self { tmux: tool("TMUX_BIN")?, folder: tempfile::tempdir().unwrap() };
        let script = format!(
            "trap : INT; {}; echo \"exit $?\"; stty -a | grep -o ' icanon'; sleep 60",
            binary::path().display()
        );
        terminal.tmux(&["new-session", "-d", "-x", "200", "-y", "200", "sh", "-c", &script]);
        Some(terminal)
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        binary::capture(Command::new(&self.tmux).arg("-uS").arg(self.folder.path().join("socket")).args(arguments), b"")
            .stdout
    }

    fn wait(&self, text: &str) {
        wait_for(text, 30, || self.tmux(&["capture-pane", "-p", "-J", "-S", "-"]).contains(text).then_some(()));
    }

    fn wait_for_question(&self, text: &str) {
        let last_prompt =
            || self.tmux(&["capture-pane", "-p", "-J"]).lines().rfind(|line| line.starts_with("? ")).map(str::to_owned);
        // A long question is wrapped.
        let start = &text[..text.floor_char_boundary(50)];
        wait_for(text, 30, || last_prompt().filter(|line| line.contains(start)));
    }

    fn choose(&self, index: usize) {
        self.type_line(&(index + 1).to_string());
    }

    fn type_line(&self, text: &str) {
        wait_for("the prompt", 30, || self.tmux(&["capture-pane", "-p"]).trim_end().ends_with("\n>").then_some(()));
        self.tmux(&["set-buffer", text]);
        self.tmux(&["paste-buffer", "-p"]);
        self.tmux(&["send-keys", "Enter"]);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn answers_alone_lead_to_each_founding_cause() {
    for cluster in user::founding() {
        let Some(terminal) = Terminal::start() else { return };
        let mut answers = Answers::new();
        loop {
            let report = diagnose_at("", &answers, NOW);
            let Some(question) = report.next_question else { break };
            terminal.wait_for_question(&question.text);
            terminal
                .choose(question.options.iter().position(|option| option.id == cluster.answer(&question.id)).unwrap());
            answers.set(&question.id, cluster.answer(&question.id));
        }
        terminal.wait(&format!("{} (confirmed", cluster.cause));
        terminal.wait("exit 1");
    }
}

#[test]
fn a_paste_is_taken_and_can_be_taken_back() {
    let Some(terminal) = Terminal::start() else { return };
    terminal.wait_for_question("What do you see");
    terminal.wait("s  Run one script");
    // Its short lines are no choices.
    terminal.type_line(&format!("1\nq\n{}", inputs::TIMEOUT));
    terminal.wait_for_question(&diagnose_at(inputs::TIMEOUT, &Answers::new(), NOW).next_question.unwrap().text);
    terminal.type_line("b");
    terminal.wait_for_question("What do you see");
}

#[test]
fn ctrl_c_leaves_the_terminal_usable() {
    let Some(terminal) = Terminal::start() else { return };
    terminal.wait_for_question("What do you see");
    terminal.tmux(&["send-keys", "C-c"]);
    terminal.wait("exit 130\n icanon");
    assert_eq!(terminal.tmux(&["display", "-p", "#{cursor_flag}"]).trim(), "1");
}
