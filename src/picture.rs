//! Picture files, kept as they came and decoded a row at a time.

use std::fmt::Display;
use std::io::{Cursor, Read};

#[cfg(feature = "pictures")]
use image::{DynamicImage, ImageDecoder, metadata::Orientation};

use crate::{Error, Reason, Result, text};

const LONGEST_SIDE: u32 = 16_384;
/// Enough to hold the size, even after a camera's notes.
const HEAD_BYTES: u64 = 1 << 20;
/// Room for the largest picture in full colour, uncompressed.
const LARGEST_FILE_MIB: u64 = 1100;

pub(crate) type Rgb = [u8; 3];
type EachRow<'a> = &'a mut dyn FnMut(&mut [Rgb]) -> Result<()>;

/// The name of the format that a file begins like.
pub(crate) fn format(head: &[u8]) -> Option<&'static str> {
    let has = |at: usize, tag: &[u8]| head.get(at..at + tag.len()) == Some(tag);
    let text = head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head);
    let text = text[..text.len().min(1024)].trim_ascii_start();
    let is_markup = text.starts_with(b"<");
    match head {
        [0x89, b'P', b'N', b'G', ..] => Some("PNG"),
        [0xFF, 0xD8, 0xFF, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'B', b'M', ..] if head.get(15..18) == Some(&[0; 3]) => Some("BMP"),
        _ if head.starts_with(b"RIFF") && has(8, b"WEBP") => Some("WebP"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Some("TIFF"),
        _ if has(4, b"ftypavi") => Some("AVIF"),
        _ if has(4, b"ftyphe") || has(4, b"ftypmif1") => Some("HEIC"),
        _ if has(0, b"%PDF-") => Some("PDF"),
        _ if is_markup && memchr::memmem::find(text, b"<svg").is_some() => Some("SVG"),
        _ => None,
    }
}

#[derive(Clone)]
pub(crate) struct File {
    format: &'static str,
    bytes: Vec<u8>,
}

impl File {
    /// Refuses a picture that is too large by its head alone.
    pub(crate) fn read(input: &mut dyn Read) -> Result<Self> {
        let mut bytes = Vec::new();
        input.take(HEAD_BYTES).read_to_end(&mut bytes)?;
        let format = format(&bytes).ok_or_else(|| Error::new("it is not a picture"))?;
        let mut file = Self { format, bytes };
        file.stated_size().map_or(Ok(()), check_size)?;
        file.bytes = text::read_bytes(file.bytes.as_slice().chain(input), LARGEST_FILE_MIB)?;
        check_size(file.stated_size()?)?;
        Ok(file)
    }

    /// The width and the height, before any turn that the camera asks for.
    pub(crate) fn stated_size(&self) -> Result<(u32, u32)> {
        match self.format {
            "PNG" => png::Decoder::new(Cursor::new(&self.bytes))
                .read_header_info()
                .map(png::Info::size)
                .map_err(|error| self.damaged(error)),
            #[cfg(feature = "pictures")]
            "JPEG" | "GIF" | "BMP" | "WebP" => Ok(self.decoder()?.dimensions()),
            format => {
                let cause = format!("this build does not read {format}; save the picture as a PNG");
                Err(Error::new(cause).because(Reason::OtherPictureFormat { format }))
            }
        }
    }

    /// Hands over the rows from the top, the right way up and on white paper. Returns the size.
    pub(crate) fn rows(&self, each: EachRow) -> Result<[usize; 2]> {
        self.rows_on(u8::MAX, each)
    }

    /// The same, with this grey behind whatever is transparent.
    pub(crate) fn rows_on(&self, paper: u8, each: EachRow) -> Result<[usize; 2]> {
        #[cfg(feature = "pictures")]
        if self.format != "PNG" {
            return self.other_rows(paper, each);
        } else if let Some(orientation) = self.png_orientation() {
            let (width, height) = self.stated_size()?;
            let length = 3 * width as usize * height as usize;
            drop(std::hint::black_box(room_for(2 * length)?));
            let mut pixels = room_for(length)?;
            self.png_rows(paper, &mut |row| {
                pixels.extend(row.as_flattened());
                Ok(())
            })?;
            let whole = image::RgbImage::from_raw(width, height, pixels);
            let whole = whole.ok_or_else(|| self.damaged("rows are missing"))?;
            return turned_rows(whole.into(), orientation, paper, each);
        }
        self.png_rows(paper, each)
    }

    /// The turn that a PNG's EXIF data asks for, if any.
    #[cfg(feature = "pictures")]
    fn png_orientation(&self) -> Option<Orientation> {
        let reader = png::Decoder::new(Cursor::new(&self.bytes))
            .read_info()
            .ok()?;
        let orientation = Orientation::from_exif_chunk(reader.info().exif_metadata.as_ref()?);
        orientation.filter(|&it| it != Orientation::NoTransforms)
    }

