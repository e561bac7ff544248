//! `/puzzle`: find the winning move. Anyone may answer, and each answer is judged in private.

use crate::{
    app::{
        games::{clock, form, names::mention},
        play::{assistance, guard},
        prelude::*,
        puzzle_card::{self, Action, PuzzleControl, Series},
        puzzles::{self, DAY_SECONDS, Difficulty, Puzzle, today},
    },
    engine::{Budget, Move, Player, Position, Rules, Tables},
    store::Mark,
    text::{explain, mistake, page::join},
};

const SHOWN_MOVES: usize = 3;

const DIFFICULTIES: Kind = Kind::OneOf(&["easy", "medium", "hard"]);
const DAILY: Opt<bool> = Opt::flag("daily", "option-puzzle-daily");
const DIFFICULTY: Opt<Difficulty> =
    Opt::new("difficulty", DIFFICULTIES, "option-puzzle-difficulty", |value| Difficulty::read(value.text()?));

pub const COMMAND: Command = command!("puzzle", [RULES, DAILY, DIFFICULTY, PRIVATE, MISERE], run, [PuzzleControl]);

async fn run(cx: &Context) -> Result<Reply> {
    let options = &cx.request.options;
    if !options.is_set(&DAILY) {
        return practice(cx, &cx.parse(Options::rules).await??, options.get(&DIFFICULTY).unwrap_or_default()).await;
    }
    if options.get(&RULES).is_some() || options.get(&DIFFICULTY).is_some() || options.is_set(&MISERE) {
        return Err(refusal!(cx.locale, "puzzle-daily-fixed"));
    }
    let day = today();
    let puzzle = cx.compute(Purpose::Question, None, move |_, budget| Ok(puzzles::daily(day, budget))).await?;
    show(cx, &puzzle.ok_or(Error::Busy)?, Series::Daily(day)).await
}

/// A button that poses a puzzle in the rules of `position`.
pub fn button(position: PositionId, label: String) -> Button {
    PuzzleControl { action: Action::Another, series: Series::Practice(Difficulty::default()), position }.button(label)
}

async fn practice(cx: &Context, rules: &Rules, difficulty: Difficulty) -> Result<Reply> {
    guard::check_rules(cx, rules).await?;
    let (asked, seed) = (rules.clone(), fastrand::u64(..));
    let posing = cx.compute(Purpose::Question, Some(rules), move |tables, budget| {
        Ok(puzzles::pose(&asked, difficulty, seed, tables, budget)?)
    });
    let none = || refusal!(cx.locale, "puzzle-none", name = describe::name(cx.locale, rules));
    show(cx, &posing.await?.ok_or_else(none)?, Series::Practice(difficulty)).await
}

async fn show(cx: &Context, puzzle: &Puzzle, series: Series) -> Result<Reply> {
    let id = PositionId::new(cx, &puzzle.position).await?;
    Ok(puzzle_card::message(cx.locale, puzzle, series, &id, cx.can_attach()).private(cx.wants_private()).into())
}

/// The heap that a form need not ask for.
fn sole_heap(position: &Position) -> Option<usize> {
    (position.heaps().len() == 1).then_some(0)
}

/// The one legal move that a form names. Anything else is no answer, and costs nothing.
async fn typed_answer(cx: &Context, position: &Position) -> Result<Move> {
    let (typed, asked) = (form::TypedMove::read(&cx.request.options, sole_heap(position))?, position.clone());
    let fitting = cx.compute(Purpose::Question, None, move |_, budget| Ok(typed.find(&asked, 2, budget)?)).await?;
    let fitting = fitting.map_err(|error| Error::Refused(mistake::illegal_move(cx.locale, position, &error)))?;
    let [only] = <[Move; 1]>::try_from(fitting).map_err(|_| refusal!(cx.locale, "puzzle-ambiguous"))?;
    Ok(only)
}

/// Whether an answer wins, and what to say about it.
fn judge(
    locale: Locale,
    position: &Position,
    answer: &Move,
    tables: &mut Tables,
    budget: &Budget,
) -> Result<(bool, String)> {
    let next = position.play_within(answer, budget)?.map_err(|_| Error::Expired)?;
    let played = explain::move_and_rest(locale, answer, Some(next.heaps()));
    let solution = tables.solve(&next, budget)?;
    if solution.winner == Player::Second {
        return Ok((true, tr!(locale, "puzzle-right", played = played)));
    }
    let Some((reply, left)) = solution.winning_moves.first().map(|reply| (reply, next.after(reply))) else {
        return Ok((false, tr!(locale, "puzzle-wrong-fatal", played = played)));
    };
    let id = if left.ending_within(budget)?.is_some() { "puzzle-wrong-final" } else { "puzzle-wrong" };
    Ok((false, tr!(locale, id, played = played, reply = explain::move_and_rest(locale, reply, Some(left.heaps())))))
}

