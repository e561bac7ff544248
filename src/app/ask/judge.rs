//! `/judge`: the S-Nim judge format.

use std::sync::Arc;

use crate::{
    app::{Context, Error, File, Message, Reply, refusal},
    engine::judge::{self, Judgement},
    text::{self, Locale, tr},
};

/// Longer output goes in a file.
const INLINE_BYTES: usize = 1500;
const INLINE_LINES: usize = 25;

pub async fn run(cx: &Context) -> Result<Reply, Error> {
    let input = match (cx.options().file("file"), cx.options().text("input")) {
        (Some(file), None) => cx.download(file).await?,
        (None, Some(typed)) => typed.as_bytes().to_vec(),
        (Some(_), Some(_)) => return Err(refusal!(cx.locale, "ask-judge-both")),
        (None, None) => return Err(refusal!(cx.locale, "ask-judge-neither")),
    };
    let (locale, input) = (cx.locale, Arc::new(input));
    let typed = input.clone();
    // Checked first, so that a mistake is never queued, and never answered with "busy".
    cx.offload(move || judge::check(&typed))
        .await?
        .map_err(|error| Error::Refused(text::judge::error(locale, &error)))?;

    let message = match cx.compute_alone(move |budget| judge::judge(&input, budget)).await? {
        Ok(judgement) => lines(locale, judgement, cx.can_attach()),
        Err(unknown) => Message::new(text::judge::error(locale, &unknown)),
    };
    Ok(message.private(cx.wants_private()).into())
}

fn lines(locale: Locale, Judgement { lines, unread_from }: Judgement, can_attach: bool) -> Message {
    let blocks = lines.lines().count();
    let mut text = tr!(locale, "ask-judge-blocks", count = blocks);
    if let Some(line) = unread_from {
        text = format!("{text}\n{}", text::judge::unread(locale, line));
    }
    if can_attach && (lines.len() > INLINE_BYTES || blocks > INLINE_LINES) {
        return Message::new(text).file(File::text("output.txt", lines));
    }
    if blocks > 0 {
        text = format!("{text}\n```\n{lines}```");
    }
    Message::new(text)
}
