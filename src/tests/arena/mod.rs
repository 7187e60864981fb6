//! Arena: its rivals' balance, and whole matches through the app.

mod balance;
mod matches;
mod people;
