//! The store's promises, each checked on SQLite and on PostgreSQL.

mod bounds;
mod files;
mod together;

use std::cmp::Ordering;

use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

use self::{bounds::*, together::*};
use super::{error::FailureKind, puzzles::DailyStanding, standing::Standing, *};
use crate::{
    engine::{Budget, Move},
    game::{
        ChannelId, Game, GameId, GuildId, Level, Phase, Side, UserId,
        state::tests::{ANN, BOB, CAT, sample},
    },
};

const LOOSE_BOUNDS: Bounds = Bounds { games: 1000, games_per_user: 1000, challenges: 1000, challenges_per_user: 1000 };
const GUILD: GuildId = GuildId(5);
const BOT: Side = Side::Bot(Level::Hard);

fn sqlite_url(folder: &TempDir, file: &str) -> String {
    format!("sqlite://{}", folder.path().join(file).display())
}

/// Runs `test` on a new database of the server that `NIMBOT_TEST_POSTGRES` names.
async fn with_postgres(test: impl AsyncFnOnce(&str)) {
    let server = std::env::var("NIMBOT_TEST_POSTGRES").expect("NIMBOT_TEST_POSTGRES names a PostgreSQL server");
    let name = format!("nimbot_test_{:x}", fastrand::u64(..));
    let mut admin = PgConnection::connect(&server).await.unwrap();
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    let mut url = reqwest::Url::parse(&server).unwrap();
    url.set_path(&name);
    test(url.as_str()).await;
    admin.execute(AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)"))).await.unwrap();
}

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod on_sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(&super::sqlite_url(&folder, "test.db")).await;
            }
        )*}
        mod on_postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
            async fn $test() {
                super::with_postgres(super::$test).await;
            }
        )*}
    };
}

on_both_databases![
    of_rival_moves_exactly_one_is_kept,
    an_ending_is_rated_once,
    games_that_end_together_are_rated_one_after_the_other,
    a_player_has_one_seat_in_a_channel_and_a_refusal_undoes_only_itself,
    open_games_are_bounded,
    rivals_for_the_last_places_never_pass_a_bound,
    a_game_that_has_lent_its_seat_still_counts,
    downtime_moves_the_deadlines_of_its_own_shards,
    forgetting_leaves_no_trace_but_spares_the_opponent,
    a_streak_counts_the_first_answer_of_each_day,
    settings_and_payloads_outlive_the_process,
    old_records_are_purged,
    one_rival_has_the_turn_to_identify,
    a_copy_is_complete_and_never_overwrites,
    a_store_of_format_1_is_copied_whole,
    a_friend_who_keeps_resigning_gives_no_place,
    equal_ratings_share_a_place,
    an_errand_is_run_by_one_process_and_again_if_asked_for_meanwhile,
    a_mark_is_claimed_once_until_it_expires,
    rivals_who_join_together_are_all_let_in,
    an_event_borrows_a_seat_and_gives_it_back,
    yesterdays_solvers_are_listed_by_streak,
];

async fn start(store: &Store, id: u64, host: UserId, guest: Side) -> Game {
    let mut game = sample(id, Side::Person(host), guest);
    game.terms.channel = ChannelId(id);
    let mut game = store.create_game(game, LOOSE_BOUNDS).await.unwrap();
    if let Side::Person(guest) = guest {
        game.accept(guest).unwrap();
        game = store.save_game(game, Phase::Offered, LOOSE_BOUNDS).await.unwrap();
    }
    game
}

async fn resign(store: &Store, mut game: Game, loser: UserId) -> Result<Game> {
    game.resign(loser).unwrap();
    store.save_game(game, Phase::Live, LOOSE_BOUNDS).await
}

async fn points(store: &Store, user: UserId) -> Option<(i32, usize)> {
    store.standing(user, Some(GUILD)).await.unwrap().rating.map(|(rating, place)| (rating.points(), place.unwrap_or(0)))
}

async fn two_handles(url: &str) -> [Store; 2] {
    [Store::open(url).await.unwrap(), Store::open(url).await.unwrap()]
}

async fn of_rival_moves_exactly_one_is_kept(url: &str) {
    let stores = two_handles(url).await;
    let game = start(&stores[0], 1, ANN, BOT).await;
    let rivals = (0..4).map(|left| {
        let mut game = game.clone();
        game.play(Move::take(2, 5, left), &Budget::default()).unwrap().unwrap();
        stores[left as usize % 2].save_game(game, Phase::Live, LOOSE_BOUNDS)
    });
    let (kept, refused): (Vec<_>, Vec<_>) = join_all(rivals).await.into_iter().partition(Result::is_ok);
    assert!(refused.iter().all(|outcome| matches!(outcome, Err(StoreError::Conflict))), "{refused:?}");
    let on_disk = Store::open(url).await.unwrap().game(game.id).await.unwrap();
    assert_eq!(kept.into_iter().flatten().collect::<Vec<_>>(), [on_disk.unwrap()]);
}

