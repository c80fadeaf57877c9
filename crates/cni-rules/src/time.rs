//! Times as tools print them, and as reports say them.

use jiff::{Timestamp, civil::Date, tz::Offset};

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn is_month(word: &[u8]) -> bool {
    MONTHS.iter().any(|month| month.as_bytes() == word)
}

/// Seconds since 1970 for an RFC 3339 time at the start of the text.
pub fn rfc3339(text: &str) -> Option<i64> {
    let end = text.find(|c: char| !c.is_ascii_digit() && !"-:.+TZ".contains(c)).unwrap_or(text.len());
    text[..end].trim_end_matches(['.', ':']).parse::<Timestamp>().ok().map(|time| time.as_second())
}

/// Reads the words of `date`, OpenSSL, kubeadm, HTTP and `timedatectl`, in any order. Only UTC and numeric zones count.
pub fn spelled_out(text: &str) -> Option<i64> {
    let (mut date, mut year, mut month, mut day, mut clock, mut offset, mut afternoon) =
        (None, None, None, None, None, None, None);
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()).take(8) {
        match word {
            "UTC" | "GMT" => offset = Some(0),
            "AM" | "PM" => afternoon = Some(word == "PM"),
            _ if is_month(word.as_bytes()) => {
                month = MONTHS.iter().position(|name| *name == word).map(|index| index as i8 + 1)
            }
            _ if word.starts_with(['+', '-']) => {
                let zone: i64 = word.parse::<i16>().ok()?.into();
                offset = Some(if word.len() == 3 { zone * 3600 } else { zone / 100 * 3600 + zone % 100 * 60 });
            }
            _ if word.contains(':') => clock = word.parse::<jiff::civil::Time>().ok(),
            _ if word.contains('-') => date = word.parse::<Date>().ok(),
            _ if word.len() == 4 => year = year.or(word.parse().ok()),
            _ => day = day.or(word.parse().ok()),
        }
    }
    let date = date.or_else(|| Date::new(year?, month?, day?).ok())?;
    let clock = clock?;
    let half_days = match (afternoon, clock.hour()) {
        (Some(true), ..12) => 1,
        (Some(false), 12) => -1,
        _ => 0,
    };
    Some(Offset::UTC.to_timestamp(date.to_datetime(clock)).ok()?.as_second() + half_days * 12 * 3600 - offset?)
}

pub fn show(seconds: i64) -> String {
    Timestamp::from_second(seconds).map_or_else(|_| format!("{seconds} s after 1970"), |time| time.to_string())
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
