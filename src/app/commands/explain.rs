//! `/explain` and the Explain button: an explanation, a step to a page.
//!
//! Nothing is kept between pages. Each turn explains the position again, which its cached tables make a look-up.

use crate::{
    app::{pages, play::assistance, position_id::ExplainButton, prelude::*},
    engine::{
        Position, SolveError,
        explain::{Explanation, explain, small_heaps},
    },
    game::UserId,
    text::{self, page::Page},
};

pub const COMMAND: Command = command!("explain", [HEAPS, RULES, MISERE, PRIVATE], run, [ExplainButton, GoToPage]);

id! {
    /// The menu of steps has no page, since the choice gives it.
    struct GoToPage = "step" { reader: UserId, page: Option<usize>, position: PositionId }
}

async fn run(cx: &Context) -> Result<Reply> {
    let position = cx.parse(Options::position).await??;
    let id = PositionId::new(cx, &position).await?;
    Ok(Reply::series(messages(cx, position, id, 0).await?, cx.wants_private()))
}

/// Whoever presses a button gets an explanation of their own, which only they see.
async fn open(cx: &Context, id: PositionId, page: usize) -> Result<Reply> {
    cx.defer_as(Deferral::Private);
    Ok(Reply::series(messages(cx, id.position(cx).await?, id, page).await?, true))
}

/// One page with its controls, or all that there is to say of a position whose verdict is unknown.
async fn messages(cx: &Context, position: Position, id: PositionId, page: usize) -> Result<Vec<Message>> {
    assistance::admit_question(cx, &position).await?;
    let (locale, rules, asked) = (cx.locale, position.rules().clone(), position.clone());
    let can_attach = cx.can_attach();
    let explained = cx.compute(Purpose::Question, Some(&rules), move |tables, budget| {
        let footer = |page: usize, pages: usize| tr!(locale, "explain-page", page = page, pages = pages);
        let (steps, widest) =
            (text::explain::pages(locale, &asked, &explain(tables, &asked, budget)?), footer(999, 999));
        let pages: Vec<_> = steps.iter().flat_map(|step| pages::split(locale, step, &widest)).collect();
        let page = page.min(pages.len() - 1);
        let message = pages::illustrated(locale, pages[page].clone(), &footer(page + 1, pages.len()), can_attach);
        Ok((pages, page, message, matches!(asked.ending_within(budget), Ok(Some(_)))))
    });
    let (pages, page, message, is_over) = match explained.await {
        Err(Error::Solve(SolveError::Unknown(unknown))) => {
            // Turning a page would spend the whole budget again, so these few pages come together.
            let shown = cx.compute(Purpose::Question, Some(&rules), move |tables, budget| {
                let explanation = Explanation { verdict: Err(unknown), steps: small_heaps(tables, &position, budget) };
                Ok(pages::together(locale, &text::explain::pages(locale, &position, &explanation), can_attach))
            });
            return shown.await;
        }
        explained => explained?,
    };

    let last = pages.len() - 1;
    let go_to = |page| GoToPage { reader: cx.user(), page, position: id.clone() };
    let buttons = [
        go_to(Some(page.saturating_sub(1))).button(tr!(locale, "explain-back")).disabled(page == 0),
        go_to(Some(last.min(page + 1)))
            .button(tr!(locale, "explain-forward"))
            .style(Style::Primary)
            .disabled(page == last),
    ];
    let play = id.play_button(&position, tr!(locale, "explain-play")).filter(|_| !is_over);
    let choice = |(index, page): (usize, &Page)| Choice {
        label: format!("{}. {}", index + 1, page.title),
        value: index.to_string(),
    };
    let steps =
        Menu::new(go_to(None).id(), tr!(locale, "explain-steps"), pages.iter().enumerate().map(choice).collect());
    Ok(vec![if last == 0 {
        message.buttons(play)
    } else {
        message.buttons(buttons.into_iter().chain(play)).menu(steps)
    }])
}

impl Control for ExplainButton {
    fn begins(&self) -> bool {
        true
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        open(cx, self.position, 0).await
    }
}

impl Control for GoToPage {
    async fn run(self, cx: &Context) -> Result<Reply> {
        let page = self.page.or_else(|| cx.picked()?.parse().ok()).unwrap_or(0);
        if self.reader != cx.user() {
            return open(cx, self.position, page).await;
        }
        let mut shown = messages(cx, self.position.position(cx).await?, self.position, page).await?;
        Ok(if shown.len() == 1 { Reply::Update(shown.remove(0)) } else { Reply::series(shown, cx.wants_private()) })
    }
}
