//! The known keys, read from the example file so that it cannot leave one out.

use toml::{Table, Value};

pub const EXAMPLE: &str = include_str!("../../../config.example.toml");

/// Longer than any key, and shorter than any token.
const LONGEST_NAME: usize = 40;

pub fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

/// Each known key as a section and a name, whether the example sets it or comments it out.
pub fn known() -> Vec<(&'static str, &'static str)> {
    let mut section = "";
    let mut keys = Vec::new();
    for line in EXAMPLE.lines() {
        if let Some(name) = line.strip_prefix('[') {
            section = name.trim_end_matches(']');
        } else if let Some((name, _)) = line.trim_start_matches("# ").split_once(" = ")
            && is_name(name)
        {
            keys.push((section, name));
        }
    }
    keys
}

/// Refuses the first unknown key, and names the nearest known one.
pub fn check(table: &Table) -> Result<(), String> {
    let known = known();
    for (section, value) in table {
        let is_section = known.iter().any(|key| key.0 == section);
        let unknown = match value {
            Value::Table(entries) => match entries.keys().find(|name| !known.contains(&(section, name))) {
                Some(name) => (section.as_str(), name.as_str()),
                None if is_section => continue,
                None => (section.as_str(), ""),
            },
            _ if is_section => return Err(format!("{section} is a section: write [{section}] on a line of its own.")),
            _ => ("", section.as_str()),
        };
        return Err(suggestion(unknown, &known));
    }
    Ok(())
}

fn suggestion((section, name): (&str, &str), known: &[(&str, &str)]) -> String {
    let likeness = |typed: &str, real: &str| strsim::jaro_winkler(&typed.to_lowercase().replace('-', "_"), real);
    // The name counts for more, so that a key in the wrong section finds its own.
    let score = |key: &&(&str, &str)| 2.0 * likeness(name, key.1) + likeness(section, key.0);
    let (near_section, near_name) =
        known.iter().max_by(|a, b| score(a).total_cmp(&score(b))).copied().unwrap_or_default();
    let typed = format!("{section}.{name}");
    let shown =
        if section.len().max(name.len()) <= LONGEST_NAME { typed.trim_matches('.') } else { "(too long to show)" };
    format!(
        "unknown key {shown}. The nearest known one is {near_section}.{near_name}: {near_name} under [{near_section}]."
    )
}
