//! `/explain` and the Explain button: an explanation, a step to a page.
//!
//! Nothing is kept between pages. Each turn explains the position again, which its cached tables make a look-up.

use std::{fmt, str::FromStr};

use super::{
    Button, Choice, Context, Control, Deferral, Embed, Error, Menu, Message, Reply, Style, Subject, UnknownControl,
};
use crate::{
    engine::{
        Position, SolveError,
        explain::{explain, explain_unknown},
    },
    game::UserId,
    text::{self, explain::PAGE_LIMIT, page::Page, tr},
};

/// Turns to a page: `step:READER:PAGE:SUBJECT`. The menu of steps has no page, since the choice gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    reader: UserId,
    page: Option<usize>,
    subject: Subject,
}

pub(super) async fn run(cx: &Context) -> Result<Reply, Error> {
    let position = cx.options().position()?;
    let subject = Subject::new(cx, &position).await?;
    Ok(message(cx, position, subject, 0).await?.private(cx.wants_private()).into())
}

/// Whoever presses the button gets an explanation of their own, which only they see.
pub(super) async fn open(cx: &Context, subject: Subject, page: usize) -> Result<Reply, Error> {
    cx.defer_as(Deferral::Private);
    Ok(message(cx, subject.position(cx).await?, subject, page).await?.private(true).into())
}

impl Turn {
    pub(super) async fn run(self, cx: &Context) -> Result<Reply, Error> {
        let page = self.page.or_else(|| cx.picked()?.parse().ok()).unwrap_or(0);
        if self.reader != cx.request.user.id {
            return open(cx, self.subject, page).await;
        }
        Ok(Reply::Update(message(cx, self.subject.position(cx).await?, self.subject, page).await?))
    }
}

async fn message(cx: &Context, position: Position, subject: Subject, page: usize) -> Result<Message, Error> {
    super::play::note_question(cx, &position).await;
    let (locale, rules, playable) = (cx.locale, position.rules().clone(), position.ending().is_none());
    let asked = position.clone();
    let explained = cx.compute(&rules, move |tables, budget| {
        Ok(text::explain::pages(locale, &asked, &explain(tables, &asked, budget)?))
    });
    let pages = match explained.await {
        Err(Error::Solve(SolveError::Unknown(unknown))) => {
            // Turning a page would spend the whole budget again, so these few pages come together.
            let pages = cx.compute(&rules, move |tables, budget| {
                Ok(text::explain::pages(locale, &position, &explain_unknown(tables, &position, unknown, budget)))
            });
            return Ok(Message { embeds: pages.await?.iter().map(card).collect(), ..Message::default() });
        }
        pages => pages?,
    };

    let last = pages.len() - 1;
    let page = page.min(last);
    let turn = |page| Control::Turn(Turn { reader: cx.request.user.id, page, subject: subject.clone() });
    let footer = tr!(locale, "explain-page", page = page + 1, pages = pages.len());
    let buttons = [
        Button::new(turn(Some(page.saturating_sub(1))), tr!(locale, "explain-back")).disabled(page == 0),
        Button::new(turn(Some(last.min(page + 1))), tr!(locale, "explain-forward"))
            .style(Style::Primary)
            .disabled(page == last),
    ];
    let play = playable.then(|| Button::new(Control::Play(subject.clone()), tr!(locale, "explain-play")));
    let choice = |(index, page): (usize, &Page)| Choice {
        label: format!("{}. {}", index + 1, page.title),
        value: index.to_string(),
    };
    let steps = Menu::new(turn(None), tr!(locale, "explain-steps"), pages.iter().enumerate().map(choice).collect());
    let message = Message::default().embed(Embed { footer, ..card(&pages[page]) });
    Ok(if last == 0 { message.buttons(play) } else { message.buttons(buttons.into_iter().chain(play)).menu(steps) })
}

fn card(page: &Page) -> Embed {
    Embed { title: page.title.clone(), description: page.markdown(PAGE_LIMIT), ..Embed::default() }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let page = self.page.map(|page| page.to_string()).unwrap_or_default();
        write!(f, "{}:{page}:{}", self.reader, self.subject)
    }
}

impl FromStr for Turn {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [reader, page, subject] = text.splitn(3, ':').collect::<Vec<_>>()[..] else { return Err(UnknownControl) };
        let page = (!page.is_empty()).then(|| page.parse()).transpose()?;
        Ok(Self { reader: reader.parse()?, page, subject: subject.parse()? })
    }
}
