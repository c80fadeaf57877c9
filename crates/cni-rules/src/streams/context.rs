//! Says of each line what it is, whose it is, where and when it was written, and how far it can be trusted.

use super::{
    cast::Cast,
    documents::{Documents, heads_manifest},
    line::{Kind, Line},
    owners::{of_command, of_message, of_remark, share_within, shows_local_log},
    places::{announced_log, own_node, own_pod, place_in_words, pod_asked_for},
    source::{Content, GAP, Source},
};
use crate::{
    model::{Basis, Firmness, Known, NodeId, Owner, Part, Place, When, limits, time::Time},
    observed::all::Observed,
    text::{
        clean::flatten,
        envelope::{self, Level},
        prose,
        raw::RawLine,
        scan::{after, first_word, starts_with_any, unquote, yaml_entry},
        shape::is_event,
        shell::{self, Command},
    },
};
use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

#[derive(Clone, Default)]
pub struct Context {
    /// The node that the whole source is from.
    home: Place,
    command: Option<Arc<Command>>,
    /// Where the command ran.
    shell: Place,
    /// Whose log lines follow.
    logs: Place,
    writer: Known<Owner>,
    /// The styles of the writer's lines so far. An error in another is some other program's.
    styles: Vec<String>,
    is_of_previous_run: bool,
    /// The hosts that this output's log lines have named. A new one's lines are another passage.
    journal_hosts: HashSet<Option<String>>,
    /// Counts up at each command and each remark.
    output: u32,
    /// Where the last remark said that things were run.
    said_place: Option<Place>,
    has_output: bool,
    is_sample: bool,
    is_in_script: bool,
    heredoc_end: Option<String>,
    /// The source, the passage and, for state, the time at which it was taken.
    when: When,
    documents: Documents,
    described: Option<String>,
}

impl Context {
    pub fn new(source: &Source, cast: &Cast, seen: &mut Observed) -> Self {
        seen.source_count += 1;
        let mut context = Self { when: When { source: seen.source_count, ..When::default() }, ..Self::default() };
        context.enter_source(source, cast, seen);
        context.home =
            Place { pod: context.shell.pod.clone().filter(|_| context.command.is_some()), ..context.shell.clone() };
        context
    }

    pub fn command(&self) -> Option<Arc<Command>> {
        self.command.clone()
    }

    pub fn classify(&mut self, raw: Vec<RawLine>, cast: &Cast, seen: &mut Observed) -> Vec<Line> {
        let comments: Vec<bool> = (0..raw.len()).map(|index| heads_manifest(&raw[index..])).collect();
        let lines = raw.into_iter().zip(comments).map(|(line, is_comment)| self.line(line, is_comment, cast, seen));
        let mut lines: Vec<Line> = lines.collect();
        lines.chunk_by_mut(|one, next| one.when.passage == next.when.passage).for_each(share_within);
        for line in lines.iter_mut().filter(|line| line.firmness == Firmness::Log && line.place.node.is_none()) {
            if matches!(line.owner.part, Part::Kubelet | Part::KubeProxy) || line.is_event {
                line.place.node = Place::on_named(own_node(&line.message, line.is_event)).node;
                line.place.node_name().into_iter().for_each(|host| seen.note_host(host, false));
            } else if let Some(pod) = own_pod(&line.message) {
                line.place.pod = Some(pod.into());
            }
        }
        lines
    }

