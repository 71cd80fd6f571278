//! Finds where a path leads, as the kernel would.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

/// Linux gives up after as many.
const LINK_LIMIT: usize = 40;

/// `base` must be real already. What does not exist is kept as written.
pub fn resolve(base: &Path, path: &Path, follows_last: bool) -> PathBuf {
    let (mut resolved, mut links_left) = (base.to_owned(), LINK_LIMIT);
    descend(&mut resolved, path, follows_last, &mut links_left);
    resolved
}

fn descend(resolved: &mut PathBuf, path: &Path, follows_last: bool, links_left: &mut usize) {
    let mut components = path.components().peekable();
    while let Some(component) = components.next() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = resolved.pop(),
            Component::RootDir | Component::Prefix(_) => resolved.push(component),
            Component::Normal(name) => {
                resolved.push(name);
                // The links in these two describe this process, not the command.
                let is_real = !resolved.starts_with("/dev") && !resolved.starts_with("/proc");
                if is_real
                    && *links_left > 0
                    && (follows_last || components.peek().is_some())
                    && let Ok(target) = fs::read_link(&resolved)
                {
                    *links_left -= 1;
                    resolved.pop();
                    descend(resolved, &target, true, links_left);
                }
            }
        }
    }
}
