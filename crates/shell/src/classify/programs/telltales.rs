//! What gives away the effect of inline code. Signs are in lower case, and match whole words.

use protocol::ReasonKind::{self, *};

use super::Language;

type Telltale = (ReasonKind, &'static [&'static str]);

pub fn of(language: Language) -> impl Iterator<Item = &'static Telltale> {
    let tables: &[&[Telltale]] = match language {
        Language::General => &[GENERAL],
        Language::Perl => &[GENERAL, PERL],
        Language::Sql => &[SQL],
        Language::Awk => &[AWK],
        Language::Sed => &[SED],
        Language::Shell => &[],
    };
    tables.iter().copied().flatten()
}

/// Code with one of these may write to the paths that it names.
#[rustfmt::skip]
pub const WRITES: &[&str] = &[
    "'w'", "\"w\"", "'wb'", "\"wb\"", "'a'", "\"a\"", "'x'", "'r+'", "> \"", ">\"", "'>", "write", "write_text",
    "write_bytes", "writefile", "writefilesync", "appendfilesync", "file_put_contents", "save", "savefig", "to_csv",
    "to_excel", "to_json", "to_parquet", "excelwriter", "mkdir", "makedirs", "mkdirsync", "rename", "renamesync",
    "os.replace", "shutil", "copyfilesync", "extractall", "touch", "chmod", "sqlite3", "attach", "copy", "into",
];

/// Code with one of these reaches the home folder without naming it.
#[rustfmt::skip]
pub const HOME: &[&str] = &[
    "path.home()", "homedir()", "environ['home']", "environ[\"home\"]", "getenv('home')", "getenv(\"home\")",
    "process.env.home", "$env{home}", "dir.home",
];

#[rustfmt::skip]
const GENERAL: &[Telltale] = &[
    (Deletes, &[
        "rmtree", "os.remove", "').remove(", "removedirs", "import remove", "unlink", "unlinksync", "rmdir",
        "rmdirsync", "rmsync", ".rm(", "^rm(", "rm_r", "rm_rf", "rm_f", "fileutils.rm", "remove_tree", "remove_dir",
        "file.delete", "file.remove", "deno.remove", "removesync", "rimraf", "send2trash", "remove-item",
        "os.truncate",
    ]),
    // "Delete from" is also English, so it counts only where a statement starts.
    (DeletesData, &[
        "drop table", "drop database", "drop schema", "drop view", "truncate table", "'delete from", "\"delete from",
        "`delete from", "' delete from", "\" delete from", "; delete from",
    ]),
    (UsesNetwork, &[
        "import requests", "from requests", "requests.get", "requests.session", "httpx", "aiohttp", "urllib.request",
        "urllib3", "urlopen", "urlretrieve", "http.client", "socket.socket", "create_connection", "gethostbyname",
        "^fetch(", "axios", "http.get", "https.get", "http.request", "https.request", "'https')", "\"https\")",
        "net.connect", "net::http", "open-uri", "lwp", "http::tiny", "io::socket", "curl_init", "download.file",
        "invoke-webrequest", "invoke-restmethod", "read_csv('http", "read_csv(\"http", "read_csv('https",
        "read_csv(\"https", "get_contents('https", "get_contents(\"https", "yfinance",
    ]),
    (Sends, &[
        "smtplib", "yagmail", "nodemailer", "net::smtp", "ftplib", "requests.post", "requests.put", "requests.patch",
        "slack_sdk", "send-mailmessage",
    ]),
    (ChangesRemote, &["requests.delete", "boto3", "paramiko", "imaplib", "google.cloud", "googleapiclient", "aws-sdk"]),
    (UsesDatabase, &["psycopg", "psycopg2", "pymysql", "mysql.connector", "pymongo", "pyodbc", "import redis"]),
    (StartsPrograms, &[
        "subprocess", "os.system", "').system(", "^system(", "import system", "popen", "os.execv", "os.execl",
        "os.execvp", "os.fork", "pty.spawn", "pexpect", "child_process", "os.execute", "deno.command", "bun.spawn",
        "^exec(", "^system2(", "shell_exec", "passthru", "proc_open", "invoke-expression", "start-process",
    ]),
    (EndsPrograms, &["os.kill", "os.killpg", "process.kill", "stop-process"]),
    (ControlsDesktop, &["pyautogui", "pyperclip", "webbrowser"]),
    (Installs, &["install.packages", "pip.main", "pkg.add", "nltk.download", "install-module"]),
];

#[rustfmt::skip]
const PERL: &[Telltale] = &[
    (StartsPrograms, &["`", "qx", "%x(", "%x{", "system \"", "system '", "exec \"", "exec '", "fork"]),
];

#[rustfmt::skip]
const SQL: &[Telltale] = &[
    (DeletesData, &["drop table", "drop view", "drop index", "drop trigger", "drop column", "drop database", "drop schema", "delete from", "truncate", ".restore"]),
    (StartsPrograms, &[".shell", ".system"]),
    (UsesNetwork, &["'https://", "'http://", "'s3://"]),
];

#[rustfmt::skip]
const AWK: &[Telltale] = &[
    (StartsPrograms, &[
        "system(", "system (", "| getline", "|getline", "|&", "| \"sh", "| \"bash", "|\"sh", "| \"xargs", "| \"mail",
    ]),
];

const SED: &[Telltale] = &[(StartsPrograms, &["1e ", "$e "])];
