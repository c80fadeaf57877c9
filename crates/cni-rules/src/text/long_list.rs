//! Parts a JSON list that is all one line, so that it needs no more memory than its largest item.

use super::document::json_extent;

/// A line this long is parted if it is a list.
const LONG: usize = 64 << 10;
const OPENING: &str = "\"items\":[";
/// The items come after a few short fields.
const REACH: usize = 1000;

#[derive(Clone, Default)]
pub struct LongList {
    is_open: bool,
}

impl LongList {
    /// Takes from the line the parts that are whole, and gives each as kubectl would indent it.
    pub fn drain(&mut self, line: &mut String, mut each: impl FnMut(&str)) {
        let mut rest = line.as_str();
        if !self.is_open {
            let head = Some(rest).filter(|line| line.len() > LONG && line.starts_with("{\""));
            let Some(start) = head.and_then(|line| line[..line.floor_char_boundary(REACH)].find(OPENING)) else {
                return;
            };
            ["{", &format!("    {}", &rest[1..start]), "    \"items\": ["].into_iter().for_each(&mut each);
            (self.is_open, rest) = (true, &rest[start + OPENING.len()..]);
        }
        while let Some(end) = json_extent(rest).filter(|end| rest.starts_with('{') && *end < rest.len()) {
            let end = end + usize::from(rest[end..].starts_with(','));
            each(&format!("        {}", &rest[..end]));
            rest = &rest[end..];
        }
        self.is_open = !rest.starts_with(']');
        let taken = line.len() - rest.len();
        line.replace_range(..taken, if self.is_open { "" } else { "    " });
    }

    pub fn end_line(&mut self) {
        self.is_open = false;
    }
}
