//! `/judge`: the S-Nim judge format.

use crate::{
    app::{Context, Error, File, Message, Reply, refusal},
    engine::judge::{self, Judgement},
    text::{self, Locale, tr},
};

/// Longer output goes in a file.
const INLINE_BYTES: usize = 1500;
const INLINE_LINES: usize = 25;

pub async fn run(cx: &Context) -> Result<Reply, Error> {
    let locale = cx.locale;
    // Checked first, so that a mistake is never queued, and never answered with "busy".
    let check = |input: Vec<u8>| judge::check(&input).map(|()| input);
    let checked = match (cx.options().file("file"), cx.options().text("input")) {
        (Some(file), None) => cx.read_upload(file, check).await?,
        (None, Some(typed)) => check(typed.into()),
        (Some(_), Some(_)) => return Err(refusal!(locale, "ask-judge-both")),
        (None, None) => return Err(refusal!(locale, "ask-judge-neither")),
    };
    let input = checked.map_err(|mistake| Error::Refused(text::judge::error(locale, &mistake)))?;

    crate::app::play::note_judge_input(cx, &input).await;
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
