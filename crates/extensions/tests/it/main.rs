//! Formats, on real files. What needs a process or a model is tested through the engine and the binary.

#![allow(clippy::unwrap_used)]

mod archives;
mod check;
mod configuration;
mod discovery;
mod manifests;

use extensions::skills::Bundle;

fn bundle(files: &[(&str, &str)]) -> Bundle {
    let mut bundle = Bundle::default();
    files.iter().for_each(|(name, text)| bundle.put(name, text.as_bytes()));
    bundle
}

fn manifest(name: &str) -> String {
    format!("---\nname: {name}\ndescription: Does {name}.\n---\nSteps.\n")
}
