//! `deskhand workflow`: running and checking workflows.

use std::{path::PathBuf, process::ExitCode};

use clap::{Args, Subcommand};
use engine::{Engine, Result, WorkflowRun, WorkflowSource};
use protocol::{Mode, Problem, ProblemKind, Source, Transcript, t, text::visible};

use super::{
    Folders, ModeParser,
    interrupts::Interrupts,
    output::{progress, result},
    run::{Following, follow},
};

#[derive(Subcommand)]
pub enum Command {
    /// Run a workflow in a folder, and print its outputs
    ///
    /// Each plan, approval or form reads one line from standard input, as in `deskhand run`.
    Run(Run),
    /// Name each fault of a workflow file, with its line, and run nothing
    Check {
        #[command(flatten)]
        folders: Folders,
        file: PathBuf,
    },
    /// List the saved workflows and the examples
    List,
    /// Print the JSON Schema of a workflow file
    Schema,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    folders: Folders,
    /// When to ask
    #[arg(long, value_name = "M", default_value = "plan", value_parser = ModeParser)]
    mode: Mode,
    /// One of its inputs; may be repeated. What is missing is asked for
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    input: Vec<(String, String)>,
    /// For its agent and Skill steps
    #[arg(long, value_name = "P")]
    provider: Option<String>,
    /// The model's id at that provider
    #[arg(long, value_name = "ID")]
    model: Option<String>,
    /// Take up the folder's unfinished run of it, as it was started
    #[arg(long = "continue", conflicts_with_all = ["input", "mode", "provider", "model", "rehearse"])]
    resume: bool,
    /// Work on a private copy, then list the changes and ask whether to apply them
    #[arg(long)]
    rehearse: bool,
    /// Print the run's events as JSON, one to a line
    #[arg(long)]
    json: bool,
    /// A YAML file, or the id of a saved workflow
    file: PathBuf,
}

pub async fn run(engine: Engine, command: Command) -> Result<ExitCode> {
    let outcome = match command {
        Command::Run(arguments) => start(engine, arguments).await,
        Command::Check { folders, file } => {
            let sound = t!("workflow-sound", file = file.display().to_string());
            let checked = engine.check_workflow_file(file, &folders.within()?).await;
            checked.and_then(|()| result(&format!("{sound}\n"))).map(|()| ExitCode::SUCCESS)
        }
        Command::List => {
            let lines = engine.workflows().await?.into_iter().map(|it| format!("{}\t{}\n", it.id, visible(&it.name)));
            result(&lines.collect::<String>()).map(|()| ExitCode::SUCCESS)
        }
        Command::Schema => result(engine::WORKFLOW_SCHEMA).map(|()| ExitCode::SUCCESS),
    };
    match outcome {
        Err(problem @ Problem { kind: ProblemKind::BadWorkflow, .. }) => {
            problem.detail.lines().for_each(|fault| progress(&visible(fault)));
            Err(Problem { detail: String::new(), ..problem })
        }
        other => other,
    }
}

async fn start(engine: Engine, arguments: Run) -> Result<ExitCode> {
    let Run { folders, mode, input, provider, model, resume, rehearse, json, file } = arguments;
    let (interrupts, folders, by) = (Interrupts::listen()?, folders.absolute()?, Source::Terminal);
    let (name, mut transcript) =
        (file.file_name().unwrap_or_default().to_string_lossy().into_owned(), Transcript::default());
    let id = if resume {
        let (id, known) = engine.resume_workflow(&engine.workspaces_with(&folders).await?, &name, by).await?;
        engine.events(id).await?.iter().filter(|event| event.seq <= known).for_each(|event| transcript.apply(event));
        id
    } else {
        let is_saved = !file.is_file() && file == *name && engine.workflow(name.clone(), None).await.is_ok();
        let source =
            if is_saved { WorkflowSource::Saved { id: Some(name), yaml: None } } else { WorkflowSource::File(file) };
        let model = match (provider.as_deref(), model.as_deref()) {
            (None, None) => None,
            (provider, model) => Some(engine.choose_model(provider, model).await?),
        };
        let (workspace, inputs) = (engine.workspace_for(&folders).await?, input.into_iter().collect());
        engine.start_workflow(WorkflowRun { workspace, mode, model, source, inputs, rehearses: rehearse, by }).await?
    };
    follow(engine, Following { id, transcript, interrupts, json, has_begun: resume, has_goal: false }).await
}

fn pair(text: &str) -> std::result::Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or("write it as NAME=VALUE")
}
