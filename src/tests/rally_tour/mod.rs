//! The tour, judged by bots.
