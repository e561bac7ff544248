//! Setting a game up, from a command or from a button.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    assistance, deal, guard, show,
    turn::{self, Edit},
};
use crate::{
    app::{
        App,
        games::{GameAction, GameHandle, Refusal, clock},
        prelude::*,
    },
    engine::{self, Player, Position, Rules},
    game::{Drawn, Game, GameError, GameId, History, Level, Millis, Occasion, Seat, Side, Terms, UserId, Wanted},
    store::{Mark, StoreError},
};

/// A game that a user has asked for. It is stored while they decide whether to give up another for it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub start: Start,
    pub team: bool,
    pub guest: Side,
    /// The asker's seat; `None` for a random one.
    pub seat: Option<Seat>,
    pub private: bool,
    pub rematch_of: Option<GameId>,
    pub clock: Option<Millis>,
    pub lesson: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    Given(Position),
    /// The bot chooses one.
    Any(Rules),
    /// One that the bot chose for an earlier game.
    Repeated(Position),
    /// The first moves of an earlier game.
    Resumed(Box<History>),
}

impl Start {
    /// The heaps and rules among a command's options.
    pub async fn from_options(cx: &Context) -> Result<Self> {
        let reading = cx.parse(|options| match options.get(&START) {
            None if engine::named_start(&options.rules_text()).is_empty() => options.rules().map(Self::Any),
            _ => options.position().map(Self::Given),
        });
        Ok(reading.await??)
    }

    /// The position, if the user picked it.
    fn picked(&self) -> Option<&Position> {
        match self {
            Self::Given(position) => Some(position),
            Self::Resumed(history) => Some(history.position()),
            Self::Any(_) | Self::Repeated(_) => None,
        }
    }
}

impl Setup {
    /// A game that the asker opens against the bot, in private if their command or button was private.
    pub fn against_bot(cx: &Context, start: Start, level: Option<Level>) -> Self {
        let (guest, private) = (bot(cx, level), cx.wants_private());
        Self {
            start,
            team: false,
            guest,
            seat: Some(Seat::Opener),
            private,
            rematch_of: None,
            clock: None,
            lesson: None,
        }
    }
}

/// Begins the game whose heaps, rules, clock and privacy are among a command's options.
pub async fn from_options(cx: &Context, team: bool, guest: Side, seat: Option<Seat>) -> Result<Reply> {
    let (start, clock) = (Start::from_options(cx).await?, cx.request.options.clock(cx.locale)?);
    begin(cx, Setup { team, guest, seat, clock, ..Setup::against_bot(cx, start, None) }).await
}

/// The bot at this level, or else at the server's.
pub fn bot(cx: &Context, level: Option<Level>) -> Side {
    Side::Bot(level.or(cx.settings.level).unwrap_or_default())
}

/// Starts a game against the bot for whoever pressed a button.
pub async fn from_position(cx: &Context, position: Position) -> Result<Reply> {
    begin(cx, Setup::against_bot(cx, Start::Given(position), None)).await
}

/// Gives up the game that stood in the way of a stored setup, and begins that one.
pub async fn replace(cx: &Context, handle: &GameHandle, name: &str) -> Result<Reply> {
    let stored = cx.app.store.payload(name).await?.and_then(|text| serde_json::from_str(&text).ok());
    let setup = stored.ok_or(Error::Expired)?;
    // The old game goes only once the new one is known to be playable.
    let game = Box::pin(prepare(cx, &setup)).await?;
    let resigned = turn::attempt_unseen(cx, handle, None, Edit::Call(Game::leave)).await?;
    match resigned.refusal {
        None | Some(Refusal::Game(GameError::Over) | Refusal::Repeated) => create(cx, &setup, game).await,
        _ => show::change(cx, handle, resigned, Placement::Below).await,
    }
}

pub async fn begin(cx: &Context, setup: Setup) -> Result<Reply> {
    if setup.team || !matches!(setup.guest, Side::Bot(_)) {
        cx.require_audience()?;
    }
    // A challenge takes no seat, so the store would not notice; a game against the bot is refused as it is stored.
    if !matches!(setup.guest, Side::Bot(_))
        && let Some(current) = in_the_way(cx, Some(cx.user())).await?
    {
        return refuse_second_game(cx, &setup, &current).await;
    }
    let game = Box::pin(prepare(cx, &setup)).await?;
    create(cx, &setup, game).await
}

