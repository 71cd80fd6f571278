use std::io::Cursor;

use image::{DynamicImage, ImageEncoder, ImageFormat, codecs::jpeg::JpegEncoder};

use crate::*;

/// A transparent image, or a black one as JPEG.
fn blank(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let make = if format == ImageFormat::Jpeg { DynamicImage::new_rgb8 } else { DynamicImage::new_rgba8 };
    let mut bytes = Vec::new();
    make(width, height).write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

#[test]
fn a_small_image_goes_as_it_is() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = blank(4, 2, format);
        let it = picture::prepare(&bytes).unwrap().unwrap();
        assert_eq!((it.media_type, it.bytes, it.width, it.height), (format.to_mime_type(), bytes, 4, 2));
    }
}

#[test]
fn others_are_shrunk_turned_upright_and_put_on_white() {
    let check = |bytes: &[u8], size, shade| {
        let it = picture::prepare(bytes).unwrap().unwrap();
        let sent = image::load_from_memory_with_format(&it.bytes, ImageFormat::Jpeg).unwrap().into_luma8();
        assert_eq!((it.media_type, sent.dimensions(), sent[(0, 0)].0), ("image/jpeg", size, [shade]));
    };
    check(&blank(3136, 4, ImageFormat::Png), (1568, 2), 255);
    check(&blank(1, 9000, ImageFormat::Png), (1, 1568), 255);
    check(&blank(4, 2, ImageFormat::Gif), (4, 2), 255);

    let mut sideways = Vec::new();
    let mut encoder = JpegEncoder::new(&mut sideways);
    // One Exif entry: orientation 6, a quarter turn.
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec()).unwrap();
    encoder.write_image(&[0; 8], 4, 2, image::ExtendedColorType::L8).unwrap();
    check(&sideways, (2, 4), 0);
}

#[test]
fn a_damaged_image_is_an_error_and_other_files_are_no_images() {
    assert_refused(picture::prepare(&blank(40, 40, ImageFormat::Png)[..50]).unwrap(), "cannot be read");
    assert_eq!(["", "BMW sales", "RIFF....WAVEfmt "].map(|it| picture::prepare(it.as_bytes()).is_some()), [false; 3]);
}
