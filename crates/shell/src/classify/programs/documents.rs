//! Documents, pictures, sound and tables. These rows mostly say which paths are only read.

use protocol::ReasonKind::*;

use super::{Program, Role::*, Style, program};

pub const PROGRAMS: &[Program] = &[
    program("pandoc")
        .operands(&[MayRead])
        .options(Text, "-f -t -V -M --from --to --variable --metadata -c --css")
        .options(Write, "-o --output --extract-media")
        .rules(&[(".. http://*|https://*", UsesNetwork)]),
    program("libreoffice soffice lowriter localc")
        .style(Style::Words)
        .operands(&[MayRead])
        .options(Text, "--convert-to -env:UserInstallation")
        .options(Write, "--outdir")
        .writes_here()
        .rules(&[("-p|--pt", Sends)]),
    program("pdftotext pdftoppm pdftocairo pdfimages pdfseparate pdfunite pdftohtml qpdf ocrmypdf ebook-convert")
        .style(Style::Words)
        .operands(&[MayRead])
        .last(MayWrite),
    program("wkhtmltopdf weasyprint").operands(&[MayRead]).last(Write).rules(&[(".. http://*|https://*", UsesNetwork)]),
    program("pdfinfo pdffonts identify ffprobe mediainfo soxi antiword catdoc xlsx2csv in2csv").operands(&[MayRead]),
    program("csvcut csvlook csvstat csvsort csvjoin csvstack csvjson csvformat").operands(&[MayRead]),
    program("csvgrep").operands(&[MayRead]).options(Text, "-c -m -r -d"),
    program("xmllint").style(Style::Words).operands(&[MayRead]).options(Text, "--xpath").options(Write, "-o --output"),
    program("tesseract").style(Style::Words).operands(&[Read, MayWrite]).options(Text, "-l --psm --oem -c"),
    program("magick").when("mogrify").style(Style::Words),
    program("convert magick montage composite sox")
        .style(Style::Words)
        .operands(&[MayRead])
        .last(MayWrite)
        .rules(&[(".. http://*|https://*", UsesNetwork)]),
    program("ffmpeg")
        .style(Style::Words)
        .options(Read, "-i")
        .options(Text, "-vf -af -filter_complex -filter:v -filter:a -metadata -map -f")
        .rules(&[(".. rtmp://*|rtmps://*|srt://*|udp://*", Sends), ("-i=http://*|https://*|rtsp://*", UsesNetwork)]),
    program("exiftool").style(Style::Words).options(Text, "-d -p -if").rules(&[("-delete_original*", Deletes)]),
    program("lp lpr").operands(&[Read]).options(Text, "-d -P -n -o -t").rules(&[("", Sends)]),
    program("yt-dlp youtube-dl gallery-dl").options(Write, "-o -P").options(Text, "-f").rules(&[("", UsesNetwork)]),
    program("gpg").options(Text, "-r --recipient -u").options(Write, "-o --output").rules(&[
        ("--send-keys", Publishes),
        ("--recv-keys|--search-keys|--refresh-keys", UsesNetwork),
        ("--delete-*|--export-secret-*|--import|--*gen*-key|--edit-key", UsesSecrets),
    ]),
    program("openssl")
        .style(Style::Words)
        .options(Read, "-in")
        .options(Write, "-out -keyout")
        .options(Text, "-subj")
        .rules(&[("s_client|ocsp", UsesNetwork)]),
];
