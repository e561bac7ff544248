//! `/judge`: a contest's input in, its answers out.

use std::sync::Arc;

use crate::{
    app::{options::LAYOUT, play::assistance, prelude::*},
    engine::judge::{Judge, Judgement},
    text::markup,
};

/// Longer output goes in a file.
const INLINE_BYTES: usize = 1000;
const INLINE_LINES: usize = 25;

const FILE: Opt<Attachment> = Opt::file("file", "option-judge-file");
const INPUT: Opt<String> = Opt::text("input", Kind::Text, "option-judge-input");
/// [`RULES`] without completion, which would take the layout's names for typos.
const NAMING_RULES: Opt<String> = Opt::text("rules", Kind::Text, "option-judge-rules");
const SAY: Opt<String> = Opt::text("say", Kind::Text, "option-judge-say");

pub const COMMAND: Command = command!("judge", [FILE, INPUT, NAMING_RULES, LAYOUT, SAY, MISERE, PRIVATE], run);

async fn run(cx: &Context) -> Result<Reply> {
    let (locale, options) = (cx.locale, &cx.request.options);
    let judge = cx.parse(|options| {
        let layout = options.get(&LAYOUT).unwrap_or_default();
        Judge::new(&options.rules_text(), options.is_set(&MISERE), &layout, options.get(&SAY).as_deref())
    });
    let judge = Arc::new(judge.await??);
    // Checked first, so that a mistake is never queued, and never answered with "busy".
    let checker = Arc::clone(&judge);
    let check = move |input: Vec<u8>| checker.check(&input).map(|()| Arc::<[u8]>::from(input));
    let input = match (options.get(&FILE), options.get(&INPUT)) {
        (Some(file), None) => cx.read_upload(&file, check).await??,
        (None, Some(typed)) => cx.parse(move |_| check(typed.into())).await??,
        (Some(_), Some(_)) => return Err(refusal!(locale, "ask-judge-both")),
        (None, None) => return Err(refusal!(locale, "ask-judge-neither")),
    };

    assistance::admit_judge_input(cx, &judge, &input).await?;
    let solver = Arc::clone(&judge);
    let message = match cx.compute(Purpose::Question, None, move |_, budget| Ok(solver.judge(&input, budget)?)).await {
        Err(unknown @ Error::Judge(_)) if unknown.is_unknown() => Message::new(unknown.worded(locale)),
        judgement => message(cx, &judge, judgement?),
    };
    Ok(message.private(cx.wants_private()).into())
}

fn message(cx: &Context, judge: &Judge, Judgement { lines, notes, basis, first_rules }: Judgement) -> Message {
    let (locale, count) = (cx.locale, lines.lines().count());
    let said = cx.request.options.get(&SAY).is_some();
    let mut text = vec![if judge.has_layout() || said {
        let [won, lost] = judge.words().map(markup::quote);
        let basis = basis.map_or("table", |basis| basis.name());
        tr!(locale, "ask-judge-cases", count = count, won = won, lost = lost, basis = basis)
    } else {
        tr!(locale, "ask-judge-blocks", count = count)
    }];
    if let Some(rules) = &first_rules {
        let (name, moves, goal) =
            (describe::name(locale, rules), describe::legal_moves(locale, rules), describe::goal(locale, rules));
        let id = if judge.has_same_rules() { "ask-judge-rules" } else { "ask-judge-first-rules" };
        text.push(tr!(locale, id, name = name, moves = moves, goal = goal));
    }
    text.extend(notes.iter().map(|note| locale.say(note)));
    if cx.can_attach() && (lines.len() > INLINE_BYTES || count > INLINE_LINES) {
        return Message::new(text.join("\n")).file(File::text("output.txt", lines));
    }
    // The words are the user's.
    text.extend((count > 0).then(|| format!("```\n{}```", lines.replace('`', "'").replace('@', "＠"))));
    Message::new(text.join("\n"))
}
