//! Reading, searching, copying, deleting and archiving files.

use protocol::ReasonKind::*;

use super::{HARMLESS, Language, Program, Role::*, Style, program};

const GREP: Program = program("grep egrep fgrep ggrep zgrep bzgrep xzgrep pdfgrep ag ack")
    .options(Text, "-e --regexp -m -A -B -C -d --include --exclude --exclude-dir --max-count --context --label")
    .options(Read, "-f --file --exclude-from");
const RIPGREP: Program = program("rg rga")
    .options(
        Text,
        "-e --regexp -g --glob --iglob -t --type -T --type-not -m -A -B -C -r --replace -j -M -d --max-depth --sort",
    )
    .options(Read, "-f --file --ignore-file")
    .options(Shell, "--pre");
const SED: Program =
    program("sed gsed").language(Language::Sed).options(Code, "-e --expression").options(Read, "-f --file");
const AWK: Program = program("awk gawk mawk nawk")
    .language(Language::Awk)
    .options(Text, "-F -v -i --field-separator --assign")
    .options(Read, "-f --file");
const JQ: Program = program("jq gojq jaq yq xq").options(Text, "--indent -o -p").options(Read, "-f --from-file");
const COPY: Program =
    program("cp gcp ditto install").options(Write, "-t --target-directory").options(Text, "-S -m -o -g");
const MOVE: Program = program("mv gmv").options(Write, "-t --target-directory").operands(&[Remove]).wrecks_system("");
const CHMOD: Program = program("chmod").wrecks_system("-R|--recursive").options(Read, "--reference");
const TAR: Program = program("tar gtar bsdtar")
    .style(Style::Tar)
    .options(Text, "--exclude --transform --strip-components --owner --group --mtime")
    .options(Shell, "-I --use-compress-program --to-command")
    .rules(&[("--remove-files|--delete", Deletes), ("--checkpoint-action", StartsPrograms)]);
const COMPRESS: Program = program("gzip gunzip pigz bzip2 bunzip2 xz unxz zstd unzstd lz4 brotli").options(Write, "-o");

