//! Where files come from. `notebook` and `report` read nothing except through a [`World`].

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

/// What a path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// An ordinary file of this many bytes.
    File(u64),
    Folder,
    /// A device, a pipe or the like.
    Other,
}

/// The files that a host offers: a computer's disk, or what a browser holds in [`Memory`].
pub trait World: Sync {
    /// The one absolute name of a file or folder that exists, with every symbolic link followed.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    fn entry(&self, path: &Path) -> io::Result<Entry>;

    /// What a folder holds, in any order, each joined to `folder` as it was given.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The bytes of a file, of which no more than `limit` are read.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;
}

/// Files that exist only in memory. Relative paths start at the root, and a folder exists if it holds a file.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<PathBuf, Vec<u8>>);

impl Memory {
    pub fn insert(&mut self, path: impl AsRef<Path>, content: impl Into<Vec<u8>>) {
        self.0.insert(absolute(path.as_ref()), content.into());
    }
}

impl<P: AsRef<Path>, C: Into<Vec<u8>>> FromIterator<(P, C)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, C)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, content)| (absolute(path.as_ref()), content.into())).collect())
    }
}

impl World for Memory {
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.entry(path).map(|_| absolute(path))
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let path = absolute(path);
        match self.0.range(path.clone()..).next() {
            Some((found, content)) if *found == path => Ok(Entry::File(content.len() as u64)),
            Some((found, _)) if found.starts_with(&path) => Ok(Entry::Folder),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let real = self.real_path(folder)?;
        let child = |path: &PathBuf| Some(folder.join(path.strip_prefix(&real).ok()?.iter().next()?));
        let mut children: Vec<_> = self.0.keys().filter_map(child).collect();
        children.dedup();
        Ok(children)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let content = self.0.get(&absolute(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(content.iter().copied().take(usize::try_from(limit).unwrap_or(usize::MAX)).collect())
    }
}

fn absolute(path: &Path) -> PathBuf {
    let mut whole = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => _ = whole.pop(),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_follow_from_the_files_in_them() {
        let world = Memory::from_iter([("a/b/c.png", "123"), ("a/b/d.png", ""), ("a/b.rs", ""), ("ab", "")]);
        assert_eq!(world.list("./a".as_ref()).unwrap(), [Path::new("./a/b"), Path::new("./a/b.rs")]);
        assert_eq!(world.entry("a/b".as_ref()).unwrap(), Entry::Folder);
        assert_eq!(world.entry("a/x/../b/c.png".as_ref()).unwrap(), Entry::File(3));
        assert_eq!(world.read("/a/b/c.png".as_ref(), 2).unwrap(), b"12");
        assert_eq!(world.entry("a/c".as_ref()).unwrap_err().kind(), io::ErrorKind::NotFound);
    }
}
