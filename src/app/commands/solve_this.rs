//! Solve this, on a message's menu: `/solve` for the question in its text.

use super::solve;
use crate::{
    app::{Call, Value, correction, prelude::*, question},
    text::markup,
};

const TEXT: Opt<String> = Opt::text("text", Kind::Text, "option-heaps");

/// It is private, since the message may be a puzzle that others are still thinking about.
pub const COMMAND: Command = Command { call: Call::OnMessage, always_private: true, ..command!("Solve this", [], run) };

async fn run(cx: &Context) -> Result<Reply> {
    let text = cx.request.options.get(&TEXT).ok_or_else(|| refusal!(cx.locale, "question-no-text"))?;
    let quoted = markup::quote(&text);
    let found = cx.app.solver.offload(cx.user(), move || question::find(&text)).await?;
    let found = found.ok_or_else(|| refusal!(cx.locale, "question-not-found", text = quoted))?;
    let options = [
        (HEAPS.parameter.name, Value::Text(found.heaps)),
        (RULES.parameter.name, Value::Text(found.rules)),
        (MISERE.parameter.name, Value::Flag(found.misere)),
        (PRIVATE.parameter.name, Value::Flag(true)),
    ];
    let cx = &cx.with_options(Options(options.map(|(name, value)| (name.to_owned(), value)).into()));
    let unread =
        (!found.unread.is_empty()).then(|| tr!(cx.locale, "question-unread", text = markup::quote(&found.unread)));
    cx.exchange.end_with(unread.into_iter().chain(correction::notes(cx, &solve::COMMAND).await).collect());
    (solve::COMMAND.run)(cx).await
}
