//! The quiz's own component: its questions and its words.

use std::ops::RangeInclusive;

use pockstep_components::{Class, Component, Context, Dependency, Strings, Version};
use pockstep_hat::Num;

/// A kind of question, which HAT rates as a scenario.
pub struct Level {
    pub name: &'static str,
    /// A guess, which play corrects.
    pub difficulty: Num,
    sign: char,
    left: RangeInclusive<i32>,
    right: RangeInclusive<i32>,
}

const fn level(
    name: &'static str,
    difficulty: &str,
    left: RangeInclusive<i32>,
    sign: char,
    right: RangeInclusive<i32>,
) -> Level {
    Level { name, difficulty: Num::lit(difficulty), sign, left, right }
}

pub static LEVELS: [Level; 8] = [
    level("adding to 10", "-2", 1..=5, '+', 1..=5),
    level("adding to 20", "-1.3", 5..=11, '+', 4..=9),
    level("taking from 20", "-0.7", 10..=20, '-', 2..=9),
    level("times tables", "0", 3..=9, 'x', 3..=9),
    level("adding tens", "0.6", 15..=89, '+', 15..=89),
    level("taking from hundreds", "1.3", 101..=499, '-', 16..=99),
    level("tens times units", "2", 13..=99, 'x', 3..=9),
    level("tens times tens", "3", 13..=99, 'x', 12..=39),
];

static CLASS: Class = Class {
    needs: &[
        Dependency { class: "Hat", oldest: Version(1, 0, 0), newest: Some(Version(1, 255, 255)) },
        Dependency { class: "Statistics", oldest: Version(1, 0, 0), newest: None },
    ],
    strings: &[
        Strings {
            language: "en",
            entries: &[
                ("hello", "Hello"),
                ("how", "Be right, and then be quick. An empty line ends the quiz."),
                ("number", "Type a whole number."),
                ("right", "Right!"),
                ("wrong", "No, it is"),
                ("rating", "Rating"),
                ("tally", "Right so far"),
            ],
        },
        Strings {
            language: "pt",
            entries: &[
                ("hello", "Olá"),
                ("how", "Acerte, e depois seja rápido. Uma linha vazia encerra o teste."),
                ("number", "Digite um número inteiro."),
                ("right", "Certo!"),
                ("wrong", "Não, é"),
                ("rating", "Nível"),
                ("tally", "Acertos até agora"),
            ],
        },
    ],
    ..Class::new("Sums", Version(1, 0, 0))
};

/// Makes up questions.
pub struct Sums(pub fastrand::Rng);

impl Sums {
    /// A question of this `level`, and its answer.
    pub fn ask(&mut self, Level { sign, left, right, .. }: &Level) -> (String, i32) {
        let (left, right) = (self.0.i32(left.clone()), self.0.i32(right.clone()));
        let answer = match sign {
            '+' => left + right,
            '-' => left - right,
            _ => left * right,
        };
        (format!("{left} {sign} {right} = "), answer)
    }

    /// The first words, to the current player.
    pub fn greeting(&mut self, context: &mut Context<'_>) -> String {
        let player = context.facts.player.unwrap_or_default();
        format!("{}, {player}! {}", context.text("hello"), context.text("how"))
    }
}

impl Component for Sums {
    fn class(&self) -> &'static Class {
        &CLASS
    }
}
