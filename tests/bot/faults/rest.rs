//! REST faults.
