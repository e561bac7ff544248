//! The games in progress, and the one way in which any of them changes.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use dashmap::DashMap;

use super::{Refusal, clock};
use crate::{
    app::{Limits, Result},
    game::{ChannelId, Game, GameId, MessageId, Millis, Phase, Seat, Side, UserId},
    store::{Commit, Errand, Mark, Shards, Store, StoreError},
};

/// How often a change is tried again after another process got there first.
const ATTEMPTS: usize = 4;

/// Challenges and live games. The store stands behind it: what is missing or out of date here is read again.
pub struct LiveGames {
    store: Store,
    limits: Limits,
    channels: DashMap<ChannelId, Vec<Entry>>,
    players: DashMap<UserId, Vec<Arc<GameHandle>>>,
    /// Every open game is here, and no other process is changing them.
    complete: AtomicBool,
    pub started_at: Millis,
}

struct Entry {
    handle: Arc<GameHandle>,
    /// `None` until the game is live. A copy, so that a look-up takes no game's lock.
    sides: Option<[Side; 2]>,
}

/// One game and its lock.
pub struct GameHandle {
    pub id: GameId,
    pub private: bool,
    channel: ChannelId,
    game: tokio::sync::Mutex<Game>,
    /// Discord did not take its latest board.
    pub is_unshown: AtomicBool,
    /// The last step at which someone who was not to move had the board posted again.
    pub reposted_at: AtomicU32,
}

/// What is behind a change.
#[derive(Clone, Copy)]
pub struct Cause {
    pub user: Option<UserId>,
    /// Whether the caller will show the new board. If not, an errand does.
    pub shows_board: bool,
}

/// A game after an attempt to change it, and why it did not change, if it was refused.
pub struct Change {
    pub game: Game,
    pub refusal: Option<Refusal>,
}

impl GameHandle {
    fn new(game: Game) -> Arc<Self> {
        let (id, private, channel) = (game.id, game.terms.private, game.terms.channel);
        Arc::new(Self {
            id,
            private,
            channel,
            game: game.into(),
            is_unshown: false.into(),
            reposted_at: u32::MAX.into(),
        })
    }

    /// The game as this process last knew it.
    pub async fn game(&self) -> Game {
        self.game.lock().await.clone()
    }

    pub async fn game_if(&self, test: impl FnOnce(&Game) -> bool) -> Option<Game> {
        let game = self.game.lock().await;
        test(&game).then(|| game.clone())
    }
}

impl LiveGames {
    pub fn new(store: Store, limits: Limits) -> Self {
        let (channels, players) = Default::default();
        Self { store, limits, channels, players, complete: false.into(), started_at: clock::now() }
    }

    /// How many games are being played.
    pub fn count(&self) -> usize {
        self.channels.iter().map(|entries| entries.iter().filter(|entry| entry.sides.is_some()).count()).sum()
    }

    /// Reads the open games of these shards from the store, after downtime. Boards with a clock get its new time.
    pub async fn load(&self, shards: Shards) -> Result<()> {
        let mut after = GameId(0);
        loop {
            let page = self.store.open_games(shards, after).await?;
            let Some(last) = page.last() else { break };
            after = last.id;
            for game in page {
                if game.terms.clock.is_some() && game.board.is_some() {
                    self.store.add_errand(Errand::Board(game.id), (&game).into(), None).await?;
                }
                self.update(game).await;
            }
        }
        self.complete.store(!self.store.is_shared() && shards.last - shards.first + 1 >= shards.total, Relaxed);
        Ok(())
    }

    /// Drops old games from the store, and from here those that another process has ended.
    pub async fn purge(&self, now: Millis) -> Result<()> {
        self.store.purge(now).await?;
        let mut handles = Vec::new();
        self.channels.iter().for_each(|entries| handles.extend(entries.iter().map(|entry| entry.handle.clone())));
        for handle in handles {
            if handle.game_if(|game| game.deadline < now).await.is_some() {
                self.refresh(&handle).await?;
            }
        }
        Ok(())
    }

