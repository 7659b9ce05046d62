//! `gomoku play` and `gomoku analyze`, through the real process.

use std::io::Write;
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The output of a run that must succeed.
fn run(arguments: &str, typed: &[u8]) -> String {
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn an_illegal_move_is_asked_again_and_the_end_of_input_ends_the_game() {
    let output = run("play --level 1", b"undo\nH8\nh8\np1\nh0\n\xff\n");
    for words in ["no move to undo", "h8 is taken", "p1 is off the board", "\"h0\" is not a point"]
    {
        assert!(output.contains(words), "{words}:\n{output}");
    }
    assert_eq!(output.matches(" plays ").count(), 1);
    assert!(!output.contains('\x1b'), "a pipe gets no colour");
}

#[test]
fn undo_takes_back_both_moves() {
    let output = run("play --side white --level 1", b"a1\nundo\nquit\nb2\n");
    let boards: Vec<_> = output.split("\n\n").filter(|part| part.contains("a  b  c")).collect();
    assert_eq!(boards.len(), 3);
    assert!(boards[0].contains(" 8  .  .  .  .  .  .  . [X]") && boards[1].contains(" 1  O "));
    assert_eq!(boards[2], boards[0]);
}

#[test]
fn a_player_who_ignores_the_engine_is_warned_and_loses() {
    let output = run("play --level 2", b"h8\na1\no1\na15\nhint\no15\na3\no3\na13\n");
    assert!(output.contains(": White (O) wins in "), "{output}");
    assert!(output.ends_with("White (O) has five in a row.\n"), "{output}");
}

#[test]
fn analyze_reports_a_win_and_a_finished_game() {
    let output = run("analyze a1 a2 b1 b2 c1 c2 D1 D2", b"");
    assert!(
        output.contains("best     e1\nscore    Black (X) wins at once\nline     e1\n"),
        "{output}"
    );
    assert!(run("analyze a1 a2 b1 b2 c1 c2 d1 d2 e1", b"").ends_with("(X) has five in a row.\n"));
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("analyze h8 h8", "move 2: h8 is taken"),
        ("analyze p1", "p1 is off the board"),
        ("analyze 8h", "not a point"),
        ("analyze a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "move 10: the game is over"),
        ("analyze --depth 17", "1..=16"),
        ("analyze --time NaN", "expected seconds"),
        ("play --time 3601", "up to 3600"),
        ("play --size 21", "5 to 20"),
        ("play --side red", "black, white"),
    ] {
        let output = command(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command("analyze h8 --depth 1").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stderr_is_no_panic() {
    for arguments in ["analyze h8 h8", "analyze --depth 17"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(command(arguments).stderr(full).status().unwrap().code(), Some(2));
    }
}

#[test]
fn a_pipe_gets_the_rounds_only_on_request() {
    let rounds = |arguments| {
        let output = run(arguments, b"");
        let rounds = output.lines().filter_map(|line| line.split_once(" look, depth "));
        rounds.map(|(look, rest)| format!("{look} {}", rest[..2].trim())).collect::<Vec<_>>()
    };
    assert_eq!(rounds("analyze h8 --depth 3"), [""; 0]);
    let expected = ["deep 1", "deep 2", "deep 3", "wide 1", "wide 2"];
    assert_eq!(rounds("analyze h8 --depth 3 --rounds"), expected);
}

#[test]
fn the_time_ends_a_search_before_its_depth() {
    let output = run("analyze h8 i9 i7 --depth 10 --time 0.000001", b"");
    assert!(output.contains("\ndepth    ") && !output.contains("\ndepth    10"), "{output}");
}
