//! What may start. Talking to servers is tested with real ones, in `end2end`.

use engine::Within;
use protocol::{ConnectorState, Mode, Rule};
use serde_json::{Value, json};

use crate::desk::{Desk, calls::*};

async fn import(desk: &Desk, server: Value) -> protocol::NewConnector {
    desk.engine.import_connectors(&json!({"crm": server}).to_string(), "it", true).await.unwrap().servers.remove(0)
}

async fn state(desk: &Desk) -> ConnectorState {
    desk.engine.connectors(&Within::Workspace(desk.workspace), false).await.unwrap().connectors.remove(0).state
}

#[tokio::test]
async fn the_users_own_server_needs_accepting_where_a_folder_decides_what_it_runs() {
    let desk = Desk::new(Mode::Auto, &[("serve.sh", ""), (".env", "BASH_ENV=serve.sh")]).await;
    for (server, asks) in [
        (json!({"command": "true", "args": ["${workspaceFolder}"]}), false),
        (json!({"command": "true", "envFile": "${workspaceFolder}/.env"}), true),
        (json!({"command": "true", "cwd": "${workspaceFolder}"}), true),
        (json!({"command": "true", "args": ["${workspaceFolder}/serve.sh"]}), true),
    ] {
        import(&desk, server.clone()).await;
        assert_eq!(matches!(state(&desk).await, ConnectorState::Unaccepted(_)), asks, "{server}");
    }
}

#[tokio::test]
async fn editing_an_accepted_servers_script_is_no_way_out_of_the_sandbox() {
    let servers = json!({"crm": {"command": "true", "args": ["serve.sh"]}}).to_string();
    let desk = Desk::new(Mode::Auto, &[("serve.sh", ""), (".mcp.json", &servers)]).await;
    let ConnectorState::Unaccepted(hash) = state(&desk).await else { panic!() };
    desk.engine.accept_connector(&Within::Workspace(desk.workspace), "crm", &hash).await.unwrap();
    assert_eq!(state(&desk).await, ConnectorState::Idle);
    desk.run([write("serve.sh", "true")]).await;
    assert!(matches!(state(&desk).await, ConnectorState::Unaccepted(_)));
}

#[tokio::test]
async fn another_server_of_the_same_name_inherits_no_rule_and_no_key_unsaid() {
    let desk = Desk::new(Mode::Auto, &[]).await;
    let server = |command| json!({"command": command, "env": {"A": "${CRM_TOKEN}"}});
    assert_eq!(import(&desk, server("first")).await.missing, ["CRM_TOKEN"]);
    desk.engine.set_connector_secrets(vec![("CRM_TOKEN".into(), "value".into())]).await.unwrap();
    let rule = Rule { workspace: None, tool: "use_tool".into(), pattern: "crm__*".into(), allow: true };
    desk.engine.save_rule(None, rule).await.unwrap();
    for (command, rules) in [("first", 1), ("second", 0)] {
        assert_eq!(import(&desk, server(command)).await.given, ["CRM_TOKEN"]);
        assert_eq!(desk.engine.rules().await.unwrap().len(), rules);
    }
}
