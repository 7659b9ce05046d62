//! Folders that are built once and kept between runs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io, path};

use tempfile::TempDir;

use crate::Options;

/// A new folder for one run. Dropping it removes it.
pub(crate) fn scratch() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("study-judge-").tempdir().map_err(|error| {
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        io::Error::other(format!(
            "cannot use the temporary folder {:?} ({}): create it, or set {variable} to another",
            env::temp_dir(),
            error.kind()
        ))
    })
}

fn digest(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub(crate) struct Cache {
    root: Option<PathBuf>,
    /// Stands in for a root that cannot be written.
    spare: PathBuf,
}

impl Cache {
    pub(crate) fn new(options: &Options, spare: &Path) -> Self {
        let root = options.cache.as_ref().and_then(|root| path::absolute(root).ok());
        Self { root, spare: spare.to_owned() }
    }

    /// The file `product`, which `build` makes in a folder of its own the first time. A folder
    /// gets its name only when it is complete, so several judges may share the cache.
    pub(crate) fn get(
        &self,
        product: &str,
        key: impl Hash,
        build: impl FnOnce(&Path) -> io::Result<()>,
    ) -> io::Result<PathBuf> {
        let name = digest((product, key));
        let roots = || self.root.iter().chain([&self.spare]);
        if let Some(kept) = roots().map(|it| it.join(&name).join(product)).find(|it| it.is_file()) {
            return Ok(kept);
        }
        let draft = |root: &PathBuf| fs::create_dir_all(root).and_then(|()| TempDir::new_in(root));
        let draft = self
            .root
            .iter()
            .find_map(|it| draft(it).ok())
            .map_or_else(|| draft(&self.spare), Ok)?;
        build(draft.path())?;

        let folder = draft.path().with_file_name(name);
        let kept = folder.join(product);
        if fs::rename(&draft, &folder).is_err() && !kept.is_file() {
            fs::remove_dir_all(&folder)?; // Somebody has emptied it in part.
            fs::rename(&draft, &folder)?;
        }
        Ok(kept)
    }
}

/// Saves an input that is too long for a command line.
pub fn save_input(options: &Options, text: &str) -> io::Result<PathBuf> {
    let write = |folder: &Path| fs::write(folder.join("input.txt"), text);
    Cache::new(options, &env::temp_dir()).get("input.txt", text, write)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_is_built_once_and_again_if_it_is_deleted() {
        let folder = scratch().unwrap();
        let cache = Cache { root: None, spare: folder.path().to_owned() };
        let get = |text: &str| cache.get("it", 0, |it| fs::write(it.join("it"), text)).unwrap();
        fs::write(get("first").with_file_name("rest"), "").unwrap();
        assert_eq!(fs::read_to_string(get("second")).unwrap(), "first");
        fs::remove_file(cache.get("it", 0, |_| panic!("built again")).unwrap()).unwrap();
        assert_eq!(fs::read_to_string(get("fourth")).unwrap(), "fourth");
    }

    #[test]
    fn of_two_judges_that_build_at_once_the_first_to_finish_is_kept() {
        let folder = scratch().unwrap();
        let cache = Cache { root: None, spare: folder.path().to_owned() };
        let slow = |draft: &Path| {
            cache.get("it", 0, |draft| fs::write(draft.join("it"), "quick"))?;
            fs::write(draft.join("it"), "slow")
        };
        assert_eq!(fs::read_to_string(cache.get("it", 0, slow).unwrap()).unwrap(), "quick");
    }
}