async fn an_ending_is_rated_once(url: &str) {
    let stores = two_handles(url).await;
    let game = start(&stores[0], 1, ANN, Side::Person(BOB)).await;
    let ended: Vec<_> =
        join_all((0..6).map(|i| resign(&stores[i % 2], game.clone(), ANN))).await.into_iter().flatten().collect();
    assert_eq!(ended.len(), 1);
    assert_eq!(ended[0].rating_changes.unwrap().map(|change| change.after), [1338, 1662]);
    assert_eq!((points(&stores[1], ANN).await, points(&stores[1], BOB).await), (Some((1338, 2)), Some((1662, 1))));
    let tallies = stores[0].standing(BOB, Some(GUILD)).await.unwrap().tallies;
    assert_eq!(tallies, [Tally { opponent: Opponent::People, rated: true, wins: 1, draws: 0, losses: 0 }]);
    assert_eq!(stores[0].standing(BOB, Some(GuildId(6))).await.unwrap(), Standing::default());
}

async fn games_that_end_together_are_rated_one_after_the_other(url: &str) {
    let store = Store::open(url).await.unwrap();
    let mut games = Vec::new();
    let mut expected = [crate::game::Rating::default(); 2];
    for id in 1..=6 {
        let (host, guest) = if id % 2 == 0 { (ANN, BOB) } else { (BOB, ANN) };
        games.push(start(&store, id, host, Side::Person(guest)).await);
        let [ann, bob] = expected;
        expected = [ann.after_match(bob, Ordering::Greater, id - 1), bob.after_match(ann, Ordering::Less, id - 1)];
    }
    assert!(join_all(games.into_iter().map(|game| resign(&store, game, BOB))).await.iter().all(Result::is_ok));
    let board = store.leaderboard(GUILD, 10).await.unwrap();
    let listed: Vec<_> =
        board.people.iter().map(|(_, player, rating, tally)| (player.id, rating.points(), tally.wins)).collect();
    assert_eq!(listed, [(ANN, expected[0].points(), 6), (BOB, expected[1].points(), 0)]);
}

async fn a_player_has_one_seat_in_a_channel_and_a_refusal_undoes_only_itself(url: &str) {
    let store = Store::open(url).await.unwrap();
    let hosts = [Side::Person(BOB), Side::Person(BOB), Side::Team(BOB), Side::Team(CAT), Side::Person(CAT)];
    let created =
        join_all((1..).zip(hosts).map(|(id, host)| store.create_game(sample(id, host, BOT), LOOSE_BOUNDS))).await;
    assert_eq!(created.iter().flatten().count(), 3, "{created:?}");

    // Ann is seated before Bob is found busy, and that must be undone.
    let mut challenge = store.create_game(sample(9, Side::Person(ANN), Side::Open), LOOSE_BOUNDS).await.unwrap();
    challenge.accept(BOB).unwrap();
    let accepted = store.save_game(challenge.clone(), Phase::Offered, LOOSE_BOUNDS).await;
    assert!(matches!(accepted, Err(StoreError::Seated(Some(BOB)))));
    assert_eq!(store.seated_game(ChannelId(7), Some(ANN)).await.unwrap(), None);

    resign(&store, store.seated_game(ChannelId(7), Some(BOB)).await.unwrap().unwrap(), BOB).await.unwrap();
    store.save_game(challenge, Phase::Offered, LOOSE_BOUNDS).await.unwrap();
    assert_eq!(store.seated_game(ChannelId(7), Some(BOB)).await.unwrap().unwrap().id, GameId(9));
}

async fn open_games_are_bounded(url: &str) {
    let store = Store::open(url).await.unwrap();
    let bounds = Bounds { games: 2, games_per_user: 1, challenges: 2, challenges_per_user: 1 };
    let tries = [
        (ANN, BOT, None),
        (ANN, BOT, Some(Limit::GamesOfUser(ANN, 1))),
        (BOB, BOT, None),
        (CAT, BOT, Some(Limit::Games(2))),
        (ANN, Side::Open, None),
        (ANN, Side::Open, Some(Limit::ChallengesOfUser(1))),
        (BOB, Side::Open, None),
        (CAT, Side::Open, Some(Limit::Challenges(2))),
    ];
    for (id, (host, guest, expected)) in (1..).zip(tries) {
        let mut game = sample(id, Side::Person(host), guest);
        game.terms.channel = ChannelId(id);
        match store.create_game(game, bounds).await {
            Err(StoreError::Limit(limit)) => assert_eq!(Some(limit), expected),
            other => assert_eq!(other.map(|_| None).unwrap(), expected),
        }
    }
}

