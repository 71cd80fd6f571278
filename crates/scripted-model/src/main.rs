//! Prints its address, then serves until it is killed.

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("{}", scripted_model::ScriptedModel::start().await.url);
    std::future::pending().await
}
