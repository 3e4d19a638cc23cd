//! What a story script might read and change, from its compiled code.

use std::vec::Vec;

use pockstep::prelude::*;
use pockstep::script::Host;
use pockstep::script::format::Op;
use pockstep::script::values::argument;
use pockstep::table::{Form, Name};

use super::locks::Role;
use crate::Story;
use crate::tables::Rules;

/// Adds to `role` all that `script` could do, on any of its branches.
pub(super) fn study(role: &mut Role, script: ScriptId, rules: &Rules, content: &Pack) {
    let (literals, calls) = decode(content.script_code::<Story>(script).unwrap_or(&[]));
    for (command, first) in calls {
        // A value that is worked out is one of those that are written out somewhere.
        let words = first.as_ref().map_or(&literals[..], std::slice::from_ref).iter();
        let flags = words.clone().filter_map(|&word| argument::<Name>(word));
        let small = words.filter(|&&word| u16::try_from(word).is_ok());
        let ids = small.clone().filter_map(|&word| argument(word));
        let items = ids.filter(|&id| rules.items.name(id) != Name::BLANK);
        match command {
            "flag" => role.reads.extend(flags),
            "set" | "clear" => role.writes.extend(flags),
            "has" | "count" => role.reads.extend(items.map(|id| rules.items.name(id))),
            "give" | "take" => items.for_each(|id| role.gives(id, rules, content)),
            "warp" => {
                role.matters = true;
                role.maps
                    .extend(small.filter_map(|&word| argument(word)).map(|id| rules.maps.name(id)));
            }
            "walk" | "send" | "finish" => role.matters = true,
            _ => {}
        }
    }
}

/// The values that are written out in `code`, and each command with its first value if that is.
fn decode(code: &[u32]) -> (Vec<i32>, Vec<(&'static str, Option<i32>)>) {
    let Form::Commands(commands) = Story::SHAPE.form else { return Default::default() };
    let (mut literals, mut calls, mut run) = (Vec::new(), Vec::new(), 0);
    let mut words = code.iter();
    while let Some(&word) = words.next() {
        let (is, count) = (|op: Op| word as u8 == op as u8, usize::from((word >> 8) as u8));
        if is(Op::Push) {
            literals.extend(words.next().map(|&value| value as i32));
            run += 1;
            continue;
        }
        if is(Op::Loop) {
            words.next();
        } else if let Some(command) =
            commands.get(word as usize >> 16).filter(|_| is(Op::Act) || is(Op::Ask))
        {
            calls.push((
                command.name,
                (1..=run).contains(&count).then(|| literals[literals.len() - count]),
            ));
        }
        run = 0;
    }
    (literals, calls)
}
