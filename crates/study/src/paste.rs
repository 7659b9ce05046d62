//! `study paste`.

use std::io::{self, IsTerminal};

use anyhow::Result;
use itertools::Itertools;
use problem::erased::Entry;

use crate::args::Paste;
use crate::output::{emit, tell};
use crate::{solve, submission};

pub fn run(problem: &Entry, args: &Paste) -> Result<()> {
    if let Some(path) = &args.from {
        let tidied = submission::tidy(problem, &submission::read(problem, path)?);
        emit(&tidied.compact())?;
        tidied.summary().iter().for_each(|summary| tell(summary));
        return Ok(());
    }
    let named = args.approach.as_deref().map(|name| solve::approach(problem, name)).transpose()?;
    emit(problem.approaches[named.unwrap_or(problem.default)].source)?;
    if named.is_none() && !problem.is_practice() && io::stdout().is_terminal() {
        tell(&which_is_which(problem));
    }
    Ok(())
}

fn which_is_which(problem: &Entry) -> String {
    let default = problem.approaches[problem.default].name();
    if problem.default < problem.taught {
        return format!("\nThis is {default}: the default, and the one to learn.");
    }
    let taught = problem.approaches[..problem.taught].iter().map(|it| it.name()).collect_vec();
    format!(
        "\nThis is {default}, the default. Learn {} first: study paste {} {}",
        taught.join(" and "),
        problem.number,
        taught[0]
    )
}
