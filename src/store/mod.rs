//! Durable state: all SQL and migrations.
