//! The reduced sandbox on Linux: Landlock for files, and seccomp for the sockets that Landlock cannot refuse.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use super::{Confinement, SYSTEM};
use crate::environment::Environment;

const READABLE: &[&str] = &["/proc", "/dev/random", "/dev/urandom"];
const WRITABLE: &[&str] = &["/dev/null", "/dev/zero", "/dev/full"];

#[derive(Serialize, Deserialize)]
pub struct Allowances {
    /// Each with whether it may be written to.
    paths: Vec<(OsString, bool)>,
    network: bool,
}

impl Allowances {
    pub(super) fn new(confinement: &Confinement, environment: &Environment) -> Allowances {
        let fixed =
            SYSTEM.iter().chain(READABLE).map(|path| (path, false)).chain(WRITABLE.iter().map(|path| (path, true)));
        let opened = confinement.openings(environment).into_iter().map(|(path, writable)| (path.into(), writable));
        let paths = fixed.map(|(path, writable)| (path.into(), writable)).chain(opened).collect();
        Allowances { paths, network: confinement.network }
    }

    /// Binds the calling thread and all that it starts.
    #[cfg(target_os = "linux")]
    pub fn enforce(&self) -> std::io::Result<()> {
        // Root could otherwise read other processes' memory, and load a module.
        let none = rustix::thread::CapabilitySet::empty();
        rustix::thread::set_capabilities(
            None,
            rustix::thread::CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        self.restrict_files().map_err(std::io::Error::other)?;
        self.restrict_calls().map_err(std::io::Error::other)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn enforce(&self) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    #[cfg(target_os = "linux")]
    fn restrict_files(&self) -> Result<(), ::landlock::RulesetError> {
        use ::landlock::*;
        // Before version 3 any file could be truncated. What later ones add is taken where the kernel has it.
        let (least, latest) = (ABI::V3, ABI::V6);
        let paths = |wanted| self.paths.iter().filter(move |(_, writable)| *writable == wanted).map(|(path, _)| path);
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(least))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(latest))?
            .scope(Scope::from_all(latest))?
            .create()?
            .add_rules(path_beneath_rules(paths(false), AccessFs::from_read(latest)))?
            .add_rules(path_beneath_rules(paths(true), AccessFs::from_all(latest)))?
            .restrict_self()
            .map(drop)
    }

    #[cfg(target_os = "linux")]
    fn restrict_calls(&self) -> Result<(), seccompiler::Error> {
        use seccompiler::{SeccompCmpArgLen::Dword, SeccompCmpOp::*, *};
        let all_of = |tests: &[(u8, SeccompCmpOp, i32)]| {
            let tests = tests
                .iter()
                .map(|(argument, test, value)| SeccompCondition::new(*argument, Dword, test.clone(), *value as u64));
            SeccompRule::new(tests.collect::<std::result::Result<_, _>>()?)
        };
        // A local socket leads to the user's session, which would run anything. No rule means every call.
        let not_internet = all_of(&[(0, Ne, libc::AF_INET), (0, Ne, libc::AF_INET6), (0, Ne, libc::AF_NETLINK)])?;
        let sockets = if self.network { vec![not_internet] } else { Vec::new() };
        // One of a pair of datagram sockets can still send to any address. A raw one is the same.
        let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| all_of(&[(1, MaskedEq(0xf), kind)]));
        let never = [
            libc::SYS_io_uring_setup,
            libc::SYS_ptrace,
            libc::SYS_process_vm_readv,
            libc::SYS_process_vm_writev,
            libc::SYS_keyctl,
            libc::SYS_add_key,
            libc::SYS_request_key,
        ];
        let mut refused = vec![
            (libc::SYS_socket, sockets),
            (libc::SYS_socketpair, datagrams.into_iter().collect::<std::result::Result<_, _>>()?),
        ];
        refused.extend(never.map(|call| (call, Vec::new())));
        // On x86-64 each call has a second number, with this bit set.
        let twins = refused
            .clone()
            .into_iter()
            .filter(|_| cfg!(target_arch = "x86_64"))
            .map(|(call, rules)| (call | 0x4000_0000, rules));
        let (refusal, processor) = (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH.try_into()?);
        let filter = SeccompFilter::new(twins.chain(refused).collect(), SeccompAction::Allow, refusal, processor)?;
        apply_filter(&BpfProgram::try_from(filter)?)
    }
}