async fn downtime_moves_the_deadlines_of_its_own_shards(url: &str) {
    let store = Store::open(url).await.unwrap();
    let [even, odd] = [0, 1].map(|shard| Shards { total: 2, first: shard, last: shard });
    let deadline = async |id| store.game(GameId(id)).await.unwrap().unwrap().deadline;
    store.heartbeat(even, 1040, 0).await.unwrap();
    start(&store, 1, ANN, BOT).await;
    let mut elsewhere = sample(2, Side::Person(ANN), BOT);
    elsewhere.terms.guild = Some(GuildId(1 << 22));
    store.create_game(elsewhere, LOOSE_BOUNDS).await.unwrap();

    assert!(!store.heartbeat(even, 1045, 10).await.unwrap());
    // The 15 that were left before the silence are left after it.
    assert!(store.heartbeat(even, 9000, 10).await.unwrap());
    assert_eq!((deadline(1).await, deadline(2).await), (9015, 1060));
    assert_eq!(store.games_due(even, 9014).await.unwrap(), []);
    assert_eq!(store.games_due(even, 9015).await.unwrap().len(), 1);
    // Where the length of the silence is unknown, the clock starts afresh.
    store.heartbeat(odd, 9000, 0).await.unwrap();
    assert_eq!(deadline(2).await, 9060);
}

/// Something in every table, about Ann.
async fn populate(store: &Store) {
    resign(store, start(store, 1, ANN, Side::Person(BOB)).await, ANN).await.unwrap();
    resign(store, start(store, 2, ANN, BOT).await, ANN).await.unwrap();
    start(store, 3, ANN, BOT).await;
    store.create_game(sample(4, Side::Person(BOB), Side::Person(ANN)), LOOSE_BOUNDS).await.unwrap();
    store.create_game(sample(5, Side::Team(ANN), BOT), LOOSE_BOUNDS).await.unwrap();
    store.answer_daily(ANN, 100, true).await.unwrap();
    store.save_name(ANN, GUILD, "ann").await.unwrap();
    store.claim(Mark::Pinged { user: BOB, by: ANN }, 0).await.unwrap();
    store.save_payload(BOB, &format!("a challenge to {ANN}")).await.unwrap();
    together::tournament(store, &[ANN, BOB]).await;
    store.save_payload(ANN, "3,4,5").await.unwrap();
    store.save_settings(GUILD, &Settings { level: Some(Level::Easy), ..Settings::default() }).await.unwrap();
}

/// The rows of every table that a copy takes.
async fn dump(store: &Store) -> Vec<String> {
    let mut lines = Vec::new();
    for table in &transfer::TABLES {
        let rows = store.read(table.select, values![]).await.unwrap();
        lines.extend(rows.iter().map(|row| format!("{} {:?}", table.name, row.values().unwrap())));
    }
    lines.sort();
    lines
}

async fn forgetting_leaves_no_trace_but_spares_the_opponent(url: &str) {
    let store = Store::open(url).await.unwrap();
    populate(&store).await;
    store.forget(ANN, 0).await.unwrap();
    let left = dump(&store).await;
    assert!(left.iter().all(|line| !line.contains(&ANN.to_string())), "{left:#?}");
    assert_eq!(left.iter().filter(|line| line.starts_with("seats")).count(), 1);
    assert_eq!(store.seated_game(ChannelId(7), None).await.unwrap().unwrap().host(), Side::Channel);
    assert_eq!(store.game(GameId(1)).await.unwrap().unwrap().host(), Side::Forgotten);
    assert_eq!(points(&store, BOB).await, Some((1662, 1)));
}

async fn a_streak_counts_the_first_answer_of_each_day(url: &str) {
    let store = Store::open(url).await.unwrap();
    let answers = [
        (1, true, true, 1),
        (1, false, false, 1),
        (2, true, true, 2),
        (4, true, true, 1),
        (5, false, true, 0),
        (5, true, false, 0),
        (6, true, true, 1),
    ];
    for (day, correct, counted, streak) in answers {
        let answer = store.answer_daily(ANN, day, correct).await.unwrap();
        assert_eq!((answer.counted, answer.standing.streak), (counted, streak), "day {day}");
    }
    assert_eq!(store.daily_standing(ANN, 7).await.unwrap(), DailyStanding { streak: 1, best: 2, solved: 4, tried: 5 });
    assert_eq!(store.daily_standing(ANN, 8).await.unwrap().streak, 0);
}

