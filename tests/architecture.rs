//! A module imports only from the layers below it, and each outside library stays where it belongs.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Each module, and those of ours that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("engine", &[]),
    ("game", &["engine"]),
    ("text", &["engine", "game"]),
    ("store", &["engine", "game", "text"]),
    ("render", &["engine", "game", "text"]),
    ("app", &["engine", "game", "text", "store", "render"]),
    ("discord", &["engine", "game", "text", "store", "render", "app"]),
    ("emulator", &[]),
    ("cli", &["engine", "game", "text", "store", "render", "app", "discord", "emulator"]),
];

/// Each library, and the only modules that may name it.
const CONFINED: &[(&str, &[&str])] = &[
    ("serenity", &["discord"]),
    ("sqlx", &["store"]),
    ("fluent_bundle", &["text"]),
    ("resvg", &["render"]),
    ("clap", &["cli"]),
    ("tokio", &["store", "app", "discord", "emulator", "cli"]),
];

/// Clocks and I/O, whose results reach the engine and the games as arguments.
const IMPURE: &[&str] = &["Instant", "SystemTime", "fs", "env", "net", "stdin", "stdout", "println", "async"];

struct Source {
    path: PathBuf,
    module: String,
    /// Names and punctuation, without comments.
    tokens: Vec<String>,
}

fn tokens(code: &str) -> Vec<String> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for piece in line.split_inclusive(|c| !is_name(c)) {
            let name = piece.trim_end_matches(|c| !is_name(c));
            let parts = [name, piece[name.len()..].trim()];
            tokens.extend(parts.into_iter().filter(|part| !part.is_empty()).map(str::to_owned));
        }
    }
    tokens
}

/// The first segment of every path that begins with `crate::`, inside braces too.
fn modules_used(tokens: &[String]) -> Vec<&str> {
    let mut used = Vec::new();
    for (start, _) in tokens.windows(3).enumerate().filter(|(_, window)| *window == ["crate", ":", ":"]) {
        let (mut depth, mut begins_path) = (0, true);
        for token in &tokens[start + 3..] {
            match token.as_str() {
                "{" => depth += 1,
                "}" => depth -= 1,
                "," if depth == 1 => begins_path = true,
                name if begins_path => {
                    used.push(name);
                    begins_path = false;
                }
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    used
}

fn collect(folder: &Path, module: &str, sources: &mut Vec<Source>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, module, sources)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(Source { tokens: tokens(&fs::read_to_string(&path)?), module: module.to_owned(), path });
        }
    }
    Ok(())
}

fn sources() -> io::Result<Vec<Source>> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))? {
        let entry = entry?;
        if entry.path().is_dir() {
            collect(&entry.path(), &entry.file_name().to_string_lossy(), &mut sources)?;
        }
    }
    assert!(sources.len() > LAYERS.len());
    Ok(sources)
}

#[test]
fn every_form_of_import_is_seen() {
    let code = "use crate::{a::{X, Y}, b, c::Z};\n// crate::comment\nlet _ = crate::d::f(g, h);\npub(crate) fn i() {}";
    assert_eq!(modules_used(&tokens(code)), ["a", "b", "c", "d"]);
}

#[test]
fn modules_use_only_the_layers_below_them() {
    for Source { path, module, tokens } in sources().unwrap() {
        let (_, below) = LAYERS.iter().find(|(name, _)| *name == module).expect("a new module needs a layer");
        for used in modules_used(&tokens) {
            assert!(used == module || below.contains(&used), "{} uses {used}", path.display());
        }
    }
}

#[test]
fn libraries_stay_in_their_modules() {
    for Source { path, module, tokens } in sources().unwrap() {
        for (library, homes) in CONFINED {
            let named = tokens.windows(3).any(|window| window == [library, ":", ":"]);
            assert!(!named || homes.contains(&module.as_str()), "{} uses {library}", path.display());
        }
    }
}

#[test]
fn the_engine_and_the_games_have_no_clock_and_no_io() {
    let is_pure = |source: &&Source| matches!(&*source.module, "engine" | "game") && !source.path.ends_with("tests.rs");
    for source in sources().unwrap().iter().filter(is_pure) {
        let before_tests = source.tokens.windows(2).take_while(|pair| *pair != ["tests", "{"]);
        for token in before_tests.map(|pair| pair[0].as_str()) {
            assert!(!IMPURE.contains(&token), "{} uses {token}", source.path.display());
        }
    }
}
