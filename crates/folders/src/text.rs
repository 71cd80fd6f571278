//! Bytes to text, for the whole product, and the way back for an edit.

use std::{borrow::Cow, ops::Range};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::{Result, error::invalid};

/// How much is looked at, from the first byte that is not ASCII. Guessing is slow, and more adds little.
const SAMPLE: usize = 1 << 16;

pub struct Decoded<'a> {
    /// Without any byte-order mark.
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
}

/// Nothing, if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<Decoded<'_>> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    (!text.contains('\0')).then_some(Decoded { text, encoding })
}

/// With each accent joined to its letter, which is how it is typed and not how macOS stores it.
pub fn composed(text: &str) -> Cow<'_, str> {
    use unicode_normalization::{UnicodeNormalization, is_nfc};
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// A range of decoded text, and what to put there.
#[derive(Debug)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// Applies ordered splices to the original bytes. Nothing outside them is ever decoded and encoded again.
pub(crate) fn splice(bytes: &[u8], decoded: &Decoded, splices: &[Splice]) -> Result<Vec<u8>> {
    let mut offsets = Offsets::new(bytes, decoded.encoding);
    let (mut result, mut copied) = (Vec::with_capacity(bytes.len()), 0);
    let (mut expected, mut kept) = (String::with_capacity(decoded.text.len()), 0);
    for Splice { range, text } in splices {
        result.extend_from_slice(&bytes[copied..offsets.advance_to(range.start)]);
        result.extend(encode(text, decoded.encoding)?);
        copied = offsets.advance_to(range.end);
        expected.extend([&decoded.text[kept..range.start], text]);
        kept = range.end;
    }
    result.extend_from_slice(&bytes[copied..]);
    expected.push_str(&decoded.text[kept..]);
    if decoded.encoding.decode(&result).0 != expected {
        invalid!("The edit touches damaged {} text, and cannot be made exactly.", decoded.encoding.name());
    }
    Ok(result)
}

fn encode(text: &str, encoding: &'static Encoding) -> Result<Vec<u8>> {
    // The library writes every encoding but these two.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Ok(text.encode_utf16().flat_map(bytes).collect());
    }
    if let Some(missing) = text.chars().find(|c| !c.is_ascii() && encoding.encode(c.encode_utf8(&mut [0; 4])).2) {
        invalid!("The file is in {}, which has no {missing:?}. Use other characters.", encoding.name());
    }
    Ok(encoding.encode(text).0.into_owned())
}

/// Finds where a position in the decoded text lies in the bytes, by decoding up to it.
struct Offsets<'a> {
    bytes: &'a [u8],
    decoder: encoding_rs::Decoder,
    read: usize,
    decoded: usize,
}

impl<'a> Offsets<'a> {
    fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        let mark = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        Offsets { bytes, decoder: encoding.new_decoder_without_bom_handling(), read: mark, decoded: 0 }
    }

    fn advance_to(&mut self, position: usize) -> usize {
        let mut buffer = [0; 4096];
        while self.decoded < position && self.read < self.bytes.len() {
            // No byte becomes more than four, so these strides never overshoot.
            let stride = ((position - self.decoded) / 8).clamp(1, 512);
            let piece = &self.bytes[self.read..self.bytes.len().min(self.read + stride)];
            let (_, read, written, _) = self.decoder.decode_to_utf8(piece, &mut buffer, false);
            self.read += read;
            self.decoded += written;
        }
        self.read
    }
}

/// Each typewriter character with the typographic ones that a model writes it for.
pub(crate) const LOOK_ALIKES: [(char, &str); 4] = [
    ('\'', "\u{2018}\u{2019}\u{201a}\u{201b}"),
    ('"', "\u{201c}\u{201d}\u{201e}\u{201f}"),
    ('-', "\u{2010}\u{2011}\u{2012}\u{2013}\u{2014}\u{2015}\u{2212}"),
    (' ', "\u{a0}\u{2002}\u{2003}\u{2007}\u{2009}\u{202f}\u{3000}"),
];

pub(crate) fn plain_character(c: char) -> char {
    LOOK_ALIKES.iter().find(|(_, fancy)| fancy.contains(c)).map_or(c, |(plain, _)| *plain)
}
