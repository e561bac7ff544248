//! `/solve`: the verdict on a position.

use crate::{
    app::{play::assistance, prelude::*, verdicts::Verdict},
    engine::{self, Player, Position, SolveError, judge},
    text::{self, judge::Surface},
};

/// More winning moves than this go in a file.
const MOVES_SHOWN: usize = 12;
/// A button's position is kept in the store, and a whole upload does not belong there.
const MOST_HEAPS_TO_EXPLAIN: usize = 10_000;
/// The longest row of pins that each move shows again.
const LONGEST_ROW: usize = 200;

const FILE: Opt<Attachment> = Opt::file("file", "option-solve-file");

pub const COMMAND: Command = command!("solve", [HEAPS, RULES, MISERE, PRIVATE, FILE], run);

/// What the way in which heaps were written adds to the verdict.
#[derive(Default)]
struct Written {
    /// The text, if it is a row of pins.
    row: Option<String>,
    /// That they may be a contest's input.
    note: Option<String>,
}

async fn run(cx: &Context) -> Result<Reply> {
    let (options, locale) = (&cx.request.options, cx.locale);
    let (position, written) = match options.get(&FILE) {
        None => cx.parse(move |options| read(locale, options, &options.get(&HEAPS).unwrap_or_default())).await??,
        Some(_) if options.get(&HEAPS).is_some() => return Err(refusal!(cx.locale, "solve-heaps-and-file")),
        Some(file) => {
            // A typo in the rules is refused before the download can make the reply slow, and so public.
            cx.parse(Options::rules).await??;
            let options = options.clone();
            cx.read_upload(&file, move |bytes| read(locale, &options, &engine::decode(&bytes))).await??
        }
    };
    answer_as_written(cx, &position, &written, cx.wants_private()).await
}

fn read(locale: Locale, options: &Options, heaps: &str) -> Result<(Position, Written)> {
    let mut note = None;
    if let Some(contest) = judge::recognise(heaps) {
        let words = text::judge::contest(locale, &contest, &options.rules()?, Surface::Discord);
        if contest.is_certain {
            return Err(Error::Refused(words));
        }
        note = Some(words);
    }
    let position = options.position_of(heaps).map_err(|error| match &note {
        Some(note) => Error::Refused(format!("{}\n{note}", Error::from(error).worded(locale))),
        None => error.into(),
    })?;
    let row = engine::parse_pins(heaps).filter(|_| heaps.len() <= LONGEST_ROW).map(|_| heaps.to_owned());
    Ok((position, Written { row, note }))
}

pub async fn answer(cx: &Context, position: &Position, private: bool) -> Result<Reply> {
    answer_as_written(cx, position, &Written::default(), private).await
}

async fn answer_as_written(cx: &Context, position: &Position, written: &Written, private: bool) -> Result<Reply> {
    assistance::admit_question(cx, position).await?;
    let locale = cx.locale;
    let message = match cx.verdict(position).await {
        Ok(verdict) => {
            wording(locale, position, written, &verdict).buttons(buttons(cx, position, verdict.is_over).await)
        }
        Err(Error::Solve(SolveError::Unknown(unknown))) => {
            let (headline, question) = (tr!(locale, "solve-unknown"), restate(locale, position));
            Message::new(format!("**{headline}**\n{question}\n{}", describe::unknown(locale, &unknown)))
        }
        Err(error) => return Err(error),
    };
    Ok(message.private(private).into())
}

fn restate(locale: Locale, position: &Position) -> String {
    let rules = position.rules();
    tr!(
        locale,
        "solve-question",
        heaps = describe::heaps(locale, position.heaps()),
        name = describe::name(locale, rules),
        moves = describe::legal_moves(locale, rules),
        goal = describe::goal(locale, rules),
    )
}

fn wording(locale: Locale, position: &Position, written: &Written, verdict: &Verdict) -> Message {
    let Verdict { solution, is_over, pattern } = verdict;
    let mut lines = vec![format!("**{}**", describe::winner(locale, solution.winner)), restate(locale, position)];
    lines.extend(solution.grundy.map(|value| tr!(locale, "verdict-grundy", value = value.0)));
    lines.push(describe::basis_in(locale, position.rules(), &solution.basis));
    lines.extend(
        pattern.as_ref().map(|found| text::pattern::line(locale, position.rules(), position.heaps().len(), found)),
    );

    let pins = written.row.as_deref().and_then(engine::parse_pins);
    let moves: Vec<_> =
        solution.winning_moves.iter().map(|played| describe::move_on_row(locale, played, pins)).collect();
    lines.push(match (moves.len(), solution.more_moves) {
        (0, _) if *is_over => tr!(locale, "solve-no-move"),
        (0, _) if solution.winner == Player::Second => tr!(locale, "solve-every-move-loses"),
        (count, false) => tr!(locale, "solve-moves", count = count),
        (count, true) => tr!(locale, "solve-some-moves", count = count),
    });
    lines.extend(moves.iter().take(MOVES_SHOWN).map(|text| format!("- {text}")));

    let mut message = Message::default();
    if moves.len() > MOVES_SHOWN {
        lines.push(tr!(locale, "solve-moves-in-file", count = moves.len()));
        message = message.file(File::text("winning-moves.txt", moves.join("\n") + "\n"));
    }
    lines.extend(describe::namesake(locale, position.rules()));
    lines.extend(written.note.clone());
    Message { text: lines.join("\n"), ..message }
}

/// The verdict stands without its buttons, so a store that cannot keep their position costs only them.
async fn buttons(cx: &Context, position: &Position, is_over: bool) -> Vec<Button> {
    if position.heaps().len() > MOST_HEAPS_TO_EXPLAIN {
        return Vec::new();
    }
    let id = match PositionId::new(cx, position).await {
        Ok(id) => id,
        Err(error) => {
            tracing::warn!(%error, "a verdict went without its buttons");
            return Vec::new();
        }
    };
    let play = id.play_button(position, tr!(cx.locale, "solve-play")).filter(|_| !is_over);
    let explain = id.explain_button(tr!(cx.locale, "solve-explain"));
    [explain].into_iter().chain(play.map(|play| play.style(Style::Primary))).collect()
}
