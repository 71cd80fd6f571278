//! Conversations, the loop, the gate and the tools. Commands go in and events come out.
//!
//! The engine knows nothing of HTTP or Leptos. The app and the command line are both its callers.

mod access;
mod agents;
mod attachments;
mod audit;
mod awake;
mod backup;
mod built_ins;
mod code;
mod commands;
mod connectors;
mod conversation;
mod dashboard;
mod data_folder;
mod devices;
mod doctor;
mod export;
mod extraction;
mod files;
mod gate;
mod history;
mod journal;
mod keys;
mod live;
mod memory;
mod mentions;
mod outflow;
mod overview;
mod places;
mod preferences;
mod providers;
mod rehearsals;
mod requests;
mod rules;
mod samples;
mod schedules;
mod search;
mod secrets;
mod service;
mod skills;
mod suggestions;
mod tasks;
mod texts;
mod tools;
mod updating;
mod within;
mod workflows;
mod workspaces;

use std::{
    sync::{Arc, LazyLock},
    time::{SystemTime, UNIX_EPOCH},
};

pub use attachments::Upload;
pub use backup::restore;
pub use commands::classify;
pub use conversation::{NewTask, Switches};
pub use data_folder::{DataFolder, Lock};
pub use devices::{Need, interfaces, qr_code};
pub use doctor::Finding;
pub use extensions::mcp;
pub use files::{Served, document_reader};
pub use live::Follower;
pub use overview::{Outlook, Overlook};
pub use places::{Worker, fingerprint};
use protocol::locked;
use protocol::{Problem, Time};
use store::Store;
pub use updates::VERSION;
pub use within::Within;

pub use self::workflows::{WorkflowRun, WorkflowSource};
pub use ::workflows::SCHEMA_TEXT as WORKFLOW_SCHEMA;

/// In the data folder. It holds the port of the server that runs, or ran last.
pub const PORT_FILE: &str = "port";

const DAY: Time = 24 * 60 * 60 * 1000;

pub type Result<T> = std::result::Result<T, Problem>;

/// A handle to the data folder and all that runs on it in this process. It is cheap to clone.
#[derive(Clone)]
pub struct Engine {
    data: DataFolder,
    store: Store,
    hub: Arc<live::Hub>,
    actors: Arc<conversation::Actors>,
    history: folders::History,
    first_saves: Arc<history::FirstSaves>,
    shell: Arc<tokio::sync::OnceCell<Arc<shell::Shell>>>,
    jobs: Arc<commands::Jobs>,
    secrets: Arc<secrets::Compiled>,
    audits: Arc<skills::Audits>,
    connectors: Arc<connectors::Pool>,
    built_ins: Arc<built_ins::BuiltIns>,
    journal: Arc<journal::Journal>,
    file_names: Arc<mentions::FileNames>,
    network: Arc<devices::Switchboard>,
    links: Arc<files::Links>,
    documents: documents::Documents,
    lookout: Arc<schedules::Lookout>,
    setbacks: Arc<memory::Setbacks>,
    terminals: Arc<code::Terminals>,
    places: Arc<places::Places>,
    updates: Arc<updating::Updates>,
    _in_use: Arc<Lock>,
}

impl Engine {
    /// Any number of processes may open the same folder. The program must have called [`supervise_if_asked`].
    pub async fn open(data: DataFolder) -> Result<Engine> {
        let _in_use = Arc::new(data.share(backup::IN_USE).await?);
        let _only_migrator = data.lock("migration").await?;
        let store = Store::open(&data.database()).await?;
        let journal = Arc::new(journal::Journal::new(&data, preferences::load(&store).await?.log));
        let (network, links, lookout, setbacks, terminals, places, updates) = Default::default();
        let (hub, file_names, actors, first_saves, shell, jobs, secrets, audits, connectors) = Default::default();
        Ok(Engine {
            history: folders::History::new(data.path()),
            documents: data.documents(),
            built_ins: Arc::new(built_ins::BuiltIns::new(&data)),
            data,
            store,
            hub,
            actors,
            first_saves,
            shell,
            jobs,
            secrets,
            audits,
            connectors,
            journal,
            file_names,
            network,
            links,
            lookout,
            setbacks,
            terminals,
            places,
            updates,
            _in_use,
        })
    }

    pub fn data_folder(&self) -> &DataFolder {
        &self.data
    }
}

/// Must be the first thing that a program does. If it was started as one of the engine's helpers, it never returns.
pub fn supervise_if_asked() {
    shell::supervise_if_asked();
    documents::parse_if_asked();
}

/// Has another thread build the tables that a first request needs, so that this one can open the database meanwhile.
pub fn warm_up() {
    // Whoever needs one first builds it anyway.
    let _ = std::thread::Builder::new().spawn(|| {
        LazyLock::force(&secrets::USUAL);
        (tools::specs(), jiff::tz::TimeZone::system())
    });
}

pub fn now() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Time)
}

/// Runs disk or keychain work off the threads that stream and answer.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Problem::internal)
}
