//! An option that was mistyped, and so left inside another's text: `rule:1,3,4`, or `take 1,3,4 to 27`.

use strsim::damerau_levenshtein;

use super::{
    Kind, Options, Parameter, Value,
    options::{HEAPS, RULES},
};
use crate::{
    engine::{self, Rules},
    game::asks_for_invention,
    text::{
        Locale,
        markup::{code, quote},
        tr,
    },
};

/// Each name that is tried costs a reading of the text around it.
const MOST_TRIED: usize = 2;
const LONGEST_TEXT: usize = 200;

pub struct Stray {
    host: &'static Parameter,
    meant: &'static Parameter,
    /// The host's text before it.
    kept: String,
    found: String,
    has_colon: bool,
    /// `None` if what follows its name does not suit it.
    value: Option<Value>,
}

impl Stray {
    /// The first in these options of a command with these parameters.
    pub fn find(parameters: &'static [Parameter], options: &Options) -> Option<Self> {
        let is_free = |parameter: &&Parameter| options.0.iter().all(|(name, _)| name != parameter.name);
        options.0.iter().find_map(|(name, value)| {
            let host = parameters.iter().find(|parameter| parameter.name == name)?;
            let text = value.text().filter(|text| text.len() <= LONGEST_TEXT)?;
            let starts = text.rmatch_indices(' ').map(|(at, _)| at + 1).chain([0]);
            let places = starts.flat_map(|at| parameters.iter().filter(is_free).map(move |meant| (at, meant)));
            let named = places.filter_map(|(at, meant)| Some((at, meant, after_name(meant, &text[at..])?)));
            named.take(MOST_TRIED).find_map(|(at, meant, rest)| Self::at(host, meant, text.split_at(at), rest))
        })
    }

    fn at(
        host: &'static Parameter,
        meant: &'static Parameter,
        (kept, found): (&str, &str),
        rest: &str,
    ) -> Option<Self> {
        let marked = rest.trim_start().strip_prefix([':', '：', '=']);
        let value = value_of(meant, marked.unwrap_or(rest).trim());
        // Without its colon the name may be a word of the text, unless both sides of it make sense alone.
        let stands_apart = || value.is_some() && !kept.ends_with("up ") && value_of(host, kept).is_some();
        let (kept, found) = (kept.trim().to_owned(), found.to_owned());
        (marked.is_some() || stands_apart()).then_some(Self {
            host,
            meant,
            kept,
            found,
            has_colon: marked.is_some(),
            value,
        })
    }

    /// Whether it deserves a line even though the text was understood: `1,3,4 to 27` does, and `1 to 3` does not.
    pub fn is_plain(&self) -> bool {
        let numbers = self.kept.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let is_list = !self.kept.trim_start_matches(|c: char| !c.is_ascii_digit()).contains(char::is_alphabetic);
        self.has_colon || (matches!(self.meant.kind, Kind::Integer { .. }) && is_list && numbers.count() > 1)
    }

    pub fn line(&self, locale: Locale) -> String {
        let [host, option] = [self.host, self.meant].map(|parameter| code(&format!("{}:", parameter.name)));
        tr!(locale, "reading-stray-option", found = quote(&self.found), host = host, option = option)
    }

    /// The options as they were meant, and a label for them.
    pub fn corrected(&self, options: &Options) -> Option<(String, Options)> {
        let value = self.value.clone()?;
        let typed = self.found.trim_start_matches('-').trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let label = format!("{}:{}", self.meant.name, typed.trim_start_matches([' ', ':', '：', '=']));
        Some((label, options.with(self.host.name, Value::Text(self.kept.clone())).with(self.meant.name, value)))
    }
}

/// What follows the parameter's name, or a slip for it, if the text begins with that.
fn after_name<'a>(parameter: &Parameter, text: &'a str) -> Option<&'a str> {
    let text = text.trim_start_matches('-');
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    let slips = usize::from(parameter.name.len() >= 4) + usize::from(parameter.name.len() >= 7);
    (damerau_levenshtein(&name.to_lowercase(), parameter.name) <= slips).then_some(rest)
}

fn value_of(parameter: &Parameter, text: &str) -> Option<Value> {
    let is_text = match parameter.kind {
        Kind::Integer { min } => {
            return engine::parse_number(text)
                .ok()
                .filter(|&number| number >= min)?
                .try_into()
                .ok()
                .map(Value::Integer);
        }
        Kind::Flag => return text.to_lowercase().parse().ok().map(Value::Flag),
        Kind::OneOf(values) => values.contains(&text),
        _ if parameter.name == RULES.parameter.name => is_rules(text),
        _ => parameter.name == HEAPS.parameter.name && engine::parse_heaps(text).is_ok(),
    };
    is_text.then(|| Value::Text(text.to_owned()))
}

pub fn is_rules(text: &str) -> bool {
    asks_for_invention(text) || Rules::parse(text, false).is_ok()
}
