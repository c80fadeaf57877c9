//! Times as tools print them, and as reports say them, in seconds since 1970.
//!
//! The calendar is that of the certificate parser, which the site has to carry anyway.

use std::time::Duration;
use x509_cert::der::DateTime;

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn is_month(word: &[u8]) -> bool {
    MONTHS.iter().any(|month| month.as_bytes() == word)
}

/// Up to three numbers between separators; those that are left out are 0.
fn numbers(text: &str, separator: char) -> Option<[u16; 3]> {
    let mut parts = text.split(separator).map(str::parse).chain([Ok(0), Ok(0)]);
    Some([parts.next()?.ok()?, parts.next()?.ok()?, parts.next()?.ok()?])
}

fn seconds([year, month, day]: [u16; 3], [hour, minute, second]: [u16; 3]) -> Option<i64> {
    let small = |number: u16| u8::try_from(number).ok();
    let time = DateTime::new(year, small(month)?, small(day)?, small(hour)?, small(minute)?, small(second)?).ok()?;
    time.unix_duration().as_secs().try_into().ok()
}

/// `+02`, `+0200` or `-02:00`, in seconds.
fn offset(zone: &str) -> Option<i64> {
    let digits: String = zone
        .get(1..)?
        .chars()
        .take(5)
        .take_while(|c| c.is_ascii_digit() || *c == ':')
        .filter(char::is_ascii_digit)
        .collect();
    let (hours, minutes) = digits.split_at_checked(2)?;
    let size = hours.parse::<i64>().ok()? * 3600 + minutes.parse::<i64>().unwrap_or_default() * 60;
    match zone.as_bytes()[0] {
        b'+' => Some(size),
        b'-' => Some(-size),
        _ => None,
    }
}

/// An RFC 3339 time at the start of the text.
pub fn rfc3339(text: &str) -> Option<i64> {
    let (date, clock) = text.get(..19)?.split_once('T')?;
    let zone = text[19..].trim_start_matches(|c: char| c == '.' || c.is_ascii_digit());
    Some(seconds(numbers(date, '-')?, numbers(clock, ':')?)? - if zone.starts_with('Z') { 0 } else { offset(zone)? })
}

/// Reads the words of `date`, OpenSSL, kubeadm, HTTP and `timedatectl`, in any order. Only UTC and numeric zones count.
pub fn spelled_out(text: &str) -> Option<i64> {
    let (mut date, mut clock, mut zone, mut afternoon) = ([0; 3], None, None, None);
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()).take(8) {
        match (word, MONTHS.iter().position(|month| *month == word)) {
            (_, Some(month)) => date[1] = month as u16 + 1,
            ("UTC" | "GMT", _) => zone = Some(0),
            ("AM" | "PM", _) => afternoon = Some(word == "PM"),
            _ if word.starts_with(['+', '-']) => zone = offset(word),
            _ if word.contains(':') => clock = numbers(word, ':'),
            _ if word.contains('-') => date = numbers(word, '-')?,
            _ => word.parse().into_iter().for_each(|number| date[if word.len() == 4 { 0 } else { 2 }] = number),
        }
    }
    let [hour, minute, second] = clock?;
    let hour = afternoon.map_or(hour, |is_afternoon| hour % 12 + 12 * u16::from(is_afternoon));
    Some(seconds(date, [hour, minute, second])? - zone?)
}

pub fn show(seconds: i64) -> String {
    let time =
        u64::try_from(seconds).ok().and_then(|seconds| DateTime::from_unix_duration(Duration::from_secs(seconds)).ok());
    time.map_or_else(|| format!("{seconds} s after 1970"), |time| time.to_string())
}

/// A length of time in its largest useful unit.
pub fn show_span(seconds: i64) -> String {
    let (count, unit) = match seconds.unsigned_abs() {
        seconds @ ..120 => (seconds, "seconds"),
        seconds @ ..7200 => (seconds / 60, "minutes"),
        seconds @ ..172_800 => (seconds / 3600, "hours"),
        seconds => (seconds / 86_400, "days"),
    };
    format!("{count} {unit}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_instant() {
        let exact = [
            "2026-01-15T13:00:00Z x",
            "2026-01-15T13:00:00.123456Z",
            "2026-01-15T21:00:00+08:00",
            "2026-01-15T09:30:00-0330 host",
        ]
        .map(rfc3339);
        let spelled = [
            "Thu Jan 15 13:00:00 UTC 2026",
            "Thu 15 Jan 2026 01:00:00 PM UTC",
            "Jan 15, 2026 13:00 UTC",
            "Thu 2026-01-15 14:00:00 +01",
        ]
        .map(spelled_out);
        assert_eq!([exact, spelled], [[Some(1_768_482_000); 4]; 2]);
        assert_eq!(show(1_768_482_000), "2026-01-15T13:00:00Z");
    }

    #[test]
    fn a_time_with_no_sure_zone_is_none() {
        assert_eq!(
            [
                rfc3339("2026-01-15T13:00:00 x"),
                rfc3339("2026-13-15T13:00:00Z"),
                spelled_out("Thu Jan 15 13:00:00 CST 2026")
            ],
            [None; 3]
        );
    }
}
