//! A strict Discord on loopback, and the playground page.
