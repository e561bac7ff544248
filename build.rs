//! Embeds every Fluent file in `locales`, so that adding a language is adding a file.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut names = Vec::new();
    for entry in fs::read_dir("locales")? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();

    let mut list = String::from("&[");
    for name in &names {
        if let Some(tag) = name.strip_suffix(".ftl") {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{name}")"#);
            write!(list, "({tag:?}, include_str!({path})),")?;
        }
    }
    list.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), list)?;
    Ok(())
}