/// What to say of the streak, and whether the day is solved.
async fn record(cx: &Context, day: u64, right: bool) -> Result<(String, bool)> {
    if day != today() {
        return Ok((tr!(cx.locale, "puzzle-daily-past"), false));
    }
    let (store, user) = (&cx.app.store, cx.user());
    let answer = store.answer_daily(user, day, right).await?;
    let is_solved = answer.standing.streak > 0;
    if let Some(guild) = cx.request.guild.filter(|_| is_solved) {
        cx.keep_name().await?;
        store.claim(Mark::SolvedDaily { user, guild, day }, clock::now()).await?;
    }
    let id = match (answer.counted, right) {
        (false, _) => "puzzle-daily-repeat",
        (true, true) => "puzzle-daily-solved",
        (true, false) => "puzzle-daily-missed",
    };
    Ok((tr!(cx.locale, id, streak = answer.standing.streak, best = answer.standing.best), is_solved))
}

async fn share(cx: &Context, day: u64) -> Result<Reply> {
    cx.require_audience()?;
    let (store, user) = (&cx.app.store, cx.user());
    let streak = store.daily_standing(user, today()).await?.streak;
    if day != today() || streak == 0 {
        return Err(refusal!(cx.locale, "puzzle-share-past"));
    } else if !store.claim(Mark::SharedDaily { user, channel: cx.request.channel, day }, clock::now()).await? {
        return Err(refusal!(cx.locale, "puzzle-share-repeat"));
    }
    let ends = format!("<t:{}:R>", (day + 1) * DAY_SECONDS);
    Ok(Message::new(tr!(cx.locale, "puzzle-shared", player = mention(user), streak = streak, ends = ends)).into())
}

impl PuzzleControl {
    /// Replies to an answer. With none, the player has asked to see the solution.
    async fn answer(self, cx: &Context, position: &Position, answer: Option<Move>) -> Result<Reply> {
        let (locale, asked) = (cx.locale, position.clone());
        if let Series::Practice(_) = self.series {
            guard::check_position(cx, position).await?;
        }
        // The daily puzzle is the same for everyone, so no guard stops it, and a streak need not break for a lesson.
        assistance::mark(cx, |game| game.is_revealed_by(position)).await;
        let (right, mut text) = if let Some(answer) = answer {
            let rules = Some(position.rules());
            cx.compute(Purpose::Question, rules, move |tables, budget| judge(locale, &asked, &answer, tables, budget))
                .await?
        } else {
            let line = |played| tr!(locale, "puzzle-solution", played = describe::move_text(locale, played));
            let verdict = cx.verdict(position).await?;
            (false, join(verdict.solution.winning_moves.iter().take(SHOWN_MOVES).map(line), "\n"))
        };
        // The answer is on record before anything is shown, so that no second try can come first.
        let control = |action| Self { action, series: self.series, position: self.position.clone() };
        let mut buttons = vec![
            self.position.explain_button(tr!(locale, "puzzle-explain")),
            control(Action::Another).button(tr!(locale, "puzzle-another")).style(Style::Primary),
        ];
        if let Series::Daily(day) = self.series {
            let (streak, is_solved) = record(cx, day, right).await?;
            text = format!("{text}\n\n{streak}");
            buttons.extend(
                is_solved.then(|| control(Action::Share).button(tr!(locale, "puzzle-share")).style(Style::Success)),
            );
        }
        Ok(Message::new(text).private(true).buttons(buttons).into())
    }
}

impl Control for PuzzleControl {
    fn begins(&self) -> bool {
        self.action == Action::Another
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        let position = &self.position.position(cx).await?;
        if !matches!(self.action, Action::Form | Action::Share) {
            cx.defer_as(Deferral::Private);
        }
        match (self.action, self.series) {
            (Action::Form, _) => {
                let submit = Self { action: Action::Submit, ..self };
                Ok(Reply::Modal(form::modal(cx.locale, submit.id(), position, sole_heap(position))))
            }
            (Action::Pick, _) => {
                let picked = cx.picked().and_then(|code| Move::from_code(code, position.heaps()));
                self.answer(cx, position, Some(picked.ok_or(Error::Expired)?)).await
            }
            (Action::Submit, _) => self.answer(cx, position, Some(typed_answer(cx, position).await?)).await,
            (Action::Reveal, _) => self.answer(cx, position, None).await,
            (Action::Share, Series::Daily(day)) => share(cx, day).await,
            (Action::Share, Series::Practice(_)) => Err(Error::Expired),
            (Action::Another, Series::Practice(difficulty)) => practice(cx, position.rules(), difficulty).await,
            (Action::Another, Series::Daily(_)) => practice(cx, position.rules(), Difficulty::default()).await,
        }
    }
}
