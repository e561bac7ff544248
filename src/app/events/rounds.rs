//! A tournament's rounds, which follow one another unasked.

use super::tournament_card;
use crate::{
    app::{
        App,
        games::{
            EventAction, clock,
            names::{NAME_LENGTH, mention},
        },
        play::deal,
        prelude::*,
    },
    game::{
        Event, EventId, EventKind, Game, History, MINUTE, Millis, Occasion, Side, Terms, Tournament, UserId, Wanted,
    },
    store::{Errand, Sequel},
};

/// The longest that a board may take to be posted before that counts against the opener.
const DEALING: Millis = 10 * MINUTE;

async fn load(app: &App, id: EventId) -> Result<Option<(Event, Tournament, Locale)>> {
    Ok(app.store.event(id).await?.and_then(|event| match event.kind.clone() {
        EventKind::Tournament(tournament) => Some((event.clone(), tournament, Locale::from_tag(&event.language))),
        EventKind::Assignment(_) => None,
    }))
}

/// Deals the next round, or ends the tournament, if no match is being played.
pub async fn advance(app: &App, id: EventId) -> Result<()> {
    let found = load(app, id).await?.filter(|(event, tournament, _)| event.is_open && tournament.is_between_rounds());
    let Some((event, tournament, locale)) = found else { return Ok(()) };
    let (seen, number) = (tournament.clone(), tournament.rounds.len() + 1);
    let round = app.solver.offload(UserId(0), move || seen.next_round(fastrand::u64(..))).await?;

    let ratings = app.store.stored_settings(event.guild).await?.ratings;
    let mut sequel = Sequel::default();
    for pairing in round.iter().flat_map(|round| &round.pairings) {
        let [Some(opener), Some(follower)] = pairing.players.map(|player| tournament.entrants[player].user) else {
            continue;
        };
        let drawn = deal::draw::<2>(app, locale, &tournament.rules, Wanted::Win, &[opener, follower]).await?;
        let terms = Terms {
            chosen_start: true,
            random_opener: true,
            ratings,
            no_contest: ratings && !drawn.is_contest,
            clock: Some(tournament.clock),
            occasion: Some(Occasion::Tournament { event: id, round: number }),
            ..Terms::casual(Some(event.guild), event.channel, &event.language)
        };
        let history = History::new(drawn.starts[0].clone());
        let mut game = Game::new(pairing.game, terms, history, Side::Person(opener), Side::Person(follower));
        game.make_match(drawn.starts, false);
        game.accept(follower).map_err(|error| Error::Fault(error.to_string()))?;
        game.set_deadline(clock::now(), tournament.clock + DEALING);
        sequel.errands.push(Errand::Board(game.id));
        sequel.games.push(game);
    }
    sequel.errands.push(if round.is_some() { Errand::Round(id, number) } else { Errand::Winner(id) });

    let games: Vec<_> = sequel.games.iter().map(|game| game.id).collect();
    let commit = move |event: &mut Event| {
        match (event.open_tournament(), round) {
            // Whatever changed it meanwhile has asked for this errand again.
            (Ok(stored), _) if *stored != tournament => return Ok(Sequel::default()),
            (Err(_), _) => return Ok(Sequel::default()),
            (Ok(stored), Some(round)) => stored.rounds.push(round),
            (Ok(_), None) => event.close(clock::now()),
        }
        Ok(sequel)
    };
    app.store.change_event(id, commit).await?;
    // Their players' questions are checked against the games that are held in memory.
    for game in games {
        app.games.find(event.channel, game).await?;
    }
    Ok(())
}

/// Posts a round's pairings, which is its one ping.
pub async fn announce(app: &App, id: EventId, number: usize) -> Result<()> {
    let Some((event, tournament, locale)) = load(app, id).await? else { return Ok(()) };
    let Some(round) = tournament.rounds.get(number - 1) else { return Ok(()) };
    let user = |player: usize| tournament.entrants[player].user;
    let who = |player| user(player).map_or_else(|| tr!(locale, "side-someone"), mention);
    let mut text = vec![tr!(locale, "tournament-round", round = number, rounds = tournament.length.unwrap_or(number))];
    text.extend(round.pairings.iter().map(|pairing| pairing.players.map(who).join(" – ")));
    text.extend(round.bye.map(|bye| tr!(locale, "tournament-bye", player = who(bye))));
    let pings = round.pairings.iter().flat_map(|pairing| pairing.players).chain(round.bye).filter_map(user).collect();
    let own = EventAction::OwnGame.button(id, locale, "tournament-button-game").style(Style::Primary);
    let message = Message { pings, ..Message::new(text.join("\n")) }.buttons([own]);
    Ok(app.outbox.post(event.channel, message, locale, Errand::Round(id, number)).await.map(drop)?)
}

/// The card is far up the channel by now.
pub async fn announce_winner(app: &App, id: EventId) -> Result<()> {
    let Some((event, tournament, locale)) = load(app, id).await? else { return Ok(()) };
    let mut text = tournament_card::winner(locale, &tournament, NAME_LENGTH);
    if let Some(card) = event.card {
        let link = format!("https://discord.com/channels/{}/{}/{card}", event.guild, event.channel);
        text.extend(["\n", &tr!(locale, "tournament-standings-at", link = link)]);
    }
    Ok(app.outbox.post(event.channel, Message::new(text), locale, Errand::Winner(id)).await.map(drop)?)
}
