//! The functions whose last digit differs between the maths libraries of different platforms.

/// Which library a bot calculates with.
#[derive(Clone, Copy)]
pub enum Maths {
    /// The platform's own. `normal` and `hard` keep it, so that their seeded choices stay the same.
    Platform,
    /// One that gives the same bits everywhere, as the rungs need.
    Portable,
}

impl Maths {
    pub fn ln(self, number: f32) -> f32 {
        match self {
            Self::Platform => number.ln(),
            Self::Portable => libm::logf(number),
        }
    }

    pub fn tanh(self, number: f32) -> f32 {
        match self {
            Self::Platform => number.tanh(),
            Self::Portable => libm::tanhf(number),
        }
    }

    pub fn exp(self, number: f64) -> f64 {
        match self {
            Self::Platform => number.exp(),
            Self::Portable => libm::exp(number),
        }
    }
}
