//! What shows while a battle loads.

use pockstep::prelude::*;

use crate::art;
use crate::plan::Plan;

pub(crate) fn draw_loading(frame: &mut Frame, age: Ticks, plan: &Plan) {
    let title = plan.title(frame.content());
    frame.sprite(art::GATE_HULL, (WIDTH / 2, 66)).animate(age).palette(art::TEAM_1);
    frame.text(title, (WIDTH / 2, 88)).heading().centred().ink(Ink::Gold);
}
