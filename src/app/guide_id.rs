//! The ids of the guide's buttons, which a lesson's board carries too.

use super::id::id;

id! {
    /// Lessons count from 1.
    pub enum GuideButton = "help" {
        Home = "home",
        Commands = "commands",
        Rules = "rules",
        Example(example: Example) = "example",
        Tour(lesson: usize) = "tour",
        /// Starts the game of a lesson.
        Practice(lesson: usize) = "practice",
    }
}
id! { pub enum Example { Solve = "solve", Play = "play", Table = "table" } }
