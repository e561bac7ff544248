//! What is added to a reply about how its command was typed, and the buttons that run a refused one as it was meant.

use serde_json::{Map, Value as Json};

use super::{
    Action, App, Button, Command, Context, Message, Options, Request, Value,
    id::{ControlId, IdPart, id},
    invention,
    options::{HEAPS, LAYOUT, MISERE, RULES},
    reply::BUTTONS_IN_ROW,
    stray::{Stray, is_rules},
};
use crate::{
    engine,
    text::{Locale, remarks, tr},
};

const LONGEST_ID: usize = 100;
/// Discord's limit on a name, in characters.
const LONGEST_NAME: usize = 32;
/// Reading more than this as rules could be slow.
const LONGEST_MISPLACED: usize = 40;

id! {
    /// A command's options as JSON, or `#` and the key of that text in the store.
    pub struct Retry = "retry" { command: String, options: String }
}

/// The lines that any reply to this command should end with.
pub async fn notes(cx: &Context, command: &'static Command) -> Vec<String> {
    let locale = cx.locale;
    let finding = cx.parse(move |options| {
        let rules = options.rules_text();
        let has_names = options.get(&LAYOUT).is_some_and(|layout| engine::judge::uses_names(&rules, &layout));
        let mut notes =
            if has_names { Vec::new() } else { remarks::about_rules(locale, &rules, options.is_set(&MISERE)) };
        notes.extend(Stray::find(command.options, options).filter(Stray::is_plain).map(|it| it.line(locale)));
        notes
    });
    finding.await.unwrap_or_default()
}

/// The refusal of a command's input, with a button for each likely correction.
pub async fn refusal(cx: &Context, command: &'static Command, reason: String) -> Message {
    let locale = cx.locale;
    let (line, meant) = cx.parse(move |options| lead(locale, command, options)).await.unwrap_or_default();
    let mut buttons = Vec::new();
    for (label, options) in meant.into_iter().take(BUTTONS_IN_ROW) {
        buttons.extend(button(cx, command, label, &options).await);
    }
    Message::new([reason].into_iter().chain(line).collect::<Vec<_>>().join("\n")).buttons(buttons)
}

/// A line on where the input went wrong, and the options as they may have been meant, with their labels.
fn lead(locale: Locale, command: &Command, options: &Options) -> (Option<String>, Vec<(String, Options)>) {
    if let Some(stray) = Stray::find(command.options, options) {
        return ((!stray.is_plain()).then(|| stray.line(locale)), Vec::from_iter(stray.corrected(options)));
    }
    let meant = corrections(options);
    if !meant.is_empty() {
        (None, meant)
    } else if let Some(moved) = rules_from_heaps(command, options) {
        (Some(tr!(locale, "reading-rules-as-heaps")), vec![moved])
    } else {
        (names_person(command, options).then(|| tr!(locale, "reading-person")), meant)
    }
}

/// The readings of the rules, or else of the heaps, that are understood.
fn corrections(options: &Options) -> Vec<(String, Options)> {
    // Like Nim, an invented rule suits any heaps.
    let settled = |options: &Options| {
        if invention::is_asked(options) { without(options, RULES.parameter.name) } else { options.clone() }
    };
    let (name, readings) = if let Err(error) = settled(options).rules() {
        (RULES.parameter.name, error.corrections(&options.rules_text()))
    } else {
        let heaps = options.get(&HEAPS).unwrap_or_default();
        (HEAPS.parameter.name, engine::parse_heaps(&heaps).map_or_else(|error| error.corrections(&heaps), |_| vec![]))
    };
    let with_each = readings.into_iter().map(|text| (text.clone(), options.with(name, Value::Text(text))));
    let is_understood = |meant: &Options| {
        if name == RULES.parameter.name { meant.rules().is_ok() } else { settled(meant).position().is_ok() }
    };
    with_each.filter(|(_, meant)| is_understood(meant)).collect()
}

fn without(options: &Options, name: &str) -> Options {
    Options(options.0.iter().filter(|option| option.0 != name).cloned().collect())
}

/// What is typed straight after a command lands in its first option, so `/play kayles` gives the rules as heaps.
fn rules_from_heaps(command: &Command, options: &Options) -> Option<(String, Options)> {
    let text = options.get(&HEAPS).filter(|text| text.len() <= LONGEST_MISPLACED && has_word(text))?;
    let is_misplaced = options.get(&RULES).is_none() && engine::parse_heaps(&text).is_err() && is_rules(&text);
    let moved = without(options, HEAPS.parameter.name).with(RULES.parameter.name, Value::Text(text.clone()));
    (is_misplaced && starts_game(command)).then(|| (format!("{}:{text}", RULES.parameter.name), moved))
}

/// Whether a command that starts a game was given a mention, or what may be a name, as its heaps or its rules.
fn names_person(command: &Command, options: &Options) -> bool {
    let is_name = |text: &str| text.chars().count() <= LONGEST_NAME && has_word(text);
    let (heaps, rules) = (options.get(&HEAPS).unwrap_or_default(), options.rules_text());
    let has_opponent = options.0.iter().any(|(_, value)| matches!(value, Value::User(_)));
    let is_named = [&heaps, &rules].iter().any(|text| text.contains(['@', '＠']))
        || is_name(&heaps) && engine::parse_heaps(&heaps).is_err()
        || is_name(&rules) && !rules.contains(' ') && !is_rules(&rules);
    starts_game(command) && !has_opponent && is_named
}

fn starts_game(command: &Command) -> bool {
    matches!(command.name, "play" | "challenge")
}

/// Whether it has two letters in a row, as no number does.
fn has_word(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphabetic()).any(|letters| letters.chars().count() > 1)
}

/// None for a command that names a person or a file, since those are not ours to keep.
async fn button(cx: &Context, command: &Command, label: String, options: &Options) -> Option<Button> {
    let entry = |(name, value): &(String, Value)| match value {
        Value::Text(text) => Some((name.clone(), text.as_str().into())),
        Value::Integer(number) => Some((name.clone(), (*number).into())),
        Value::Flag(flag) => Some((name.clone(), (*flag).into())),
        Value::User(_) | Value::Channel(_) | Value::File(_) => None,
    };
    let options = Json::Object(options.0.iter().map(entry).collect::<Option<_>>()?).to_string();
    let mut retry = Retry { command: command.name.to_owned(), options };
    if retry.id().len() > LONGEST_ID {
        let saved = cx.app.store.save_payload(cx.user(), &retry.options).await;
        let key = saved.inspect_err(|error| tracing::warn!(%error, "a refusal went without its button")).ok()?;
        retry.options = format!("#{key}");
    }
    Some(retry.button(label))
}

/// The command that a press of such a button stands for. It then passes the same gate as one that was typed.
pub async fn command_of(app: &App, request: &Request) -> Option<Request> {
    let Action::Component(id, None) = &request.action else { return None };
    let Retry { command, mut options } = Retry::read(id.strip_prefix(Retry::PREFIX)?.strip_prefix(':')?)?;
    if let Some(key) = options.strip_prefix('#') {
        options = app.store.payload(key).await.ok()??;
    }
    let entry = |(name, value)| match value {
        Json::String(text) => Some((name, Value::Text(text))),
        Json::Bool(flag) => Some((name, Value::Flag(flag))),
        other => Some((name, Value::Integer(other.as_i64()?))),
    };
    let options = serde_json::from_str::<Map<_, _>>(&options).ok()?.into_iter().map(entry).collect::<Option<_>>()?;
    Some(Request { action: Action::Command(command), options: Options(options), source: None, ..request.clone() })
}
