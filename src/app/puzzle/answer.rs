//! Reading an answer, judging it, and keeping the daily streak.

use super::{Action, Kind, MENU_MOVES, PAGE_LIMIT, Ticket, today};
use crate::{
    app::{Button, Context, Control, Error, Message, Modal, Reply, Style, TextField, play, refusal},
    engine::{Budget, Move, MoveQuery, Player, Position, SolveError, Tables},
    text::{Locale, describe, explain::move_and_rest, mistake, page::Page, tr},
};

const SHOWN_MOVES: usize = 3;

enum Judgement {
    Right,
    /// The opponent's winning reply and what it leaves; none if the answer itself ended the game.
    Wrong(Option<(Move, Position)>),
}

pub(super) fn form(locale: Locale, ticket: Ticket, position: &Position) -> Reply {
    let field = |name, label, placeholder| TextField { name, label, placeholder, required: false };
    let heaps = describe::heaps(locale, position.heaps());
    let mut fields = vec![
        field("heap", tr!(locale, "puzzle-field-heap"), tr!(locale, "puzzle-field-heap-hint", heaps = heaps)),
        field("take", tr!(locale, "puzzle-field-take"), String::new()),
        field("to", tr!(locale, "puzzle-field-to"), tr!(locale, "puzzle-field-to-hint")),
    ];
    fields.retain(|field| field.name != "heap" || position.heaps().len() > 1);
    Reply::Modal(Modal::new(ticket, tr!(locale, "puzzle-form-title"), fields))
}

pub(super) fn picked(cx: &Context, position: &Position) -> Result<Move, Error> {
    let chosen = cx.picked().and_then(|index| position.moves(MENU_MOVES).into_iter().nth(index.parse().ok()?));
    chosen.ok_or_else(|| refusal!(cx.locale, "error-control-expired"))
}

/// The one legal move that a form names. Anything else is no answer, and costs nothing.
pub(super) fn typed(cx: &Context, position: &Position) -> Result<Move, Error> {
    let fields = cx.options();
    let query = MoveQuery {
        take: fields.number("take")?,
        heap: fields.number("heap")?,
        to: fields.text("to").map(str::to_owned),
    };
    let fitting = position
        .find_moves(&query, 2)
        .map_err(|error| Error::Refused(mistake::illegal_move(cx.locale, position, &error)))?;
    let [only] = <[Move; 1]>::try_from(fitting).map_err(|_| refusal!(cx.locale, "puzzle-ambiguous"))?;
    Ok(only)
}

impl Ticket {
    /// Judges an answer. With none, the player has asked to see the solution.
    pub(super) async fn judge(&self, cx: &Context, position: &Position, answer: Option<Move>) -> Result<Reply, Error> {
        let locale = cx.locale;
        play::note_question(cx, position).await;
        let mut page = Page::new(String::new());
        let right = if let Some(played) = answer {
            let next = position.play(&played).map_err(|error| Error::Fault(error.to_string()))?;
            let played = move_and_rest(locale, &played, Some(next.heaps()));
            let judgement = cx.compute(position.rules(), move |tables, budget| judge(&next, tables, budget)).await?;
            page.say(match &judgement {
                Judgement::Right => tr!(locale, "puzzle-right", played = played),
                Judgement::Wrong(None) => tr!(locale, "puzzle-wrong-fatal", played = played),
                Judgement::Wrong(Some((reply, left))) => {
                    let (reply, over) = (move_and_rest(locale, reply, Some(left.heaps())), left.ending().is_some());
                    tr!(
                        locale,
                        if over { "puzzle-wrong-final" } else { "puzzle-wrong" },
                        played = played,
                        reply = reply
                    )
                }
            });
            matches!(judgement, Judgement::Right)
        } else {
            let solution = cx.verdict(position).await?;
            let shown = solution.winning_moves.iter().take(SHOWN_MOVES);
            page.lines(
                shown.map(|played| tr!(locale, "puzzle-solution", played = describe::move_text(locale, played))),
            );
            false
        };
        // The answer is on record before anything is shown, so that no second try can come first.
        if let Kind::Daily(day) = self.kind {
            page.say(record(cx, day, right).await?);
        }

        let buttons = [
            Button::new(Control::Explain(self.subject.clone()), tr!(locale, "puzzle-explain")),
            Button::new(self.with(Action::Another), tr!(locale, "puzzle-another")).style(Style::Primary),
        ];
        Ok(Message::new(page.markdown(PAGE_LIMIT)).private(true).buttons(buttons).into())
    }
}

fn judge(next: &Position, tables: &mut Tables, budget: &Budget) -> Result<Judgement, SolveError> {
    let solution = tables.solve(next, budget)?;
    if solution.winner == Player::Second {
        return Ok(Judgement::Right);
    }
    let reply = solution.winning_moves.into_iter().next();
    Ok(Judgement::Wrong(reply.and_then(|reply| next.play(&reply).ok().map(|left| (reply, left)))))
}

async fn record(cx: &Context, day: u64, right: bool) -> Result<String, Error> {
    if day != today() {
        return Ok(tr!(cx.locale, "puzzle-daily-past"));
    }
    let answer = cx.app.store.answer_daily(cx.request.user.id, day, right).await?;
    let id = match (answer.counted, right) {
        (false, _) => "puzzle-daily-repeat",
        (true, true) => "puzzle-daily-solved",
        (true, false) => "puzzle-daily-missed",
    };
    Ok(tr!(cx.locale, id, streak = answer.standing.streak, best = answer.standing.best))
}
