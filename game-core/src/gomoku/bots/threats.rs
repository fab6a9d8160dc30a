//! What the threats on the board decide at once, and which moves they leave.

use super::board::Board;
use super::geometry::IN_SAME_FIVE;
use super::point_set::PointSet;
use super::shapes::{Shape, Threat};
use super::{Direction, Point, Stone};

/// How the mover stands, as far as it takes no search to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// With a five that is so many stones away, both sides' counted.
    Wins(i32),
    /// The opponent's next stone makes five, whatever the mover does.
    Loses,
    MustBlock(Point),
    Open,
}

impl Board {
    #[inline]
    pub fn situation(&mut self) -> Situation {
        let (own, opponent) = (self.mover(), self.mover().other());
        if self.can_make(own, Threat::Five) {
            return Situation::Wins(1);
        }
        let mut fives = self.points_making(opponent, Threat::Five);
        if let Some(block) = fives.next() {
            let is_hopeless = !fives.is_empty() || self.is_forbidden(block);
            return if is_hopeless { Situation::Loses } else { Situation::MustBlock(block) };
        }
        if self.can_make(own, Threat::OpenFour) {
            return Situation::Wins(3);
        }
        // Under renju a three of black's may not be real, so the search has to play it out.
        let forks = self.points_making(own, Threat::FourThree)
            | self.points_making(own, Threat::DoubleThree);
        if !forks.is_empty() && !self.has_fouls(own) && self.fours(opponent).is_empty() {
            return Situation::Wins(5);
        }
        Situation::Open
    }

    #[inline]
    pub fn can_make(&self, stone: Stone, threat: Threat) -> bool {
        !self.points_making(stone, threat).is_empty()
    }

    /// The points where `stone` makes a four. Suspect points are included, as some of them do.
    #[inline]
    pub fn fours(&self, stone: Stone) -> PointSet {
        [Threat::Suspect, Threat::Four, Threat::FourPlus, Threat::FourThree, Threat::OpenFour]
            .into_iter()
            .fold(PointSet::EMPTY, |fours, threat| fours | self.points_making(stone, threat))
    }

    /// The moves worth trying in an [open](Situation::Open) situation. Some may be forbidden.
    pub fn candidates(&self) -> PointSet {
        self.defences().unwrap_or_else(|| self.near_points())
    }

    /// If the opponent threatens to win by force, the only moves that may save the mover.
    pub fn defences(&self) -> Option<PointSet> {
        let (own, opponent) = (self.mover(), self.mover().other());
        let open_fours = self.points_making(opponent, Threat::OpenFour);
        let mut defences = open_fours.map(|point| self.spoilers(point)).reduce(|a, b| a & b);
        if !self.has_fouls(opponent) {
            for point in self.points_making(opponent, Threat::FourThree) {
                let Some(answers) = self.answers_to_four_three(point) else { continue };
                defences = Some(defences.map_or(answers, |defences| defences & answers));
            }
        }
        defences.map(|defences| defences | self.fours(own))
    }

    /// The mover's points that would lessen what the opponent threatens to make on `point`.
    fn spoilers(&self, point: Point) -> PointSet {
        let (own, opponent) = (self.mover(), self.mover().other());
        let cell = self.cell(point);
        let least = cell.threat(opponent);
        let weakest_part = if least == Threat::OpenFour { Shape::Four } else { Shape::OpenThree };
        let mut spoilers = PointSet::from_iter([point]);
        for direction in Direction::ALL {
            if cell.shapes(opponent).on(direction) < weakest_part {
                continue;
            }
            for (steps, other) in self.empty_along(point, direction) {
                if self.cell_if(point, direction, steps, own).threat(opponent) < least {
                    spoilers.insert(other);
                }
            }
        }
        spoilers
    }

    /// Besides spoiling it, the mover can see to it that blocking the four makes a four of their
    /// own. `None` if it does so already, for then nothing is sure to be threatened.
    fn answers_to_four_three(&self, point: Point) -> Option<PointSet> {
        let own = self.mover();
        let block = self.block_of_four(point, own.other())?;
        let shapes = self.cell(block).shapes(own);
        if shapes.each().iter().any(|&shape| shape >= Shape::Four) {
            return None;
        }
        let mut answers = self.spoilers(point);
        for direction in Direction::ALL {
            if shapes.on(direction) < Shape::ClosedThree {
                continue;
            }
            for (steps, other) in self.empty_along(block, direction) {
                if self.cell_if(block, direction, steps, own).shapes(own).on(direction)
                    >= Shape::Four
                {
                    answers.insert(other);
                }
            }
        }
        Some(answers)
    }

    /// The point that would make five, once `stone` has made a single four on `point`.
    fn block_of_four(&self, point: Point, stone: Stone) -> Option<Point> {
        let shapes = self.cell(point).shapes(stone);
        let direction = Direction::ALL.into_iter().find(|&it| shapes.on(it) == Shape::Four)?;
        let makes_five = |&(steps, _): &(i32, Point)| {
            self.cell_if(point, direction, steps, stone).threat(stone) == Threat::Five
        };
        self.empty_along(point, direction).find(makes_five).map(|(_, block)| block)
    }

    /// The other empty points on one line that could share a five with `point`, and their steps.
    fn empty_along(
        &self,
        point: Point,
        direction: Direction,
    ) -> impl Iterator<Item = (i32, Point)> {
        let empty = self.empty_points();
        [-4, -3, -2, -1, 1, 2, 3, 4].into_iter().filter_map(move |steps| {
            let other = point.along(direction, steps)?;
            empty.contains(other).then_some((steps, other))
        })
    }

    /// Looks for a win by continuous fours in an [open](Situation::Open) situation, and gives the
    /// stones to the five. Each four tried takes one from `budget`.
    pub fn win_by_fours(&mut self, budget: &mut u32) -> Option<i32> {
        self.win_by_fours_among(self.empty_points(), budget)
    }

    /// A four that starts nothing on another line leads nowhere, unless the block may be a foul.
    fn win_by_fours_among(&mut self, points: PointSet, budget: &mut u32) -> Option<i32> {
        let own = self.mover();
        let mut lesser = self.points_making(own, Threat::FourPlus);
        if self.has_fouls(own.other()) {
            lesser = lesser | self.points_making(own, Threat::Four);
        }
        let mut fours = self.points_making(own, Threat::FourThree).chain(lesser & points);
        fours.find_map(|four| self.win_after_four(four, budget))
    }

    fn win_after_four(&mut self, four: Point, budget: &mut u32) -> Option<i32> {
        *budget = budget.checked_sub(1)?;
        self.place(four);
        let stones = match self.situation() {
            Situation::Loses => Some(3),
            Situation::MustBlock(block) => {
                self.place(block);
                let stones = match self.situation() {
                    Situation::Wins(stones) => Some(stones),
                    Situation::MustBlock(next) if self.makes_four(next) => {
                        self.win_after_four(next, budget)
                    }
                    // A four that does not build on the last could as well have come first.
                    Situation::Open => self.win_by_fours_among(IN_SAME_FIVE[four.index()], budget),
                    _ => None,
                };
                self.take_back();
                stones.map(|stones| stones + 2)
            }
            _ => None,
        };
        self.take_back();
        stones
    }

    #[inline]
    fn makes_four(&self, point: Point) -> bool {
        self.cell(point).threat(self.mover()) >= Threat::Four
    }
}
