//! End-to-end tests: the real binary, the emulator, and users who type and click.

mod harness;

mod ask;
mod browser;
mod client;
mod content;
mod durability;
mod emulator;
mod faults;
mod host;
mod leads;
mod play;
mod prove;
mod quotient;
mod readings;
mod records;
mod released;
mod standing;
mod teach;
mod together;
