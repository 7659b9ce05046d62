//! The part of a wrapped submission that feeds it cases and reports back. It uses `std` only.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::{backtrace::Backtrace, env, fmt, fs, panic, process, thread, time::Duration};

/// The values still to be read, one per line, last first.
static VALUES: Mutex<Vec<String>> = Mutex::new(Vec::new());
static PRINTS_LEFT: AtomicUsize = AtomicUsize::new(0);
/// Starts each report. It is new for every run, so nothing that a submission prints has it.
static MARK: OnceLock<String> = OnceLock::new();

/// Calls `solve` until the values in `cases.txt` are used up. The program's arguments are the
/// mark, the prints to show of each case, and the size of the stack.
pub fn main(solve: fn() -> String) {
    let number = |place| env::args().nth(place).and_then(|it| it.parse().ok()).expect("a number");
    let (prints, stack): (usize, usize) = (number(2), number(3));
    MARK.get_or_init(|| env::args().nth(1).expect("a mark"));
    let values = fs::read_to_string("cases.txt").expect("the cases");
    *VALUES.lock().unwrap() = values.lines().rev().map(str::to_owned).collect();

    // A report that nobody reads ends the program, so it cannot outlive a judge that was killed.
    thread::spawn(|| {
        loop {
            thread::sleep(Duration::from_secs(1));
            if io::stderr().write_all(line("alive", "").as_bytes()).is_err() {
                process::exit(1);
            }
        }
    });
    panic::set_hook(Box::new(|info| report("panic", &describe(info))));

    let cases = thread::Builder::new().stack_size(stack).spawn(move || {
        report("ready", "");
        while !VALUES.lock().unwrap().is_empty() {
            PRINTS_LEFT.store(prints + 1, Relaxed);
            report("answer", &solve());
        }
    });
    let _ = cases.expect("a thread").join();
}

/// Reports share the submission's output, on short lines of their own.
fn line(kind: &str, text: &str) -> String {
    let text: String = text.chars().take(900).collect();
    format!("\n{} {kind} {}\n", MARK.get().expect("a mark"), text.replace('\n', " "))
}

fn report(kind: &str, text: &str) {
    let _ = io::stdout().write_all(line(kind, text).as_bytes());
}

/// Tells the judge how many guesses this case took, if it found the secret.
pub fn guesses(count: Option<u32>) {
    report("guesses", &count.map_or(String::new(), |count| count.to_string()));
}

/// A panic's message, at the submission's own line even if it arose inside `std`.
fn describe(info: &panic::PanicHookInfo) -> String {
    let payload = info.payload();
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    let place = info.location().map_or(String::new(), ToString::to_string);
    let own = |places: &str| {
        places.lines().find_map(|line| Some(line[line.find("__submission.rs:")?..].to_owned()))
    };
    let own = own(&place).or_else(|| own(&Backtrace::force_capture().to_string()));
    format!("{}: {message}", own.unwrap_or(place))
}

/// What `println!` and its kin become. Past the limit nothing is formatted, so it costs no time.
pub fn print(text: fmt::Arguments) {
    let shown = match PRINTS_LEFT.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)) {
        Err(_) => return,
        Ok(1) => "\n(more output is not shown)".to_owned(),
        Ok(_) => text.to_string(),
    };
    let _ = io::stdout().write_all(shown.as_bytes()).and_then(|()| io::stdout().flush());
}

/// The next value of the case.
pub fn arg<T: Value>() -> T {
    T::parse(&next_value())
}

#[inline(never)]
fn next_value() -> String {
    VALUES.lock().unwrap().pop().expect("a value")
}

/// Parses the judge's notation, as `Arguments::to_lines` writes it.
pub trait Value {
    fn parse(text: &str) -> Self;
}

impl Value for i32 {
    #[inline(never)]
    fn parse(text: &str) -> Self {
        text.parse().expect("an integer")
    }
}

impl Value for String {
    #[inline(never)]
    fn parse(text: &str) -> Self {
        text.trim_matches('"').to_owned()
    }
}

impl<T: Value> Value for Vec<T> {
    fn parse(text: &str) -> Self {
        let mut values = Vec::new();
        each_item(text, &mut |item| values.push(T::parse(item)));
        values
    }
}

/// Generic code is compiled again with every submission, so the work is done here.
#[inline(never)]
fn each_item(list: &str, take: &mut dyn FnMut(&str)) {
    let mut depth = 0;
    let items = list[1..list.len() - 1].split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    items.filter(|item| !item.is_empty()).for_each(take);
}

/// The text of an answer.
pub fn text(answer: fmt::Arguments) -> String {
    answer.to_string()
}
