//! The languages agree with English and with the source, and their short texts fit Discord's limits.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use super::{Locale, locale::SOURCES};

type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

/// The room that a limit must leave for each number or name put into a text.
const VARIABLE_LENGTH: usize = 8;

/// Calls whose texts Discord limits, and the tightest limit that each has.
const LIMITED_CALLS: [(&str, usize); 6] = [
    ("Button::new(", 80),
    ("button(", 80),
    ("Menu::new(", 150),
    ("Modal::new(", 45),
    ("TextField {", 45),
    ("field(", 45),
];
/// Ids whose names give their limit, which then replaces that of a call.
const LIMITED_PREFIXES: [(&str, usize); 3] = [("command-", 100), ("option-", 100), ("choice-", 100)];
const LIMITED_SUFFIXES: [(&str, usize); 2] = [("-hint", 100), ("-placeholder", 100)];

/// The most that a page's title, and a whole message, may have.
const TITLE: usize = 256;
const MESSAGE: usize = 2000;

/// Fails on a syntax error, which the bot would pass over, and on an id that is defined twice.
fn messages(locale: Locale) -> Messages {
    let mut messages = Messages::new();
    for &(tag, source) in SOURCES.iter().filter(|&&(tag, _)| tag == locale.tag()) {
        let resource = parser::parse(source).unwrap_or_else(|(_, errors)| {
            let lines: Vec<_> = errors.iter().map(|error| source[..error.pos.start].lines().last()).collect();
            panic!("{tag} has syntax errors after {lines:#?}")
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(messages.insert(id, message.value.unwrap()).is_none(), "{tag} defines {id} twice");
            }
        }
    }
    messages
}

fn variables(pattern: &Pattern<&'static str>, found: &mut BTreeSet<&'static str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match (inline, expression) {
            (InlineExpression::VariableReference { id }, Expression::Inline(_)) => drop(found.insert(id.name)),
            (_, Expression::Select { variants, .. }) => {
                // A number that only picks a plural is of no use to a language without plurals.
                let plural =
                    |key: &_| matches!(key, fluent_syntax::ast::VariantKey::Identifier { name: "one" | "other" });
                if let InlineExpression::VariableReference { id } = inline
                    && !variants.iter().all(|variant| plural(&variant.key))
                {
                    found.insert(id.name);
                }
                for variant in variants {
                    variables(&variant.value, found);
                }
            }
            _ => {}
        }
    }
}

/// The length of the longest form of a message.
fn longest(pattern: &Pattern<&str>) -> usize {
    let length = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.encode_utf16().count(),
        PatternElement::Placeable { expression: Expression::Inline(_) } => VARIABLE_LENGTH,
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().map(|variant| longest(&variant.value)).max().unwrap()
        }
    };
    pattern.elements.iter().map(length).sum()
}

/// The program's source, without its tests.
fn source() -> String {
    fn read(path: &Path, all: &mut String) {
        if path.is_dir() {
            for entry in fs::read_dir(path).unwrap() {
                read(&entry.unwrap().path(), all);
            }
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && !path.to_string_lossy().ends_with("tests.rs")
            && !path.parent().is_some_and(|folder| folder.ends_with("tests"))
        {
            all.push_str(fs::read_to_string(path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap());
        }
    }
    let mut all = String::new();
    for layer in ["app", "cli", "discord", "engine", "render", "store", "text"] {
        read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &mut all);
    }
    all
}

/// The string literals that have the form of an id, and the beginnings of those that go on with a `{`.
fn ids(code: &str) -> impl Iterator<Item = (&str, bool)> {
    code.split('"').skip(1).filter_map(|text| {
        let end = text.find(|c: char| !(c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'));
        let (id, rest) = text.split_at(end.unwrap_or(text.len()));
        let whole = rest.is_empty();
        (id.contains('-') && (whole || (id.ends_with('-') && rest.starts_with('{')))).then_some((id, whole))
    })
}

/// The arguments of each call that opens with `call`.
fn calls<'a>(source: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(call).skip(1).map(|rest| {
        let mut depth = 1;
        let closes = |c| {
            depth += i32::from(matches!(c, '(' | '{')) - i32::from(matches!(c, ')' | '}'));
            depth == 0
        };
        &rest[..rest.find(closes).unwrap_or(rest.len())]
    })
}

#[test]
fn every_language_has_the_messages_and_variables_of_english() {
    let shapes = |locale| -> BTreeSet<_> {
        let shape = |(id, pattern): (&'static str, Pattern<_>)| {
            let mut found = BTreeSet::new();
            variables(&pattern, &mut found);
            (id, found)
        };
        messages(locale).into_iter().map(shape).collect()
    };
    let english = shapes(Locale::ENGLISH);
    assert!(Locale::all().count() >= 3);
    for locale in Locale::all() {
        let own = shapes(locale);
        let differing: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(differing.is_empty(), "{} and English differ in {differing:?}", locale.tag());
    }
}

#[test]
fn every_message_is_used() {
    let source = source();
    let named: Vec<_> = ids(&source).collect();
    let used = |id: &str| named.iter().any(|&(name, whole)| if whole { id == name } else { id.starts_with(name) });
    let unused: Vec<_> = messages(Locale::ENGLISH).into_keys().filter(|id| !used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_id_in_the_source_has_a_message() {
    let (source, english) = (source(), messages(Locale::ENGLISH));
    let areas: BTreeSet<_> = english.keys().filter_map(|id| id.split('-').next()).collect();
    let missing: Vec<_> = ids(&source)
        .filter(|&(id, whole)| whole && !english.contains_key(id) && areas.contains(id.split('-').next().unwrap()))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_short_text_fits_its_limit() {
    let source = source();
    let mut limits = BTreeMap::new();
    for (call, limit) in LIMITED_CALLS {
        limits.extend(calls(&source, call).flat_map(ids).map(|(id, _)| (id, limit)));
    }
    assert!(limits.len() > 30, "the calls that make controls were not found");
    for locale in Locale::all() {
        for (id, pattern) in messages(locale) {
            let by_prefix = LIMITED_PREFIXES.iter().find(|(prefix, _)| id.starts_with(prefix));
            let by_suffix = LIMITED_SUFFIXES.iter().find(|(suffix, _)| id.ends_with(suffix));
            let limit = by_prefix
                .or(by_suffix)
                .map(|&(_, limit)| limit)
                .or(limits.get(id).copied())
                .unwrap_or(if id.ends_with("-title") { TITLE } else { MESSAGE });
            assert!(longest(&pattern) <= limit, "{id} in {} is over {limit} characters", locale.tag());
        }
    }
}
