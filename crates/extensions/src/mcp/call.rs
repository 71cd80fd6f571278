//! One call to a server's tool: its progress, its questions, and its result in the form that a model is given.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use protocol::locked;
use protocol::{Entries, Form, Image, Output, Problem, ProblemKind, t};
use rmcp::{
    ClientHandler, ErrorData, RoleClient, ServiceError,
    model::{
        CallToolRequestParams, ClientCapabilities, ClientConfig, ElicitRequestParams, ElicitResult, ElicitationAction,
        ElicitationCapability, Implementation, ProgressNotificationParam, ProtocolVersion, ReadResourceRequestParams,
    },
    service::{NotificationContext, RequestContext},
};
use serde_json::{Map, Value, json};
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    Instance, Tool,
    connect::{Connection, Failure, LONGEST_MESSAGE},
    definition::mask,
    form,
    instance::{LIST_RESOURCES, Shared},
};

const USUAL_PATIENCE: Duration = Duration::from_secs(120);
const MOST_IMAGES: usize = 4;
const MOST_RESOURCE_PAGES: usize = 50;

/// Dropping it tells the server to stop.
pub struct Call {
    name: String,
    news: mpsc::UnboundedReceiver<News>,
    patience: Duration,
    _cancels: DropGuard,
}

pub enum News {
    Progress(String),
    Question(Question),
    /// What the tool gave, and whether it calls that an error.
    Done(Output, bool),
    Failed(Problem),
}

pub struct Question {
    pub form: Form,
    reply: oneshot::Sender<ElicitResult>,
}

impl Question {
    /// No entries declines.
    pub fn answer(self, entries: Option<&Entries>) {
        let result = match entries.and_then(|entries| self.form.content(entries).ok()) {
            Some(_) if self.form.address.is_some() => ElicitResult::new(ElicitationAction::Accept),
            Some(content) => ElicitResult::new(ElicitationAction::Accept).with_content(content.into()),
            None => ElicitResult::new(ElicitationAction::Decline),
        };
        // The server may have stopped waiting, and then its result says so.
        let _ = self.reply.send(result);
    }
}

impl Call {
    /// Progress and answers both start the patience afresh.
    pub async fn next(&mut self) -> News {
        let failed = |cause| News::Failed(Problem::new(ProblemKind::CallFailed, &self.name).because(cause));
        match timeout(self.patience, self.news.recv()).await {
            Ok(news) => news.unwrap_or_else(|| failed(t!("connector-ended"))),
            Err(_) => failed(t!("connector-silent", seconds = self.patience.as_secs())),
        }
    }
}

impl Instance {
    pub fn call(&self, tool: Tool, arguments: Map<String, Value>) -> Call {
        let (shared, connection) = (self.shared.clone(), self.status().connection);
        let (cancel, (sender, news)) = (CancellationToken::new(), mpsc::unbounded_channel());
        let patience = shared.setup.resolved.definition.timeout_ms.map_or(USUAL_PATIENCE, Duration::from_millis);
        let name = shared.setup.name.clone();
        tokio::spawn(cancel.clone().run_until_cancelled_owned(async move {
            let Some(connection) = connection else { return };
            let mut turn = std::pin::pin!(shared.turn.lock());
            let _only_call = loop {
                match timeout(Duration::from_millis(500), &mut turn).await {
                    Ok(held) => break held,
                    Err(_) => drop(sender.send(News::Progress(t!("connector-busy")))),
                }
            };
            *locked(&shared.listener) = Some(sender.clone());
            let news = match ask(&connection, tool, arguments).await {
                Ok(result) => shared.done(output(&result), result["isError"] == true),
                Err(ServiceError::McpError(error)) => shared.done(error.message.into_owned().into(), true),
                Err(error) => News::Failed(shared.call_failed(error)),
            };
            let _ = sender.send(news);
        }));
        Call { name, news, patience, _cancels: cancel.drop_guard() }
    }
}

impl Shared {
    /// Servers often repeat their key in an error, and a result goes to the model.
    fn done(&self, output: Output, is_error: bool) -> News {
        News::Done(Output { text: mask(&output.text, &self.setup.resolved.keys), ..output }, is_error)
    }

    pub(super) fn call_failed(&self, error: ServiceError) -> Problem {
        // Nothing else shows that a server reached over HTTP has gone, or wants a new sign-in.
        let is_unsent = matches!(error, ServiceError::TransportSend(_));
        let failure = match error {
            ServiceError::TransportClosed if self.overflowed.load(Ordering::Relaxed) => {
                Failure::Other(format!("it sent a message of more than {} MB", LONGEST_MESSAGE / 1_000_000))
            }
            error => Failure::from(error),
        };
        let problem = match &failure {
            Failure::Other(cause) => {
                Problem::new(ProblemKind::CallFailed, &self.setup.name).because(self.masked(cause))
            }
            _ => Problem::new(ProblemKind::NeedsSignIn, &self.setup.name),
        };
        match failure {
            Failure::SignIn(_) => self.interrupt(Some(failure)),
            _ if is_unsent => self.interrupt(None),
            _ => {}
        }
        problem
    }

