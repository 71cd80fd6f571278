//! Finding a file by a few letters of its name.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use folders::{Bounds, Entry, Names, Roots, Stop, Walk};
use protocol::Vantage;

use crate::{Engine, Result, blocking, locked};

const MOST_FOUND: usize = 8;
/// Long enough for one name to be typed, and short enough to notice a new file.
const FRESH: Duration = Duration::from_secs(5);

/// The paths in the workspace that was asked about last.
#[derive(Default)]
pub struct FileNames(Mutex<Option<(Vantage, Instant, Names)>>);

impl Engine {
    /// The best first. A folder ends in a slash.
    pub async fn find_files(&self, from: impl Into<Vantage>, typed: String) -> Result<Vec<String>> {
        let from: Vantage = from.into();
        let (known, roots) = (self.file_names.clone(), self.roots_of(from).await?);
        blocking(move || {
            let mut known = locked(&known.0);
            // A lone `@` starts a new search, which should see what has just been made.
            known.take_if(|(of, at, _)| *of != from || at.elapsed() > FRESH || typed.is_empty());
            let (_, at, paths) = known.get_or_insert_with(|| (from, Instant::now(), Names::of(&roots)));
            *at = Instant::now();
            paths.find(&typed, MOST_FOUND)
        })
        .await
    }

    pub(crate) async fn roots_of(&self, from: impl Into<Vantage>) -> Result<Roots> {
        let Vantage { workspace, task } = from.into();
        let (mut rehearsal, mut skills) = (None, Vec::new());
        if let Some(task) = task {
            let task = self.store.conversation(task).await?;
            let id = task.delegation.map_or(task.id, |it| it.task());
            if task.workspace == workspace {
                (rehearsal, skills) = (self.rehearsal(id).await?, vec![self.data.attachments(id)]);
            }
        }
        let secrets: Arc<_> = self.secrets_in(workspace).await?;
        let bounds = Bounds { private: self.data.path().to_owned(), secrets, skills, output: None };
        let folders = self.folders_at(Vantage { workspace, task }).await?;
        blocking(move || Roots::open_in(rehearsal, &folders, bounds)).await?
    }
}

/// Goes through at most `most` of what a file manager would show in each folder, down to `depth`.
pub fn visible(roots: &Roots, depth: usize, most: usize, mut take: impl FnMut(Entry)) {
    let stop = Stop::new();
    for top in roots.tops() {
        let (mut walk, mut count) = (Walk::inside(&top, &stop), 0);
        while let Some(entry) = walk.next().filter(|_| count < most) {
            let Ok(entry) = entry else { continue };
            let is_skipped = entry.is_hidden() || entry.is_machinery();
            if is_skipped || entry.depth() >= depth {
                walk.skip_inside();
            }
            if !is_skipped {
                count += 1;
                take(entry);
            }
        }
    }
}
