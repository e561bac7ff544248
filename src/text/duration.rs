//! Lengths of time as people type and read them.

use unicode_normalization::UnicodeNormalization;

use super::{Locale, tr};
use crate::game::{DAY, HOUR, MINUTE, Millis};

const UNITS: [(Millis, &str); 5] = [
    (7 * DAY, "w wk wks week weeks 周 週 星期 礼拜 禮拜"),
    (DAY, "d day days 天 日"),
    (HOUR, "h hr hrs hour hours 小时 小時 时 時 钟头 鐘頭"),
    (MINUTE, "m min mins minute minutes 分 分钟 分鐘"),
    (1000, "s sec secs second seconds 秒 秒钟 秒鐘"),
];
const CHINESE_DIGITS: &str = "零一二三四五六七八九";

/// Reads `90s`, `1h 30m`, `1.5 hours` or `两分钟`. A number without its unit could be any of them, and is not read.
pub fn parse(text: &str) -> Option<Millis> {
    let text = text.nfkc().collect::<String>().to_lowercase().replace("and", " ").replace(", ", " ");
    let text: String = text.chars().filter(|&c| !matches!(c, '个' | '個')).collect();
    let is_numeral = |c: char| c.is_ascii_digit() || ".,十两兩半".contains(c) || CHINESE_DIGITS.contains(c);
    let (mut rest, mut total) = (text.trim().trim_end_matches(['.', '。']), None);
    while !rest.is_empty() {
        let (numeral, after) = rest.split_at(rest.find(|c| !is_numeral(c))?);
        let (unit, after) = after.split_at(after.find(is_numeral).unwrap_or(after.len()));
        let (length, _) = UNITS.into_iter().find(|(_, names)| names.split(' ').any(|name| name == unit.trim()))?;
        (rest, total) = (after, Some(total.unwrap_or(0.0) + number(numeral)? * length as f64));
    }
    #[expect(clippy::cast_sign_loss, reason = "no sign is read")]
    total.map(|total: f64| (total / 1000.0).round() * 1000.0).map(|total| total as Millis)
}

fn number(numeral: &str) -> Option<f64> {
    let digit = |text: &str| match text {
        "两" | "兩" => Some(2.0),
        _ => CHINESE_DIGITS.chars().position(|digit| text.chars().eq([digit])).map(|digit| digit as f64),
    };
    let or = |text: &str, empty| if text.is_empty() { Some(empty) } else { digit(text) };
    if let Some(whole) = numeral.strip_suffix('半') {
        return Some(if whole.is_empty() { 0.0 } else { number(whole)? } + 0.5);
    }
    match (numeral.split_once('十'), numeral.split_once(',')) {
        (Some((tens, ones)), _) => Some(10.0 * or(tens, 1.0)? + or(ones, 0.0)?),
        // A comma before three digits groups thousands, and any other is a decimal point.
        (_, Some((_, after))) => numeral.replace(',', if after.len() == 3 { "" } else { "." }).parse().ok(),
        _ => digit(numeral).or_else(|| numeral.parse().ok()),
    }
}

/// "1 hour 30 minutes".
pub fn words(locale: Locale, mut length: Millis) -> String {
    let mut parts = Vec::new();
    for (unit, id) in [(DAY, "time-days"), (HOUR, "time-hours"), (MINUTE, "time-minutes"), (1000, "time-seconds")] {
        if length >= unit {
            parts.push(tr!(locale, id, count = length / unit));
            length %= unit;
        }
    }
    parts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_that_people_write_a_time_are_read() {
        let cases = [
            (15, "15s|15 S| 15 seconds.|１５ｓ|十五秒|15秒钟|0.25m"),
            (120, "2m|2 min|两分钟|兩分鐘|120sec|1m60s"),
            (1800, "半小时|半個小時|.5h|0,5 h|三十分|1,800s"),
            (5400, "1h30m|1 hour and 30 minutes|1h, 30m|1.5hrs|一个半小时|1小时30分钟"),
            (3 * 86_400, "3d|3 Days|三天|72h"),
            (7 * 86_400, "1w|一周|1个星期"),
        ];
        for (seconds, texts) in cases {
            for text in texts.split('|') {
                assert_eq!(parse(text), Some(seconds * 1000), "{text}");
            }
        }
        for text in ["", "30", "m", "1h30", "1:30", "-5m", "5 ms", "1..2m", "1e3s", "nan s", "十十秒", "5 months"] {
            assert_eq!(parse(text), None, "{text}");
        }
        assert_eq!(parse(&format!("{}d", "9".repeat(400))), Some(Millis::MAX));
    }

    #[test]
    fn what_is_shown_can_be_typed_back() {
        for (locale, seconds) in Locale::all().flat_map(|locale| [15, 60, 61, 5400, 90_061].map(|it| (locale, it))) {
            assert_eq!(parse(&words(locale, seconds * 1000)), Some(seconds * 1000));
        }
    }
}
