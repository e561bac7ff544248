//! What a server does together.

mod assignment;
mod daily;
pub mod tournament;

use crate::harness::{User, World};

fn people(world: &World, count: usize) -> Vec<User> {
    (0..count).map(|number| world.user(&format!("p{number}"))).collect()
}
