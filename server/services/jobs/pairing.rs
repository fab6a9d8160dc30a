//! Who plays whom.

use std::collections::HashSet;

use game_core::GameId;

use crate::base::ids::UserId;
use crate::base::time::Timestamp;
use crate::store::ratings::FIRST_RATING;
use crate::store::tickets::WaitingTicket;

/// The rating gap that a ticket accepts at once, and how much more for each second that it waits.
const FIRST_WINDOW: u64 = 150;
const WIDENING: u64 = 40;

/// Tables from `waiting`, which has the longest wait first. They are full, but for those of people
/// who are left over and have all agreed to a bot in the last seat.
pub fn tables<'a>(
    waiting: &'a [WaitingTicket],
    blocks: &HashSet<(UserId, UserId)>,
    now: Timestamp,
) -> Vec<(GameId, Vec<&'a WaitingTicket>)> {
    let may_meet = |one: &WaitingTicket, other: &WaitingTicket| {
        let (one, other) = (one.user_id, other.user_id);
        !blocks.contains(&(one, other)) && !blocks.contains(&(other, one))
    };
    let mut tables = Vec::new();
    for &game in GameId::ALL {
        let seats = game.info().seats;
        let for_game = waiting.iter().filter(|it| it.game == game.name()).collect();
        let (full, mut left_over) = groups(for_game, seats, &may_meet, now);
        left_over.retain(|it| it.accepts_bot);
        let (with_bot, _) = groups(left_over, seats - 1, &may_meet, now);
        tables.extend(full.into_iter().chain(with_bot).map(|table| (game, table)));
    }
    tables
}

/// Groups of `size`, and who is left over. The longest wait gets the nearest ratings within its
/// window, and then the next does.
fn groups<'a>(
    mut left: Vec<&'a WaitingTicket>,
    size: usize,
    may_meet: &impl Fn(&WaitingTicket, &WaitingTicket) -> bool,
    now: Timestamp,
) -> (Vec<Vec<&'a WaitingTicket>>, Vec<&'a WaitingTicket>) {
    let (mut groups, mut left_over) = (Vec::new(), Vec::new());
    while !left.is_empty() {
        let first = left.remove(0);
        let window = FIRST_WINDOW + WIDENING * now.since(first.joined_at).as_secs();
        let fits = |it: &&WaitingTicket| gap(first, it) <= window && may_meet(first, it);
        let mut near: Vec<&WaitingTicket> = left.iter().copied().filter(fits).collect();
        near.sort_by_key(|it| gap(first, it));
        let mut group = vec![first];
        if fill(&mut group, &near, size, may_meet) {
            left.retain(|it| group.iter().all(|seated| seated.user_id != it.user_id));
            groups.push(group);
        } else {
            left_over.push(first);
        }
    }
    (groups, left_over)
}

fn gap(one: &WaitingTicket, other: &WaitingTicket) -> u64 {
    one.rating.unwrap_or(FIRST_RATING).abs_diff(other.rating.unwrap_or(FIRST_RATING))
}

/// Fills the table with the earliest of `near` who all get on, if there are enough.
fn fill<'a>(
    table: &mut Vec<&'a WaitingTicket>,
    near: &[&'a WaitingTicket],
    seats: usize,
    may_meet: &impl Fn(&WaitingTicket, &WaitingTicket) -> bool,
) -> bool {
    if table.len() == seats {
        return true;
    }
    for (index, &next) in near.iter().enumerate() {
        if table.iter().all(|seated| may_meet(seated, next)) {
            table.push(next);
            if fill(table, &near[index + 1..], seats, may_meet) {
                return true;
            }
            table.pop();
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Users are numbered from 0, and the first has waited for `seconds`.
    fn seated(game: &str, ratings: &[i64], blocks: &[(i64, i64)], seconds: i64) -> Vec<Vec<i64>> {
        seated_with(game, ratings, blocks, seconds, &[])
    }

    fn seated_with(
        game: &str,
        ratings: &[i64],
        blocks: &[(i64, i64)],
        seconds: i64,
        accept_bot: &[i64],
    ) -> Vec<Vec<i64>> {
        let now = Timestamp(1_000_000);
        let ticket = |(user, &rating): (i64, &i64)| WaitingTicket {
            user_id: UserId(user),
            public_id: String::new(),
            nickname: String::new(),
            avatar: None,
            guest: false,
            game: if user == 9 { "another" } else { game }.to_owned(),
            rating: (rating != FIRST_RATING).then_some(rating),
            joined_at: Timestamp(now.0 - if user == 0 { seconds * 1000 } else { 0 }),
            seen_at: now,
            accepts_bot: accept_bot.contains(&user),
        };
        let waiting: Vec<WaitingTicket> = (0..).zip(ratings).map(ticket).collect();
        let blocks = blocks.iter().map(|&(one, other)| (UserId(one), UserId(other))).collect();
        let users =
            |(_, table): (_, Vec<&WaitingTicket>)| table.iter().map(|it| it.user_id.0).collect();
        tables(&waiting, &blocks, now).into_iter().map(users).collect()
    }

    #[test]
    fn the_longest_wait_gets_the_nearest_rating_in_its_own_game() {
        assert_eq!(seated("gomoku", &[1500, 1600, 1510, 1700, 900], &[], 0), [[0, 2], [1, 3]]);
        assert_eq!(seated("gomoku", &[1500; 10], &[], 0).concat(), [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn the_window_widens_with_the_wait() {
        let after = |seconds| seated("gomoku", &[1500, 2050], &[], seconds).len();
        assert_eq!([0, 9, 10].map(after), [0, 0, 1]);
    }

    #[test]
    fn nobody_sits_with_someone_blocked_in_either_direction_however_long_they_wait() {
        assert!(seated("gomoku", &[1500; 2], &[(1, 0)], 999).is_empty());
        assert_eq!(seated("gomoku", &[1500; 3], &[(0, 1)], 0), [[0, 2]]);
        assert!(seated("dou-dizhu", &[1500; 3], &[(2, 1)], 999).is_empty());
        assert_eq!(seated("dou-dizhu", &[1500; 4], &[(1, 2), (3, 1)], 0), [[0, 2, 3]]);
    }

    #[test]
    fn two_get_a_bot_only_if_both_agree_and_no_third_can_sit_with_them() {
        let seated = |people, blocks: &[_], agreed: &[_]| {
            seated_with("dou-dizhu", &vec![1500; people], blocks, 10, agreed)
        };
        assert!(seated(2, &[], &[0]).is_empty());
        assert!(seated(2, &[(0, 1)], &[0, 1]).is_empty());
        assert_eq!(seated(2, &[], &[0, 1]), [[0, 1]]);
        assert_eq!(seated(3, &[], &[0, 1]), [[0, 1, 2]]);
        assert_eq!(seated(3, &[(0, 1)], &[0, 1, 2]), [[0, 2]]);
    }
}
