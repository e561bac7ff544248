//! An event's one message, from its posting to its end.

use super::{assignment_card, tournament_card};
use crate::{
    app::{App, SendError, exchange::Posted, games::clock, prelude::*},
    game::{Event, EventError, EventId, EventKind, GuildId, MessageId, Millis},
    store::{Errand, Limit, Sequel, StoreError},
};

pub fn message(event: &Event) -> Message {
    let locale = Locale::from_tag(&event.language);
    match &event.kind {
        EventKind::Tournament(tournament) => tournament_card::message(locale, event, tournament),
        EventKind::Assignment(assignment) => assignment_card::message(locale, event, assignment),
    }
}

/// The server, if an event can be held in this channel: the bot must be able to post and edit unasked.
pub fn venue(cx: &Context) -> Result<GuildId> {
    cx.require_audience()?;
    let guild = cx.request.guild.ok_or_else(|| refusal!(cx.locale, "error-server-only"))?;
    match (cx.request.is_bot_present, cx.request.bot_can_post()) {
        (false, _) => Err(refusal!(cx.locale, "event-bot-absent")),
        (_, false) => Err(refusal!(cx.locale, "event-cannot-post")),
        _ => Ok(guild),
    }
}

/// Stores a new event that expires after `life`, and posts its card.
pub async fn open(cx: &Context, kind: EventKind, life: Millis) -> Result<Reply> {
    let event = Event {
        // A request that is delivered twice makes one event.
        id: EventId(cx.request.id),
        guild: venue(cx)?,
        channel: cx.request.channel,
        language: cx.locale.tag().to_owned(),
        host: Some(cx.user()),
        card: None,
        is_open: true,
        deadline: clock::now() + life,
        kind,
    };
    match cx.app.store.create_event(&event).await {
        Err(StoreError::Limit(Limit::EventsOfUser(limit))) => {
            return Err(refusal!(cx.locale, "event-limit", limit = limit));
        }
        created => created?,
    }
    let posted = show(cx, &event, Placement::Below).await?;
    // An app that was added without its bot user looks like a member until it tries something.
    if let Some(card) = posted.id
        && cx.app.outbox.edit(Some(event.channel), card, message(&event), cx.locale).await == Err(SendError::Forbidden)
    {
        cx.app.store.change_event(event.id, |event| event.call_off(clock::now()).map(|()| Sequel::default())).await?;
        posted.edit(Message::new(tr!(cx.locale, "event-cannot-post"))).await?;
    } else if cx.app.store.event(event.id).await?.is_some_and(|stored| stored.kind != event.kind) {
        cx.app.store.add_errand(Errand::Card(event.id), (&event).into(), None).await?;
    }
    Ok(Reply::Done)
}

/// Answers with the card, and sees that it ends up true whatever the order in which answers arrive.
pub async fn show(cx: &Context, event: &Event, place: Placement) -> Result<Posted> {
    let store = &cx.app.store;
    let shown = cx.show(message(event), place).await;
    let Some(card) = shown.as_ref().ok().and_then(|posted| posted.id) else {
        // Nobody could close an event that has no card, so the errand posts one.
        store.add_errand(Errand::Card(event.id), event.into(), Some(clock::now() + 5000)).await?;
        return Ok(shown?);
    };
    let stored = if event.card.is_none() {
        Some(set_card(&cx.app, event.id, card).await?)
    } else {
        store.event(event.id).await?
    };
    if stored.is_some_and(|stored| stored != Event { card: stored.card, ..event.clone() }) {
        store.add_errand(Errand::Card(event.id), event.into(), None).await?;
    }
    Ok(shown?)
}

async fn set_card(app: &App, id: EventId, card: MessageId) -> Result<Event> {
    let set = move |event: &mut Event| {
        event.card = Some(card);
        Ok(Sequel::default())
    };
    Ok(app.store.change_event(id, set).await?)
}

/// Brings the card up to date. If it has been deleted while it is needed, a new one is posted.
pub async fn redraw(app: &App, id: EventId) -> Result<()> {
    let Some(event) = app.store.event(id).await? else { return Ok(()) };
    let locale = Locale::from_tag(&event.language);
    let edited = match event.card {
        Some(card) => app.outbox.edit(Some(event.channel), card, message(&event), locale).await,
        None => Err(SendError::Gone),
    };
    if edited != Err(SendError::Gone) || !event.is_open && event.card.is_some() {
        return Ok(edited?);
    }
    let card = app.outbox.post(event.channel, message(&event), locale, (id, event.card)).await?;
    set_card(app, id, card).await.map(drop)
}

pub async fn expire(app: &App, id: EventId) -> Result<()> {
    let expire = |event: &mut Event| {
        event.expire(clock::now());
        Ok(Sequel::default())
    };
    match app.store.change_event(id, expire).await {
        Ok(_) | Err(StoreError::Event(EventError::Closed)) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