    /// A user's live games, if that can be told without the store.
    pub fn of_player(&self, user: UserId) -> Option<Vec<Arc<GameHandle>>> {
        self.complete.load(Relaxed).then(|| self.players.get(&user).map(|handles| handles.clone()).unwrap_or_default())
    }

    /// Any game that the store still has, finished or not.
    pub async fn find(&self, channel: ChannelId, id: GameId) -> Result<Option<Arc<GameHandle>>> {
        let cached = || self.channels.get(&channel)?.iter().map(|entry| &entry.handle).find(|it| it.id == id).cloned();
        if let Some(handle) = cached() {
            return Ok(Some(handle));
        }
        Ok(self.store.game(id).await?.filter(|game| game.terms.channel == channel).map(|game| self.handle_of(game)))
    }

    /// The live game of `player`, or with `None` of the team, in a channel.
    pub async fn seated(&self, channel: ChannelId, player: Option<UserId>) -> Result<Option<Arc<GameHandle>>> {
        let sits = |side: &Side| player.map_or(side.is_team(), |user| *side == Side::Person(user));
        // Another process may have ended the game that is cached here, and begun another. And if an event has given
        // the player a second game, the store knows which has the seat.
        if let Some(entries) = self.channels.get(&channel).filter(|_| !self.store.is_shared()) {
            let mut own = entries.iter().filter(|entry| entry.sides.iter().flatten().any(sits));
            if let (Some(only), None) = (own.next(), own.next()) {
                return Ok(Some(only.handle.clone()));
            }
        }
        Ok(self.store.seated_game(channel, player).await?.map(|game| self.handle_of(game)))
    }

    /// The handle of a game that was just read or created. If it has one already, that one is kept as it is.
    pub fn handle_of(&self, game: Game) -> Arc<GameHandle> {
        if game.is_over() {
            return GameHandle::new(game);
        }
        let mut entries = self.channels.entry(game.terms.channel).or_insert_with(|| Vec::with_capacity(1));
        if let Some(entry) = entries.iter().find(|entry| entry.handle.id == game.id) {
            return entry.handle.clone();
        }
        let sides = live_sides(&game);
        let mut entry = Entry { handle: GameHandle::new(game), sides: None };
        self.seat(&mut entry, sides);
        let handle = entry.handle.clone();
        entries.push(entry);
        handle
    }

    /// Like [`Self::handle_of`], and brings an older copy up to date.
    pub async fn update(&self, game: Game) -> Arc<GameHandle> {
        let handle = self.handle_of(game.clone());
        let mut held = handle.game.lock().await;
        if held.version < game.version {
            self.replace(&handle, &mut held, game);
        }
        drop(held);
        handle
    }

    fn seat(&self, entry: &mut Entry, sides: Option<[Side; 2]>) {
        entry.sides = sides;
        for user in sides.into_iter().flatten().filter_map(Side::user) {
            self.players.entry(user).or_insert_with(|| Vec::with_capacity(1)).push(entry.handle.clone());
        }
    }

    pub fn evict(&self, channel: ChannelId, id: GameId) {
        self.channels.remove_if_mut(&channel, |_, entries| {
            for entry in entries.extract_if(.., |entry| entry.handle.id == id) {
                for user in entry.sides.into_iter().flatten().filter_map(Side::user) {
                    self.players.remove_if_mut(&user, |_, handles| {
                        handles.retain(|handle| handle.id != id);
                        handles.is_empty()
                    });
                }
            }
            entries.is_empty()
        });
    }

    /// Puts a newer version in a handle whose lock is held.
    fn replace(&self, handle: &GameHandle, held: &mut Game, newer: Game) {
        if newer.is_over() {
            self.evict(handle.channel, handle.id);
        } else if newer.phase() != held.phase()
            && let Some(mut entries) = self.channels.get_mut(&handle.channel)
            && let Some(entry) = entries.iter_mut().find(|entry| entry.handle.id == handle.id && entry.sides.is_none())
        {
            self.seat(entry, live_sides(&newer));
        }
        *held = newer;
    }

