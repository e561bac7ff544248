//! What an event's buttons do.

use super::{card, roster};
use crate::{
    app::{
        games::{EventAction, EventControl, clock},
        play::show,
        prelude::*,
    },
    game::{Event, EventError, EventKind, Game, GameId, History, Level, Occasion, Side, Terms},
    store::{Sequel, StoreError},
};

impl Control for EventControl {
    fn begins(&self) -> bool {
        matches!(self.action, EventAction::Join | EventAction::Try)
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        let event = cx.app.store.event(self.event).await?.filter(|event| event.channel == cx.request.channel);
        let event = event.ok_or_else(|| refusal!(cx.locale, "event-gone"))?;
        let done = match (self.action, &event.kind) {
            (EventAction::Roster, EventKind::Assignment(assignment)) if event.host == Some(cx.user()) => {
                return Ok(roster::message(cx.locale, assignment).into());
            }
            (EventAction::Roster, _) => return Err(refusal!(cx.locale, "roster-not-yours")),
            (EventAction::Try, EventKind::Assignment(assignment)) => {
                begin_try(cx, &event, History::new(assignment.start.clone())).await
            }
            (EventAction::OwnGame, EventKind::Tournament(tournament)) => match tournament.game_of(cx.user()) {
                Ok(Some(game)) => show_game(cx, game).await,
                Ok(None) if event.is_open => Err(refusal!(cx.locale, "tournament-no-game")),
                Ok(None) => Err(StoreError::Event(EventError::Closed).into()),
                Err(error) => Err(StoreError::Event(error).into()),
            },
            (action, _) => change_card(cx, &event, action).await,
        };
        match done {
            Err(Error::Store(StoreError::Event(EventError::Playing(game)))) => show_game(cx, game).await,
            Err(Error::Store(StoreError::Event(error))) => Err(Error::Refused(reason(cx.locale, error))),
            done => done,
        }
    }
}

/// The buttons whose answer is the card itself.
async fn change_card(cx: &Context, event: &Event, action: EventAction) -> Result<Reply> {
    let (user, name, pressed) = (cx.user(), cx.request.user.name.clone(), cx.request.source.map(|source| source.id));
    let may_manage = event.host == Some(user) || cx.request.is_from_manager();
    if action == EventAction::Join {
        cx.keep_name().await?;
    }
    let change = move |event: &mut Event| {
        event.card = event.card.or(pressed);
        match action {
            EventAction::Join => event.open_tournament()?.join(user, &name)?,
            EventAction::Leave => event.open_tournament()?.leave(user)?,
            _ if !may_manage => return Err(EventError::NotHost),
            EventAction::Start => event.open_tournament()?.start(fastrand::u64(..))?,
            EventAction::LastRound => event.open_tournament()?.end_after_this_round(),
            _ => event.call_off(clock::now())?,
        }
        Ok(Sequel::default())
    };
    card::show(cx, &cx.app.store.change_event(event.id, change).await?, Placement::InPlace).await.map(|_| Reply::Done)
}

async fn begin_try(cx: &Context, event: &Event, history: History) -> Result<Reply> {
    cx.defer_as(Deferral::Private);
    let (user, name, id) = (cx.user(), cx.request.user.name.clone(), GameId(fastrand::u64(1..1 << 63)));
    let terms = Terms { private: true, occasion: Some(Occasion::Assignment(event.id)), ..cx.terms() };
    let mut game = Game::new(id, terms, history, Side::Person(user), Side::Bot(Level::Perfect));
    clock::restart(&mut game, &cx.app.limits);
    let pressed = cx.request.source.filter(|source| !source.private).map(|source| source.id);
    let begin = move |event: &mut Event| {
        event.card = event.card.or(pressed);
        event.open_assignment(clock::now())?.begin_try(user, &name, id)?;
        Ok(Sequel { games: vec![game], errands: Vec::new() })
    };
    cx.app.store.change_event(event.id, begin).await?;
    show_game(cx, id).await
}

async fn show_game(cx: &Context, id: GameId) -> Result<Reply> {
    let handle = cx.app.games.find(cx.request.channel, id).await?;
    show::again(cx, &*handle.ok_or_else(|| refusal!(cx.locale, "game-gone"))?).await
}

fn reason(locale: Locale, error: EventError) -> String {
    let id = match error {
        EventError::Full(limit) => return tr!(locale, "event-full", limit = limit),
        EventError::Closed => "event-closed",
        EventError::NotHost => "event-not-host",
        EventError::Joined => "tournament-already-joined",
        EventError::NotJoined => "tournament-not-joined",
        EventError::Started => "tournament-started",
        EventError::TooFew => "tournament-too-few",
        EventError::Playing(_) => "game-seated",
        EventError::Solved => "assignment-solved",
    };
    tr!(locale, id)
}