async fn settings_and_payloads_outlive_the_process(url: &str) {
    let [first, second] = two_handles(url).await;
    let settings = Settings {
        channels: vec![ChannelId(u64::MAX)],
        language: Some("zh-TW".into()),
        ratings: false,
        ..Settings::default()
    };
    assert_eq!(first.settings(GUILD).await.unwrap(), Settings::default());
    first.save_settings(GUILD, &settings).await.unwrap();
    let text = "'); DROP TABLE games; -- 石子";
    let name = first.save_payload(UserId(u64::MAX), text).await.unwrap();
    first.close().await;
    assert_eq!(second.settings(GUILD).await.unwrap(), settings);
    assert_eq!(second.payload(&name).await.unwrap().as_deref(), Some(text));
    assert_eq!(second.payload("\0").await.unwrap(), None);
    second.ping().await.unwrap();
}

async fn old_records_are_purged(url: &str) {
    let store = Store::open(url).await.unwrap();
    populate(&store).await;
    for letter in ["a", "b", "c", "d", "e", "f"] {
        store.save_payload(BOB, &letter.repeat(400_000)).await.unwrap();
    }
    let count = async |table| dump(&store).await.iter().filter(|line| line.starts_with(table)).count();
    assert!(count("payloads").await <= 5);
    store.purge(1059).await.unwrap();
    assert_eq!(count("games").await, 5);
    store.purge(1 << 60).await.unwrap();
    assert_eq!((count("games").await, count("payloads").await, count("results").await), (3, 0, 3));
}

async fn a_copy_is_complete_and_never_overwrites(url: &str) {
    let folder = tempfile::tempdir().unwrap();
    let (original, returned) = (sqlite_url(&folder, "original.db"), sqlite_url(&folder, "returned.db"));
    let running = Store::open(&original).await.unwrap();
    populate(&running).await;
    assert!(copy(&original, url).await.unwrap().iter().all(|&(_, rows)| rows > 0));
    assert!(matches!(copy(&original, url).await, Err(StoreError::Occupied { .. })));
    copy(url, &returned).await.unwrap();
    for copied in [url, &returned] {
        assert_eq!(dump(&Store::open(copied).await.unwrap()).await, dump(&running).await);
    }
}

async fn a_store_of_format_1_is_copied_whole(url: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.db"), include_bytes!("../../../tests/data/store-format-1.db")).unwrap();
    let old = sqlite_url(&folder, "old.db");
    copy(&old, url).await.unwrap();
    let migrated = dump(&Store::open(&old).await.unwrap()).await;
    assert!(migrated.len() > 20);
    assert_eq!(dump(&Store::open(url).await.unwrap()).await, migrated);
}

#[tokio::test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
async fn postgres_of_format_1_is_migrated_with_its_rows() {
    with_postgres(async |url| {
        let mut old = PgConnection::connect(url).await.unwrap();
        old.execute(include_str!("../migrations/0001.sql")).await.unwrap();
        let rows = "CREATE TABLE nimbot_format (version BIGINT NOT NULL); INSERT INTO nimbot_format VALUES (1);
            INSERT INTO results VALUES (9, 5, 'person', 1, 4, 2); INSERT INTO ratings VALUES (9, 5, 1600, 90, 0.06)";
        old.execute(rows).await.unwrap();
        let store = Store::open(url).await.unwrap();
        let tally = store.standing(UserId(9), Some(GUILD)).await.unwrap().tallies[0];
        assert_eq!(
            (tally.wins, tally.draws, tally.losses, points(&store, UserId(9)).await),
            (4, 0, 2, Some((1600, 1)))
        );
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
async fn postgres_is_set_up_once_by_processes_that_start_together_and_refused_when_newer() {
    with_postgres(async |url| {
        let stores: Vec<_> = join_all((0..4).map(|_| Store::open(url))).await.into_iter().map(Result::unwrap).collect();
        stores[0].execute("UPDATE nimbot_format SET version = 99", values![]).await.unwrap();
        assert!(matches!(Store::open(url).await, Err(StoreError::Newer { found: 99, .. })));
    })
    .await;
}

#[tokio::test]
async fn a_bad_url_is_refused_without_showing_its_password() {
    for url in ["mysql://me:hunter2@host/db", "postgres://me:hunter2@host:port/db", "nimbot.db", "sqlite://"] {
        let error = Store::open(url).await.err().unwrap().to_string();
        assert!(error.contains("storage.url") && !error.contains("hunter2"), "{error}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL, named by NIMBOT_TEST_POSTGRES"]
async fn processes_that_start_together_make_one_store() {
    with_postgres(async |url| {
        for opened in join_all((0..6).map(|_| Store::open(url))).await {
            opened.unwrap().ping().await.unwrap();
        }
    })
    .await;
}
