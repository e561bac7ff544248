//! Fair ratings, events, errands and marks. The list in `mod.rs` runs each on both databases.

use futures_util::future::join_all;

use super::{ANN, BOB, BOT, CAT, GUILD, LOOSE_BOUNDS, points, resign, sample, start, two_handles};
use crate::{
    engine::Rules,
    game::{
        ChannelId, Event, EventId, EventKind, GameId, Occasion, Phase, Side, Tournament, UserId,
        state::tests::sample_match,
    },
    store::{Errand, Mark, Place, Sequel, Shards, Store},
};

const ALL: Shards = Shards { total: 1, first: 0, last: 0 };
const EVENT: EventId = EventId(1);

async fn join(store: &Store, user: UserId) {
    let join = move |event: &mut Event| event.open_tournament()?.join(user, "name").map(|()| Sequel::default());
    store.change_event(EVENT, join).await.unwrap();
}

pub fn empty_tournament(id: EventId) -> Event {
    let kind = EventKind::Tournament(Tournament::new(Rules::default(), 15_000, None));
    let (channel, language) = (ChannelId(7), "en-US".to_owned());
    Event { id, guild: GUILD, channel, language, host: Some(ANN), card: None, is_open: true, deadline: 1 << 50, kind }
}

pub async fn tournament(store: &Store, players: &[UserId]) {
    store.create_event(&empty_tournament(EVENT)).await.unwrap();
    for &player in players {
        join(store, player).await;
    }
}

async fn beat(store: &Store, id: u64, winner: UserId, loser: UserId) {
    resign(store, start(store, id, winner, Side::Person(loser)).await, loser).await.unwrap();
}

pub async fn a_friend_who_keeps_resigning_gives_no_place(url: &str) {
    let store = Store::open(url).await.unwrap();
    beat(&store, 100, CAT, UserId(4)).await;
    for id in 1..=12 {
        beat(&store, id, ANN, BOB).await;
        store.forget(BOB, 0).await.unwrap();
    }
    let board = store.leaderboard(GUILD, 10).await.unwrap();
    let places: Vec<_> = board.people.iter().map(|(place, player, ..)| (*place, player.id)).collect();
    assert_eq!(places, [(Some(1), CAT), (Some(2), UserId(4)), (None, ANN)]);
    assert_eq!(points(&store, CAT).await, Some((1662, 1)));
    assert!(matches!(points(&store, ANN).await, Some((1663..1730, 0))));
}

pub async fn equal_ratings_share_a_place(url: &str) {
    let store = Store::open(url).await.unwrap();
    beat(&store, 1, ANN, UserId(4)).await;
    beat(&store, 2, BOB, UserId(5)).await;
    for (id, user) in [(3, ANN), (4, BOB)] {
        let mut game = start(&store, id, user, BOT).await;
        for (heap, size) in [(0, 3), (1, 4), (2, 5)] {
            game.play(crate::engine::Move::take(heap, size, 0), &crate::engine::Budget::default()).unwrap().unwrap();
        }
        store.save_game(game, Phase::Live, LOOSE_BOUNDS).await.unwrap();
    }
    let board = store.leaderboard(GUILD, 10).await.unwrap();
    assert_eq!(board.people.iter().filter_map(|line| line.0).collect::<Vec<_>>(), [1, 1, 3, 3]);
    assert_eq!(board.against_bot.iter().map(|line| line.0).collect::<Vec<_>>(), [1, 1]);
    assert_eq!((points(&store, BOB).await, points(&store, UserId(5)).await), (Some((1662, 1)), Some((1338, 3))));
}

pub async fn an_errand_is_run_by_one_process_and_again_if_asked_for_meanwhile(url: &str) {
    let [first, second] = two_handles(url).await;
    let (errand, place) = (Errand::Board(GameId(1)), Place { guild: None, channel: ChannelId(7) });
    let waiting = async |now| second.waiting_errands(ALL, now).await.unwrap();
    first.add_errand(errand.clone(), place, Some(500)).await.unwrap();
    assert!(waiting(499).await.is_empty());
    let due = waiting(500).await.remove(0);
    let held = join_all([&first, &second].map(|store| store.hold_errand(&due, 500))).await;
    let [version] = held.into_iter().filter_map(Result::unwrap).collect::<Vec<_>>()[..] else {
        panic!("not held once")
    };

    second.add_errand(errand, place, None).await.unwrap();
    assert!(waiting(600).await.is_empty());
    first.release_errand(&due, version, None).await.unwrap();
    // Its next holder dies, and the one after that finishes it.
    assert!(second.hold_errand(&due, 600).await.unwrap().is_some());
    let version = first.hold_errand(&due, 60_000).await.unwrap().unwrap();
    first.release_errand(&due, version, None).await.unwrap();
    assert!(waiting(1 << 50).await.is_empty());
}

