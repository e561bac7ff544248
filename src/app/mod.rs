//! Commands, live channels, limits and caches: a `Request` in, a `Reply` out.
