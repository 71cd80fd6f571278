//! A second process of Deskhand's that stands between it and each command.
//!
//! It ends the command's whole tree when the command exits or its own standard input closes. The system closes that
//! however Deskhand ends, so not even `kill -9` leaves anything running.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::sandbox::Allowances;

pub const FLAG: &str = "--supervise-one-command";
/// What shells exit with when a program is there but cannot be run.
const CANNOT_RUN: i32 = 126;
/// How long a program has to leave by itself once its input has ended. Only so does `docker run` take its container.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub cwd: OsString,
    pub variables: Vec<(OsString, OsString)>,
    /// It gets the rest of standard input, and a standard error of its own.
    pub talks: bool,
    pub landlock: Option<Allowances>,
}

/// Must be the first thing that a program which starts commands does. In a supervisor it never returns.
pub fn supervise_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == FLAG) {
        std::process::exit(supervise().unwrap_or_else(|error| {
            // If nobody is reading any more, there is nobody to tell.
            let words = format!("The command could not be started: {error}\n");
            let _ = (io::stdout().write_all(words.as_bytes()), io::stderr().write_all(words.as_bytes()));
            CANNOT_RUN
        }));
    }
}

fn supervise() -> io::Result<i32> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let Launch { program, arguments, cwd, variables, talks, landlock } = serde_json::from_str(&line)?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(cwd).envs(variables);
    if talks {
        command.stdin(Stdio::piped());
    } else {
        command.stdin(Stdio::null()).stdout(io::stdout()).stderr(io::stdout());
    }
    tree::adopt(&mut command)?;
    let mut child = match landlock {
        // Landlock and seccomp bind one thread and what it starts, so the supervisor itself stays free to clean up.
        Some(allowances) => std::thread::spawn(move || allowances.enforce().and_then(|()| command.spawn()))
            .join()
            .map_err(|_| io::Error::other("the sandbox could not be set up"))??,
        None => command.spawn()?,
    };
    let (id, input) = (child.id(), child.stdin.take());
    std::thread::spawn(move || {
        match input {
            Some(input) => pass_on(input),
            None => drop(io::copy(&mut io::stdin(), &mut io::sink())),
        }
        tree::kill(id);
    });
    let status = child.wait();
    tree::end_the_rest(&child);
    status.map(tree::exit_code)
}

/// Another thread does the writing, so that a program which has stopped reading cannot hide the end of the input.
fn pass_on(mut input: ChildStdin) {
    let (sender, pieces) = std::sync::mpsc::channel::<Vec<u8>>();
    std::thread::spawn(move || pieces.into_iter().try_for_each(|piece| input.write_all(&piece)));
    let mut piece = vec![0; 1 << 16];
    while let Ok(length @ 1..) = io::stdin().read(&mut piece) {
        let _ = sender.send(piece[..length].to_vec());
    }
    drop(sender);
    std::thread::sleep(GRACE);
}

#[cfg(unix)]
mod tree {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    use rustix::process::{self, Pid, Signal};

    use super::*;

    /// Leaves Deskhand's terminal, which a command could type into, and becomes the parent of the command's orphans.
    pub fn adopt(command: &mut Command) -> io::Result<()> {
        process::setsid()?;
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        command.process_group(0);
        Ok(())
    }

    pub fn kill(id: u32) {
        // Either may have ended already.
        if let Some(pid) = Pid::from_raw(id as i32) {
            let _ = process::kill_process_group(pid, Signal::KILL);
            let _ = process::kill_process(pid, Signal::KILL);
        }
    }

    /// Each child that dies hands its own children over, so this goes on until there are none.
    pub fn end_the_rest(child: &Child) {
        let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
        while let Ok(reaped) = process::wait(process::WaitOptions::NOHANG) {
            if reaped.is_none() {
                let killed = children().into_iter().filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
                // What is left belongs to another user.
                if killed.count() == 0 {
                    return;
                }
                let _ = process::wait(process::WaitOptions::empty());
            }
        }
    }

    fn children() -> Vec<Pid> {
        // Orphans go to the main thread. Few kernels lack this list, and the walk below grows with all that is running.
        if let Ok(listed) = std::fs::read_to_string("/proc/thread-self/children") {
            let listed = Vec::from_iter(listed.split(' ').filter_map(|pid| Pid::from_raw(pid.parse().ok()?)));
            if !listed.is_empty() {
                return listed;
            }
        }
        let own = std::process::id().to_string();
        let child = |entry: std::fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // After the name, which may hold anything, come the state and the parent.
            let parent = stat.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
            (parent == own.as_bytes()).then_some(pid)
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }

    pub fn exit_code(status: ExitStatus) -> i32 {
        status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(-1)
    }
}

/// The supervisor joins a job object, which all that it starts is born into. The system ends the job when it exits.
#[cfg(windows)]
mod tree {
    use win32job::{ExtendedLimitInfo, Job};

    use super::*;

    pub fn adopt(_: &mut Command) -> io::Result<()> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // Closing it now would end this process too.
        std::mem::forget(job);
        Ok(())
    }

    pub fn kill(_: u32) {
        std::process::exit(1);
    }

    pub fn end_the_rest(_: &Child) {}

    pub fn exit_code(status: ExitStatus) -> i32 {
        status.code().unwrap_or(-1)
    }
}