    fn tell(&self, news: News) {
        locked(&self.listener).as_ref().map(|listener| listener.send(news).is_ok());
    }
}

/// In the JSON of a tool's result, which is simpler to read than rmcp's many types.
async fn ask(connection: &Connection, tool: Tool, arguments: Map<String, Value>) -> Result<Value, ServiceError> {
    let service = &connection.service;
    if tool.is_own {
        return Ok(json!(service.call_tool(CallToolRequestParams::new(tool.name).with_arguments(arguments)).await?));
    }
    let blocks: Vec<Value> = if tool.name == LIST_RESOURCES {
        let resources = service.list_all_resources_with_max_pages(MOST_RESOURCE_PAGES).await?.items;
        // Many servers have none, and say so with an error.
        let templates = service.list_all_resource_templates_with_max_pages(MOST_RESOURCE_PAGES).await;
        let templates = templates.into_iter().flat_map(|list| list.items).map(|template| json!(template));
        resources.iter().map(|resource| json!(resource)).chain(templates).collect()
    } else {
        let uri = arguments.get("uri").and_then(Value::as_str).unwrap_or_default();
        let read = service.read_resource(ReadResourceRequestParams::new(uri)).await?;
        read.contents.iter().map(|resource| json!({"resource": resource})).collect()
    };
    Ok(json!({"content": blocks}))
}

fn output(result: &Value) -> Output {
    let (mut texts, mut images) = (Vec::new(), Vec::new());
    for block in result["content"].as_array().into_iter().flatten() {
        let block = block.get("resource").unwrap_or(block);
        let field = |keys: &[&str]| keys.iter().find_map(|key| block[key].as_str());
        if let Some(text) = field(&["text"]) {
            texts.push(text.to_owned());
        } else if let Some(data) = field(&["data", "blob"]) {
            let bytes = BASE64_STANDARD.decode(data).unwrap_or_default();
            // Providers refuse a damaged or huge image, in this request and in every later one.
            match folders::picture::prepare(&bytes).and_then(Result::ok).filter(|_| images.len() < MOST_IMAGES) {
                Some(it) => {
                    images.push(Image { media_type: it.media_type.into(), base64: BASE64_STANDARD.encode(it.bytes) })
                }
                None => texts.push(folders::text::decode(&bytes).filter(|_| block["data"].is_null()).map_or_else(
                    || {
                        format!(
                            "[{} bytes of {}, which cannot be shown]",
                            bytes.len(),
                            field(&["mimeType"]).unwrap_or("data")
                        )
                    },
                    |decoded| decoded.text.into_owned(),
                )),
            }
        } else {
            let about = [field(&["uri", "uriTemplate"]), field(&["name"]), field(&["description"])];
            texts.push(format!("Resource: {}", about.into_iter().flatten().collect::<Vec<_>>().join(" | ")));
        }
    }
    // Servers are meant to repeat it as text, and it need not be read twice.
    let is_repeated =
        |data: &&Value| texts.iter().any(|text| serde_json::from_str::<Value>(text).is_ok_and(|it| it == **data));
    let wraps_text =
        |data: &&Value| data.as_object().is_some_and(|it| it.values().all(|it| texts.iter().any(|text| it == text)));
    let structured = result.get("structuredContent").filter(|data| !is_repeated(data) && !wraps_text(data));
    texts.extend(structured.map(Value::to_string));
    Output { text: texts.join("\n"), images, ..Output::default() }
}

/// Answers what a server asks of its client.
pub struct Handler(pub(super) Arc<Shared>);

impl ClientHandler for Handler {
    /// Roots are not offered: a file server would take them in place of the folders that the user gave it.
    fn get_info(&self) -> ClientConfig {
        let mut capabilities = ClientCapabilities::default();
        capabilities.elicitation =
            Some(ElicitationCapability::new().with_form(Default::default()).with_url(Default::default()));
        ClientConfig::new(capabilities, Implementation::new("Deskhand", env!("CARGO_PKG_VERSION")))
            .with_protocol_version(ProtocolVersion::V_2025_11_25)
    }

    async fn create_elicitation(
        &self,
        request: ElicitRequestParams,
        _: RequestContext<RoleClient>,
    ) -> Result<ElicitResult, ErrorData> {
        let (reply, answer) = oneshot::channel();
        let form = form::read(&self.0.setup.name, &json!(request));
        let form = form.ok_or_else(|| ErrorData::invalid_params("only a web address can be opened", None))?;
        self.0.tell(News::Question(Question { form, reply }));
        Ok(answer.await.unwrap_or_else(|_| ElicitResult::new(ElicitationAction::Cancel)))
    }

    async fn on_progress(&self, report: ProgressNotificationParam, _: NotificationContext<RoleClient>) {
        if locked(&self.0.progress).as_ref() != Some(&report.progress_token) {
            return;
        }
        let share =
            report.total.filter(|total| *total > 0.0).map(|total| format!("{:.0}%", 100.0 * report.progress / total));
        let words = share.into_iter().chain(report.message).reduce(|share, message| format!("{share} {message}"));
        self.0.tell(News::Progress(words.unwrap_or_else(|| report.progress.to_string())));
    }

    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.0.tools_changed.notify_one();
    }
}
