//! Adding quarters up to the days of one time zone.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use jiff::ToSpan;
use serde::Serialize;
use utoipa::ToSchema;

use super::period::Period;
use super::quarter::Quarter;
use crate::base::time::Timestamp;
use crate::base::time_zone;

/// Retention looks this many days past a user's arrival.
const LOOK_AHEAD: usize = 7;

#[derive(Default, Serialize, ToSchema)]
#[schema(as = DayFigures)]
pub struct Day {
    #[schema(format = Date)]
    date: String,
    /// Guests included.
    pub new_users: u64,
    pub registrations: u64,
    /// Those who were signed in and did anything.
    pub active_users: u64,
    /// How many of the new users were active on the next day. Null until that day is over.
    #[schema(required)]
    pub returned_day_1: Option<u64>,
    /// The same for the seventh day after.
    #[schema(required)]
    pub returned_day_7: Option<u64>,
    /// The matches that ended, by game.
    #[schema(value_type = HashMap<String, u64>)]
    pub matches: BTreeMap<&'static str, u64>,
}

/// Days count from the period's first.
#[derive(Clone, Default)]
struct Person {
    arrived_on: Option<u16>,
    last_active_on: Option<u16>,
}

/// By internal id. Ids are consecutive, and looking millions up in a map took a third of the time.
#[derive(Default)]
struct People(Vec<Person>);

impl People {
    fn get(&mut self, id: i64) -> &mut Person {
        let index = id as usize;
        if index >= self.0.len() {
            self.0.resize(index + 1, Person::default());
        }
        &mut self.0[index]
    }
}

pub struct Calendar {
    pub days: Vec<Day>,
    /// When each of the days ends, and each of those that retention looks at.
    ends: Vec<Timestamp>,
    people: People,
}

impl Calendar {
    /// `span` is the part of the period in which the site has existed.
    pub fn new(period: &Period, span: &Range<Timestamp>, now: Timestamp) -> Self {
        let date_of = |at: Timestamp| period.zone.to_datetime(at.into()).date();
        let (first, last) = (date_of(span.start), date_of(span.end - Duration::from_millis(1)));
        let dates: Vec<_> = first.series(1.day()).take_while(|&date| date <= last).collect();
        let following = first.series(1.day()).skip(1).take(dates.len() + LOOK_AHEAD);
        let ends: Vec<Timestamp> =
            following.map(|date| time_zone::start_of(date, &period.zone)).collect();
        let zero_once_over = |day: usize| (ends[day] <= now).then_some(0);
        let days = dates.iter().enumerate().map(|(index, date)| Day {
            date: date.to_string(),
            returned_day_1: zero_once_over(index + 1),
            returned_day_7: zero_once_over(index + 7),
            matches: period.games().iter().map(|game| (game.name(), 0)).collect(),
            ..Day::default()
        });
        Self { days: days.collect(), ends, people: People::default() }
    }

    /// The end of the last day that retention looks at.
    pub fn horizon(&self) -> Timestamp {
        self.ends.last().copied().unwrap_or_default()
    }

    /// Quarters must come in order.
    pub fn count(&mut self, quarter: &Quarter) {
        let today = self.day_of(quarter);
        for &user in &quarter.arrived {
            self.people.get(user).arrived_on = Some(today);
        }
        let newly_active = self.count_returns(quarter);
        let day = &mut self.days[today as usize];
        day.new_users += quarter.arrived.len() as u64;
        day.registrations += quarter.registrations;
        day.active_users += newly_active;
        for (game, tally) in &quarter.games {
            if let Some(matches) = day.matches.get_mut(game.as_str()) {
                *matches += tally.matches;
            }
        }
    }

    /// This is all that a quarter after the period counts for. It gives the number of users whose
    /// first quarter of the day this is.
    pub fn count_returns(&mut self, quarter: &Quarter) -> u64 {
        let (today, mut newly_active) = (self.day_of(quarter), 0);
        for &user in &quarter.active {
            let person = self.people.get(user);
            if person.last_active_on.replace(today) == Some(today) {
                continue;
            }
            newly_active += 1;
            let returned = match person.arrived_on {
                Some(day) if today == day + 1 => &mut self.days[day as usize].returned_day_1,
                Some(day) if today == day + 7 => &mut self.days[day as usize].returned_day_7,
                _ => continue,
            };
            *returned = returned.map(|count| count + 1);
        }
        newly_active
    }

    fn day_of(&self, quarter: &Quarter) -> u16 {
        self.ends.partition_point(|&end| end <= quarter.start()) as u16
    }
}