/// Settles the start and the seats, checks that the bot can play the game perfectly, and makes its opening move.
async fn prepare(cx: &Context, setup: &Setup) -> Result<Game> {
    cx.defer_as(Deferral::spinner(setup.private));
    let (locale, seat) = (cx.locale, setup.seat.unwrap_or_else(|| Seat::BOTH[fastrand::usize(..2)]));
    let against_bot = matches!(setup.guest, Side::Bot(_));
    if let Some(position) = setup.start.picked().filter(|_| against_bot) {
        // The bot's moves are answers too.
        guard::check_position(cx, position).await?;
    }
    let terms = Terms {
        host: seat,
        private: setup.private,
        chosen_start: setup.start.picked().is_none(),
        random_opener: setup.seat.is_none(),
        // Ratings between people belong to a server.
        ratings: cx.settings.ratings && (against_bot || cx.request.guild.is_some()),
        rematch_of: setup.rematch_of,
        clock: setup.clock,
        occasion: setup.lesson.map(Occasion::Lesson),
        ..cx.terms()
    };
    let host = if setup.team { Side::Team(cx.user()) } else { Side::Person(cx.user()) };
    let new = |history| Game::new(GameId(fastrand::u64(1..1 << 63)), terms.clone(), history, host, setup.guest);
    let game = match &setup.start {
        Start::Given(position) | Start::Repeated(position) => new(History::new(position.clone())),
        Start::Resumed(history) => new((**history).clone()),
        Start::Any(rules) => {
            let players: Vec<_> = [host, setup.guest].into_iter().filter_map(Side::user).collect();
            let wanted = if against_bot && seat == Seat::Follower { Wanted::Loss } else { Wanted::Win };
            let (first, second, is_contest) = if against_bot || !terms.random_opener || !terms.ratings {
                let Drawn { starts: [only], is_contest } = deal::draw(&cx.app, locale, rules, wanted, &players).await?;
                (only, None, is_contest)
            } else {
                let Drawn { starts: [first, second], is_contest } =
                    deal::draw(&cx.app, locale, rules, wanted, &players).await?;
                (first, Some(second), is_contest)
            };
            let mut game = new(History::new(first.clone()));
            game.terms.no_contest = game.is_rated() && !is_contest;
            second
                .into_iter()
                .filter(|_| is_contest)
                .for_each(|second| game.make_match([first.clone(), second], false));
            game
        }
    };

    let rules = game.position().rules().clone();
    let opening = cx.compute(Purpose::NewGame, Some(&rules), move |tables, budget| {
        let mut game = game.clone();
        deal::check_playable(locale, game.position(), tables, budget)?;
        if game.level() == Some(Level::Perfect) && game.history().count() == 0 {
            let opener_wins = tables.winner(game.position(), budget)? == Player::First;
            game.terms.lost_start = opener_wins != (seat == Seat::Opener);
        }
        turn::bot_moves(game, tables, budget)
    });
    let mut game = opening.await.map_err(|error| deal::too_large(locale, error))?;
    game.note_request(cx.request.id);
    clock::restart(&mut game, &cx.app.limits);
    Ok(game)
}

async fn create(cx: &Context, setup: &Setup, game: Game) -> Result<Reply> {
    let App { games, store, limits, .. } = &*cx.app;
    if game.is_rated() {
        cx.keep_name().await?;
    }
    let game = match store.create_game(game.clone(), limits.bounds()).await {
        Ok(created) => created,
        Err(error) => {
            let refusal = Refusal::from_store(error)?;
            let Refusal::Seated(player) = refusal else {
                return Err(Error::Refused(refusal.reason(cx.locale, cx.user(), &game)));
            };
            match in_the_way(cx, player).await? {
                Some(current) => return refuse_second_game(cx, setup, &current).await,
                None => store.create_game(game, limits.bounds()).await?,
            }
        }
    };
    if let Some(position) = setup.start.picked().filter(|_| game.level().is_some()) {
        // A second game from the position of one that counts would give it away, by the bot's moves and hints.
        assistance::mark(cx, |other| {
            (other.is_rated() || other.terms.is_assignment()) && other.is_revealed_by(position)
        })
        .await;
    }
    let mut message = show::draw(cx, &game).await?;
    if let Some(user) = game.guest().user().filter(|_| setup.rematch_of.is_none())
        && store.claim(Mark::Pinged { user, by: cx.user() }, clock::now()).await.unwrap_or(false)
    {
        message.pings.push(user);
    }
    show::post(cx, &games.handle_of(game.clone()), &game, message, Placement::Below).await
}

/// The game that has a seat in this channel. One that cannot be read gives way, and the next reply says so.
async fn in_the_way(cx: &Context, player: Option<UserId>) -> Result<Option<Arc<GameHandle>>> {
    match cx.app.games.seated(cx.request.channel, player).await {
        Err(Error::Store(StoreError::SetAside)) => {
            cx.exchange.end_with(vec![format!("-# {}", tr!(cx.locale, "game-set-aside-note"))]);
            Ok(None)
        }
        seated => seated,
    }
}

/// Refuses a second game in one channel, and offers both ways out.
async fn refuse_second_game(cx: &Context, setup: &Setup, handle: &GameHandle) -> Result<Reply> {
    let (current, user) = (handle.game().await, cx.user());
    if current.has_obeyed(cx.request.id) {
        return show::board(cx, handle, &current, Placement::Below).await;
    }
    let mut buttons = vec![GameAction::Show.button(&current, cx.locale, "game-button-show").style(Style::Primary)];
    if current.seat_to_resign(user).is_ok() && !current.terms.is_tournament() {
        let text = serde_json::to_string(setup).map_err(|error| Error::Fault(error.to_string()))?;
        let action = GameAction::Replace(cx.app.store.save_payload(user, &text).await?);
        buttons.push(action.button(&current, cx.locale, "game-button-replace").style(Style::Danger));
    }
    let reason = Refusal::Seated((!current.is_team()).then_some(user)).reason(cx.locale, user, &current);
    Ok(Message::new(reason).private(true).buttons(buttons).into())
}
