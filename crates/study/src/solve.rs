//! `study solve`.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use problem::erased::{Case, Entry, SolutionFile};

use crate::args::Solve;
use crate::input;
use crate::output::{emit, tell};

pub fn run(problem: &Entry, args: &Solve) -> Result<()> {
    let wanted = args.approach.as_deref().map(|name| approach(problem, name)).transpose()?;
    let cases = input::cases(problem, &args.source)?;
    for (case, approach) in cases.iter().zip(choose(problem, &cases, wanted)?) {
        emit(&format!("{}\n", case.solve(approach)))?;
    }
    Ok(())
}

/// The place of the approach with this name.
pub fn approach(problem: &Entry, name: &str) -> Result<usize> {
    problem.approach(name).with_context(|| {
        let known = problem.approaches.iter().map(SolutionFile::name).join(", ");
        format!("{} has no approach {name:?}; it has {known}", problem.number)
    })
}

/// An approach for every case, before any is answered, so that a refusal prints no answer.
pub fn choose(problem: &Entry, cases: &[Case], wanted: Option<usize>) -> Result<Vec<usize>> {
    // The later approaches are the faster ones, so they are the first to stand in.
    let all = [problem.default].into_iter().chain((0..problem.approaches.len()).rev()).unique();
    let candidates = wanted.map_or_else(|| all.collect(), |only| vec![only]);

    let (mut chosen, mut notes) = (Vec::new(), Vec::new());
    for (case, number) in cases.iter().zip(1..) {
        let name = if cases.len() == 1 { "the input".to_owned() } else { format!("case {number}") };
        let called = |approach: usize| problem.approaches[approach].name();
        let Some(&approach) = candidates.iter().find(|&&it| case.reach(it).is_ok()) else {
            if let (Err(limit), [_]) = (case.legal(), &problem.approaches[..]) {
                bail!("{name} is outside the judge's limits: {limit}");
            }
            let limit =
                |&it: &usize| Some(format!("\n  {}: {}", called(it), case.reach(it).err()?));
            bail!("{name} is out of reach{}", candidates.iter().filter_map(limit).join(""));
        };
        if let Err(limit) = case.legal() {
            let approach = called(approach);
            notes.push(format!(
                "note: {name} is outside the judge's limits ({limit}); using {approach}"
            ));
        }
        chosen.push(approach);
    }
    notes.iter().for_each(|note| tell(note));
    Ok(chosen)
}
