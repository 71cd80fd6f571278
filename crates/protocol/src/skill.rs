//! Skills, and the audit that comes before one is installed.

use serde::{Deserialize, Serialize};

use crate::{Diff, Problem, Risk, t, text::visible, words};

/// The most that a browser may send as a file. A larger one is given by its path.
pub const UPLOAD_LIMIT: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub name: String,
    pub description: String,
    /// Its folder.
    pub path: String,
    pub origin: SkillOrigin,
    pub standing: SkillStanding,
    /// Where it departs from the format, though it loads.
    pub warnings: Vec<String>,
    /// Where it was installed from.
    pub source: Option<String>,
    pub switch: Switch,
    /// Whether `/` lists it.
    pub for_user: bool,
    /// Whether the model may choose it.
    pub for_model: bool,
}

/// Of two with one name, the earlier kind is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillOrigin {
    Folder,
    Installed,
    BuiltIn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillStanding {
    Ready,
    /// It came with a folder, and the user has not accepted it as it is now.
    Unaccepted,
    /// Another has its name.
    Shadowed,
    Broken(String),
}

/// Whether a Skill or a connector is in use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Switch {
    pub everywhere: bool,
    /// What the workspace in question says instead.
    pub here: Option<bool>,
}

impl Switch {
    pub fn is_on(self) -> bool {
        self.here.unwrap_or(self.everywhere)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Extension {
    Skill,
    Connector,
}

impl Skill {
    pub fn is_usable(&self) -> bool {
        self.standing == SkillStanding::Ready && self.switch.is_on()
    }

    /// Why it is not in use, if it is not.
    pub fn hindrance(&self) -> Option<String> {
        match &self.standing {
            SkillStanding::Ready => (!self.switch.is_on()).then(|| t!("extension-off")),
            SkillStanding::Unaccepted => Some(t!("extension-unaccepted")),
            SkillStanding::Shadowed => Some(t!("extension-shadowed")),
            SkillStanding::Broken(reason) => Some(reason.clone()),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SkillSource {
    /// An address or an absolute path.
    Named(String),
    Upload {
        name: String,
        base64: String,
    },
}

/// What a Skill's files are, and what reading them without a model has found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub hash: String,
    pub files: Vec<String>,
    pub bytes: u64,
    /// The gravest first.
    pub findings: Vec<SkillFinding>,
    /// How many more there are.
    pub omitted: u32,
}

impl Inspection {
    pub fn risk(&self) -> Risk {
        self.findings.first().map_or(Risk::Low, |finding| finding.risk)
    }

    pub fn size(&self) -> String {
        format!("{} · {}", t!("files", count = self.files.len()), words::size(self.bytes))
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |found: &SkillFinding| {
            format!("{} ({}): {} {}", found.place(), words::risk(found.risk), found.kind.words(), found.excerpt)
        };
        let rest = (self.omitted > 0).then(|| t!("audit-more-findings", count = self.omitted));
        let none = self.findings.is_empty().then(|| t!("audit-no-findings"));
        self.findings.iter().map(line).chain(rest).chain(none).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillFinding {
    pub kind: Hazard,
    pub risk: Risk,
    pub file: String,
    /// From 1. Nothing, if it is about the whole file.
    pub line: Option<u32>,
    /// With hidden characters spelt out.
    pub excerpt: String,
}

impl SkillFinding {
    pub fn place(&self) -> String {
        visible(&self.file) + &self.line.map(|line| format!(":{line}")).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    DownloadAndRun,
    Credentials,
    HiddenText,
    Encoded,
    Binary,
    Override,
    Sends,
    Persists,
    Link,
}

impl Hazard {
    pub fn words(self) -> String {
        match self {
            Hazard::DownloadAndRun => t!("hazard-download-and-run"),
            Hazard::Credentials => t!("hazard-credentials"),
            Hazard::HiddenText => t!("hazard-hidden-text"),
            Hazard::Encoded => t!("hazard-encoded"),
            Hazard::Binary => t!("hazard-binary"),
            Hazard::Override => t!("hazard-override"),
            Hazard::Sends => t!("hazard-sends"),
            Hazard::Persists => t!("hazard-persists"),
            Hazard::Link => t!("hazard-link"),
        }
    }
}

/// All that was found at one source. The server keeps the very bytes under `id`, and installs those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillAudit {
    pub id: String,
    pub source: String,
    pub skills: Vec<Candidate>,
    /// Folders whose `SKILL.md` cannot be used, each with the reason.
    pub broken: Vec<(String, String)>,
    /// A marketplace's plugins that are kept elsewhere.
    pub elsewhere: Vec<Lead>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub name: String,
    pub description: String,
    pub plugin: Option<String>,
    pub warnings: Vec<String>,
    pub inspection: Inspection,
    /// If one of this name is there already: the files that differ, with their lines where they are text.
    pub changes: Option<Vec<(String, Option<Diff>)>>,
    /// The one that is there did not come from this source, so this may be no update of it.
    pub is_stranger: bool,
}

impl Candidate {
    /// What installing it would do to the one that is there.
    pub fn replacement(&self) -> Option<String> {
        let stranger = if self.is_stranger { "yes" } else { "no" };
        Some(t!("audit-changes", count = self.changes.as_ref()?.len(), stranger = stranger))
    }
}

/// Something that could be audited next: a hub's result, or a plugin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    pub name: String,
    pub description: String,
    pub source: Result<String, Problem>,
}

/// What a review scores, each with its full marks.
pub const DIMENSIONS: [(&str, u8); 8] = [
    ("knowledge", 20),
    ("mindset", 15),
    ("anti_patterns", 15),
    ("specification", 15),
    ("disclosure", 15),
    ("freedom", 15),
    ("pattern", 10),
    ("usability", 15),
];

/// A model's opinion of a Skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// In the order of [`DIMENSIONS`].
    pub scores: [u8; 8],
    pub strengths: Vec<String>,
    pub issues: Vec<String>,
    pub recommendations: Vec<String>,
    /// Never below that of the static check.
    pub risk: Risk,
    /// The Skill was too long for the model to be shown all of it.
    pub partial: bool,
}

impl Review {
    pub fn total(&self) -> u32 {
        self.scores.iter().map(|&score| u32::from(score)).sum()
    }

    pub fn verdict(&self) -> String {
        let grade = [(108, "A"), (96, "B"), (84, "C"), (72, "D")].into_iter().find(|(least, _)| self.total() >= *least);
        t!("review-score", total = self.total(), grade = grade.map_or("F", |(_, grade)| grade))
    }

    /// Each dimension's name, score and full marks.
    pub fn marks(&self) -> impl Iterator<Item = (String, u8, u8)> {
        DIMENSIONS
            .into_iter()
            .zip(self.scores)
            .map(|((id, most), score)| (t!("review-dimension", id = id), score, most))
    }

    pub fn remarks(&self) -> impl Iterator<Item = (String, &[String])> {
        let all = [
            (t!("review-strengths"), &self.strengths[..]),
            (t!("review-issues"), &self.issues),
            (t!("review-recommendations"), &self.recommendations),
        ];
        all.into_iter().filter(|(_, remarks)| !remarks.is_empty())
    }
}
