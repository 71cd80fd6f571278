//! Providers' keys and headers: in the system's keychain, or else in a file that only the user can read. All of it blocks.

use keyring::Entry;
use models::Preset;
use protocol::{KeyPlace, Problem, ProblemKind};

use crate::{DataFolder, Result};

/// It says that the keys which the database has in a keychain were left behind, on the computer that made a backup.
const LEFT_BEHIND: &str = "keys/left-behind";

pub fn save(data: &DataFolder, name: &str, key: &str) -> Result<KeyPlace> {
    // A computer with no desktop session has no keychain, which is no error.
    if entry(data, name).and_then(|entry| entry.set_password(key)).is_ok() {
        data.remove(&file(name))?;
        data.remove(LEFT_BEHIND)?;
        return Ok(KeyPlace::Keychain);
    }
    data.write(&file(name), key)?;
    Ok(KeyPlace::File)
}

pub fn load(data: &DataFolder, name: &str, place: KeyPlace) -> Result<Option<String>> {
    match place {
        KeyPlace::Keychain => match entry(data, name).and_then(|entry| entry.get_password()) {
            Err(error) if is_absent(data, &error) => Ok(None),
            result => result.map(Some).map_err(locked(name)),
        },
        KeyPlace::File => data.read(&file(name)),
        KeyPlace::Environment => Ok(Preset::find(name).and_then(Preset::key_from_environment)),
        KeyPlace::Nowhere => Ok(None),
    }
}

pub fn forget(data: &DataFolder, name: &str, place: KeyPlace) -> Result<()> {
    match place {
        KeyPlace::Keychain => match entry(data, name).and_then(|entry| entry.delete_credential()) {
            Err(error) if is_absent(data, &error) => Ok(()),
            result => result.map_err(locked(name)),
        },
        _ => data.remove(&file(name)),
    }
}

/// Without this, a computer that has no keychain could neither use nor replace the keys that a backup names.
pub fn note_restore(data: &DataFolder) -> Result<()> {
    match entry(data, "nothing").and_then(|entry| entry.get_password()) {
        Ok(_) | Err(keyring::Error::NoEntry) => data.remove(LEFT_BEHIND),
        Err(_) => data.write(LEFT_BEHIND, ""),
    }
}

fn is_absent(data: &DataFolder, error: &keyring::Error) -> bool {
    matches!(error, keyring::Error::NoEntry) || data.path().join(LEFT_BEHIND).exists()
}

/// The data folder is part of the name, so that two of them never share a key.
fn entry(data: &DataFolder, name: &str) -> keyring::Result<Entry> {
    Entry::new("Deskhand", &format!("{name} ({})", data.path().display()))
}

fn file(name: &str) -> String {
    format!("keys/{name}")
}

fn locked(name: &str) -> impl FnOnce(keyring::Error) -> Problem {
    move |error| {
        Problem::new(ProblemKind::KeychainLocked, Preset::find(name).map_or(name, |preset| preset.name)).because(error)
    }
}
