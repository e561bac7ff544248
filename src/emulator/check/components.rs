//! Limits on action rows, buttons, menus and modals.

use std::collections::HashSet;

use super::{Checked, Field};

const ROW: i64 = 1;
const BUTTON: i64 = 2;
const TEXT_MENU: i64 = 3;
const TEXT_INPUT: i64 = 4;
const LINK_STYLE: i64 = 5;

/// Checks the components of a message.
pub fn rows(rows: &Field<'_>) -> Checked {
    let mut ids = HashSet::new();
    for row in rows.list(0..=5)? {
        let components = contents(&row, 5)?;
        for component in &components {
            match component.value["type"].as_i64() {
                Some(BUTTON) => button(component, &mut ids)?,
                Some(kind @ (TEXT_MENU | 5..=8)) => {
                    component.require(components.len() == 1, "must be alone in its row")?;
                    component.get("custom_id").unique_text(100, &mut ids)?;
                    menu(component, kind)?;
                }
                _ => return Err(component.get("type").invalid("is no component of a message")),
            }
        }
    }
    Ok(())
}

/// Checks the `data` of a callback that opens a modal.
pub fn modal(modal: &Field<'_>) -> Checked {
    modal.get("title").text(45)?;
    modal.get("custom_id").text(100)?;
    let mut ids = HashSet::new();
    for row in modal.get("components").list(1..=5)? {
        for input in contents(&row, 1)? {
            input.get("type").require(input.value["type"] == TEXT_INPUT, "must be a text input")?;
            input.get("custom_id").unique_text(100, &mut ids)?;
            input.get("label").text(45)?;
            input.get("style").integer(1..=2)?;
            input.get("placeholder").optional_text(100)?;
            input.get("min_length").integer(0..=4000)?;
            let most = input.get("max_length").integer(1..=4000)?.unwrap_or(4000);
            input.get("value").optional_text(most.unsigned_abs() as usize)?;
        }
    }
    Ok(())
}

fn contents<'a>(row: &Field<'a>, most: usize) -> Checked<Vec<Field<'a>>> {
    row.get("type").require(row.value["type"] == ROW, "must be an action row")?;
    row.get("components").list(1..=most)
}

fn button<'a>(button: &Field<'a>, ids: &mut HashSet<&'a str>) -> Checked {
    let label = button.get("label").optional_text(80)?;
    button.require(!label.trim().is_empty() || !button.get("emoji").is_absent(), "needs a label or an emoji")?;
    let (url, custom_id) = (button.get("url"), button.get("custom_id"));
    match button.get("style").integer(1..=LINK_STYLE)? {
        Some(LINK_STYLE) => {
            url.text(512)?;
            custom_id.require(custom_id.is_absent(), "cannot be on a link button")
        }
        Some(_) => {
            custom_id.unique_text(100, ids)?;
            url.require(url.is_absent(), "can only be on a link button")
        }
        None => Err(button.get("style").invalid("is required")),
    }
}

fn menu(menu: &Field<'_>, kind: i64) -> Checked {
    menu.get("placeholder").optional_text(150)?;
    let most = menu.get("max_values").integer(1..=25)?.unwrap_or(1);
    menu.get("min_values").integer(0..=most)?;
    if kind == TEXT_MENU {
        let mut values = HashSet::new();
        for option in menu.get("options").list(most.unsigned_abs() as usize..=25)? {
            option.get("label").text(100)?;
            option.get("value").unique_text(100, &mut values)?;
            option.get("description").optional_text(100)?;
        }
    }
    Ok(())
}