pub const PROGRAMS: &[Program] = &[
    // No operand is a path.
    program(
        ": true false exit return break continue wait sleep seq yes expr let bc tr basename dirname which
         whereis type hash alias unalias shopt umask ulimit jobs disown printenv whoami id groups uname arch
         nproc uptime cal locale getconf tput clear man help whatis apropos ps pgrep top free vm_stat sw_vers
         lscpu numfmt factor uuidgen",
    )
    .operands(&[Text]),
    program("test [").style(Style::Words).operands(&[Text]).options(Read, "-e -f -d -r -w -x -s -L -h"),
    // Reading.
    program(
        "cat tac rev wc less more bat file realpath readlink diff3 cmp comm md5 md5sum sha1sum sha256sum
         sha512sum b2sum cksum sum strings zcat bzcat xzcat zless zipinfo df lsattr getfacl mdls expand
         unexpand",
    )
    .operands(&[Read]),
    program("ls dir exa eza lsd").operands(&[Read]).options(Text, "-I --ignore --hide --time-style"),
    program("tree").operands(&[Read]).options(Text, "-L -I -P --filelimit").options(Write, "-o"),
    program("du dust ncdu").operands(&[Read]).options(Text, "-d -t --max-depth --exclude"),
    program("stat").operands(&[Read]).options(Text, "-c -f --format --printf"),
    program("head tail ghead gtail").operands(&[Read]).options(Text, "-n -c --lines --bytes"),
    program("cut").operands(&[Read]).options(Text, "-d -f -c -b --delimiter --fields --output-delimiter"),
    program("paste").operands(&[Read]).options(Text, "-d --delimiters"),
    program("join").operands(&[Read]).options(Text, "-t -1 -2 -j -a -v -o -e"),
    program("nl fold fmt pr").operands(&[MayRead]).options(Text, "-w -o --separator"),
    program("column").operands(&[Read]).options(Text, "-s -o -c -N --separator"),
    program("od hexdump shasum").operands(&[MayRead]),
    program("diff sdiff colordiff").operands(&[Read]).options(Text, "-x -I -U -C -W -L --exclude --label"),
    program("shuf").operands(&[MayRead]).options(Write, "-o --output"),
    program("sort")
        .operands(&[Read])
        .options(Text, "-t -k -S --key --field-separator")
        .options(Write, "-o --output -T"),
    program("uniq xxd").operands(&[Read, Write]).options(Text, "-f -s -w -l -g"),
    program("base64 base32").operands(&[Read]).options(Text, "-w").options(Write, "-o"),
    program("iconv").operands(&[Read]).options(Text, "-f -t").options(Write, "-o --output"),
    // Searching and editing.
    GREP.when("-e|--regexp|-f|--file").operands(&[Read]),
    GREP.operands(&[Text, Read]),
    RIPGREP.when("-e|--regexp|-f|--file|--files").operands(&[Read]),
    RIPGREP.operands(&[Text, Read]),
    program("fd fdfind")
        .operands(&[Text, MayRead])
        .options(Text, "-e --extension -t --type -E --exclude -d --max-depth -S --size")
        .options(Command, "-x -X --exec --exec-batch"),
    SED.when("-i|--in-place -e|--expression|-f|--file").operands(&[Write]),
    SED.when("-i|--in-place").operands(&[Code, Write]),
    SED.when("-e|--expression|-f|--file").operands(&[Read]),
    SED.operands(&[Code, Read]),
    AWK.when("-f|--file").operands(&[MayRead]),
    AWK.when("-i=inplace").operands(&[Code, Write]),
    AWK.operands(&[Code, MayRead]),
    JQ.when("-f|--from-file").operands(&[Read]),
    JQ.when("-i|--inplace").operands(&[Text, MayWrite]),
    JQ.when("--arg|--argjson").operands(&[Text, Text, Text, MayRead]),
    JQ.operands(&[Text, MayRead]),
    program("sd").operands(&[Text, Text, Write]),
    program("rename").operands(&[Text, MayWrite]),
    program("patch").options(Read, "-i --input").options(Write, "-o").options(Folder, "-d").options(Text, "-p"),
    // Creating, copying and moving.
    program("tee sponge dos2unix unix2dos mkfifo").operands(&[Write]),
    program("mkdir").operands(&[Write]).options(Text, "-m --mode"),
    program("touch").operands(&[Change]).options(Text, "-d -t --date").options(Read, "-r --reference"),
    program("mktemp").when("-t").operands(&[Text]),
    program("mktemp").operands(&[Write]).options(Write, "-p"),
    program("split").operands(&[Read, Write]).options(Text, "-l -b -n -a -C").options(Shell, "--filter").writes_here(),
    program("csplit").operands(&[Read, Text]).options(Write, "-f").options(Text, "-b -n").writes_here(),
    COPY.when("-t|--target-directory").operands(&[Read]),
    program("install").when("-d").operands(&[Write]).options(Text, "-m -o -g"),
    COPY.operands(&[Read]).last(Destination).rules(&[("/dev/null *", DiscardsWork)]),
    MOVE.when("* .. /dev/null").last(Destination).wrecks("").rules(&[("", Deletes)]),
    MOVE.when("-t|--target-directory"),
    MOVE.last(Destination),
    program("ln").when("-s|--symbolic !-r|--relative").operands(&[LinkTarget]).last(Change),
    program("ln link").operands(&[Read]).last(Change),
    program("dd").operands(&[Text]).options(Read, "if=").options(Write, "of=").rules(&[("", DiscardsWork)]),
    // Deleting.
    program("rm grm").operands(&[Remove]).wrecks("-r|-R|--recursive").rules(&[("", Deletes)]),
    program("rimraf del-cli trash trash-put").operands(&[Remove]).wrecks("").rules(&[("", Deletes)]),
    program("rmdir unlink trash-empty trash-rm").operands(&[Remove]).rules(&[("", Deletes)]),
    program("shred srm wipe").operands(&[Write]).options(Text, "-n -s").wrecks("-r").rules(&[("", Deletes)]),
    program("truncate").operands(&[Write]).options(Text, "-s --size").rules(&[("", DiscardsWork)]),
    program("fdupes jdupes").when("-d|--delete").operands(&[Change]).rules(&[("", Deletes)]),
    program("fdupes jdupes").operands(&[Read]),
    program("rdfind").style(Style::Words).rules(&[("-deleteduplicates", Deletes)]),
    program("gio").rules(&[("trash|remove", Deletes), ("open|mount", ControlsDesktop)]),
    // Permissions.
    CHMOD.when("-x|-w|-r|--reference").operands(&[Change]),
    CHMOD
        .operands(&[Text, Change])
        .wrecks("-R|--recursive 777|0777|000|0000|0|a-rwx|a+rwx")
        .rules(&[("*777|*666|000|0000|*+*s|4*5*5|2755|6755|o+*w*|a+*w*|ugo+*w*|a-rwx", ChangesAccess)]),
    program("chown chgrp").operands(&[Text, Change]).wrecks_system("-R|--recursive").rules(&[("", ChangesAccess)]),
    program("chattr chflags setfacl setcap").rules(&[("", ChangesAccess)]),
    program("xattr").operands(&[MayRead]).rules(&[("-d|-c|-w", ChangesAccess)]),
    // Archives.
    TAR.when("-x|--extract|--get")
        .options(Read, "-f --file -T")
        .options(Write, "-C --directory")
        .operands(&[Text])
        .writes_here(),
    TAR.when("-t|--list").options(Read, "-f --file").operands(&[Text]),
    TAR.options(Write, "-f --file")
        .options(Read, "-T --files-from -X")
        .options(OperandFolder, "-C --directory")
        .operands(&[Read]),
    program("zip").operands(&[Write, Read]).options(Text, "-x -i -P").rules(&[("-m|--move|-d|--delete", Deletes)]),
    program("unzip").when("-l|-p|-t|-v|-Z").operands(&[Read, Text]),
    program("unzip").operands(&[Read, Text]).options(Write, "-d").options(Text, "-P").writes_here(),
    program("7z 7za 7zz").when("x|e|l|t").operands(&[Text, Read, Text]).options(Write, "-o").options(Text, "-p"),
    program("7z 7za 7zz")
        .operands(&[Text, Write, Read])
        .options(Text, "-p")
        .rules(&[("-sdel", Deletes), ("d", Deletes)]),
    COMPRESS.when("-c|--stdout|-l|-t").operands(&[Read]),
    COMPRESS.operands(&[Write]),
    program("restic borg").remote_paths().rules(&[("help|version", HARMLESS), ("", ChangesRemote)]),
];
