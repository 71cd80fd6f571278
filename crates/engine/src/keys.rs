//! Provider keys: in the system's keychain, or else in a file that only the user can read. All of it blocks.

use keyring::Entry;
use models::Preset;
use protocol::{KeyPlace, Problem, ProblemKind};

use crate::{DataFolder, Result};

pub fn save(data: &DataFolder, preset: &Preset, key: &str) -> Result<KeyPlace> {
    // A computer with no desktop session has no keychain, which is no error.
    if entry(data, preset).and_then(|entry| entry.set_password(key)).is_ok() {
        data.remove(&file(preset))?;
        return Ok(KeyPlace::Keychain);
    }
    data.write(&file(preset), key)?;
    Ok(KeyPlace::File)
}

pub fn load(data: &DataFolder, preset: &Preset, place: KeyPlace) -> Result<Option<String>> {
    match place {
        KeyPlace::Keychain => match entry(data, preset).and_then(|entry| entry.get_password()) {
            Err(keyring::Error::NoEntry) => Ok(None),
            result => result.map(Some).map_err(locked(preset)),
        },
        KeyPlace::File => data.read(&file(preset)),
        KeyPlace::Environment => Ok(preset.key_from_environment()),
        KeyPlace::Nowhere => Ok(None),
    }
}

pub fn forget(data: &DataFolder, preset: &Preset, place: KeyPlace) -> Result<()> {
    match place {
        KeyPlace::Keychain => match entry(data, preset).and_then(|entry| entry.delete_credential()) {
            Err(keyring::Error::NoEntry) => Ok(()),
            result => result.map_err(locked(preset)),
        },
        _ => data.remove(&file(preset)),
    }
}

/// The data folder is part of the name, so that two of them never share a key.
fn entry(data: &DataFolder, preset: &Preset) -> keyring::Result<Entry> {
    Entry::new("Deskhand", &format!("{} ({})", preset.id, data.path().display()))
}

fn file(preset: &Preset) -> String {
    format!("keys/{}", preset.id)
}

fn locked(preset: &Preset) -> impl FnOnce(keyring::Error) -> Problem {
    move |error| Problem::new(ProblemKind::KeychainLocked, preset.name).because(error)
}
