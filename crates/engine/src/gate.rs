//! The one place that turns effects into allow, ask or refuse. Tools never decide.

use std::collections::HashMap;

use protocol::{Action, Answer, Card, Effect, Mode};

/// In order of strictness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Allow,
    Ask,
    Refuse,
}

/// What to do with one call.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// Run the effects marked true.
    Run(Vec<bool>),
    /// Put the effects marked true on a card.
    Ask(Vec<bool>),
    Refuse,
}

pub struct Gate<'a> {
    pub mode: Mode,
    pub plan_confirmed: bool,
    /// The cards that have been answered in this step, oldest first.
    pub answered: &'a [(Card, Answer)],
    /// The hashes that this step's own calls have left files with, by the paths that cards show.
    pub written: &'a HashMap<String, String>,
}

impl Gate<'_> {
    /// `effects` must have been worked out just now. An approval holds only for what its card showed.
    pub fn rule(&self, call: &str, effects: &[Effect]) -> Ruling {
        let decided = self.decided(call);
        let row = |effect: &Effect| decided.get(&(effect.action, effect.path.clone(), effect.to.clone()));
        let unticked = |effect: &Effect| row(effect).is_some_and(|(_, ticked)| !ticked);
        let approved =
            |effect: &Effect| row(effect).is_some_and(|(shown, ticked)| *ticked && self.covers(shown, effect));

        let verdicts = effects.iter().filter(|effect| !unticked(effect)).map(|effect| match self.verdict(effect) {
            Verdict::Ask if approved(effect) => Verdict::Allow,
            verdict => verdict,
        });
        match verdicts.max().unwrap_or(Verdict::Allow) {
            Verdict::Allow => Ruling::Run(effects.iter().map(|effect| !unticked(effect)).collect()),
            Verdict::Ask => Ruling::Ask(effects.iter().map(|effect| !unticked(effect) && !approved(effect)).collect()),
            Verdict::Refuse => Ruling::Refuse,
        }
    }

    /// The user's reason, possibly empty, if they turned the whole call down.
    pub fn rejection(&self, call: &str) -> Option<&str> {
        let (_, answer) = self.answered.iter().rfind(|(card, _)| card.calls().contains(&call))?;
        match answer {
            Answer::Reject { reason } => Some(reason),
            _ => self.decided(call).values().all(|(_, ticked)| !ticked).then_some(""),
        }
    }

    pub fn verdict(&self, effect: &Effect) -> Verdict {
        use Action::*;
        let by_mode = match (self.mode, effect.action) {
            (Mode::Bypass, _) => return Verdict::Allow,
            (_, Read) | (Mode::AcceptEdits | Mode::Auto, _) => Verdict::Allow,
            (Mode::Plan, _) if !self.plan_confirmed => Verdict::Refuse,
            (Mode::Plan, Create | Copy) => Verdict::Allow,
            (Mode::Plan, Overwrite | Move | Delete) | (Mode::Ask, _) => Verdict::Ask,
        };
        by_mode.max(if effect.cautions.is_empty() { Verdict::Allow } else { Verdict::Ask })
    }

    /// Each row that the user saw for this call, and whether they ticked it. The latest card wins.
    fn decided(&self, call: &str) -> HashMap<(Action, String, Option<String>), (&Effect, bool)> {
        let mut decided = HashMap::new();
        for (card, answer) in self.answered {
            let Card::Approval { rows } = card else { continue };
            for (position, row) in (0..).zip(rows).filter(|(_, row)| row.call == call) {
                let ticked = matches!(answer, Answer::Allow { rows } if rows.contains(&position));
                let effect = &row.effect;
                decided.insert((effect.action, effect.path.clone(), effect.to.clone()), (effect, ticked));
            }
        }
        decided
    }

    fn covers(&self, shown: &Effect, now: &Effect) -> bool {
        // Two edits of one file share a card, and the first must not void the second.
        let same_file = now.stamp == shown.stamp || self.written.get(&now.path) == Some(&now.stamp);
        same_file && now.is_folder == shown.is_folder && now.cautions.is_subset(&shown.cautions)
    }
}

#[cfg(test)]
mod tests {
    use protocol::Caution;

    use super::*;

    #[test]
    fn every_mode_meets_every_effect() {
        use Action::*;
        // One letter per action, in this order: r runs, a asks, x is refused.
        let actions = [Read, Create, Copy, Overwrite, Move, Delete];
        let table = [
            (Mode::Ask, false, "raaaaa", "aaaaaa"),
            (Mode::Ask, true, "raaaaa", "aaaaaa"),
            (Mode::AcceptEdits, false, "rrrrrr", "aaaaaa"),
            (Mode::Plan, false, "rxxxxx", "axxxxx"),
            (Mode::Plan, true, "rrraaa", "aaaaaa"),
            (Mode::Auto, false, "rrrrrr", "aaaaaa"),
            (Mode::Bypass, false, "rrrrrr", "rrrrrr"),
        ];
        for (mode, plan_confirmed, plain, with_caution) in table {
            let gate = Gate { mode, plan_confirmed, answered: &[], written: &HashMap::new() };
            let letters = |caution: Option<Caution>| -> String {
                let effect =
                    |action| Effect { cautions: caution.into_iter().collect(), ..Effect::new(action, "a".into()) };
                actions.iter().map(|&action| ['r', 'a', 'x'][gate.verdict(&effect(action)) as usize]).collect()
            };
            assert_eq!(letters(None), plain, "{mode:?}");
            for caution in [Caution::Outside, Caution::Sensitive, Caution::HardLink] {
                assert_eq!(letters(Some(caution)), with_caution, "{mode:?} {caution:?}");
            }
        }
    }
}
