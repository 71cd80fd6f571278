//! Cards in a terminal: each is printed, and answered by one line of standard input.

use std::io::BufRead;

use protocol::{
    Answer, Card, DiffLine, Effect, Reason, t,
    text::{command_lines, visible},
    words,
};
use tokio::sync::mpsc;

use super::output::{progress, progress_piece};

/// The lines of standard input. It is left alone until a card needs it.
#[derive(Default)]
pub struct Input(Option<mpsc::Receiver<String>>);

impl Input {
    /// Empty at the end of the input.
    pub async fn line(&mut self) -> String {
        let lines = self.0.get_or_insert_with(|| {
            let (sender, lines) = mpsc::channel(1);
            // A thread of its own, since a read from a terminal cannot be cancelled.
            std::thread::spawn(move || {
                let lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
                lines
                    .map(|line| String::from_utf8_lossy(&line).trim().to_owned())
                    .try_for_each(|line| sender.blocking_send(line))
            });
            lines
        });
        lines.recv().await.unwrap_or_default()
    }
}

pub fn show(card: &Card) {
    let (lines, prompt) = match card {
        Card::Plan { steps, .. } => {
            let titles = steps.iter().map(|step| step.title.as_str());
            (numbered(t!("plan-title"), titles), t!("cli-confirm-plan"))
        }
        Card::Question { question, options, .. } => {
            (numbered(question.clone(), options.iter().map(String::as_str)), t!("cli-answer"))
        }
        Card::Approval { rows } => {
            let summary = words::summary(rows.iter().map(|row| &row.effect));
            let head = [format!("{} ({})", summary.title, words::risk(summary.risk)), summary.facts.join(" · ")];
            let lines = head.into_iter().chain(rows.iter().flat_map(|row| describe(&row.effect)));
            (lines.collect(), t!("cli-allow", button = summary.button))
        }
    };
    progress(&format!("\n{}", lines.join("\n")));
    progress_piece(&format!("{prompt} "));
}

pub fn answer(card: &Card, line: &str) -> Answer {
    let yes = line.eq_ignore_ascii_case("y");
    match card {
        Card::Plan { steps, .. } if yes => Answer::Confirm { steps: steps.clone() },
        Card::Approval { rows } if yes => Answer::Allow { rows: (0..rows.len() as u32).collect() },
        Card::Question { options, .. } if !line.is_empty() => {
            // Where the options are numbers themselves, the one typed is the one meant.
            let by_number = || options.get(line.parse::<usize>().ok()?.checked_sub(1)?);
            let chosen = options.iter().find(|option| *option == line).or_else(by_number);
            Answer::Reply { text: chosen.map_or(line, String::as_str).to_owned() }
        }
        _ => Answer::Reject { reason: String::new() },
    }
}

fn numbered<'a>(title: String, items: impl Iterator<Item = &'a str>) -> Vec<String> {
    [title].into_iter().chain((1..).zip(items).map(|(number, item)| format!("  {number}. {}", visible(item)))).collect()
}

fn describe(effect: &Effect) -> Vec<String> {
    let unsaved = effect.unsaved.iter().map(|unsaved| format!("    {}", unsaved.unsaved_words()));
    if let Some(run) = &effect.run {
        let text = command_lines(&effect.path).into_iter().map(|line| format!("  $ {line}"));
        let facts = run.reasons.iter().map(Reason::words).chain([run.reach.words().join(" · ")]);
        return text.chain(facts.map(|fact| format!("    {fact}"))).chain(unsaved).collect();
    }
    let mut line = format!("  {} {}", words::action(effect.action), visible(&effect.path));
    line.extend(effect.to.iter().map(|to| format!(" → {}", visible(to))));
    line.extend(effect.cautions.iter().map(|&caution| format!(" ({})", words::caution(caution))));
    let mut lines: Vec<String> = [line].into_iter().chain(unsaved).collect();
    if let Some(diff) = &effect.diff {
        lines.extend(diff.lines.iter().map(|line| match line {
            DiffLine::Same(text) => format!("      {}", visible(text)),
            DiffLine::Added(text) => format!("    + {}", visible(text)),
            DiffLine::Removed(text) => format!("    - {}", visible(text)),
            DiffLine::Gap => "      …".to_owned(),
        }));
        lines.extend((diff.omitted > 0).then(|| format!("      {}", t!("diff-omitted", count = diff.omitted))));
    }
    lines
}
