//! Limits on messages, embeds, files and mentions.

use super::{Checked, Field, components};
use crate::emulator::{
    Message,
    error::ApiError,
    message::{EPHEMERAL, embed_texts, string},
};

pub const MAX_FILE_BYTES: usize = 10 << 20;
const SUPPRESS_EMBEDS: u64 = 1 << 2;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

/// Checks the fields of a new message or an edit.
pub fn draft(draft: &Field<'_>) -> Checked {
    draft.get("content").optional_text(2000)?;
    draft.get("flags").flags(EPHEMERAL | SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS)?;
    let embeds = draft.get("embeds");
    let mut total = 0;
    for one in embeds.list(0..=10)? {
        embed(&one)?;
        total += embed_texts(one.value).map(|text| text.trim().chars().count()).sum::<usize>();
    }
    embeds.require(total <= 6000, "have over 6000 characters together")?;
    for attachment in draft.get("attachments").list(0..=usize::MAX)? {
        attachment.get("description").optional_text(1024)?;
    }
    allowed_mentions(&draft.get("allowed_mentions"))?;
    components::rows(&draft.get("components"))
}

/// Checks what is different about a message that answers no interaction.
pub fn post(draft: &Field<'_>) -> Checked {
    let nonce = draft.get("nonce");
    if !nonce.value.is_i64() {
        nonce.optional_text(25)?;
    }
    draft.get("flags").flags(SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS)
}

/// Checks a message as a whole, once a draft has been applied to it.
pub fn message(message: &Message) -> Checked {
    let Message { content, embeds, components, files, .. } = message;
    if content.is_empty() && embeds.is_empty() && components.is_empty() && files.is_empty() {
        return Err(ApiError::EMPTY_MESSAGE);
    }
    if files.len() > 10 {
        return Err(ApiError::TOO_MANY_FILES);
    }
    if files.iter().any(|file| file.size > MAX_FILE_BYTES) {
        return Err(ApiError::FILE_TOO_LARGE);
    }
    for (index, embed) in embeds.iter().enumerate() {
        for key in ["image", "thumbnail"] {
            let Some(name) = string(&embed[key]["url"]).strip_prefix("attachment://") else { continue };
            let is_picture = matches!(name.rsplit('.').next(), Some("jpg" | "jpeg" | "png" | "webp" | "gif"));
            if !is_picture || files.iter().all(|file| file.name != name) {
                return Err(ApiError::invalid(format!("embeds.{index}.{key}.url"), "names no attached picture"));
            }
        }
    }
    Ok(())
}

fn embed(embed: &Field<'_>) -> Checked {
    embed.get("title").optional_text(256)?;
    embed.get("description").optional_text(4096)?;
    embed.get("footer").get("text").optional_text(2048)?;
    embed.get("author").get("name").optional_text(256)?;
    embed.get("color").integer(0..=0xff_ffff)?;
    for field in embed.get("fields").list(0..=25)? {
        field.get("name").text(256)?;
        field.get("value").text(1024)?;
    }
    let has_picture = !embed.get("image").is_absent() || !embed.get("thumbnail").is_absent();
    embed.require(has_picture || embed_texts(embed.value).any(|text| !text.trim().is_empty()), "is empty")
}

fn allowed_mentions(allowed: &Field<'_>) -> Checked {
    let parsed = allowed.get("parse").list(0..=3)?;
    for kind in &parsed {
        kind.require(matches!(string(kind.value), "users" | "roles" | "everyone"), "is no kind of mention")?;
    }
    for kind in ["users", "roles"] {
        let listed = allowed.get(kind);
        let is_both = !listed.list(0..=100)?.is_empty() && parsed.iter().any(|parsed| parsed.value == kind);
        listed.require(!is_both, "cannot be both listed and parsed")?;
    }
    Ok(())
}
