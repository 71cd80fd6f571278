//! `find` and `xargs`, which run a command on names that are only known later.

use protocol::ReasonKind;

use super::{
    arguments::Arguments,
    call::Call,
    lists, pattern,
    programs::Role,
    value::{UNKNOWN, Value},
    walk::Walker,
};

const RUNS: &str = "-exec -execdir -ok -okdir";
const WRITES: &str = "-fprint -fprint0 -fprintf -fls";
const READS: &str = "-newer -anewer -cnewer -samefile -files0-from";

/// Any other option narrows the search, so that it no longer takes a whole folder.
const NARROWS_NOTHING: &str = "-delete -depth -xdev -mount -mindepth -print -print0 -type=f";

/// With more names than this, a command is followed once, with an unknown name.
const NAME_LIMIT: usize = 32;

impl Walker<'_> {
    pub fn find(&mut self, call: &mut Call, words: &[Value]) {
        let skipped = words.iter().take_while(|word| lists("-H -L -P -E -x -s", &word.text)).count();
        let count = words[skipped..].iter().take_while(|word| !word.text.starts_with(['-', '(', '!'])).count();
        let (roots, expression) = words[skipped..].split_at(count);
        let here = [Value::new(".")];
        let roots = if roots.is_empty() { &here } else { roots };

        let (mut deletes, mut narrowed, mut commands) = (false, false, Vec::new());
        let mut rest = expression;
        while let [word, after @ ..] = rest {
            let (name, value) = (word.text.as_str(), after.first());
            rest = after;
            if lists(RUNS, name) {
                let length = rest.iter().take_while(|word| !matches!(word.text.as_str(), ";" | "+")).count();
                commands.push(&rest[..length]);
                rest = &rest[length..];
            } else if name.starts_with('-') {
                let with_value = format!("{name}={}", value.map_or("", |value| &value.text));
                deletes |= name == "-delete";
                narrowed |= !lists(NARROWS_NOTHING, name) && !lists(NARROWS_NOTHING, &with_value);
                match value {
                    Some(file) if lists(WRITES, name) => _ = self.name_path(call, file, Role::Write),
                    Some(file) if lists(READS, name) => _ = self.name_path(call, file, Role::Read),
                    _ => {}
                }
            }
        }

        if deletes {
            call.because(ReasonKind::Deletes, "find -delete");
        }
        let removes =
            deletes || commands.iter().any(|words| words.first().is_some_and(|word| word.file_name() == "rm"));
        for root in roots {
            let path = self.name_path(call, root, if deletes { Role::Change } else { Role::Read });
            if let Some((kind, subject)) =
                path.filter(|_| removes && !narrowed).and_then(|path| self.wreckage(root, &path))
            {
                call.because(kind, subject);
            }
        }
        let found: Vec<_> =
            roots.iter().map(|root| Value::new(format!("{}/{UNKNOWN}", root.one_match().text))).collect();
        for command in commands {
            self.run_with_each(command, "{}", &found);
        }
        let prints_names = !expression.iter().any(|word| lists(RUNS, &word.text) || word.text == "-printf");
        call.output = prints_names.then(|| Value::join(&found, "\n"));
    }

    /// Runs a command on the names in its input, as `xargs` does.
    pub fn run_for_each(&mut self, words: &[Value], arguments: &Arguments, input: &Value) -> Value {
        let mut names: Vec<_> =
            input.text.split_whitespace().take(NAME_LIMIT + 1).map(|name| input.with_text(name)).collect();
        if names.is_empty() || names.len() > NAME_LIMIT {
            names = vec![input.with_text(UNKNOWN)];
        }
        let named = arguments.options.iter().find(|option| lists("-I -J --replace", &option.name));
        let placeholder = named.and_then(|option| option.value.as_ref()).map(|value| value.text.as_str());
        // How the input is split is not modelled closely enough to remember a rule by.
        let exact = std::mem::replace(&mut self.scope.exact, false);
        match placeholder.or(pattern::holds("-i|--replace", arguments).then_some("{}")) {
            Some(placeholder) => self.run_with_each(words, placeholder, &names),
            None => _ = self.run_inner(&[words, &names].concat(), &Value::default()),
        }
        self.scope.exact = exact;
        Value::unknown()
    }

    fn run_with_each(&mut self, words: &[Value], placeholder: &str, names: &[Value]) {
        for name in names {
            let size = |word: &Value| word.text.len() + word.text.matches(placeholder).count() * name.text.len();
            if !self.afford(words.iter().map(size).sum()) {
                return;
            }
            let fill = |word: &Value| Value {
                downloaded: word.downloaded || name.downloaded && word.text.contains(placeholder),
                ..word.with_text(word.text.replace(placeholder, &name.text))
            };
            self.run_inner(&words.iter().map(fill).collect::<Vec<_>>(), &Value::default());
        }
    }
}
