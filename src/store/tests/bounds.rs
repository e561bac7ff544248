//! Bounds hold exactly. The list in `mod.rs` runs each test on both databases.

use futures_util::future::join_all;

use super::{ANN, BOB, BOT, CAT, LOOSE_BOUNDS, sample, together::empty_tournament};
use crate::{
    game::{ChannelId, EventId, Side, UserId},
    store::{Bounds, Result, Sequel, Store, StoreError},
};

const RIVALS: u64 = 32;

fn admitted<T>(outcomes: Vec<Result<T>>) -> usize {
    let refusals: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(refusals.iter().all(|error| matches!(error, StoreError::Limit(_))), "{refusals:?}");
    RIVALS as usize - refusals.len()
}

pub async fn rivals_for_the_last_places_never_pass_a_bound(url: &str) {
    Store::open(url).await.unwrap();
    let stores = join_all((0..4).map(|_| async { Store::open(url).await.unwrap() })).await;
    let store = |id: u64| &stores[id as usize % stores.len()];
    // With the connections open, the rivals arrive together.
    join_all((0..RIVALS).map(|id| store(id).ping())).await;

    let bounds = Bounds { games: 5, games_per_user: 2, challenges: 7, challenges_per_user: 3 };
    let races = [(Some(ANN), BOT, 2), (None, BOT, 3), (Some(ANN), Side::Open, 3), (None, Side::Open, 4)];
    for (race, (host, guest, places)) in (1..).zip(races) {
        let rivals = (0..RIVALS).map(|rival| {
            let id = race * 100 + rival;
            let mut game = sample(id, Side::Person(host.unwrap_or(UserId(id))), guest);
            game.terms.channel = ChannelId(id);
            store(id).create_game(game, bounds)
        });
        assert_eq!(admitted(join_all(rivals).await), places, "race {race}");
    }
    let events = (0..RIVALS).map(async |id| store(id).create_event(&empty_tournament(EventId(id))).await);
    assert_eq!(admitted(join_all(events).await), 25);
}

pub async fn a_game_that_has_lent_its_seat_still_counts(url: &str) {
    let store = Store::open(url).await.unwrap();
    store.create_game(sample(1, Side::Person(ANN), BOT), LOOSE_BOUNDS).await.unwrap();
    store.create_event(&empty_tournament(EventId(1))).await.unwrap();
    let dealt = Sequel { games: vec![sample(2, Side::Person(ANN), BOT)], errands: Vec::new() };
    store.change_event(EventId(1), |_| Ok(dealt)).await.unwrap();

    let bounds = Bounds { games: 3, ..LOOSE_BOUNDS };
    store.create_game(sample(3, Side::Person(BOB), BOT), bounds).await.unwrap();
    let fourth = store.create_game(sample(4, Side::Person(CAT), BOT), bounds).await;
    assert!(matches!(fourth, Err(StoreError::Limit(_))), "{fourth:?}");
}
