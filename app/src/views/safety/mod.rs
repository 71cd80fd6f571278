//! The sandbox, rules, sensitive files and the audit trail.

mod audit;
mod rule_form;
mod rules;
mod sandbox;
mod sensitive;

pub use audit::{Audit, AuditSection};
pub use rule_form::RuleForm;
pub use rules::{Rules, rule_address};
pub use sandbox::{SandboxBadge, SandboxSection};
pub use sensitive::SensitiveFiles;