    fn line(&mut self, raw: RawLine, is_comment: bool, cast: &Cast, seen: &mut Observed) -> Line {
        let mut line = Line { message: flatten(&raw.text), text: raw.text, ..Line::default() };
        self.when.line = raw.number;
        let in_heredoc = self.heredoc_end.is_some();
        self.heredoc_end.take_if(|end| *end == line.message);
        let mut program = None;
        // A terminal's scrollback holds our script above its output.
        self.is_in_script = line.message.ends_with("# CNI_DOCTOR_SCRIPT")
            || self.is_in_script && !line.message.ends_with("cni-doctor-script/1");
        if self.is_in_script {
            line.kind = Kind::Ignored;
        } else if let Some(source) = Source::from_header(&line.text).or_else(|| announced_log(&line.message)) {
            self.enter_source(&source, cast, seen);
            // Nothing marks the end of such a log, so what follows may be anything.
            if starts_with_any(&line.message, &["Found ", "==> "]) {
                self.writer.basis = Basis::Shown;
            }
            line.has_prompt = true;
            self.head(&mut line);
        } else if line.message.contains("==== END logs for container ")
            && !line.message.starts_with(char::is_alphanumeric)
        {
            self.enter_source(&Source::default(), cast, seen);
            self.head(&mut line);
        } else if line.message.starts_with(GAP) {
            (line.kind, line.owner) = (Kind::Gap, Owner::playing(Part::Person));
        } else if is_comment {
            line.kind = Kind::Ignored;
        } else if self.documents.holds(&line.text) {
            self.read_data(&mut line);
        } else if envelope::is_log(line.text.as_bytes()) {
            program = self.read_log(&mut line, cast);
        } else if self.writer.basis == Basis::Given || !self.read_command(&mut line, cast, seen) {
            self.read_text(&mut line, cast);
        }
        line.place.node_name().into_iter().for_each(|host| seen.note_host(host, line.kind == Kind::Command));
        // Where nothing names a line's writer for certain, each logger's lines are a stream of their own.
        let is_sure = program.is_some() || self.writer.basis == Basis::Given;
        let logger = (!is_sure && line.kind == Kind::Log).then(|| envelope::logger_of(&line.message));
        let mut stream = DefaultHasher::new();
        (self.when.source, self.output, line.place.node_name(), program, logger, line.writer.value).hash(&mut stream);
        let time = if line.firmness == Firmness::Log { line.when.time } else { self.when.time };
        line.when = When {
            time,
            in_container: line.place.pod.is_some(),
            is_past: line.is_event || self.is_of_previous_run,
            stream: stream.finish(),
            ..self.when
        };
        line.is_of_previous_run = self.is_of_previous_run;
        line.is_sample = self.is_sample && line.kind != Kind::Remark;
        if line.is_sample || in_heredoc && line.kind == Kind::Text {
            line.firmness = Firmness::Intention;
        }
        line
    }

    fn begin_passage(&mut self, writer: Owner, basis: Basis) {
        self.writer =
            Known::new(writer, if writer.is_known() || basis == Basis::Given { basis } else { Basis::Guessed });
        self.styles.clear();
        self.begin_output();
    }

    fn begin_output(&mut self) {
        self.journal_hosts.clear();
        self.output += 1;
        self.when.passage += 1;
    }

    fn head(&self, line: &mut Line) {
        (line.kind, line.command, line.place) = (Kind::Command, self.command(), self.shell.clone());
        // A command may be one that is yet to be run. A collector's has been.
        line.firmness = if self.when.time == Time::None { Firmness::Intention } else { Firmness::State };
    }

    fn enter_source(&mut self, source: &Source, cast: &Cast, seen: &mut Observed) {
        let named = source.node.as_deref().map(|name| NodeId::Named(name.into()));
        let node = named.or(source.is_of_failing_node.then_some(NodeId::Failing));
        let of_pod = source.pod.as_deref().map(|pod| (pod, cast.of_workload(pod, source.namespace.as_deref())));
        let place = of_pod.map(|(pod, owner)| Place::in_pod(Some(pod), owner)).unwrap_or_default();
        self.shell =
            Place { node: node.map(|node| Known::new(node, Basis::Given)).or(self.home.node.clone()), ..place };
        self.logs = self.shell.clone();
        self.command = source.equivalent_command().map(Arc::new);
        self.is_of_previous_run = matches!(source.content, Some(Content::Log { is_previous: true, .. }));
        match (&source.content, &self.command) {
            (Some(Content::Log { program, .. }), _) => {
                self.begin_passage(of_pod.map_or_else(|| cast.named(program), |(_, owner)| owner), Basis::Given)
            }
            (_, Some(command)) => self.begin_passage(of_command(cast, command, None), Basis::Shown),
            _ => self.begin_passage(Owner::default(), Basis::Guessed),
        }
        (self.has_output, self.is_sample, self.described, self.documents) = (false, false, None, Documents::default());
        let taken = source.at.map(|time| time.as_second());
        self.when.time = taken.map_or(Time::None, Time::Exact);
        seen.collected_at = seen.collected_at.max(taken);
        if matches!(source.content, Some(Content::ServiceRules | Content::Processes(_)))
            && seen.probed.len() < limits::SUBJECTS
        {
            seen.probed.extend(source.node.as_deref().map(Into::into));
        }
        self.note_run(seen);
    }

