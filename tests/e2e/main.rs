//! End-to-end tests. Each starts the real binary on a database of its own: SQLite, or MySQL when
//! `AMBUSH_TEST_MYSQL_URL` names a server.

mod accounts;
mod admin;
mod bad_input;
mod bot_writers;
mod bots;
mod cards;
mod clocks;
mod commands;
mod company;
mod crashes;
mod dou_dizhu;
mod engine;
mod fantasy_kill;
mod faults;
mod generated;
mod gomocup;
mod gomoku;
mod lists;
mod matches;
mod queue;
mod races;
mod ratings;
mod review;
mod running;
mod secrecy;
mod sessions;
mod sockets;
mod support;
mod trades;
mod trades_under_fire;
mod verify;
