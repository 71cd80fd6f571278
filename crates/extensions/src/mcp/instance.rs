//! One server kept running: started in the background, and started again with a growing pause whenever it fails.

use std::{
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Duration,
};

use protocol::locked;
use protocol::{ConnectorState, Problem, ProblemKind, t};
use rmcp::model::{ProgressToken, SubscriptionFilter};
use serde_json::{Value, json};
use shell::Shell;
use tokio::{
    sync::{Notify, mpsc, watch},
    time::{Instant, sleep, timeout, timeout_at},
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    Account, News, Resolved,
    connect::{CURRENT, Connection, Failure, connect},
    definition::mask,
};

/// The first `npx` of a package downloads it.
pub const START_PATIENCE: Duration = Duration::from_secs(120);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// A server that lasted this long has recovered.
const STEADY: Duration = Duration::from_secs(30);
const MOST_PAGES: usize = 200;
const LOG_BYTES: usize = 8_000;
/// A server's resources are offered as two more tools, so that they pass the gate like the others.
pub(super) const LIST_RESOURCES: &str = "list_resources";
pub(super) const READ_RESOURCE: &str = "read_resource";

pub struct Setup {
    pub name: String,
    pub resolved: Resolved,
    pub shell: Arc<Shell>,
    pub account: Account,
    pub on_change: Box<dyn Fn() + Send + Sync>,
}

/// Dropping it stops the server.
pub struct Instance {
    pub(super) shared: Arc<Shared>,
    _stops: DropGuard,
}

pub(super) struct Shared {
    pub setup: Setup,
    status: watch::Sender<Status>,
    log: Mutex<Vec<u8>>,
    pub tools_changed: Notify,
    /// Ends the connection or the pause, with the reason if that is a failure.
    orders: mpsc::UnboundedSender<Option<Failure>>,
    /// What the progress of the latest call goes by. A stopped call may go on reporting.
    pub progress: Mutex<Option<ProgressToken>>,
    /// Questions do not say which call they belong to, so there is one call at a time.
    pub turn: tokio::sync::Mutex<()>,
    pub listener: Mutex<Option<mpsc::UnboundedSender<News>>>,
    /// A stream was ended for a message that is too long. To rmcp, it has only ended.
    pub overflowed: AtomicBool,
}

#[derive(Clone)]
pub struct Status {
    pub state: ConnectorState,
    pub tools: Arc<[Tool]>,
    pub(super) connection: Option<Arc<Connection>>,
    /// What the server said when it wanted a sign-in.
    pub(super) challenge: Option<String>,
    since: Instant,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tool {
    pub name: String,
    pub description: String,
    pub schema: Value,
    /// False for the two that stand for its resources.
    pub(super) is_own: bool,
}

impl Instance {
    /// Returns at once.
    pub fn start(setup: Setup) -> Instance {
        let (stop, (orders, inbox)) = (CancellationToken::new(), mpsc::unbounded_channel());
        let (status, (log, tools_changed, progress, turn, listener, overflowed)) =
            (Status::new(ConnectorState::Starting), Default::default());
        let shared = Arc::new(Shared {
            setup,
            status: watch::Sender::new(status),
            log,
            tools_changed,
            orders,
            progress,
            turn,
            listener,
            overflowed,
        });
        let (stopping, own) = (stop.clone(), shared.clone());
        tokio::spawn(async move {
            stopping.run_until_cancelled(own.keep_running(inbox)).await;
            own.publish(Status::new(ConnectorState::Off));
        });
        Instance { shared, _stops: stop.drop_guard() }
    }

    pub fn setup(&self) -> &Setup {
        &self.shared.setup
    }

    pub fn status(&self) -> Status {
        self.shared.status.borrow().clone()
    }

    /// Waits while it is starting, but no longer than `patience` from when that began.
    pub async fn settled(&self, patience: Duration) -> Status {
        let mut status = self.shared.status.subscribe();
        let is_closing =
            |status: &Status| status.connection.as_ref().is_some_and(|it| it.service.is_transport_closed());
        let _ = timeout(Duration::from_secs(5), status.wait_for(|status| !is_closing(status))).await;
        let deadline = status.borrow().since + patience;
        let _ = timeout_at(deadline, status.wait_for(|status| status.state != ConnectorState::Starting)).await;
        self.status()
    }

    pub fn restart(&self) {
        self.shared.interrupt(None);
    }

    /// For when it is needed: whatever made it fail may be over, so it does not sit out its pause.
    pub fn revive(&self) {
        if matches!(self.status(), Status { state: ConnectorState::Failed(_), since, .. } if since.elapsed() > Duration::from_millis(500))
        {
            self.restart();
        }
    }

    /// The end of its standard error, and why a list of its prompts or resources failed.
    pub fn log(&self) -> String {
        self.shared.masked(String::from_utf8_lossy(&locked(&self.shared.log)).trim())
    }
}

impl Status {
    /// Its tools, or why there are none. `name` is the server's.
    pub fn ready(&self, name: &str) -> crate::Result<&[Tool]> {
        match &self.state {
            ConnectorState::Ready => Ok(&self.tools),
            ConnectorState::Failed(problem) => Err(problem.clone()),
            ConnectorState::NeedsSignIn => Err(Problem::new(ProblemKind::NeedsSignIn, name)),
            other => Err(Problem::new(ProblemKind::ConnectorUnready, name).because(other.words())),
        }
    }

    fn new(state: ConnectorState) -> Status {
        Status { state, tools: Arc::default(), connection: None, challenge: None, since: Instant::now() }
    }
}

impl Shared {
    pub fn interrupt(&self, failure: Option<Failure>) {
        // At once, so that whoever asks next does not get the old connection.
        self.publish(failure.as_ref().map_or(Status::new(ConnectorState::Starting), |failure| self.failed(failure)));
        let _ = self.orders.send(failure);
    }

