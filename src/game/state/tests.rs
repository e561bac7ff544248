//! Games as values, and a sample for other tests.

use super::*;
use crate::game::{ChannelId, EventId, GuildId, Occasion};

pub const ANN: UserId = UserId(111_222_333_444_555_666);
pub const BOB: UserId = UserId(222_333_444_555_666_777);
pub const CAT: UserId = UserId(333_444_555_666_777_888);

fn nim(heaps: &str) -> Position {
    Position::parse(heaps, "", false).unwrap()
}

/// A live match in which `opener` opens on 1 2 4, and then `follower` on 1 3 4, after `moves` moves of one stone.
pub fn sample_match(id: u64, [opener, follower]: [UserId; 2], moves: usize) -> Game {
    let mut game = sample(id, Side::Person(opener), Side::Person(follower));
    game.make_match([nim("1 2 4"), nim("1 3 4")], false);
    game.accept(follower).unwrap();
    for size in (1..=4).rev().take(moves) {
        game.play(Move::take(2, size, size - 1), &Budget::default()).unwrap().unwrap();
    }
    game
}

/// A rated game of Nim on 3 4 5 in channel 7 of server 5, which `host` opens, due at time 1060.
pub fn sample(id: u64, host: Side, guest: Side) -> Game {
    let casual = Terms::casual(Some(GuildId(5)), ChannelId(7), "en-US");
    let terms = Terms { chosen_start: true, random_opener: true, ratings: true, ..casual };
    let mut game = Game::new(GameId(id), terms, History::new(nim("3 4 5")), host, guest);
    game.set_deadline(1000, 60);
    game
}

#[test]
fn a_challenge_needs_the_consent_of_the_person_challenged() {
    let mut game = sample(1, Side::Person(ANN), Side::Person(BOB));
    assert_eq!(game.check_turn(ANN), Err(GameError::NotStarted));
    assert_eq!(game.accept(ANN), Err(GameError::OwnChallenge));
    assert_eq!(game.accept(CAT), Err(GameError::Stranger));
    assert_eq!(game.call_off(CAT), Err(GameError::Stranger));
    game.accept(BOB).unwrap();
    assert_eq!(game.accept(BOB), Err(GameError::Taken));
    assert_eq!(
        [ANN, BOB, CAT].map(|user| game.check_turn(user)),
        [Ok(()), Err(GameError::OutOfTurn), Err(GameError::Stranger)]
    );
    assert_eq!(game.take_help(ANN), Err(GameError::NeedsBot));
}

#[test]
fn undoing_takes_back_a_round_and_costs_the_rating() {
    let mut game = sample(1, Side::Person(ANN), Side::Bot(Level::Easy));
    assert_eq!(game.clone().undo(ANN), Err(GameError::NothingToUndo));
    game.play(Move::take(0, 3, 1), &Budget::default()).unwrap().unwrap();
    game.play(Move::take(1, 4, 0), &Budget::default()).unwrap().unwrap();
    assert!(game.is_rated());
    game.undo(ANN).unwrap();
    assert_eq!((game.position().heaps(), game.step(), game.is_rated()), (&[3, 4, 5][..], 3, false));
}

#[test]
fn the_side_to_move_loses_at_the_deadline_and_no_sooner() {
    let mut game = sample(1, Side::Person(ANN), Side::Bot(Level::Easy));
    game.expire(1059);
    assert_eq!(game.phase(), Phase::Live);
    game.expire(1060);
    assert_eq!(game.phase(), Phase::Over(Outcome::Won { winner: Seat::Follower, by: Finish::Timeout }));
}

#[test]
fn anyone_moves_for_a_team_but_only_its_captain_resigns() {
    let mut game = sample(1, Side::Team(ANN), Side::Bot(Level::Easy));
    assert_eq!((game.check_turn(CAT), game.resign(CAT)), (Ok(()), Err(GameError::NotCaptain)));
    assert_eq!((game.resign(ANN), game.winner()), (Ok(()), Some(Seat::Follower)));
}

#[test]
fn a_disguised_question_still_reveals_the_game() {
    let game = sample(1, Side::Person(ANN), Side::Bot(Level::Easy));
    let reveals = |heaps, rules| game.is_revealed_by(&Position::parse(heaps, rules, false).unwrap());
    assert!(reveals("5 0 3 4", "any"));
    assert!(!reveals("3 4 6", "nim") && !reveals("3 4 5", "1..3") && !reveals("3 4 5", "misere nim"));
}

#[test]
fn a_match_is_two_games_and_each_player_opens_one() {
    let mut game = sample_match(1, [ANN, BOB], 2);
    game.resign(BOB).unwrap();
    assert_eq!((game.position().heaps(), game.check_turn(BOB), game.score()), (&[1, 3, 4][..], Ok(()), None));
    assert_eq!((game.host(), game.is_guarded()), (Side::Person(ANN), true));
    let first = game.first_game().unwrap();
    assert_eq!((first.side(first.winner().unwrap()), first.position().heaps()), (Side::Person(ANN), &[1, 2, 2][..]));

    for (loser, score) in [(ANN, [1, 1]), (BOB, [0, 2])] {
        let mut ended: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        ended.resign(loser).unwrap();
        assert_eq!(ended.score(), Some(score));
    }
}

#[test]
fn leaving_before_both_have_moved_calls_a_match_off() {
    for (moves, user) in [(0, ANN), (0, BOB), (1, ANN), (1, BOB)] {
        let mut game = sample_match(1, [ANN, BOB], moves);
        game.leave(user).unwrap();
        assert_eq!((game.is_over(), game.score(), game.absentee()), (true, None, None));
    }
    let mut late = sample_match(1, [ANN, BOB], 1);
    late.expire(1060);
    assert_eq!((late.score(), late.absentee()), (None, Some(Seat::Follower)));

    let mut begun = sample_match(1, [ANN, BOB], 2);
    begun.leave(ANN).unwrap();
    assert_eq!(begun.score(), Some([2, 0]));

    let mut in_tournament = sample_match(1, [ANN, BOB], 0);
    in_tournament.terms.occasion = Some(Occasion::Tournament { event: EventId(1), round: 1 });
    in_tournament.resign(ANN).unwrap();
    assert!(in_tournament.first_game().is_some());
}

#[test]
fn a_question_cannot_unrate_a_game_between_people() {
    let mut game = sample_match(1, [ANN, BOB], 2);
    game.mark_assisted();
    assert!(game.is_rated());
}
