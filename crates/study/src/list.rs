//! `study list`.

use std::io;

use explain::layout::columns;
use problem::erased::Entry;

use crate::catalog;
use crate::output::say;

pub fn run() -> io::Result<()> {
    let (practice, course): (Vec<_>, Vec<_>) =
        catalog::all().into_iter().partition(Entry::is_practice);
    let name = |problem: &Entry| format!("{} {}", problem.number, problem.slug);

    let mut rows = vec![["problem", "approach", "time", "space"].map(str::to_owned).to_vec()];
    for problem in &course {
        for (index, approach) in problem.approaches.iter().enumerate() {
            let learn = if index < problem.taught { " (learn)" } else { "" };
            let default = if index == problem.default { " *" } else { "" };
            let [time, space] = approach.complexity().unwrap_or_default().map(str::to_owned);
            let name = if index == 0 { name(problem) } else { String::new() };
            rows.push(vec![name, approach.name() + learn + default, time, space]);
        }
    }
    let rungs: Vec<_> = practice.iter().map(|problem| vec![name(problem)]).collect();
    say(&format!(
        "{}\n\n(learn) what the note teaches; * what `study paste` prints\n\n\
         Practice, to solve alone; `study hint` helps\n{}",
        columns(&rows, false),
        columns(&rungs, false)
    ))
}
