//! What an SQLite file can suffer.

use std::fs;

use sqlx::SqliteConnection;

use super::*;

async fn moved(store: &Store, mut game: Game) -> Result<Game> {
    game.play(Move::take(0, 3, 0), &Budget::default()).unwrap().unwrap();
    store.save_game(game, Phase::Live, LOOSE_BOUNDS).await
}

/// The bytes of a closed store that holds something, after `sql` has been run on it.
async fn file_after(sql: &'static str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&sqlite_url(&folder, "a.db")).await.unwrap();
    populate(&store).await;
    store.execute(sql, values![]).await.unwrap();
    store.close().await;
    fs::read(folder.path().join("a.db")).unwrap()
}

#[tokio::test]
async fn a_damaged_foreign_or_newer_file_is_named_and_left_alone() {
    let sound = file_after("SELECT 1").await;
    let mut scribbled = sound.clone();
    scribbled[4096..12_288].fill(0x55);
    let files = [
        (b"x".to_vec(), "damaged"),
        (b"a shopping list\n".repeat(99), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (scribbled, "damaged"),
        (file_after("PRAGMA application_id = 0").await, "another program"),
        (file_after("PRAGMA user_version = 99").await, "upgrade nimbot"),
    ];
    for (bytes, expected) in files {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.db");
        fs::write(&path, &bytes).unwrap();
        let error = Store::open(&sqlite_url(&folder, "mine.db")).await.err().unwrap().to_string();
        assert!(error.contains(path.to_str().unwrap()) && error.contains(expected), "{error}");
        assert!(fs::read(&path).unwrap() == bytes, "{error}");
    }
}

#[tokio::test]
async fn a_locked_store_refuses_a_move_and_takes_it_afterwards() {
    let folder = tempfile::tempdir().unwrap();
    let url = sqlite_url(&folder, "a.db");
    let store = Store::open(&url).await.unwrap();
    let game = start(&store, 1, ANN, BOT).await;
    let mut other = SqliteConnection::connect(&url).await.unwrap();
    other.execute("BEGIN IMMEDIATE").await.unwrap();
    assert_eq!(moved(&store, game.clone()).await.unwrap_err().kind(), FailureKind::Locked);
    assert_eq!(store.game(game.id).await.unwrap().as_ref(), Some(&game));
    other.execute("ROLLBACK").await.unwrap();
    moved(&store, game).await.unwrap();
}

#[tokio::test]
async fn a_read_only_store_is_read_but_not_changed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.db"), file_after("SELECT 1").await).unwrap();
    let store = Store::open(&sqlite_url(&folder, "a.db?mode=ro")).await.unwrap();
    let game = store.game(GameId(3)).await.unwrap().unwrap();
    assert_eq!(moved(&store, game).await.unwrap_err().kind(), FailureKind::ReadOnly);
    assert_eq!(store.ping().await.unwrap_err().kind(), FailureKind::ReadOnly);
}

#[tokio::test]
async fn a_full_store_keeps_exactly_the_writes_that_it_acknowledged() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&sqlite_url(&folder, "a.db")).await.unwrap();
    store.execute("PRAGMA max_page_count = 1", values![]).await.unwrap();
    let create = |id| store.create_game(sample(id, Side::Person(UserId(id)), BOT), LOOSE_BOUNDS);
    let mut outcomes = vec![create(1).await];
    outcomes.extend(join_all((2..60).map(create)).await);
    assert!(outcomes.iter().any(|outcome| outcome.as_ref().is_err_and(|error| error.kind() == FailureKind::Full)));
    let acknowledged: Vec<_> = outcomes.into_iter().flatten().collect();
    assert_eq!(store.open_games(Shards { total: 1, first: 0, last: 0 }, GameId(0)).await.unwrap(), acknowledged);

    store.execute("PRAGMA max_page_count = 1000", values![]).await.unwrap();
    create(99).await.unwrap();
}

#[tokio::test]
async fn a_forgotten_user_is_gone_from_the_bytes_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&sqlite_url(&folder, "a.db")).await.unwrap();
    let on_disk = || {
        let bytes: Vec<_> =
            fs::read_dir(folder.path()).unwrap().flat_map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
        let holds = |id: &[u8]| bytes.windows(id.len()).any(|window| window == id);
        holds(ANN.to_string().as_bytes()) || holds(&ANN.0.to_be_bytes())
    };
    populate(&store).await;
    assert!(on_disk());
    store.forget(ANN, 0).await.unwrap();
    assert!(!on_disk());
}

#[tokio::test]
async fn a_backup_of_a_running_store_is_whole_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (url, target) = (sqlite_url(&folder, "a.db"), folder.path().join("b.db"));
    assert!(back_up(&url, &target).await.unwrap_err().to_string().contains("no such file"));
    let store = Store::open(&url).await.unwrap();
    populate(&store).await;
    back_up(&url, &target).await.unwrap();
    assert!(matches!(back_up(&url, &target).await, Err(StoreError::Occupied { .. })));
    assert_eq!(dump(&Store::open(&sqlite_url(&folder, "b.db")).await.unwrap()).await, dump(&store).await);
}

#[tokio::test]
async fn a_copy_knows_every_table() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let rows =
        store.read("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'heartbeats'", values![]).await;
    let tables: Vec<_> = rows.unwrap().iter().map(|row| row.text(0).unwrap()).collect();
    assert_eq!(tables, transfer::TABLES.map(|table| table.name));
}
