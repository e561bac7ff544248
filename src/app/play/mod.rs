//! Live games: setting them up, playing them, and ending those that are left.

mod assistance;
mod board;
mod clock;
mod control;
mod form;
mod live;
mod pad;
mod refusal;
mod review;
mod setup;
mod turn;

pub(super) use self::{
    assistance::{note_judge_input, note_question},
    board::level_name,
    clock::{keep_time, now},
    control::{GameControl, decode as decode_move},
    form::{Typed, modal as move_form},
    live::Live,
    pad::choices as move_choices,
    setup::{challenge, play, start_from},
    turn::{forget, make_move, resign, show_board},
};