    /// kubectl speaks of the cluster, whose objects have their own order.
    fn note_run(&self, seen: &mut Observed) {
        let command = self.command.as_ref().filter(|command| command.program() != "kubectl" && !command.in_pod);
        if let Some((node, command)) = self.shell.node_name().zip(command) {
            seen.note_run(node, format!("{:?} {:?}", command.words, command.pipeline), self.when);
        }
    }

    fn read_command(&mut self, line: &mut Line, cast: &Cast, seen: &mut Observed) -> bool {
        let text = line.text.trim();
        let text = shell::from_history(text).unwrap_or(text);
        let Some(prompt) = shell::prompt(text) else { return false };
        line.has_prompt = prompt.command.len() < text.len();
        let command = Command::new(&prompt);
        if command.host.is_some() || self.has_output {
            self.is_sample = false;
        }
        self.heredoc_end =
            after(prompt.command, "<<").map(|rest| unquote(first_word(rest.trim_start_matches('-'))).to_owned());
        self.enter_command(command, cast);
        self.note_run(seen);
        self.head(line);
        true
    }

    fn here(&self) -> Place {
        self.said_place.clone().unwrap_or_else(|| self.home.clone())
    }

    fn enter_command(&mut self, command: Command, cast: &Cast) {
        self.shell = match command.host.as_deref() {
            host if command.in_pod => Place::in_pod(host, host.map(|pod| cast.named(pod)).unwrap_or_default()),
            Some(host) => Place::on(NodeId::in_prompt(host)),
            None => self.here(),
        };
        let pod = pod_asked_for(&command);
        let writer = of_command(cast, &command, pod);
        self.logs = match pod {
            Some(pod) => {
                let selected = command.words.iter().find_map(|word| after(word, "spec.nodeName=")).map(first_word);
                let node = Place::on_named(selected.filter(|node| !node.starts_with('<'))).node;
                Place { node: node.or(self.home.node.clone()), ..Place::in_pod(Some(pod), writer) }
            }
            None if shows_local_log(&command) || writer.is_known() => self.shell.clone(),
            None => self.here(),
        };
        self.is_of_previous_run = command.has("logs") && (command.has("--previous") || command.has("-p"));
        self.command = Some(Arc::new(command));
        (self.has_output, self.described, self.when.time) = (false, None, Time::None);
        self.begin_passage(writer, Basis::Shown);
    }

    /// The stream's writer, unless the line is an error that looks like none of its own.
    fn writer_of(&mut self, line: &Line) -> Known<Owner> {
        const MOST_STYLES: usize = 8;
        if self.writer.basis == Basis::Given || !self.writer.value.is_known() {
            return self.writer;
        }
        let style = envelope::style_of(&line.message);
        let is_own = self.styles.contains(&style)
            || self.styles.is_empty() && (line.kind != Kind::Log || !self.has_output)
            || line.level != Level::Error
            || line.is_event
            || line.kind != Kind::Log && line.text.starts_with(' ')
            || envelope::is_klog(&line.message)
            || line.speaks_of_kubernetes();
        if is_own && line.kind == Kind::Log && self.styles.len() < MOST_STYLES && !self.styles.contains(&style) {
            self.styles.push(style);
        }
        if is_own { self.writer } else { Known::default() }
    }

    /// Returns the program that a journal names.
    fn read_log(&mut self, line: &mut Line, cast: &Cast) -> Option<String> {
        (line.kind, line.firmness) = (Kind::Log, Firmness::Log);
        line.level = envelope::level_of(line.message.as_bytes());
        line.when.time = envelope::time_of(&line.message);
        let named = envelope::host_and_program(&line.message)
            .filter(|_| self.logs.pod.is_none() || self.writer.basis != Basis::Given);
        let of_process = || first_word(&line.message).strip_suffix("]:")?.split_once('[').map(|(program, _)| program);
        let program = named.map(|(_, program)| program).or_else(of_process).map(str::to_owned);
        if self.journal_hosts.insert(named.map(|(host, _)| host.into()))
            && (named.is_some() || self.journal_hosts.len() > 1)
        {
            self.when.passage += 1;
        }
        line.place = named.map_or_else(|| self.logs.clone(), |(host, _)| Place::on_named(Some(host)));
        // `collect` of the first release wrote events so.
        line.is_event = program.as_deref() == Some("event");
        line.writer = match &program {
            Some(program) => Known::new(cast.named(program), Basis::Shown),
            None => self.writer_of(line),
        };
        let is_sure = program.is_some() || line.writer.basis == Basis::Given;
        line.owner = of_message(cast, &line.message, line.writer.value, is_sure);
        if program.is_none() && !line.writer.value.is_known() && self.writer.value.is_known() && !line.owner.is_known()
        {
            line.place = self.here();
        }
        self.has_output = true;
        self.documents.interrupt();
        program
    }

