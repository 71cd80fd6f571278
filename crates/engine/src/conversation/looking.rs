//! Carrying out the allowed rows of a call that only reads.

use protocol::{Outcome, Output};

use super::{
    calls::{Allowed, outcome},
    turn::{Flow, Turn},
};
use crate::{
    Result, blocking,
    tools::{self, Look},
};

impl Turn<'_> {
    pub async fn look(&mut self, looks: Vec<Look>, allowed: Allowed<'_>) -> Result<Flow> {
        let Allowed { call, effects, ticked, by, started, .. } = allowed;
        let (stop, total) = (self.stop.clone(), looks.len());
        let looking = blocking(move || {
            let (mut whole, mut texts, mut done) = (Output::default(), Vec::new(), 0);
            for ((look, effect), ticked) in looks.into_iter().zip(effects).zip(ticked) {
                match ticked.then(|| look(&stop)) {
                    Some(Ok(output)) => {
                        texts.push(output.text);
                        whole.images.extend(output.images);
                        whole.seen.extend(output.seen);
                        whole.shown.extend(output.shown);
                        whole.data = output.data.filter(|_| total == 1);
                        done += 1;
                    }
                    Some(Err(error)) => texts.push(error.to_string()),
                    None => texts.push(format!("{}: not read, because the user unticked it.", effect.path)),
                }
            }
            (Output { text: texts.join("\n\n"), ..whole }, done)
        });
        // A read changes nothing, so it need not wait for the log, nor a stop for it.
        let (logged, looked) =
            tokio::join!(self.log.start_call(call, by, false), self.stop.run_until_cancelled(looking));
        logged?;
        let Some(looked) = looked else {
            return self.answer_call(Outcome::Stopped, folders::Error::Stopped.to_string()).await;
        };
        let (output, done) = looked?;
        let subject = (1..total).contains(&done).then(|| protocol::Subject {
            name: String::new(),
            count: done as u32,
            ..tools::subject(call)
        });
        self.log.finish_call(outcome(done, total), output, subject, started.elapsed()).await?;
        Ok(self.end_step())
    }
}
