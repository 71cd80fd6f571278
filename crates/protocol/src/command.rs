//! How a shell command is judged: its class, and the reasons for it in plain words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text;

/// How much care a command needs, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Safe,
    Risky,
    Outside,
    Install,
    Blocked,
}

impl Class {
    pub fn id(self) -> &'static str {
        match self {
            Class::Safe => "safe",
            Class::Risky => "risky",
            Class::Outside => "outside",
            Class::Install => "install",
            Class::Blocked => "blocked",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The program or path that the sentence names.
    pub subject: String,
}

impl Reason {
    pub fn new(kind: ReasonKind, subject: impl fmt::Display) -> Reason {
        Reason { kind, subject: subject.to_string() }
    }

    pub fn class(&self) -> Class {
        self.kind.class()
    }

    /// One plain sentence.
    pub fn words(&self) -> String {
        let subject = text::visible(&text::shorten(&self.subject, 200));
        text::lookup(self.kind.key(), None, &[("subject", subject.into())])
    }
}

macro_rules! kinds {
    ($($class:ident { $($kind:ident => $key:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum ReasonKind { $($($kind,)*)* }

        impl ReasonKind {
            pub const ALL: &[ReasonKind] = &[$($(ReasonKind::$kind,)*)*];

            pub fn class(self) -> Class {
                match self { $($(ReasonKind::$kind)|* => Class::$class,)* }
            }

            /// Its message in the catalogue.
            pub fn key(self) -> &'static str {
                match self { $($(ReasonKind::$kind => $key,)*)* }
            }
        }
    };
}

kinds! {
    Safe {
        StaysInside => "reason-stays-inside",
    }
    Risky {
        Deletes => "reason-deletes",
        DeletesData => "reason-deletes-data",
        DiscardsWork => "reason-discards-work",
        RewritesHistory => "reason-rewrites-history",
        ChangesGit => "reason-changes-git",
        ChangesAccess => "reason-changes-access",
        Uninstalls => "reason-uninstalls",
        UsesNetwork => "reason-uses-network",
        Sends => "reason-sends",
        Publishes => "reason-publishes",
        Deploys => "reason-deploys",
        ChangesRemote => "reason-changes-remote",
        UsesDatabase => "reason-uses-database",
        ChangesContainers => "reason-changes-containers",
        ChangesSystem => "reason-changes-system",
        RaisesPrivilege => "reason-raises-privilege",
        EndsPrograms => "reason-ends-programs",
        Schedules => "reason-schedules",
        ControlsDesktop => "reason-controls-desktop",
        UsesSecrets => "reason-uses-secrets",
        StartsPrograms => "reason-starts-programs",
        AlarmingName => "reason-alarming-name",
        UnknownCommand => "reason-unknown-command",
        Unreadable => "reason-unreadable",
    }
    Outside {
        ReadsOutside => "reason-reads-outside",
        WritesOutside => "reason-writes-outside",
    }
    Install {
        Installs => "reason-installs",
        RunsDownload => "reason-runs-download",
    }
    Blocked {
        WrecksSystem => "reason-wrecks-system",
        WrecksHome => "reason-wrecks-home",
        ErasesDisk => "reason-erases-disk",
        ForkBomb => "reason-fork-bomb",
    }
}

impl ReasonKind {
    /// Whether it may do something that restoring the connected folders cannot take back.
    pub fn is_beyond_undo(self) -> bool {
        use ReasonKind::*;
        // These stay within the folders, or only read. A kind that is added later counts as beyond undo.
        !matches!(
            self,
            StaysInside
                | Deletes
                | DeletesData
                | DiscardsWork
                | ChangesAccess
                | UsesNetwork
                | StartsPrograms
                | UnknownCommand
                | Unreadable
                | ReadsOutside
        )
    }
}
