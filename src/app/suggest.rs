//! Autocompletion of `rules`: how the text so far is understood, and games that it might become.

use crate::{
    app::{
        Choice, Options,
        options::{MISERE, PREVIEW_MARK},
    },
    engine::{self, Rules},
    game::{RANDOM, asks_for_invention},
    text::{Locale, describe, mistake, tr},
};

/// A longer rule would leave its preview no room, so the preview stands alone.
const LONGEST_ECHO: usize = 50;
/// Where `random` stands among the well-known games.
const RANDOM_PLACE: usize = 3;

pub fn rules(locale: Locale, options: &Options) -> Vec<Choice> {
    let (typed, misere) = (&*options.rules_text(), options.is_set(&MISERE));
    let choice = |text: &str, preview: String| {
        let preview = preview.replace('`', "").replace('\n', " ");
        let label =
            if text.chars().count() > LONGEST_ECHO { preview } else { format!("{text} {PREVIEW_MARK} {preview}") };
        Choice { label, value: text.to_owned() }
    };
    let understood = |text: &str| Rules::parse(text, misere).map(|rules| choice(text, preview(locale, &rules)));

    let completions = engine::complete_rules(typed);
    let others = completions.iter().filter(|text| !text.eq_ignore_ascii_case(typed));
    let mut choices: Vec<_> = others.filter_map(|text| understood(text).ok()).collect();
    if let Some(word) = random_word(locale, typed) {
        let place = if typed.is_empty() { RANDOM_PLACE.min(choices.len()) } else { 0 };
        choices.insert(place, choice(&word, tr!(locale, "random-preview")));
    }
    // Enter picks the first suggestion, so a text that already means something must come first.
    match understood(typed) {
        _ if typed.is_empty() => {}
        Ok(as_typed) => choices.insert(0, as_typed),
        Err(error) => {
            for text in error.corrections(typed).iter().filter(|text| !completions.contains(text)) {
                let asked = |rules| format!("{} {}", tr!(locale, "reading-did-you-mean"), preview(locale, &rules));
                choices.extend(Rules::parse(text, misere).map(|rules| choice(text, asked(rules))));
            }
            if choices.is_empty() {
                choices.push(choice(typed, format!("⚠ {}", mistake::input(locale, &error))));
            }
        }
    }
    choices
}

/// The word that asks for an invented rule, if this may become it.
fn random_word(locale: Locale, typed: &str) -> Option<String> {
    let own = tr!(locale, "random-word");
    let begun = [own.as_str()]
        .into_iter()
        .chain(RANDOM)
        .find(|word| word.starts_with(&typed.to_lowercase()))
        .map(str::to_owned);
    begun.or_else(|| asks_for_invention(typed).then_some(own))
}

fn preview(locale: Locale, rules: &Rules) -> String {
    let moves = describe::legal_moves(locale, rules);
    // The ending comes first where it is the surprise, since a long preview is cut.
    if rules.is_misere() { format!("{} {moves}", describe::goal(locale, rules)) } else { moves }
}
