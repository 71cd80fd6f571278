//! Lists of changes, and what a file was before and after one.

use std::collections::{HashMap, hash_map::Entry};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use documents::Documents;
use folders::{Hash, History, Kind, Net, Version, net, picture};
use protocol::{
    ChangeKind, Comparison, Content, ConversationId, FileChange, Image, Page, PastChange, Problem, ProblemKind, Scope,
    Standing, WorkspaceId,
};

use super::{
    receipt::listed,
    rows::{from_row, searchable},
    shown,
};
use crate::{Engine, Result, blocking, texts::comparable};

/// Larger files are compared by their sizes.
const LARGEST_SHOWN: u64 = 30_000_000;

impl Engine {
    pub async fn standings(&self, conversation: ConversationId) -> Result<Vec<Standing>> {
        Ok(self.store.standings(conversation).await?)
    }

    /// Each file once, from before its first change to after its last. Those that were undone come last.
    pub async fn changes(&self, scope: Scope, room: u32) -> Result<Page<FileChange>> {
        let (Scope::Turn(conversation, _) | Scope::Since(conversation, _)) = scope;
        let folders = self.folders_of_task(conversation).await?;
        let recorded = self.recorded(&self.changesets_in(scope).await?).await?;
        blocking(move || {
            let mut rows = Vec::new();
            for (undone_by, recorded) in recorded {
                let nets = net(recorded);
                let mut listed: Vec<&Net> = listed(&nets).collect();
                listed.sort_by_key(|net| net.kind());
                rows.extend(
                    listed.into_iter().take(room as usize + 1).map(|net| file_change(net, undone_by, &folders)),
                );
            }
            Page::of(rows, room)
        })
        .await
    }

    /// Single changes across all of a workspace's tasks, the latest first.
    pub async fn past_changes(&self, workspace: WorkspaceId, name: &str, room: u32) -> Result<Page<PastChange>> {
        let (folders, tasks) = (self.folders_in(workspace).await?, self.store.conversations_in(workspace).await?);
        let (mut changesets, mut rows) = (HashMap::new(), Vec::new());
        for row in self.store.search_changes(workspace, &searchable(name.trim()), room.saturating_add(1)).await? {
            let set = match changesets.entry(row.changeset) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.store.changeset(row.changeset).await?),
            };
            let (undone_by, recorded) = (row.undone_by, from_row(row)?);
            let single = Net {
                before: recorded.change.before,
                after: recorded.change.after,
                ids: vec![recorded.id],
                edited: false,
            };
            rows.push(PastChange {
                change: file_change(&single, undone_by, &folders),
                at: set.at,
                task: set.title.clone(),
                conversation: set.turn.map(|(id, _)| id).filter(|id| tasks.iter().any(|task| task.id == *id)),
            });
        }
        Ok(Page::of(rows, room))
    }

    pub async fn compare(&self, before: Option<Content>, after: Option<Content>) -> Result<Comparison> {
        let (history, documents) = (self.history.clone(), self.documents.clone());
        blocking(move || {
            let [before, after] =
                [before, after].map(|content| content.map(|content| saved(&history, &content)).transpose());
            Ok(match (before?, after?) {
                (Some(None), _) | (_, Some(None)) | (None, None) => Comparison::Sizes,
                (before, after) => comparison(before.flatten().as_deref(), after.flatten().as_deref(), &documents),
            })
        })
        .await?
    }
}

pub fn file_change(net: &Net, undone_by: Option<i64>, folders: &[String]) -> FileChange {
    let content = |side: &Option<Version>| {
        let state = &side.as_ref().filter(|side| side.state.is_file())?.state;
        Some(Content { size: state.size, hash: state.hash.map(|hash| hash.to_string()) })
    };
    let latest = net.latest();
    FileChange {
        id: net.ids[0],
        kind: net.kind(),
        path: shown(folders, &latest.path),
        from: net
            .before
            .as_ref()
            .filter(|_| net.kind() == ChangeKind::Moved)
            .map(|before| shown(folders, &before.path)),
        is_folder: latest.state.is_folder() || latest.state.kind == Kind::Rebuildable,
        before: content(&net.before),
        after: content(&net.after),
        undone_by,
    }
}

/// Nothing, if it is too large to show or was not kept.
fn saved(history: &History, Content { size, hash }: &Content) -> Result<Option<Vec<u8>>> {
    let hash = hash.as_deref().and_then(Hash::parse).filter(|&hash| *size <= LARGEST_SHOWN && history.has(hash));
    let Some(hash) = hash else { return Ok(None) };
    // Of the size that was claimed, so that a wrong one cannot fill the memory.
    let mut bytes = vec![0; *size as usize];
    history
        .read(hash, &mut &mut bytes[..])
        .map_err(|error| Problem::new(ProblemKind::HistoryDamaged, 1).because(error))?;
    Ok(Some(bytes))
}

fn comparison(before: Option<&[u8]>, after: Option<&[u8]>, documents: &Documents) -> Comparison {
    let image = |bytes: &[u8]| {
        let picture = picture::prepare(bytes)?.ok()?;
        Some(Image { media_type: picture.media_type.to_owned(), base64: BASE64_STANDARD.encode(picture.bytes) })
    };
    match (before.and_then(image), after.and_then(image)) {
        (None, None) => match [before, after].map(|bytes| comparable(bytes.unwrap_or_default(), documents)) {
            [Some(old), Some(new)] => Comparison::Text(folders::diff(&old, &new)),
            _ => Comparison::Sizes,
        },
        (before, after) => Comparison::Images { before, after },
    }
}
