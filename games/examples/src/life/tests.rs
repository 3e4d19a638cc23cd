use super::*;

#[test]
fn the_r_pentomino_has_its_known_populations_anywhere_on_the_torus() {
    for corner in [Point::new(120, 80), Point::new(239, 159)] {
        let mut grid = Automaton::BLANK;
        for cell in [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)] {
            grid.edit().flip(corner + Point::from(cell));
        }
        for (generation, cells) in [(100, 121), (500, 174)] {
            while grid.generation() < generation {
                grid.work(conway);
            }
            assert_eq!(grid.cells().count(), cells, "generation {generation}");
        }
    }
}
