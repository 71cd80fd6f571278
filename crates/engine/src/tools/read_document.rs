//! The part of `fs_read` that is for documents, and their text for searches and comparisons.

use documents::{File, Read, Text, View};
use folders::{Error, Place, Result, Stop};
use protocol::{Output, Seen};

use super::read::{Request, Wanted, shown_image};

pub fn read(
    place: &Place,
    request @ Request { range, view, scans, documents, .. }: &Request,
    stop: &Stop,
) -> Result<Output> {
    let file = File::at(place)?;
    let view = if *view == Some(Wanted::Details) { View::Details } else { View::Plain };
    let mut text = documents.look(file.clone(), |file| Read { file, view, cells: range.clone() }, stop)?;
    if let Some(range) = range.as_ref().filter(|_| !text.is_grid) {
        keep_pages(&mut text, range).map_err(documents::about(&file.name))?;
    }
    let seen = vec![Seen { path: file.name.clone(), hash: folders::hash(&file.bytes) }];
    let mut output = Output { text: request.part_of(&text.markdown(), place)?, seen, ..Output::default() };

    let is_shown = |heading: String| output.text.lines().any(|line| line == heading);
    let scanned: Vec<u32> =
        text.parts.iter().filter_map(|part| part.scan.filter(|_| part.heading().is_some_and(is_shown))).collect();
    for &number in scanned.iter().take(*scans) {
        let png = documents.draw(file.clone(), number, stop);
        match png.and_then(|png| shown_image(place, &png, format!("Page {number} comes as an image"))) {
            Ok(Output { text, images, shown, .. }) => {
                output.text += &format!("\n[{text}]");
                output.images.extend(images);
                output.shown.extend(shown);
            }
            Err(Error::Stopped) => return Err(Error::Stopped),
            Err(error) => output.text += &format!("\n[Page {number} could not be drawn. {error}]"),
        }
    }
    if let Some(next) = scanned.get(*scans) {
        output.text += &format!("\n[The other scanned pages were not shown. See them with range={next}-.]");
    }
    Ok(output)
}

/// `range` is such as `1-3,7,9-`.
fn keep_pages(text: &mut Text, range: &str) -> Result<()> {
    let number = |place: &str| {
        place.strip_prefix("Page ").or(place.strip_prefix("Slide "))?.split(' ').next()?.parse::<u32>().ok()
    };
    let Some(count) = text.parts.iter().filter_map(|part| number(&part.place)).max() else {
        return Err(Error::Invalid("Its text has no pages to choose from. Use offset and limit.".into()));
    };
    let span = |span: &str| {
        let (first, last) = span.split_once(['-', '–']).unwrap_or((span, span));
        let (first, last) =
            (first.trim().parse().ok()?, if last.trim().is_empty() { count } else { last.trim().parse().ok()? });
        (1..=count.min(last)).contains(&first).then_some(first..=last)
    };
    let spans: Option<Vec<_>> = range.split(',').map(span).collect();
    let spans = spans.ok_or_else(|| Error::Invalid(format!("{range:?} is no range within 1-{count}.")))?;
    text.parts.retain(|part| number(&part.place).is_some_and(|number| spans.iter().any(|span| span.contains(&number))));
    text.notes.push(format!("It has {count} in all."));
    Ok(())
}
