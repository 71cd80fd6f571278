//! The command line. Results go to standard output, and all else to standard error.

mod acp;
mod backup;
mod cards;
mod devices;
mod interrupts;
mod mcp;
mod output;
mod run;
mod serve;
mod service;
mod skills;
mod undo;
mod update;
mod worker;
mod workflow;

use std::{ffi::OsStr, path::PathBuf, process::ExitCode};

use clap::{
    Arg, Args, CommandFactory, Parser, Subcommand, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use engine::{DataFolder, Engine, Result};
use output::{progress, result};
use protocol::{ExportFormat, ExportScope, Mode, Problem, ProblemKind, words};
use updates::Feed;

const AFTER_HELP: &str = "\
Examples:
  deskhand                                    Open the app
  deskhand run \"Sort these files by kind\"     Do a job in the current folder
  deskhand undo                               Take back what that job changed
  deskhand export --format md > tasks.md      Keep a record of it

Deskhand keeps its data in ~/.deskhand, or in $DESKHAND_HOME.
Exit status: 0 done, 1 failed, 2 wrong usage.";

const RUN_HELP: &str = "\
Each plan or approval reads one line from standard input: y allows, and anything else rejects.
A question reads its answer the same way. Ctrl-C stops the turn.

With nothing saved in the app, the provider comes from the environment:
  anthropic             ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL
  openai, openai-chat   OPENAI_API_KEY, OPENAI_BASE_URL";

/// A local AI coworker. Give it a folder and a job; it shows a plan, and asks before anything dangerous.
///
/// With no command, it serves the app on this computer and opens it in your browser.
#[derive(Parser)]
#[command(name = "deskhand", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    serving: serve::Serving,
    /// Wait until no other server runs, and print no address
    #[arg(long, hide = true)]
    as_service: bool,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Do one job in a folder, and print the answer
    #[command(after_help = RUN_HELP)]
    Run(Run),
    /// Take back the latest turn that changed files; again, the one before
    ///
    /// A file that was edited since is left alone and named, and the exit status is then 1.
    Undo(Folders),
    /// Take back the latest undo
    Redo(Folders),
    /// Print documents as Markdown: PDF, Office, OpenDocument, CSV, HTML, email, zip listings and photo metadata
    ///
    /// A file that is locked, damaged or a scan is named and skipped, and the exit status is then 1.
    Read {
        /// Also show formulas, and tracked changes with their authors
        #[arg(long)]
        details: bool,
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Say how a shell command would be judged, without running it
    ///
    /// Prints safe, risky, outside, install or blocked, and then why.
    Classify {
        #[command(flatten)]
        folders: Folders,
        /// The command, best given as one quoted argument
        #[arg(last = true, required = true)]
        command: Vec<String>,
    },
    /// Print a folder's tasks, with their tool calls and results
    Export {
        #[command(flatten)]
        folders: Folders,
        #[arg(long, value_enum, default_value = "md")]
        format: Format,
    },
    /// Run and check workflows
    #[command(subcommand)]
    Workflow(workflow::Command),
    /// List, audit, install and pack Skills
    #[command(subcommand)]
    Skills(skills::Command),
    /// Add, list and call MCP servers, or offer a built-in one
    #[command(subcommand)]
    Mcp(mcp::Command),
    /// Pair, list and revoke phones and other devices
    #[command(subcommand)]
    Devices(devices::Command),
    /// Start Deskhand at login
    #[command(subcommand)]
    Service(service::Command),
    /// Work for an editor, over the Agent Client Protocol on standard input and output
    Acp,
    /// Work for another Deskhand, which runs this on an SSH host or in a container
    #[command(subcommand)]
    Worker(worker::Command),
    /// Save tasks, history, memory, Skills, agents, workflows and settings in one file, without keys or sign-ins
    Backup {
        /// A new zip file
        file: PathBuf,
    },
    /// Put a backup in place of this computer's data, which is set aside
    Restore { file: PathBuf },
    /// Say what works on this computer, and how to mend the rest
    Doctor,
    /// Install the latest release, once no task is working, and restart the app
    Update(update::Update),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, for `man`
    Man,
}

#[derive(Args)]
struct Run {
    #[command(flatten)]
    folders: Folders,
    /// When to ask
    #[arg(long, value_name = "M", default_value = "plan", value_parser = ModeParser)]
    mode: Mode,
    /// anthropic, openai, openai-chat, ollama, or another that the app lists
    #[arg(long, value_name = "P")]
    provider: Option<String>,
    /// The model's id at that provider
    #[arg(long, value_name = "ID")]
    model: Option<String>,
    /// Go on in the folder's latest conversation
    #[arg(long = "continue")]
    resume: bool,
    /// Work on a private copy, then list the changes and ask whether to apply them
    #[arg(long)]
    rehearse: bool,
    /// Work as this agent, or with "deskhand" as none [default: the workspace's]
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
    /// Print the turn's events as JSON, one to a line
    #[arg(long)]
    json: bool,
    /// The job or question, in your own words
    task: String,
}

#[derive(Args)]
struct Folders {
    /// A folder to work in; may be repeated
    #[arg(long, value_name = "DIR", default_value = ".")]
    folder: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// One document with every event
    Json,
    /// Markdown, for reading
    Md,
}

pub fn main() -> ExitCode {
    let built_in = option_env!("DESKHAND_UPDATE_FEED").zip(option_env!("DESKHAND_UPDATE_KEY"));
    let built_in = built_in.filter(|(address, key)| !address.is_empty() && !key.is_empty());
    main_with(built_in.map(|(address, key)| Feed { address: address.into(), key: key.into() }))
}

/// The same, with updates from this feed.
pub fn main_with(feed: Option<Feed>) -> ExitCode {
    let cli = Cli::parse();
    // One job does one thing at a time, and a second worker would be woken for nothing at each.
    let workers = if matches!(cli.command, Some(Command::Run(_))) { 1 } else { 2 };
    let outcome =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build().map(|runtime| {
            let outcome = runtime.block_on(cli.run(feed));
            // A read that was stopped may still be going, and nothing depends on it.
            runtime.shutdown_background();
            outcome
        });
    outcome.map_err(Problem::internal).flatten().unwrap_or_else(|problem| {
        progress(&problem.to_string());
        ExitCode::FAILURE
    })
}

impl Cli {
    async fn run(self, feed: Option<Feed>) -> Result<ExitCode> {
        let engine = async || {
            let engine = Engine::open(DataFolder::locate()?).await?;
            if let Some(feed) = feed.clone() {
                engine.take_updates_from(feed, update::program()?);
            }
            Ok::<_, Problem>(engine)
        };
        match self.command {
            None => serve::serve(engine().await?, self.serving, self.as_service, !self.no_open).await,
            Some(Command::Devices(command)) => devices::run(&engine().await?, command).await,
            Some(Command::Service(command)) => service::run(&engine().await?, command).await,
            Some(Command::Run(arguments)) => {
                engine::warm_up();
                run::run(engine().await?, arguments).await
            }
            Some(Command::Undo(folders)) => undo::undo(&engine().await?, &folders.absolute()?).await,
            Some(Command::Redo(folders)) => undo::redo(&engine().await?, &folders.absolute()?).await,
            Some(Command::Read { details, files }) => read(&files, details),
            Some(Command::Classify { folders, command }) => classify(&command.join(" "), &folders),
            Some(Command::Export { folders, format }) => export(&engine().await?, &folders, format).await,
            Some(Command::Workflow(command)) => workflow::run(engine().await?, command).await,
            Some(Command::Skills(command)) => skills::run(&engine().await?, command).await,
            Some(Command::Mcp(command)) => mcp::run(&engine().await?, command).await,
            Some(Command::Acp) => acp::serve(engine().await?).await,
            Some(Command::Worker(command)) => worker::run(command).await,
            Some(Command::Backup { file }) => backup::make(&engine().await?, file).await,
            Some(Command::Restore { file }) => backup::restore(DataFolder::locate()?, file).await,
            Some(Command::Doctor) => doctor(&engine().await?).await,
            Some(Command::Update(wanted)) => update::run(engine().await, feed, wanted).await,
            Some(Command::Completions { shell }) => print(|out| {
                clap_complete::generate(shell, &mut Cli::command(), "deskhand", out);
                Ok(())
            }),
            Some(Command::Man) => print(|out| clap_mangen::Man::new(Cli::command()).render(out)),
        }
    }
}

fn print(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<ExitCode> {
    let mut text = Vec::new();
    write(&mut text).map_err(Problem::internal)?;
    result(&String::from_utf8_lossy(&text)).map(|()| ExitCode::SUCCESS)
}

fn read(files: &[PathBuf], details: bool) -> Result<ExitCode> {
    let (read, mut status) = (engine::document_reader(&DataFolder::locate()?, details), ExitCode::SUCCESS);
    for file in files {
        match read(file) {
            Ok(text) if files.len() > 1 => result(&format!("==> {} <==\n{text}\n\n", file.display()))?,
            Ok(text) => result(&format!("{text}\n"))?,
            Err(problem) => {
                progress(&problem.message());
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn classify(command: &str, folders: &Folders) -> Result<ExitCode> {
    let analysis = engine::classify(command, &folders.absolute()?)?;
    let reasons: String = analysis.reasons().iter().map(|reason| reason.words() + "\n").collect();
    result(&format!("{}\n{reasons}", analysis.class().id()))?;
    Ok(ExitCode::SUCCESS)
}

async fn export(engine: &Engine, folders: &Folders, format: Format) -> Result<ExitCode> {
    let folders = folders.absolute()?;
    let scopes: Vec<_> = engine.workspaces_with(&folders).await?.into_iter().map(ExportScope::Workspace).collect();
    if scopes.is_empty() {
        return Err(Problem::new(ProblemKind::NoTasks, folders.join(", ")));
    }
    let format = match format {
        Format::Json => ExportFormat::Json,
        Format::Md => ExportFormat::Markdown,
    };
    result(&engine.export(&scopes, format).await?)?;
    Ok(ExitCode::SUCCESS)
}

async fn doctor(engine: &Engine) -> Result<ExitCode> {
    let mut findings = engine.examine().await?;
    findings.push(serve::examine(engine).await?);
    for finding in &findings {
        match &finding.result {
            Ok(found) => result(&format!("✓ {}: {found}\n", finding.topic))?,
            Err(problem) => result(&format!("✗ {}: {problem}\n", finding.topic))?,
        }
    }
    Ok(if findings.iter().all(|finding| finding.result.is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Folders {
    fn within(&self) -> Result<engine::Within> {
        self.absolute().map(engine::Within::Folders)
    }

    fn absolute(&self) -> Result<Vec<String>> {
        let absolute = |folder: &PathBuf| {
            let problem = |kind| Problem::new(kind, folder.display());
            let path = std::path::absolute(folder).map_err(|_| problem(ProblemKind::FolderMissing))?;
            path.into_os_string().into_string().map_err(|_| problem(ProblemKind::FolderNameUnreadable))
        };
        self.folder.iter().map(absolute).collect()
    }
}

/// It words the modes only for `--help`, since that loads the whole catalogue.
#[derive(Clone)]
struct ModeParser;

impl TypedValueParser for ModeParser {
    type Value = Mode;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        typed: &OsStr,
    ) -> std::result::Result<Mode, clap::Error> {
        let named = |id: String| Mode::ALL.into_iter().find(|mode| mode.id() == id).ok_or("unknown mode");
        PossibleValuesParser::new(Mode::ALL.map(Mode::id)).try_map(named).parse_ref(command, arg, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Mode::ALL.into_iter().map(|mode| PossibleValue::new(mode.id()).help(words::mode(mode).1))))
    }
}
