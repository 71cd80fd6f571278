use super::analyse;

/// Each part as its class and its words, with a question mark if it is not exact.
#[track_caller]
fn check(command: &str, expected: &[&str]) {
    let parts = analyse(command).parts.into_iter();
    let shown =
        parts.map(|part| format!("{}{} {}", part.class.id(), if part.exact { "" } else { "?" }, part.words.join(",")));
    assert_eq!(shown.collect::<Vec<_>>(), expected);
}

#[test]
fn words_are_unquoted_and_expanded() {
    check(r#"git commit -m "a b" -m 'c'\ d """#, &["safe git,commit,-m,a b,-m,c d,"]);
    check("name=a; wc $name.{x,y} *.md", &["safe wc,a.x,a.y,*.md"]);
    check("for f in a b; do rm $f; done", &["risky rm,a", "risky rm,b"]);
}

#[test]
fn every_command_is_a_part() {
    check("ls | wc && rm a", &["safe ls", "safe wc", "risky rm,a"]);
    check("echo $(date)", &["safe date", "safe? echo,…"]);
    check("find . -exec rm {} +", &["safe find,.,-exec,rm,{},+", "risky? rm,./…"]);
    check("ls; echo 'a", &["safe ls", "safe echo", "risky? "]);
}

#[test]
fn a_wrapper_is_a_part_only_if_it_adds_something() {
    check("env A=1 timeout 5 nice git push", &["risky git,push"]);
    check("bash -c 'ls; rm a'", &["safe ls", "risky rm,a"]);
    check("python3 -m pip install a", &["install pip,install,a"]);
    check("sudo -u sam ls", &["risky sudo,-u,sam,ls", "safe ls"]);
    check("./env ls", &["safe ./env,ls", "safe ls"]);
}

#[test]
fn what_changes_the_meaning_of_words_makes_a_part_inexact() {
    check("LANG=C git fetch", &["risky git,fetch"]);
    check("PATH=bin git fetch; ls", &["risky? git,fetch", "safe ls"]);
    check("env LD_PRELOAD=a.so nice ls", &["safe? ls"]);
    check("GIT_SSH_COMMAND=a git fetch", &["risky? git,fetch"]);
    check("export PATH=bin; ls", &["safe? export", "safe? ls"]);
    check("git push $remote", &["risky? git,push,…"]);
    check("xargs rm < list", &["risky? rm,…"]);
    check("for f in *.txt; do rm $f; done", &["risky? rm,….txt"]);
}

#[test]
fn a_redirection_counts_towards_its_part() {
    check("ls; echo a > ../b", &["safe ls", "outside echo,a"]);
    check("nice echo $(pwd) > ../b", &["safe pwd", "outside echo,/home/user/project"]);
    check(">> ../b", &["outside? "]);
}
