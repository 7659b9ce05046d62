//! Solution files as people keep them.

use pretty_assertions::assert_eq;

use crate::common::{beside, command, nim, study};

const FREE: &str = "pub fn can_win_nim(n: i32) -> bool {\nn % 4 != 0\n}\n";

/// What is to be submitted, and the line that says what was done.
fn tidied(problem: &str, source: &str) -> (String, String) {
    let run = study(&["paste", problem, "--from", "-"], source).says(0, &[]);
    (run.stdout, run.stderr)
}

#[test]
fn what_leetcode_declares_or_cannot_see_is_left_out_and_named() {
    let core = nim("n % 4 != 0");
    let layouts = [
        ("/// Mine.\n#[derive(Debug)]\npub struct Solution {}\n\n", "", "`struct Solution`"),
        ("", "\nfn main() { let broken = ; }\n", "`fn main`"),
        ("//! Nim, 游戏.\n#![allow(unused)]\n", "", "inner docs and attributes"),
        (
            "use super::*;\npub use crate::{a, b};\nuse mine::Solution;\n",
            "",
            "imports from your own crate",
        ),
        (
            "",
            "impl super::Solution for Solution { fn can_win_nim() {} }",
            "`impl Solution for Solution`",
        ),
        (
            "use super::Game;\n",
            "impl Game for Solution {}",
            "imports from your own crate, `impl Game for Solution`",
        ),
        (
            "mod util;\n",
            "mod tests { #[test] fn a() {} }\ncrate::cases! {}",
            "`mod util`, `mod tests`, `cases!`",
        ),
        (
            "use a::b;\n// @lc code=start\n",
            "// @lc code=end\n}{",
            "what is outside the marked part",
        ),
        ("use a::b;\n// @lc code=begin\n", "// @lc code=end\n", "what is outside the marked part"),
        ("use a::b;\n  // @leet start\r\n", "// @leet end\r\n", "what is outside the marked part"),
        (
            "use a::b;\n// submission codes start here\n",
            "// submission codes end",
            "what is outside the marked part",
        ),
        (
            "// -- snip -- //\n",
            "// ------ snip ------ //\nuse a::b;",
            "what is outside the marked part",
        ),
        ("It's Nim.\n```text\n4\n```\n```rust\n", "```\nDone.", "the Markdown around the code"),
        (
            "```rust\n",
            "```\n```rust\nfn can_win_nim() {}\n```",
            "the Markdown around the code, every solution but the first",
        ),
    ];
    for (before, after, what) in layouts {
        let expected = (core.clone(), format!("Left out: {what}.\n"));
        assert_eq!(tidied("292", &format!("{before}{core}{after}")), expected);
    }
    assert_eq!(
        tidied("292", &core.replace(' ', "\u{a0}")),
        (core, "Left out: no-break spaces.\n".into())
    );

    let stub = "struct Master;\nimpl Master { fn guess(&self) {} }\nimpl Solution {}\n";
    assert_eq!(tidied("843", stub).0, "impl Solution {}\n");
    assert_eq!(tidied("292", stub).0, stub);
}

#[test]
fn what_leetcode_takes_is_kept_without_a_word() {
    let body = "let _ = \"struct Solution;\u{a0}fn main() {}\"; // 游戏\u{3000}\nn % 4 != 0";
    let kept = format!(
        "/*\n```\nfn main() {{}}\n```\n*/\nmod a {{ use super::*; fn main() {{}} }}\n\n\n{}",
        nim(body)
    );
    let unseen =
        "#[cfg(test)]\nstruct Solution;\n#[cfg(feature = \"x\")]\nuse a::b;\n#[test]\nfn a() {}\n";
    assert_eq!(tidied("292", &format!("{unseen}{kept}")), (kept, String::new()));
}

#[test]
fn the_function_is_found_outside_impl_solution() {
    let forms = [
        format!("{FREE}// No line end"),
        format!("impl crate::Solution {{\n{FREE}}}"),
        format!("impl super::Nim for Solution {{\n{}}}", FREE.replace("pub ", "")),
    ];
    for source in forms {
        let (submitted, summary) = tidied("292", &source);
        assert_eq!(summary.lines().count(), 1, "{summary}");
        study(&["run", "292", "-", "--strict"], submitted).says(0, &["Accepted"]);
    }
}

#[test]
fn the_verdict_keeps_line_numbers_and_says_what_was_left_out() {
    let source = format!("//! Mine.\nstruct Solution;\n{}", nim("m % 4 != 0"));
    let says =
        ["--> my file.rs:5:1", "\nLeft out: inner docs and attributes, `struct Solution`.\n"];
    beside(&source, command(&["judge", "292", "my file.rs"])).says(1, &says);
}

#[test]
fn a_file_that_nests_without_end_is_passed_on_as_it_is() {
    let deep = [
        "(".repeat(200_000) + &")".repeat(200_000),
        format!("const A: i32 = {}1;", "-".repeat(9_000)),
    ];
    for source in deep {
        assert_eq!(tidied("292", &source).0.trim_end(), source);
    }
    study(&["paste", "292", "--from", "-"], " ".repeat(2 << 20)).refuses("limit of 1 MiB");
}
