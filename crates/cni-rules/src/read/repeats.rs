//! The lines of a long log that differ from earlier ones only in their times and ids. Only the last of each is read.

use std::collections::HashMap;

/// So many of a kind are read as they come.
const FIRST: u8 = 3;
const MOST_KINDS: usize = 10_000;
const LONGEST: usize = 2000;

#[derive(Clone, Default)]
pub struct Repeats {
    kinds: HashMap<u64, Kind>,
    is_holding: bool,
}

#[derive(Clone, Default)]
struct Kind {
    count: u8,
    last: (u32, String),
}

impl Repeats {
    /// Returns whether it has held the line back.
    pub fn hold(&mut self, number: u32, line: &str) -> bool {
        if line.len() > LONGEST {
            return false;
        }
        let shape = shape_of(line.as_bytes());
        if self.kinds.len() >= MOST_KINDS && !self.kinds.contains_key(&shape) {
            return false;
        }
        let kind = self.kinds.entry(shape).or_default();
        if kind.count < FIRST {
            kind.count += 1;
            return false;
        }
        kind.last.0 = number;
        line.clone_into(&mut kind.last.1);
        self.is_holding = true;
        true
    }

    pub fn is_holding(&self) -> bool {
        self.is_holding
    }

    /// The last line of each kind, with its number.
    pub fn take(&mut self) -> impl Iterator<Item = (u32, String)> + use<> {
        std::mem::take(self).kinds.into_values().map(|kind| kind.last).filter(|(_, line)| !line.is_empty())
    }
}

/// Addresses, ports and names count. Clocks, counters and random ids do not.
fn shape_of(line: &[u8]) -> u64 {
    let mix = |hash: u64, byte: &u8| (hash.rotate_left(5) ^ u64::from(*byte)).wrapping_mul(0x517c_c1b7_2722_0a95);
    let (mut hash, mut start) = (0, 0);
    while start < line.len() {
        let rest = &line[start..];
        let run = rest.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b'a'..=b'f')).unwrap_or(rest.len());
        let is_clock =
            run == 2 && matches!(rest, [b'0'..=b'2', _, b':', b'0'..=b'5', _, b':', b'0'..=b'6', b'0'..=b'9', ..]);
        // A number after a dash or a letter may be part of a node's name.
        let is_counter = run >= 5 && start > 0 && matches!(line[start - 1], b'.' | b'=' | b'"');
        let length = if is_clock { 8 } else { run.max(1) };
        if !is_clock && !is_counter && run < 10 {
            hash = rest[..length].iter().fold(hash, mix);
        }
        start += length;
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::shape_of;

    #[test]
    fn times_and_ids_are_no_difference_and_names_and_addresses_are() {
        let line = "Jun 03 10:11:52 node-000123 kubelet[7]: E0603 10:11:52.400822 pod=web-5d78c9869d rv=912837 dial 10.0.0.1:6443";
        let is_same = |old: &str, new: &str| shape_of(line.replace(old, new).as_bytes()) == shape_of(line.as_bytes());
        assert!(is_same("10:11:52", "23:59:01") && is_same("400822", "000001") && is_same("912837", "1000000"));
        assert!(is_same("5d78c9869d", "668d6bf9bc"));
        assert!(!is_same("000123", "000124") && !is_same("10.0.0.1", "10.0.0.2") && !is_same("6443", "16443"));
    }
}
