mod bots;
mod easy;
mod perft;
mod rules;
mod views;
