//! Random commands from players and the referee, with the battle's books checked against a count.

use pockstep::prelude::*;
use pockstep::state::{Hasher, Source};
use pockstep_strategy::terrain::Tile;
use pockstep_strategy::*;

use crate::fixture::*;

fn meddle(battle: &mut Small, random: &mut Random) {
    let ids: Vec<_> = battle.sight(Owner::NOBODY).units().map(|it| it.id()).collect();
    let [one, other] = [(); 2].map(|()| random.pick(&ids).copied().unwrap_or(UnitId::BLANK));
    let owner = battle.sight(Owner::NOBODY).unit(one).map_or(RED, |it| it.owner());
    let (at, kind) = (
        Spot::px(random.range(-20..=1050), random.range(-20..=1050)),
        Kind(random.below(13) as u8),
    );
    let anyone = Owner::player(random.below(5) as u8);
    let orders = [
        Order::Idle,
        Order::Stop,
        Order::Move(at),
        Order::AttackMove(at),
        Order::Attack(other),
        Order::Guard(other),
        Order::Gather(other),
        Order::Work(other),
    ];
    match random.below(24) {
        0..=5 => _ = battle.referee().spawn(kind, anyone, at),
        6 => battle.referee().give(one, anyone),
        7 => battle.referee().relocate(one, at),
        8 => battle.referee().destroy(one),
        9 => battle.referee().join(anyone, random.below(4) as u8),
        10 => _ = battle.seat(owner).cancel(one),
        11..=13 => _ = battle.seat(owner).make(one, kind),
        14 | 15 => {
            let near = battle.sight(owner).unit(one).map_or(at, |it| it.at().toward(at, 40));
            _ = battle.seat(owner).build(one, kind, near);
        }
        16 => {
            battle.terrain.set_tile(
                at.cell(),
                Tile { ground: random.below(2) as u8, height: random.below(3) as u8 },
            );
            battle.terrain.survey(Area::new(at.cell(), 1));
        }
        _ => _ = battle.seat(owner).order(&[one, other], *random.pick(&orders).unwrap()),
    }
}

fn audit(battle: &Small, random: &mut Random) {
    let all = battle.sight(Owner::NOBODY);
    for owner in Owner::PLAYERS {
        let (own, player) = (all.units().filter(|it| it.owner() == owner), battle.player(owner));
        let queued = own.clone().flat_map(|it| it.queue()).filter(|&&kind| kind != PLATING).count();
        assert_eq!(
            own.clone().filter(|it| it.role().is_mobile()).count() + queued,
            usize::from(player.units())
        );
        assert_eq!(
            own.clone().filter(|it| it.role().is_building()).count(),
            usize::from(player.buildings())
        );
        assert_eq!(
            own.filter(|it| it.kind() == WORKS && it.is_finished()).count(),
            usize::from(player.count(WORKS))
        );
    }
    let (at, reach) =
        (Spot::px(random.range(0..=1023), random.range(0..=1023)), random.range(0..=150));
    let nearest = all.units().map(|it| it.gap_from(at)).min().filter(|&gap| gap <= reach);
    assert_eq!(all.nearest(at, reach, |_| true).map(|it| it.gap_from(at)), nearest);
    let mut indexed = 0;
    all.within(at, Point::new(2000, 2000), |_| indexed += 1);
    assert_eq!(indexed, all.units().count());
}

#[test]
fn random_commands_keep_the_counts_and_the_index_true_and_a_copy_plays_the_same() {
    for seed in 0..4 {
        let (mut battle, mut random) = (battle(&[]), Random::new(seed));
        for tick in 0..6000 {
            meddle(&mut battle, &mut random);
            battle.advance();
            if tick % 20 == 0 {
                audit(&battle, &mut random);
            }
        }
        assert!(battle.player(RED).tally().destroyed > 0);
        let (mut written, mut copy) = (Vec::new(), Box::new(Small::BLANK));
        battle.write(&mut |bytes: &[u8]| written.extend(bytes));
        copy.read(&mut Source::new(&written)).unwrap();
        battle.run(300);
        copy.run(300);
        assert_eq!(Hasher::of(&*battle), Hasher::of(&*copy));
    }
}
