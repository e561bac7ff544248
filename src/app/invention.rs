//! `rules:random`: a command goes on as if an invented rule had been typed.

use super::{
    Command, Context, Options, Result, Value,
    error::refusal,
    options::{HEAPS, MISERE, RULES},
    solver::Purpose,
};
use crate::{
    engine, game,
    text::{markup::code, tr},
};

pub fn is_asked(options: &Options) -> bool {
    game::asks_for_invention(&options.rules_text())
}

/// The request with the invented rule in it, and the line that tells of that. `None` if it asked for none.
pub async fn substitute(cx: &Context, command: &Command) -> Result<Option<(Context, String)>> {
    let (name, options) = (RULES.parameter.name, &cx.request.options);
    if !is_asked(options) || command.options.iter().all(|option| option.name != name) {
        return Ok(None);
    }
    // A typo in the heaps is refused before the work can make the reply slow, and so public.
    options.get(&HEAPS).map(|heaps| engine::parse_heaps(&heaps)).transpose()?;
    let (misere, seed) = (options.is_set(&MISERE), fastrand::u64(..));
    let inventing = cx.compute(Purpose::Question, None, move |_, budget| Ok(game::invent(misere, seed, budget)?));
    let rules = match inventing.await {
        Err(error) if error.is_unknown() => None,
        invented => invented?,
    };
    let text = rules.ok_or_else(|| refusal!(cx.locale, "random-none"))?.to_string();
    let line = tr!(cx.locale, "random-invented", rules = code(&text));
    Ok(Some((cx.with_options(options.with(name, Value::Text(text))), line)))
}
