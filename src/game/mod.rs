//! Turns, opponents and ratings. Time and seeds are arguments.
