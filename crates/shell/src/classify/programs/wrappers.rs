//! Programs that run another command.

use protocol::ReasonKind::*;

use super::{Program, Role::*, Style, program};

const fn wrapper(names: &'static str) -> Program {
    program(names).operands(&[Command])
}

pub const PROGRAMS: &[Program] = &[
    wrapper("command builtin nohup setsid unbuffer chronic busybox toybox cross-env dotenv torsocks proxychains"),
    wrapper("exec").options(Text, "-a"),
    wrapper("env").options(Text, "-u --unset").options(Folder, "-C --chdir").options(Shell, "-S --split-string"),
    wrapper("nice ionice stdbuf").options(Text, "-n --adjustment -c -i -o -e"),
    wrapper("time gtime").options(Text, "-f --format").options(Write, "-o --output"),
    wrapper("caffeinate").options(Text, "-t -w"),
    wrapper("xvfb-run xcrun").options(Text, "-s -n --server-args --sdk"),
    wrapper("strace ltrace valgrind").options(Text, "-e -p -s").options(Write, "-o"),
    program("timeout gtimeout taskset chrt faketime")
        .operands(&[Text, Command])
        .options(Text, "-s --signal -k --kill-after"),
    program("flock").operands(&[MayWrite, Command]).options(Text, "-w --timeout").options(Shell, "-c --command"),
    program("direnv").when("exec").operands(&[Text, Read, Command]),
    wrapper("xargs gxargs")
        .feeds_input()
        .options(Text, "-I -J -n -P -L -d -s -E --max-args --max-procs --delimiter")
        .options(Read, "-a --arg-file"),
    program("eval").operands(&[Line]),
    program("watch entr").operands(&[Line]).options(Text, "-n --interval"),
    program("parallel").operands(&[Line]).options(Text, "-j --jobs -n -N -I --colsep").options(Read, "-a"),
    program("trap").operands(&[Shell, Text]),
    program("concurrently hyperfine").operands(&[Shell]).options(Text, "-n -w -r --names --warmup --runs"),
    program("script").options(Shell, "-c --command"),
    program("nodemon watchexec").style(Style::Words).options(Shell, "--exec -x"),
    // These add power, so they have a reason of their own and stay a part.
    wrapper("sudo doas pkexec run0 runuser gosu unshare nsenter")
        .options(Text, "-u --user -g --group -p -h -C -t")
        .options(Folder, "-D --chdir")
        .rules(&[("", RaisesPrivilege)]),
    program("su sg").operands(&[Text]).options(Shell, "-c --command").rules(&[("", RaisesPrivilege)]),
    program("sudoedit").operands(&[Write]).rules(&[("", RaisesPrivilege)]),
    program("chroot").operands(&[Write, Text]).rules(&[("", RaisesPrivilege)]),
    wrapper("systemd-run").rules(&[("", Schedules)]),
];
