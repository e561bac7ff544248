//! Setting a game up, from a command or from a button.

use serde::{Deserialize, Serialize};

use super::{
    assistance, show,
    turn::{self, Edit},
};
use crate::{
    app::{
        App,
        games::{GameAction, GameHandle, NextGame, Refusal, Shown, board, clock},
        prelude::*,
    },
    engine::{self, Budget, Position, Rules, SolveError, Tables},
    game::{self, Game, GameError, GameId, Level, MOST_HEAPS, Phase, Seat, Side, Size, Terms, Wanted},
};

/// Enough to see that most positions with no move have none, however large they are.
const GLANCE_STEPS: u64 = 5_000_000;

/// A game that a user has asked for. It is stored while they decide whether to give up another for it.
#[derive(Clone, Serialize, Deserialize)]
struct Setup {
    start: Start,
    team: bool,
    guest: Side,
    /// The asker's seat; `None` for a random one.
    seat: Option<Seat>,
    private: bool,
    rematch_of: Option<GameId>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Start {
    Given(Position),
    /// The bot chooses one.
    Any(Rules),
    /// One that the bot chose for an earlier game.
    Repeated(Position),
}

/// Begins the game whose heaps, rules and privacy are among a command's options.
pub async fn from_options(cx: &Context, team: bool, guest: Side, seat: Option<Seat>) -> Result<Reply> {
    let reading = cx.parse(|options| match options.get(&START) {
        None if engine::named_start(&options.rules_text()).is_empty() => options.rules().map(Start::Any),
        _ => options.position().map(Start::Given),
    });
    begin(cx, Setup { start: reading.await??, team, guest, seat, private: cx.wants_private(), rematch_of: None }).await
}

/// The bot at this level, or else at the server's.
pub fn bot(cx: &Context, level: Option<Level>) -> Side {
    Side::Bot(level.or(cx.settings.level).unwrap_or_default())
}

/// Starts a game against the bot for whoever pressed a button. They open, in private if the button was private.
pub async fn from_position(cx: &Context, position: Position, level: Option<Level>) -> Result<Reply> {
    from_seat(cx, position, level, Seat::Opener).await
}

/// The same from either seat.
pub async fn from_seat(cx: &Context, position: Position, level: Option<Level>, seat: Seat) -> Result<Reply> {
    let (start, guest, private) = (Start::Given(position), bot(cx, level), cx.wants_private());
    begin(cx, Setup { start, team: false, guest, seat: Some(seat), private, rematch_of: None }).await
}

pub async fn follow(cx: &Context, handle: &GameHandle, kind: NextGame) -> Result<Reply> {
    let user = cx.user();
    let old = show::stored(cx, handle).await?;
    let Ok(seat) = old.seat_of(user) else {
        return Err(Error::Refused(Refusal::Game(GameError::Stranger).reason(cx.locale, user, &old)));
    };
    let guest = match old.side(seat.other()) {
        Side::Forgotten | Side::Open => return Err(refusal!(cx.locale, "setup-opponent-gone")),
        side => board::easier_level(&old).filter(|_| kind == NextGame::Easier).map_or(side, Side::Bot),
    };
    let is_offer = |game: &Game| game.terms.rematch_of == Some(old.id) && game.phase() == Phase::Offered;
    if matches!(guest, Side::Person(_))
        && let Some(offer) = cx.app.store.open_games_of(user).await?.into_iter().find(is_offer)
    {
        if offer.host() == Side::Person(user) {
            return Err(refusal!(cx.locale, "challenge-already-offered"));
        }
        // Both have asked, which is consent enough.
        let handle = cx.app.games.update(offer).await;
        return turn::act(cx, &handle, None, Placement::Below, Edit::Call(Game::accept)).await;
    }

    let position = old.history().start().clone();
    let start = match kind {
        NextGame::NewStart => Start::Any(position.rules().clone()),
        _ if old.terms.chosen_start => Start::Repeated(position),
        _ => Start::Given(position),
    };
    let seat = match kind {
        NextGame::Rematch => Some(seat.other()),
        NextGame::NewStart if old.terms.random_opener => None,
        NextGame::Easier | NextGame::NewStart => Some(seat),
    };
    let (team, private) = (old.is_team(), old.terms.private);
    begin(cx, Setup { start, team, guest, seat, private, rematch_of: Some(old.id) }).await
}

/// Gives up the game that stood in the way of a stored setup, and begins that one.
pub async fn replace(cx: &Context, handle: &GameHandle, name: &str) -> Result<Reply> {
    let stored = cx.app.store.payload(name).await?.and_then(|text| serde_json::from_str(&text).ok());
    let setup = stored.ok_or(Error::Expired)?;
    // The old game goes only once the new one is known to be playable.
    let game = prepare(cx, &setup).await?;
    let resigned = turn::attempt(cx, handle, None, Edit::Call(Game::resign)).await?;
    let shown = handle.shown.lock().clone();
    match (&resigned.refusal, shown) {
        (None, Shown::At(posted)) => {
            let ended = board::message(&resigned.game, &[], None, cx.can_attach());
            cx.app.tasks.spawn(async move { posted.edit(ended).await.ok() });
        }
        (None | Some(Refusal::Game(GameError::Over) | Refusal::Repeated), _) => {}
        _ => return show::change(cx, handle, resigned, Placement::Below).await,
    }
    create(cx, &setup, game).await
}

async fn begin(cx: &Context, setup: Setup) -> Result<Reply> {
    // A challenge takes no seat, so the store would not notice; a game against the bot is refused as it is stored.
    if !matches!(setup.guest, Side::Bot(_))
        && let Some(current) = cx.app.games.seated(cx.request.channel, Some(cx.user())).await?
    {
        return refuse_second_game(cx, &setup, &current).await;
    }
    let game = prepare(cx, &setup).await?;
    create(cx, &setup, game).await
}

/// Settles the start and the seats, checks that the bot can play the game perfectly, and makes its opening move.
async fn prepare(cx: &Context, setup: &Setup) -> Result<Game> {
    cx.defer_as(Deferral::spinner(setup.private));
    let seat = setup.seat.unwrap_or_else(|| Seat::BOTH[fastrand::usize(..2)]);
    let against_bot = matches!(setup.guest, Side::Bot(_));
    let wanted = if against_bot && seat == Seat::Follower { Wanted::Loss } else { Wanted::Win };

    let (request, user) = (&cx.request, cx.user());
    let terms = Terms {
        guild: request.guild,
        channel: request.channel,
        language: cx.locale.tag().to_owned(),
        host: seat,
        private: setup.private,
        chosen_start: !matches!(setup.start, Start::Given(_)),
        random_opener: setup.seat.is_none(),
        // Ratings between people belong to a server.
        ratings: cx.settings.ratings && (against_bot || request.guild.is_some()),
        rematch_of: setup.rematch_of,
    };
    let host = if setup.team { Side::Team(user) } else { Side::Person(user) };
    let rules = match &setup.start {
        Start::Given(position) | Start::Repeated(position) => position.rules(),
        Start::Any(rules) => rules,
    };
    let (locale, start, guest) = (cx.locale, setup.start.clone(), setup.guest);
    let preparing = cx.compute(Purpose::NewGame, Some(rules), move |tables, budget| {
        let start = playable_start(locale, &start, wanted, tables, budget)?;
        turn::bot_moves(Game::new(GameId(fastrand::u64(1..1 << 63)), terms.clone(), start, host, guest), tables, budget)
    });
    let mut game = match preparing.await {
        Err(Error::Solve(SolveError::Unknown(unknown))) => {
            return Err(refusal!(locale, "setup-too-large", detail = describe::unknown(locale, &unknown)));
        }
        prepared => prepared?,
    };
    game.note_request(request.id);
    clock::restart(&mut game, &cx.app.limits);
    Ok(game)
}

fn playable_start(
    locale: Locale,
    start: &Start,
    wanted: Wanted,
    tables: &mut Tables,
    budget: &Budget,
) -> Result<Position> {
    let position = match start {
        Start::Given(position) | Start::Repeated(position) => Some(position.clone()),
        Start::Any(rules) => match Position::usual(rules) {
            None => game::choose_start(rules, wanted, Size::Medium, fastrand::u64(..), tables, budget)?,
            usual => usual,
        },
    };
    let position = position.ok_or_else(|| refusal!(locale, "setup-no-start"))?;
    let heaps = position.heaps();
    if heaps.len() > MOST_HEAPS {
        return Err(refusal!(locale, "setup-too-many-heaps", limit = MOST_HEAPS, heaps = heaps.len()));
    }
    // Looking for a first move can take as long as solving, which can at least say what size would work.
    if !matches!(position.ending_within(&budget.slice(GLANCE_STEPS)), Ok(Some(_))) {
        tables.prepare_play(&position, budget)?;
    }
    match position.ending_within(budget)? {
        Some(_) => Err(refusal!(locale, "setup-no-move", heaps = describe::spaced(heaps))),
        None => Ok(position),
    }
}

async fn create(cx: &Context, setup: &Setup, game: Game) -> Result<Reply> {
    let App { games, store, limits, .. } = &*cx.app;
    let game = match store.create_game(game.clone(), limits.bounds()).await {
        Ok(created) => created,
        Err(error) => {
            let refusal = Refusal::from_store(error)?;
            if let Refusal::Seated(player) = refusal
                && let Some(current) = games.seated(cx.request.channel, player).await?
            {
                return refuse_second_game(cx, setup, &current).await;
            }
            return Err(Error::Refused(refusal.reason(cx.locale, cx.user(), &game)));
        }
    };
    if matches!((&setup.start, setup.guest), (Start::Given(_), Side::Bot(_))) {
        // A second game from the position of a rated one would give it away, by the bot's moves and hints.
        assistance::mark(cx, |other| other.is_rated() && other.is_revealed_by(game.history().start())).await;
    }
    let ping = game.guest().user().filter(|_| setup.rematch_of.is_none());
    let message = Message { ping, ..show::draw(cx, &game).await? };
    show::post(cx, &games.handle_of(game), message, Placement::Below).await
}

/// Refuses a second game in one channel, and offers both ways out.
async fn refuse_second_game(cx: &Context, setup: &Setup, handle: &GameHandle) -> Result<Reply> {
    let (current, user) = (handle.game().await, cx.user());
    if current.has_obeyed(cx.request.id) {
        return show::board(cx, handle, &current, Placement::Below).await;
    }
    let mut buttons =
        vec![GameAction::Show.on(&current).button(tr!(cx.locale, "game-button-show")).style(Style::Primary)];
    if current.users().any(|player| player == user) {
        let text = serde_json::to_string(setup).map_err(|error| Error::Fault(error.to_string()))?;
        let action = GameAction::Replace(cx.app.store.save_payload(user, &text).await?);
        buttons.push(action.on(&current).button(tr!(cx.locale, "game-button-replace")).style(Style::Danger));
    }
    let reason = Refusal::Seated((!current.is_team()).then_some(user)).reason(cx.locale, user, &current);
    Ok(Message::new(reason).private(true).buttons(buttons).into())
}
