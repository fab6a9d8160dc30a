mod perft;
mod ranking;
mod rules;
mod view;
