//! A child process under limits of time and memory, which never outlives its watcher.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const TICK: Duration = Duration::from_millis(10);
/// The clock allows ten times the CPU time, and at least this.
const LEAST_WAIT: Duration = Duration::from_secs(30);
pub(crate) const IDLE_LIMIT: Duration = Duration::from_secs(6);
const MOST_OVERDUE: usize = 1_000;
const LONGEST_LINE: u64 = 4096;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes all judging clean up and fail with [`io::ErrorKind::Interrupted`]. For a Ctrl-C handler.
pub fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
}

pub(crate) enum Event {
    /// A line of stdout or stderr, or a piece of a long one.
    Line(String),
    Exit(ExitStatus),
    OutOfTime,
    OutOfMemory,
    /// It has hardly computed for [`IDLE_LIMIT`].
    Idle,
}

/// The CPU time at which a process is out of time, and a loose limit by the clock behind that.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    cpu: Duration,
    wall: Instant,
}

impl Deadline {
    pub(crate) fn earlier(self, other: Self) -> Self {
        Self { cpu: self.cpu.min(other.cpu), wall: self.wall.min(other.wall) }
    }
}

/// Tells a process's CPU time and resident bytes, while it lives.
type Gauge = Box<dyn FnMut() -> Option<(Duration, u64)>>;

pub(crate) struct Watched {
    child: Child,
    lines: Receiver<String>,
    gauge: Gauge,
    next_reading: Instant,
    cpu: Duration,
    memory: u64,
    memory_limit: u64,
    /// When it was last seen to compute, and its CPU time then.
    last_busy: (Instant, Duration),
    /// The lines read since the deadline passed.
    overdue: usize,
}

impl Watched {
    pub(crate) fn spawn(mut command: Command, memory_limit: u64) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command.spawn().map_err(|error| {
            io::Error::other(format!("cannot start {:?}: {error}", command.get_program()))
        })?;

        let (sender, lines) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while matches!(output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line), Ok(1..))
                && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        });
        let (now, cpu) = (Instant::now(), Duration::ZERO);
        let (gauge, next_reading, last_busy) = (gauge(&child), now + TICK, (now, cpu));
        Ok(Self {
            child,
            lines,
            gauge,
            next_reading,
            cpu,
            memory: 0,
            memory_limit,
            last_busy,
            overdue: 0,
        })
    }

    /// The deadline that allows this much more CPU time.
    pub(crate) fn deadline(&self, allowed: Duration) -> Deadline {
        Deadline { cpu: self.cpu + allowed, wall: Instant::now() + (10 * allowed).max(LEAST_WAIT) }
    }

    pub(crate) fn is_past(&self, deadline: Deadline) -> bool {
        self.cpu > deadline.cpu || Instant::now() > deadline.wall
    }

    /// Waits for the next event.
    pub(crate) fn next(&mut self, deadline: Deadline) -> io::Result<Event> {
        loop {
            self.read_gauge();
            let is_late = self.is_past(deadline);
            self.overdue = if is_late { self.overdue + 1 } else { 0 };
            if INTERRUPTED.load(Relaxed) {
                return Err(io::Error::new(io::ErrorKind::Interrupted, "interrupted"));
            } else if self.memory > self.memory_limit {
                return Ok(Event::OutOfMemory);
            } else if self.overdue > MOST_OVERDUE {
                return Ok(Event::OutOfTime);
            } else if self.last_busy.0.elapsed() > IDLE_LIMIT {
                self.last_busy.0 = Instant::now();
                return Ok(Event::Idle);
            }
            // On a busy machine the watcher may be the late one, so what was printed is read first.
            match self.lines.recv_timeout(TICK) {
                Ok(line) => return Ok(Event::Line(line)),
                Err(RecvTimeoutError::Timeout) if is_late => return Ok(Event::OutOfTime),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
                    Some(status) => return Ok(Event::Exit(status)),
                    None => thread::sleep(TICK / 10),
                },
            }
        }
    }

    /// Notes that the process is getting on, however little CPU time that takes.
    pub(crate) fn made_progress(&mut self) {
        self.last_busy = (Instant::now(), self.cpu);
    }

    /// A reading can be slow, so the pause is counted from its end, and grows with it.
    fn read_gauge(&mut self) {
        let start = Instant::now();
        if start < self.next_reading {
            return;
        }
        (self.cpu, self.memory) = (self.gauge)().unwrap_or((self.cpu, 0));
        self.next_reading = Instant::now() + TICK.max(4 * start.elapsed());
        if self.cpu > self.last_busy.1 + 2 * TICK {
            self.made_progress();
        }
    }

    /// Kills the process, and returns what it had printed that was not yet read.
    pub(crate) fn stop(&mut self) -> String {
        self.kill();
        std::iter::from_fn(|| self.lines.recv_timeout(10 * TICK).ok()).take(100).collect()
    }

    /// Failures here only mean that there was nothing left to kill.
    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
    }
}

