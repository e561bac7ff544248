//! The S-Nim judge format.
