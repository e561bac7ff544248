//! Discord's limits on what a bot sends.

mod commands;
mod components;
mod messages;

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

pub(super) use self::{
    commands::{choices, commands},
    components::modal,
    messages::{MAX_FILE_BYTES, draft, message, post},
};
use super::error::ApiError;

type Checked<T = ()> = Result<T, ApiError>;

/// A JSON value that knows its path, for error messages. A missing field is null.
pub(super) struct Field<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    pub fn get(&self, key: &str) -> Self {
        self.child(&self.value[key], key)
    }

    /// If present, a bit set within `allowed`.
    pub fn flags(&self, allowed: u64) -> Checked {
        let within = self.is_absent() || self.value.as_u64().is_some_and(|flags| flags & !allowed == 0);
        self.require(within, "has a flag that cannot be set here")
    }

    fn child(&self, value: &'a Value, key: impl std::fmt::Display) -> Self {
        Self { value, path: if self.path.is_empty() { key.to_string() } else { format!("{}.{key}", self.path) } }
    }

    fn is_absent(&self) -> bool {
        self.value.is_null()
    }

    fn invalid(&self, problem: impl Into<String>) -> ApiError {
        ApiError::invalid(&self.path, problem)
    }

    fn require(&self, holds: bool, problem: &str) -> Checked {
        if holds { Ok(()) } else { Err(self.invalid(problem)) }
    }

    /// A string of 1 to `most` characters that is not blank.
    fn text(&self, most: usize) -> Checked<&'a str> {
        let text = self.optional_text(most)?;
        self.require(!text.trim().is_empty(), "is required")?;
        Ok(text)
    }

    /// If present, a string of up to `most` characters.
    fn optional_text(&self, most: usize) -> Checked<&'a str> {
        let text =
            if self.is_absent() { "" } else { self.value.as_str().ok_or_else(|| self.invalid("is no string"))? };
        match text.chars().count() {
            length if length > most => Err(self.invalid(format!("has {length} characters, over {most}"))),
            _ => Ok(text),
        }
    }

    /// If present, an integer in `range`.
    fn integer(&self, range: RangeInclusive<i64>) -> Checked<Option<i64>> {
        match self.value.as_i64() {
            Some(integer) if range.contains(&integer) => Ok(Some(integer)),
            None if self.is_absent() => Ok(None),
            _ => Err(self.invalid(format!("must be an integer in {range:?}"))),
        }
    }

    /// An array with a length in `lengths`. A missing one is empty.
    fn list(&self, lengths: RangeInclusive<usize>) -> Checked<Vec<Self>> {
        self.require(self.is_absent() || self.value.is_array(), "is no array")?;
        let items = super::message::items(self.value);
        if !lengths.contains(&items.len()) {
            return Err(self.invalid(format!("has {} elements, not {lengths:?}", items.len())));
        }
        Ok(items.iter().enumerate().map(|(index, item)| self.child(item, index)).collect())
    }

    /// A text that is not yet in `seen`.
    fn unique_text(&self, most: usize, seen: &mut HashSet<&'a str>) -> Checked {
        self.require(seen.insert(self.text(most)?), "is used twice")
    }
}

#[cfg(test)]
mod tests;
