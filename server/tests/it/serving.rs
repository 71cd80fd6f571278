use serde_json::json;

use crate::computer::{Computer, finish, signal};

#[tokio::test]
async fn a_taken_port_is_named_and_no_other_is_used() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let ran = Computer::new().await.run(&["--port", &port, "--no-open"], "").await;
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.starts_with(&format!("Port {port} is being used by another program.")), "{ran:?}");
}

#[tokio::test]
async fn a_second_start_points_at_the_first() {
    let computer = Computer::new().await;
    let served = computer.serve().await;
    let second = computer.serve().await;
    assert_eq!(second.port, served.port);
    assert_ne!(second.sign_in().await, served.sign_in().await);
    assert_eq!(finish(second.child).await.status, 0);
    signal(&served.child, "TERM").await;
    assert_eq!(finish(served.child).await.status, 0);
}

#[tokio::test]
async fn a_message_past_the_limit_is_refused_with_advice() {
    let computer = Computer::new().await;
    let served = computer.serve().await;
    let model = json!({"provider": "anthropic", "model": "scripted"});
    let task = json!({"workspace": 1, "mode": "ask", "model": model, "text": "\u{1}".repeat(1_000_001)});
    let answer = served.call(&served.sign_in().await, "start_task", task).await;
    assert_eq!(answer["Err"]["kind"], "message_too_long");
}
