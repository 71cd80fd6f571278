//! Downloads, transfers, remote shells, mail and messages.

use protocol::ReasonKind::*;

use super::{HARMLESS, Program, Role::*, program};

const RSYNC: Program = program("rsync")
    .remote_paths()
    .options(Text, "-e --rsh --exclude --include -f --filter --chmod --rsync-path")
    .options(Read, "--exclude-from --include-from --files-from")
    .operands(&[Read])
    .last(Write)
    .wrecks("--delete*|--del !-n|--dry-run")
    .rules(&[
        ("* .. *:*", Sends),
        ("*:*", UsesNetwork),
        ("-n|--dry-run", HARMLESS),
        ("--delete*|--del|--remove-source-files", Deletes),
    ]);

pub const PROGRAMS: &[Program] = &[
    program("curl")
        .operands(&[Address])
        .options(Text, "-X --request -H --header -u --user -A -e -w -m -x -r --max-time --retry --data-raw")
        .options(Upload, "-d --data --data-binary --data-urlencode --json -F --form")
        .options(Read, "-T --upload-file -K --config --cacert --cert --key --netrc-file --unix-socket")
        .options(Write, "-o --output --output-dir -D --dump-header -c --cookie-jar")
        .rules(&[
            ("-d|--data*|--json|-F|--form*|-T|--upload-file|--mail-rcpt", Sends),
            ("-X|--request=POST|PUT|PATCH|DELETE", ChangesRemote),
            ("", UsesNetwork),
        ]),
    program("wget")
        .operands(&[Text])
        .options(Read, "-i --input-file --post-file --body-file")
        .options(Write, "-O --output-document -P --directory-prefix -o")
        .writes_here()
        .rules(&[("--post-*|--body-*|--method", Sends), ("", UsesNetwork)]),
    program("http https xh curlie grpcurl")
        .operands(&[Upload])
        .options(Write, "-o --output")
        .rules(&[("POST|PUT|PATCH|DELETE", ChangesRemote), (".. *=*|*@*", Sends), ("", UsesNetwork)]),
    program("aria2c axel httrack lynx w3m links elinks huggingface-cli hf kaggle")
        .rules(&[(".. upload|submit", Publishes), ("", UsesNetwork)]),
    program(
        "ping traceroute tracepath mtr dig nslookup host whois nmap masscan arping speedtest speedtest-cli iperf ab wrk
         hey ssh-keyscan showmount",
    )
    .operands(&[Text])
    .rules(&[("", UsesNetwork)]),
    program("getent").operands(&[Text]).rules(&[("hosts|ahosts*", UsesNetwork)]),
    program("nc ncat netcat socat telnet websocat wscat").operands(&[Text]).rules(&[("", Sends)]),
    program("ngrok cloudflared lt localtunnel bore").operands(&[Text]).rules(&[("", Publishes)]),
    program("ssh mosh autossh rsh sshpass pssh pdsh ssh-copy-id")
        .operands(&[Text])
        .options(Read, "-i -F")
        .rules(&[("-V $", HARMLESS), ("", ChangesRemote)]),
    program("scp")
        .remote_paths()
        .options(Text, "-P -o -J -l -c")
        .options(Read, "-i -F")
        .operands(&[Read])
        .last(Write)
        .rules(&[("* .. *:*", Sends), ("", UsesNetwork)]),
    RSYNC.when("--remove-source-files").operands(&[Remove]),
    RSYNC,
    program("sftp ftp lftp tftp ncftp ncftpput smbclient sshfs croc wormhole magic-wormhole ffsend unison gdrive")
        .remote_paths()
        .operands(&[MayRead])
        .rules(&[("", Sends)]),
    program("rclone").remote_paths().rules(&[
        ("help|version|listremotes", HARMLESS),
        ("ls*|size|cat|tree|about|check", UsesNetwork),
        ("", ChangesRemote),
    ]),
    program(
        "mail mailx s-nail sendmail mutt neomutt msmtp ssmtp swaks sendemail mpack himalaya aerc alpine mailsend smtplib
         slack slackcat slack-cli signal-cli telegram-send twilio twurl toot ntfy apprise mosquitto_pub
         kcat wall write",
    )
    .operands(&[Text])
    .options(Text, "-s --subject")
    .options(Read, "-a -A --attach")
    .rules(&[("", Sends)]),
    program("mbsync offlineimap fetchmail imapsync gam gcalcli jira").rules(&[("", ChangesRemote)]),
];
