//! Pictures: boards and charts.
