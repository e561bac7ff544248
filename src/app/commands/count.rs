//! `/count`: how many starts are lost, and how many won.

use crate::{
    app::{Value, play::guard, prelude::*},
    engine::{Census, Count, SolveError, parse_number},
    text,
};

/// A longer count is shortened, and goes in a file.
const SHOWN_DIGITS: usize = 300;
const END_DIGITS: usize = 20;

/// As text, since Discord's integers end at 2^53 and cannot be typed as `10^9+7`.
const fn large(name: &'static str, description: &'static str) -> Opt<Number> {
    Opt::new(name, Kind::Text, description, |value: &Value| value.text().map(parse_number))
}

const HEAP_COUNT: Opt<Number> = Opt::number("heaps", 1, "option-count-heaps");
const FROM: Opt<Number> = large("from", "option-count-from");
const TO: Opt<Number> = large("to", "option-count-to");
const MODULUS: Opt<Number> = large("mod", "option-count-mod");
const SORTED: Opt<bool> = Opt::flag("sorted", "option-count-sorted");

pub const COMMAND: Command = command!("count", [RULES, HEAP_COUNT, TO, FROM, SORTED, MODULUS, MISERE, PRIVATE], run);

async fn run(cx: &Context) -> Result<Reply> {
    let (locale, options) = (cx.locale, &cx.request.options);
    let rules = cx.parse(Options::rules).await??;
    let number = |option| options.get(option).transpose();
    let to = number(&TO)?.ok_or_else(|| refusal!(locale, "count-no-to"))?;
    let census = Census::with_defaults(
        rules,
        number(&HEAP_COUNT)?,
        (number(&FROM)?, to),
        options.is_set(&SORTED),
        number(&MODULUS)?,
    )
    .map_err(|error| Error::Refused(text::count::mistake(locale, error, str::to_owned)))?;

    guard::check_rules(cx, &census.rules).await?;
    let asked = census.clone();
    let counting =
        cx.compute(Purpose::Question, Some(&census.rules), move |tables, budget| Ok(tables.count(&asked, budget)?));
    let question = text::count::question(locale, &census);
    let message = match counting.await {
        Err(Error::Solve(SolveError::Unknown(unknown))) => {
            Message::new(format!("{question}\n{}", text::count::unknown(locale, &unknown)))
        }
        count => message(cx, &question, &census, &count?),
    };
    Ok(message.private(cx.wants_private()).into())
}

fn message(cx: &Context, question: &str, census: &Census, count: &Count) -> Message {
    let locale = cx.locale;
    let show = |digits: &str| match digits.len() {
        ..=SHOWN_DIGITS => format!("**{digits}**"),
        length => {
            let (first, last) = (&digits[..END_DIGITS], &digits[length - END_DIGITS..]);
            tr!(locale, "count-shortened", first = first, last = last, digits = length)
        }
    };
    let text = format!("{question}\n{}", text::count::answer(locale, census, count, show));
    if count.lost.len().max(count.won.len()) <= SHOWN_DIGITS {
        Message::new(text)
    } else if cx.can_attach() {
        Message::new(text)
            .file(File::text("count.txt", text::count::answer(locale, census, count, str::to_owned) + "\n"))
    } else {
        Message::new(format!("{text}\n{}", tr!(locale, "count-no-file")))
    }
}