    fn read_data(&mut self, line: &mut Line) {
        if self.documents.is_stale_copy(&line.message) || line.message.starts_with('#') {
            line.kind = Kind::Ignored;
            return self.documents.interrupt();
        }
        let is_kubectl = self.command.as_ref().is_none_or(|command| command.program() == "kubectl");
        line.place = if is_kubectl { self.logs.clone() } else { self.shell.clone() };
        (line.firmness, line.writer, line.owner) = (Firmness::Configuration, self.writer, self.writer.value);
        self.has_output = true;
        self.documents.name_value(line);
    }

    fn read_text(&mut self, line: &mut Line, cast: &Cast) {
        let is_comment = line.message.starts_with("# ")
            && line.text.starts_with(' ')
            && !starts_with_any(&line.message, &["# note:", "# Warning: ", "# Generated by ", "# Completed on "]);
        if self.documents.is_stale_copy(&line.message) || is_comment {
            line.kind = Kind::Ignored;
            return self.documents.interrupt();
        }
        let is_given = self.writer.basis == Basis::Given;
        line.is_event = is_event(&line.text);
        line.is_title = !is_given && !self.has_output && self.output == 1 && prose::may_be_title(&line.text);
        if !is_given && !line.is_event && prose::is_remark(&line.message) {
            return self.read_remark(line, cast);
        }
        self.follow_description(&line.message, cast);
        // A bare name as a heading, such as `kube-proxy:`.
        let heading = line.text.strip_suffix(':').filter(|name| !is_given && !name.contains([' ', '.', '/']));
        if let Some(writer) = heading.map(|name| cast.named(name)).filter(|writer| writer.is_ours()) {
            self.begin_passage(writer, Basis::Guessed);
        }
        line.level = envelope::level_by_words(&line.message);
        if line.is_error() || line.is_event || is_given {
            line.firmness = Firmness::Log;
        }
        line.writer = self.writer_of(line);
        let length = line.message.len();
        let is_message = line.is_error() || length > 30 && !line.text.starts_with("      ") || length > 100;
        let writer = line.writer.value;
        line.owner = if is_message { of_message(cast, &line.message, writer, is_given) } else { writer };
        let is_kubectl = self.command.as_ref().is_none_or(|command| command.program() == "kubectl");
        let is_of_log = is_kubectl && line.owner.part != Part::Person || line.is_error() && line.owner.is_ours();
        line.place = if is_of_log { self.logs.clone() } else { self.shell.clone() };
        self.has_output = true;
        self.documents.name_value(line);
    }

    fn read_remark(&mut self, line: &mut Line, cast: &Cast) {
        let lower = line.message.to_ascii_lowercase();
        (line.kind, line.firmness) = (Kind::Remark, Firmness::Words);
        self.documents.interrupt();
        self.is_sample = prose::introduces_sample(&lower);
        self.said_place = place_in_words(cast, &lower);
        // A remark between a command and its output leaves them together.
        if self.has_output || self.command.as_ref().is_none_or(|command| command.words.is_empty()) {
            (self.shell, self.logs) = (self.here(), self.here());
            self.begin_passage(of_remark(cast, &lower), Basis::Guessed);
        } else {
            self.begin_output();
        }
        (line.place, line.writer) = (self.here(), self.writer);
        line.owner = of_message(cast, &line.message, self.writer.value, false);
    }

    /// Events and logs under `kubectl describe pod` belong to that pod's node.
    fn follow_description(&mut self, message: &str, cast: &Cast) {
        match yaml_entry(message) {
            Some(("Name", name)) => self.described = Some(name.into()),
            Some(("Roles", _)) if self.described.is_some() => {
                self.logs = Place::on_named(self.described.take().as_deref())
            }
            Some(("Node", node)) if node.contains('/') && self.described.is_some() => {
                let pod = self.described.take().unwrap_or_default();
                let owner = cast.of_workload(&pod, None);
                self.writer = Known::new(owner, Basis::Shown);
                self.logs =
                    Place { node: Place::on_named(node.split('/').next()).node, ..Place::in_pod(Some(&pod), owner) };
            }
            _ => {}
        }
    }
}
