//! From nothing to an accepted paste: `study new`, `cargo test` and `study run`.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::catalog;
use crate::common::{beside, command, nim, run, study};

#[test]
fn a_new_package_tests_one_attempt_at_a_time_and_never_overwrites_it() {
    // This folder is inside the workspace, as `mine` is.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let at_home = |args: &[&str]| run(command(args).current_dir(&home), b"");
    let next = "cargo test --manifest-path \"my own/Cargo.toml\" --test p292\n";
    at_home(&["new", "292", "--dir", "my own"]).says(0, &["p292.rs", next]);
    at_home(&["new", "486", "--dir", "my own"]).says(0, &["p486.rs"]);
    fs::write(home.path().join("my own/tests/p486.rs"), "does not compile").unwrap();

    let file = home.path().join("my own/tests/p292.rs");
    let starter = fs::read_to_string(&file).unwrap();
    assert_eq!(starter, study(&["new", "292"], "").stdout);
    let passes = |body: &str| {
        fs::write(&file, starter.replace("todo!()", body)).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--offline", "--manifest-path", "my own/Cargo.toml", "--test", "p292"]);
        let output =
            cargo.current_dir(&home).env("CARGO_TARGET_DIR", home.path()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("running 1 test"), "{output:?}");
        output.status.success()
    };
    assert!(!passes("n > 0") && passes("n % 4 != 0"));

    at_home(&["new", "292", "--dir", "my own"]).says(0, &["Kept your attempt"]);
    at_home(&["judge", "292", "my own/tests/p292.rs", "--strict"]).says(0, &["Accepted"]);
    fs::write(home.path().join("Cargo.toml"), "[workspace]").unwrap();
    at_home(&["new", "292", "--dir", "."]).refuses("not a package's manifest");
}

/// All in one program, with our solution in place of each empty one.
#[test]
fn every_starter_states_its_task_and_its_examples_pass_a_right_solution() {
    let (mut program, problems) = (String::new(), catalog::all());
    for problem in &problems {
        let starter =
            study(&["new", problem.slug], "").says(0, &[&problem.link(), "// Limits: "]).stdout;
        let empty = format!(
            "impl Solution {{\n    pub {} {{\n        todo!()\n    }}\n}}\n",
            problem.signature
        );
        assert!(starter.contains(&empty) && starter.contains("assert_eq!"), "{starter}");
        program += &format!(
            "mod p{} {{\n{}}}\n",
            problem.number,
            starter.replace(&empty, problem.approaches[0].source)
        );
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.rs"), program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--test", "--edition=2024", "--out-dir"])
        .arg(folder.path())
        .arg(folder.path().join("all.rs"));
    assert!(rustc.status().unwrap().success());
    let output = Command::new(folder.path().join("all")).output().unwrap();
    let passed = format!("ok. {} passed", problems.len());
    assert!(String::from_utf8_lossy(&output.stdout).contains(&passed), "{output:?}");
}

#[test]
fn run_shows_every_case_with_all_its_output_and_goes_on_after_a_crash() {
    let source = nim("(0..1000).for_each(|i| print!(\"{n}.{i} \")); assert!(n != 1); n > 3");
    let run = beside(&source, command(&["run", "292", "my file.rs"]));
    let cases = [
        "Case 1: Wrong Answer\n\nInput\n4\n\nPrinted\n4.0 4.1 ",
        "4.999 \n\nExpected: false\nActual:   true\n\nCase 2: Runtime Error\n\nmy file.rs:3:",
        "1.999 \n\nExpected: true\n\nCase 3: Wrong Answer\n\nInput\n2\n",
    ];
    let run = run.says(1, &cases);
    assert!(run.stdout.ends_with("\nstudy run 292 \"my file.rs\" \"4\"\n"), "{run:?}");
    assert_eq!(study(&["solve", "292"], run.stdout).stdout, "false\ntrue\ntrue\n");
}

#[test]
fn run_takes_input_as_solve_does() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.rs"), "fn can_win(it: String) -> bool { it.contains(\"++\") }")
        .unwrap();
    let at_home =
        |args: &[&str], stdin: &str| run(command(args).current_dir(&home), stdin.as_bytes());
    at_home(&["run", "294", "a.rs", "--++", "--"], "")
        .says(0, &["\"--++\"", "Case 2: Accepted\n\nInput\n\"--\""]);
    at_home(&["run", "294", "a.rs"], "currentState = \"+++++\"").says(1, &["a.rs \"'+++++'\"\n"]);
    at_home(&["run", "294", "a.rs", "+x"], "").refuses("not + or -");
    at_home(&["run", "294", "-", "--file", "-"], "").refuses("both come from stdin");
}

#[test]
fn run_shows_each_guess_of_843_and_a_string_in_quotes() {
    let source = "use std::collections::HashSet;\n\
                  fn find_secret_word(words: Vec<String>, master: &Master) {\n\
                  for word in words { master.guess(word); } master.guess(\"nobody\".into()); }";
    let guesses =
        "guess(\"khaled\") = 0\nmaster.guess(\"hamada\") = 6\nmaster.guess(\"nobody\") = -1\n";
    study(&["run", "843", "-", "'hamada' ['khaled','hamada'] 10"], source).says(0, &[guesses]);

    let padded = "fn stone_game_iii(_: Vec<i32>) -> String { \"Tie \".into() }";
    study(&["run", "1406", "-", "[0]"], padded).says(1, &["Expected: \"Tie\"\nActual:   \"Tie \""]);
}

#[test]
fn run_lets_overflow_wrap_as_judge_does() {
    let source = nim("(n + 4) % 4 != 0");
    study(&["run", "292", "-", "2147483647"], source).says(0, &["Accepted", "Warning: stdin:3:1"]);
}

#[test]
#[cfg(unix)]
fn a_printed_path_reaches_a_command_unchanged() {
    for folder in ["it's", "$HOME `id`", "a\\b \"c\" 'd'!", "*"] {
        let home = tempfile::tempdir().unwrap();
        let said = run(command(&["new", "292", "--dir", folder]).current_dir(&home), b"").stdout;
        let (_, word) = said.rsplit_once("study judge 292 ").unwrap();
        let echoed =
            Command::new("sh").args(["-c", &format!("printf %s {word}")]).output().unwrap();
        assert_eq!(String::from_utf8(echoed.stdout).unwrap(), format!("{folder}/tests/p292.rs"));
    }
}