    /// Returns whether the store still has the game.
    async fn reload(&self, handle: &GameHandle, held: &mut Game) -> Result<bool> {
        let Some(stored) = self.store.game(handle.id).await? else {
            self.evict(handle.channel, handle.id);
            return Ok(false);
        };
        self.replace(handle, held, stored);
        Ok(true)
    }

    /// The game as the store has it, unless it has been erased.
    pub async fn refresh(&self, handle: &GameHandle) -> Result<Option<Game>> {
        let mut held = handle.game.lock().await;
        Ok(self.reload(handle, &mut held).await?.then(|| held.clone()))
    }

    /// Makes `board`, which was drawn from `drawn`, the game's one live message. `is_new` says that it was just posted.
    pub async fn set_board(&self, handle: &GameHandle, drawn: &Game, board: MessageId, is_new: bool) -> Result<()> {
        let mut held = handle.game.lock().await;
        held.board = Some(self.store.set_board(&held, board, is_new).await?);
        if held.step() != drawn.step() {
            self.store.add_errand(Errand::Board(held.id), drawn.into(), None).await?;
        }
        Ok(())
    }

    /// Applies `edit` under the game's lock, and commits the result before anyone can see it. An errand shows it.
    pub async fn change(&self, handle: &GameHandle, edit: impl Fn(&mut Game) -> Result<(), Refusal>) -> Result<Change> {
        let cause = Cause { user: None, shows_board: false };
        self.change_async(handle, cause, |mut game| std::future::ready(Ok(edit(&mut game).map(|()| game)))).await
    }

    /// The same for an edit that has to wait. A refusal stands only once it has been checked against the store's copy.
    pub async fn change_async<F>(&self, handle: &GameHandle, cause: Cause, edit: impl Fn(Game) -> F) -> Result<Change>
    where
        F: Future<Output = Result<Result<Game, Refusal>>>,
    {
        let mut held = handle.game.lock().await;
        for attempt in 0..ATTEMPTS {
            let refusal = match edit(held.clone()).await? {
                Ok(next) if next == *held => return Ok(Change { game: next, refusal: None }),
                Ok(mut next) => {
                    if next.step() != held.step() {
                        clock::restart(&mut next, &self.limits);
                    }
                    let commit = commit(&held, &next, cause);
                    match self.store.save_game(next, commit, self.limits.bounds()).await {
                        Ok(saved) => {
                            self.replace(handle, &mut held, saved.clone());
                            return Ok(Change { game: saved, refusal: None });
                        }
                        Err(StoreError::Conflict) => None,
                        Err(error) => Some(Refusal::from_store(error)?),
                    }
                }
                Err(refusal) => Some(refusal),
            };
            if refusal.is_some() && attempt > 0 {
                return Ok(Change { game: held.clone(), refusal });
            }
            if !self.reload(handle, &mut held).await? {
                return Ok(Change { game: held.clone(), refusal: Some(Refusal::Gone) });
            }
        }
        Ok(Change { game: held.clone(), refusal: Some(Refusal::Stale) })
    }
}

fn commit(before: &Game, after: &Game, cause: Cause) -> Commit {
    let (mut commit, has_moved) = (Commit::from(before.phase()), after.step() != before.step());
    // A hint is answered in private, and yet it changes the title.
    if !cause.shows_board || !has_moved && after.is_assisted() != before.is_assisted() {
        commit.errands.push(Errand::Board(after.id));
    }
    if has_moved && after.to_ping().is_some_and(|user| Some(user) != cause.user) {
        commit.errands.push(Errand::Turn(after.id));
    }
    commit.mark = cause.user.filter(|_| has_moved && after.is_team()).map(|user| Mark::MovedForTeam(user, after.id));
    commit
}

fn live_sides(game: &Game) -> Option<[Side; 2]> {
    (game.phase() == Phase::Live).then(|| Seat::BOTH.map(|seat| game.side(seat)))
}
