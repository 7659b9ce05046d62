//! Finding a compiler, and running it.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use crate::watch::{Event, Watched};

const MEMORY_LIMIT: u64 = 2 << 30;
const LONGEST_MESSAGE: usize = 16 << 10;
/// The first with edition 2024.
const OLDEST_MINOR_VERSION: u32 = 85;

/// A success, or the tool's complaint. A tool that does not work at all is an I/O error.
pub(crate) type Compiled<T> = io::Result<Result<T, String>>;

pub(crate) struct Toolchain {
    pub(crate) rustc: OsString,
    /// What `rustc -vV` says.
    pub(crate) version: String,
    /// Where its tools run, since rustup chooses a toolchain by the folder.
    folder: PathBuf,
    scratch: PathBuf,
}

impl Toolchain {
    /// `RUSTC` or `rustc`, as it is in the caller's folder. If a `rust-toolchain.toml` there names
    /// one that is missing or too old, then as it is anywhere else.
    pub(crate) fn find(scratch: &Path) -> io::Result<Self> {
        let mut rustc = env::var_os("RUSTC").filter(|it| !it.is_empty()).unwrap_or("rustc".into());
        if Path::new(&rustc).components().count() > 1 {
            rustc = path::absolute(rustc)?.into();
        }
        let probe = |folder: &Path| {
            let (folder, scratch) = (folder.to_owned(), scratch.to_owned());
            Self { rustc: rustc.clone(), version: String::new(), folder, scratch }.checked()
        };
        probe(Path::new(".")).or_else(|first| probe(scratch).map_err(|_| first))
    }

    fn checked(mut self) -> io::Result<Self> {
        let output = self.command(&self.rustc).arg("-vV").output();
        let output = output.map_err(|error| self.unusable(&error.to_string()))?;
        self.version = String::from_utf8_lossy(&output.stdout).into_owned();
        let minor = self.field("release").split('.').nth(1).and_then(|it| it.parse::<u32>().ok());
        match minor {
            Some(OLDEST_MINOR_VERSION..) => Ok(self),
            Some(_) => Err(self.unusable(&format!("{} is too old", self.field("release")))),
            None if output.stderr.is_empty() => Err(self.unusable("it tells no version")),
            None => Err(self.unusable(&String::from_utf8_lossy(&output.stderr))),
        }
    }

    /// A line of its version, such as `host`.
    pub(crate) fn field(&self, name: &str) -> &str {
        let mut fields = self.version.lines().filter_map(|line| line.split_once(": "));
        fields.find(|field| field.0 == name).map_or("", |field| field.1)
    }

    pub(crate) fn command(&self, tool: &OsString) -> Command {
        let mut command = Command::new(tool);
        command.current_dir(&self.folder).env("TMPDIR", &self.scratch);
        command.env("RUSTUP_AUTO_INSTALL", "0");
        command
    }

    pub(crate) fn unusable(&self, cause: &str) -> io::Error {
        io::Error::other(format!(
            "cannot compile with `{}`: {}\n\
             Install Rust 1.88 or later from https://rustup.rs, or set RUSTC to its path.",
            self.rustc.display(),
            cause.trim()
        ))
    }
}

/// Runs a build tool to its end.
pub(crate) fn finish(command: Command, time_limit: Duration) -> Compiled<()> {
    let mut tool = Watched::spawn(command, MEMORY_LIMIT)?;
    let (mut message, deadline) = (String::new(), tool.deadline(time_limit));
    let limit = loop {
        match tool.next(deadline)? {
            Event::Line(line) if message.len() < LONGEST_MESSAGE => message += &line,
            Event::Line(_) | Event::Idle => {}
            Event::Exit(status) if status.success() => return Ok(Ok(())),
            Event::Exit(_) => return Ok(Err(message)),
            Event::OutOfTime => break format!("{} s", time_limit.as_secs()),
            Event::OutOfMemory => break format!("{} GiB", MEMORY_LIMIT >> 30),
        }
    };
    Ok(Err(format!("{OVER_LIMIT} {limit}")))
}

pub(crate) const OVER_LIMIT: &str = "the compiler needed more than";

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_long_complaint_is_cut() {
        let mut tool = Command::new("sh");
        tool.args(["-c", "seq 20000; exit 1"]);
        let message = finish(tool, Duration::from_secs(9)).unwrap().unwrap_err();
        assert!(message.starts_with("1\n2\n") && !message.contains("20000"));
    }
}