fn gauge(child: &Child) -> Gauge {
    let (mut system, pid) = (System::new(), Pid::from_u32(child.id()));
    Box::new(move || {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
        let process = system.process(pid)?;
        Some((Duration::from_millis(process.accumulated_cpu_time()), process.memory()))
    })
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;

    fn shell(script: &str) -> Watched {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        Watched::spawn(command, u64::MAX).unwrap()
    }

    #[test]
    fn a_slow_gauge_is_not_read_for_every_line() {
        let (mut process, readings) = (shell("seq 200"), Rc::new(Cell::new(0)));
        let counter = readings.clone();
        process.next_reading = Instant::now();
        process.gauge = Box::new(move || {
            counter.set(counter.get() + 1);
            thread::sleep(2 * TICK);
            None
        });
        let deadline = process.deadline(Duration::from_secs(1));
        while let Event::Line(_) = process.next(deadline).unwrap() {}
        assert!((1..50).contains(&readings.get()), "{} readings", readings.get());
    }

    #[test]
    fn computing_counts_against_the_limit_and_waiting_does_not() {
        let mut waiting = shell("sleep 0.3");
        assert!(matches!(waiting.next(waiting.deadline(10 * TICK)), Ok(Event::Exit(_))));

        let mut busy = shell("while :; do :; done");
        let deadline = busy.deadline(10 * TICK);
        assert!(matches!(busy.next(deadline), Ok(Event::OutOfTime)));
        assert!(busy.cpu > deadline.cpu && Instant::now() < deadline.wall);
    }

    #[test]
    fn stopping_keeps_what_was_printed() {
        let mut process = shell("printf 'read\\nunread\\n'; sleep 9");
        let first = process.next(process.deadline(Duration::from_secs(1)));
        assert!(matches!(first, Ok(Event::Line(line)) if line == "read\n"));
        assert_eq!(process.stop(), "unread\n");
    }

    #[test]
    fn only_a_process_that_hardly_computes_is_idle() {
        let is_idle = |cpu: Duration| {
            let mut process = shell("exit");
            process.next_reading = Instant::now();
            process.last_busy.0 -= 2 * IDLE_LIMIT;
            process.gauge = Box::new(move || Some((cpu, 0)));
            matches!(process.next(process.deadline(Duration::from_secs(1))), Ok(Event::Idle))
        };
        assert_eq!([TICK, 9 * TICK].map(is_idle), [true, false]);
    }

    #[test]
    fn a_process_ends_with_its_watcher() {
        let process = shell("sleep 9");
        let pid = rustix::process::Pid::from_child(&process.child);
        drop(process);
        assert_eq!(rustix::process::test_kill_process(pid), Err(rustix::io::Errno::SRCH));
    }

    #[test]
    fn the_clock_ends_what_the_cpu_limit_does_not() {
        let deadline = Deadline { cpu: Duration::MAX, wall: Instant::now() };
        assert!(matches!(shell("sleep 9").next(deadline), Ok(Event::OutOfTime)));
    }
}