    fn png_rows(&self, paper: u8, each: EachRow) -> Result<[usize; 2]> {
        let damaged = |error| self.damaged(error);
        let mut decoder = png::Decoder::new(Cursor::new(&self.bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        let samples = reader.output_color_type().0.samples();
        let mut row = vec![[0; 3]; width as usize];
        if reader.info().interlaced {
            let length = row.len() * samples * height as usize;
            // It is laid out only once it has proved to be all there.
            while reader.next_row().map_err(damaged)?.is_some() {}
            let mut whole = room_for(length)?;
            whole.resize(length, 0);
            let mut decoder = png::Decoder::new(Cursor::new(&self.bytes));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            let frame = decoder
                .read_info()
                .and_then(|mut again| again.next_frame(&mut whole));
            for data in whole.chunks(frame.map_err(damaged)?.line_size) {
                each(on_paper(paper, data, samples, &mut row))?;
            }
        } else {
            while let Some(next) = reader.next_row().map_err(damaged)? {
                each(on_paper(paper, next.data(), samples, &mut row))?;
            }
        }
        Ok([width as usize, height as usize])
    }

    #[cfg(feature = "pictures")]
    fn decoder(&self) -> Result<impl ImageDecoder> {
        let mut reader = image::ImageReader::new(Cursor::new(&self.bytes)).with_guessed_format()?;
        // Our own limit is the one that holds.
        reader.no_limits();
        reader.into_decoder().map_err(|error| self.damaged(error))
    }

    #[cfg(feature = "pictures")]
    fn other_rows(&self, paper: u8, each: EachRow) -> Result<[usize; 2]> {
        let mut decoder = self.decoder()?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        // The decoder would abort for want of memory, so that is asked for first. A turn is a copy.
        let copies = 1 + u64::from(orientation != Orientation::NoTransforms);
        let needed = usize::try_from(decoder.total_bytes() * copies).unwrap_or(usize::MAX);
        drop(std::hint::black_box(room_for(needed)?));
        let whole = DynamicImage::from_decoder(decoder).map_err(|error| self.damaged(error))?;
        turned_rows(whole, orientation, paper, each)
    }

    fn damaged(&self, error: impl Display) -> Error {
        Error::new(format!(
            "this {} is damaged or cut short: {error}",
            self.format
        ))
        .because(Reason::DamagedPicture)
    }
}

#[cfg(feature = "pictures")]
fn turned_rows(
    mut whole: DynamicImage,
    orientation: Orientation,
    paper: u8,
    each: EachRow,
) -> Result<[usize; 2]> {
    whole.apply_orientation(orientation);
    // These formats always come out at a byte a sample.
    let samples = usize::from(whole.color().channel_count());
    let mut row = vec![[0; 3]; whole.width() as usize];
    for data in whole.as_bytes().chunks(row.len() * samples) {
        each(on_paper(paper, data, samples, &mut row))?;
    }
    Ok([row.len(), whole.height() as usize])
}

fn room_for(length: usize) -> Result<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve(length).map_err(|_| {
        Error::new("there is not enough memory for a picture this large")
            .because(Reason::OutOfMemory)
    })?;
    Ok(room)
}

fn check_size((width, height): (u32, u32)) -> Result<()> {
    let limit = LONGEST_SIDE;
    let (fault, reason) = match (width.min(height), width.max(height)) {
        (0, _) => ("so it holds nothing".to_owned(), Reason::NoCells),
        (_, longest) if longest > limit => (
            format!("past the limit of {limit} pixels a side"),
            Reason::SideTooLong { limit },
        ),
        _ => return Ok(()),
    };
    Err(Error::new(format!("the picture is {width}x{height}, {fault}")).because(reason))
}

fn on_paper<'a>(paper: u8, data: &[u8], samples: usize, row: &'a mut [Rgb]) -> &'a mut [Rgb] {
    let over = |value: u8, alpha: u8| {
        let shade = |tone: u8, share: u8| u16::from(!tone) * u16::from(share);
        !(((shade(value, alpha) + shade(paper, !alpha)) / 255) as u8)
    };
    for (pixel, data) in row.iter_mut().zip(data.chunks_exact(samples)) {
        *pixel = match *data {
            [red, green, blue] => [red, green, blue],
            [red, green, blue, alpha] => [red, green, blue].map(|value| over(value, alpha)),
            [grey, alpha] => [over(grey, alpha); 3],
            _ => [data[0]; 3],
        };
    }
    row
}
