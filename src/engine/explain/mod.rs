//! The reasoning behind a verdict, as data.