pub async fn a_mark_is_claimed_once_until_it_expires(url: &str) {
    let stores = two_handles(url).await;
    let mark = Mark::Pinged { user: BOB, by: ANN };
    let claims = join_all((0..6).map(|i| stores[i % 2].claim(mark, 1000))).await;
    assert_eq!(claims.into_iter().filter(|claim| *claim.as_ref().unwrap()).count(), 1);
    assert!(stores[0].holds(mark, 1_800_999).await.unwrap() && !stores[0].holds(mark, 1_801_000).await.unwrap());
    assert!(stores[0].claim(mark, 1_801_000).await.unwrap());
}

pub async fn rivals_who_join_together_are_all_let_in(url: &str) {
    let stores = two_handles(url).await;
    tournament(&stores[0], &[]).await;
    join_all((0..12).map(|user| join(&stores[user % 2], UserId(user as u64 + 1)))).await;
    assert_eq!(stores[1].event(EVENT).await.unwrap().unwrap().open_tournament().unwrap().entrants.len(), 12);
}

pub async fn an_event_borrows_a_seat_and_gives_it_back(url: &str) {
    let store = Store::open(url).await.unwrap();
    let seat_of = async |user| store.seated_game(ChannelId(7), Some(user)).await.unwrap().map(|game| game.id.0);
    store.create_game(sample(1, Side::Person(ANN), BOT), LOOSE_BOUNDS).await.unwrap();
    store.create_game(sample(2, Side::Team(BOB), BOT), LOOSE_BOUNDS).await.unwrap();
    tournament(&store, &[ANN, BOB]).await;
    let deal = |event: &mut Event| {
        let tournament = event.open_tournament()?;
        tournament.start(1)?;
        tournament.rounds.extend(tournament.next_round(1));
        tournament.rounds[0].pairings[0].game = GameId(3);
        let mut game = sample_match(3, [ANN, BOB], 0);
        game.terms.occasion = Some(Occasion::Tournament { event: EVENT, round: 1 });
        Ok(Sequel { games: vec![game], errands: Vec::new() })
    };
    store.change_event(EVENT, deal).await.unwrap();
    assert_eq!((seat_of(ANN).await, seat_of(BOB).await), (Some(3), Some(3)));
    assert_eq!(store.recent_starts(&[BOB]).await.unwrap().len(), 3);

    let mut game = store.game(GameId(3)).await.unwrap().unwrap();
    game.leave(BOB).unwrap();
    store.save_game(game, Phase::Live, LOOSE_BOUNDS).await.unwrap();
    assert_eq!((seat_of(ANN).await, seat_of(BOB).await), (Some(1), None));
    let mut event = store.event(EVENT).await.unwrap().unwrap();
    let top = event.open_tournament().unwrap().standings().remove(0);
    assert_eq!((top.entrant.user, top.half_points), (Some(ANN), 2));
    assert!(
        store.waiting_errands(ALL, 9).await.unwrap().iter().any(|waiting| waiting.errand == Errand::Advance(EVENT))
    );
}

pub async fn yesterdays_solvers_are_listed_by_streak(url: &str) {
    let store = Store::open(url).await.unwrap();
    store.save_name(BOB, GUILD, "bob").await.unwrap();
    for (user, day) in [(ANN, 9), (BOB, 8), (BOB, 9), (CAT, 8)] {
        store.answer_daily(user, day, true).await.unwrap();
        store.claim(Mark::SolvedDaily { user, guild: GUILD, day }, 0).await.unwrap();
    }
    let solvers = store.daily_solvers(GUILD, 9).await.unwrap();
    let solvers: Vec<_> = solvers.iter().map(|(player, streak)| (player.id, &*player.name, *streak)).collect();
    assert_eq!(solvers, [(BOB, "bob", 2), (ANN, "", 1)]);
}

pub async fn one_rival_has_the_turn_to_identify(url: &str) {
    let store = Store::open(url).await.unwrap();
    let take = async |bucket, now| store.take_identify_turn(bucket, now, 5000).await.unwrap();
    assert_eq!(join_all((0..8).map(|_| take(0, 900_000))).await.into_iter().filter(|&taken| taken).count(), 1);
    assert_eq!([take(1, 900_000).await, take(0, 904_999).await, take(0, 905_000).await], [true, false, true]);
    assert_eq!([take(0, 904_000).await, take(0, 100_000).await], [false, true]);
}