    pub fn note(&self, piece: &[u8]) {
        let mut log = locked(&self.log);
        log.extend_from_slice(piece);
        let surplus = log.len().saturating_sub(LOG_BYTES);
        log.drain(..surplus);
    }

    pub fn masked(&self, text: &str) -> String {
        mask(text, &self.setup.resolved.secrets)
    }

    async fn keep_running(self: &Arc<Self>, mut orders: mpsc::UnboundedReceiver<Option<Failure>>) {
        let mut pause = Duration::ZERO;
        loop {
            let mut ready_at = None;
            let failure = tokio::select! {
                Err(failure) = self.serve(&mut ready_at) => Some(failure),
                Some(order) = orders.recv() => order,
            };
            let Some(failure) = failure else {
                pause = Duration::ZERO;
                self.publish(Status::new(ConnectorState::Starting));
                continue;
            };
            let wants_sign_in = matches!(failure, Failure::SignIn(_));
            // One that had been working gets its first restart at once, and callers wait for that.
            if ready_at.is_some_and(|at: Instant| pause.is_zero() || at.elapsed() > STEADY) && !wants_sign_in {
                pause = Duration::from_millis(500);
                self.publish(Status::new(ConnectorState::Starting));
                continue;
            }
            pause =
                if wants_sign_in { LONGEST_PAUSE } else { (pause * 2).clamp(Duration::from_secs(1), LONGEST_PAUSE) };
            self.publish(self.failed(&failure));
            tokio::select! {
                () = sleep(pause) => {}
                Some(_) = orders.recv() => pause = Duration::ZERO,
            }
        }
    }

    /// Ends only when the connection does.
    async fn serve(self: &Arc<Self>, ready_at: &mut Option<Instant>) -> Result<(), Failure> {
        let silent = |_| Failure::Other(t!("connector-silent", seconds = START_PATIENCE.as_secs()));
        let connection = Arc::new(timeout(START_PATIENCE, connect(self)).await.map_err(silent)??);
        let list = async {
            loop {
                let mut tools = timeout(START_PATIENCE, tools_of(&connection)).await.map_err(silent)??;
                tools.retain(|tool| self.setup.resolved.definition.offers(&tool.name));
                let tools = tools.into();
                ready_at.get_or_insert_with(Instant::now);
                self.publish(Status {
                    tools,
                    connection: Some(connection.clone()),
                    ..Status::new(ConnectorState::Ready)
                });
                self.tools_changed.notified().await;
            }
        };
        // A current server tells of changes only those who ask.
        let listen = async {
            let info = connection.service.peer_info().filter(|info| info.protocol_version == CURRENT)?;
            info.capabilities.tools.as_ref()?.list_changed.filter(|&tells| tells)?;
            let filter = SubscriptionFilter::builder().tools_list_changed().build();
            let mut news = connection.service.listen(filter).await.ok()?;
            while news.next().await.ok()?.is_some() {
                self.tools_changed.notify_one();
            }
            None::<()>
        };
        tokio::select! {
            failed = list => failed,
            Some(()) = listen => Ok(()),
            () = connection.closed.cancelled() => Err(Failure::Other(t!("connector-ended"))),
        }
    }

    fn failed(&self, failure: &Failure) -> Status {
        let has_key =
            self.setup.resolved.definition.headers.keys().any(|name| name.eq_ignore_ascii_case("authorization"));
        let failed = |kind, cause: &str| {
            ConnectorState::Failed(Problem::new(kind, &self.setup.name).because(self.masked(cause)))
        };
        match failure {
            Failure::SignIn(challenge) if has_key => {
                Status::new(failed(ProblemKind::ConnectorRefused, challenge.as_deref().unwrap_or_default()))
            }
            Failure::SignIn(challenge) => {
                Status { challenge: challenge.clone(), ..Status::new(ConnectorState::NeedsSignIn) }
            }
            Failure::Known(problem) => Status::new(ConnectorState::Failed(problem.clone())),
            Failure::Other(cause) => Status::new(failed(ProblemKind::ConnectorFailed, cause)),
        }
    }

    fn publish(&self, status: Status) {
        self.status.send_replace(status);
        (self.setup.on_change)();
    }
}

async fn tools_of(connection: &Connection) -> Result<Vec<Tool>, Failure> {
    let offers = connection.service.peer_info().map(|info| info.capabilities.clone()).unwrap_or_default();
    let listed = match connection.service.list_all_tools_with_max_pages(MOST_PAGES).await {
        Ok(listed) => listed.items,
        // Some have tools without saying so, so all are asked.
        Err(rmcp::ServiceError::McpError(_)) if offers.tools.is_none() => Vec::new(),
        Err(error) => return Err(error.into()),
    };
    let own = |tool: rmcp::model::Tool| Tool {
        name: tool.name.into(),
        description: tool.description.map(Into::into).or(tool.title).unwrap_or_default(),
        schema: Value::Object((*tool.input_schema).clone()),
        is_own: true,
    };
    let mut tools: Vec<Tool> = listed.into_iter().map(own).collect();
    let uri = json!({"type": "object", "properties": {"uri": {"type": "string"}}, "required": ["uri"]});
    for (name, description, schema) in [
        (LIST_RESOURCES, "Lists the documents and other resources that it offers.", json!({"type": "object"})),
        (READ_RESOURCE, "Reads one of its resources.", uri),
    ] {
        if offers.resources.is_some() && tools.iter().all(|tool| tool.name != name) {
            tools.push(Tool { name: name.into(), description: description.into(), schema, is_own: false });
        }
    }
    Ok(tools)
}
