//! Bytes to text, wherever they are cut. A byte-order mark selects UTF-16.
//!
//! `encoding_rs` does this in one call, but its tables for every legacy encoding would be a tenth of the site.

use std::borrow::Cow;

#[derive(Clone, Default)]
pub struct Decoder {
    form: Option<Form>,
    /// The start of a character whose end is yet to come.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Form {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    pub fn decode<'b>(&mut self, bytes: &'b [u8], is_last: bool) -> Cow<'b, str> {
        if let (Some(Form::Utf8), [], Ok(text)) = (self.form, &self.held[..], str::from_utf8(bytes)) {
            return text.into();
        }
        self.held.extend(bytes);
        let (form, mark) = match (self.form, &self.held[..]) {
            (Some(form), _) => (form, 0),
            (_, [0xff, 0xfe, ..]) => (Form::Utf16(u16::from_le_bytes), 2),
            (_, [0xfe, 0xff, ..]) => (Form::Utf16(u16::from_be_bytes), 2),
            (_, [0xef, 0xbb, 0xbf, ..]) => (Form::Utf8, 3),
            (_, start) if start.len() < 3 && !is_last => return "".into(),
            _ => (Form::Utf8, 0),
        };
        self.form = Some(form);
        let held = &self.held[mark..];
        let (text, length) = match form {
            Form::Utf8 => {
                let open = held.iter().rev().take(3).position(|byte| *byte >= 0xc0).filter(|_| !is_last);
                let length = held.len() - open.map_or(0, |back| back + 1);
                (String::from_utf8_lossy(&held[..length]).into_owned(), length)
            }
            Form::Utf16(unit) => {
                let mut units: Vec<u16> = held.as_chunks().0.iter().copied().map(unit).collect();
                units.pop_if(|last| (0xd800..0xdc00).contains(last));
                (String::from_utf16_lossy(&units), 2 * units.len())
            }
        };
        self.held.drain(..mark + length);
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::Decoder;

    #[test]
    fn each_form_gives_the_same_text_wherever_it_is_cut() {
        let text = "naïve 🙂 节点 ok";
        let marked = format!("\u{feff}{text}");
        let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [text.into(), marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            for size in 1..8 {
                let mut decoder = Decoder::default();
                let start: String = bytes.chunks(size).map(|chunk| decoder.decode(chunk, false)).collect();
                assert_eq!(start + &decoder.decode(&[], true), text);
            }
        }
    }
}
