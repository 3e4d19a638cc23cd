"""The Cinder Mine: twelve rooms. It tests the grapple, gives the conch, and then wants all three tools."""

from map_plan import chest, enemy, item, lay, place, sound, thing, trigger, warp
from mapper import Map


def adit(level: Map) -> None:
    """Flames close the short way north."""
    plan = """
        #######.#######
        ####w##F##w####
        #xk,,..r...bkx#
        #,,,...r.......
        rrrrrrrr...."..
        #......r..,,,..
        #~~;...r.,,,~~#
        #3~p...2..,p~~#
        #######1#######
    """
    marks = {"1": warp("isle", "mine_mouth"), "2": place("mine_door", "up"), "3": sound("sfx_crackle", "~")}
    lay(level, 2, 2, "mine", plan, marks)


def winch(level: Map) -> None:
    """A block opens the grapple's line. The first key; ash hides a heart piece."""
    plan = """
        ###############
        ####w######w###
        #;...".OOO#.A3#
        ...B...OOO#.###
        ....oP.OOO2.P.#
        ..,o...OOO#...#
        #,,,.1.OOO#.4.#
        #p,,...OOO#p.p#
        ###############
    """
    marks = {
        "1": thing("plate", flag="plate_a"),
        "2": thing("gate", when="plate_a"),
        "3": item("heart_piece"),
        "4": chest("mine_key"),
    }
    lay(level, 3, 2, "mine", plan, marks)


def cinder_run(level: Map) -> None:
    """Over the lava, under fire."""
    plan = """
        ###############
        ###w#######w###
        #e.;~~~~~~~...#
        #,,,~oP..~~..P#
        1,,,~~...~~.rrr
        #,,,~~.e.~~,,,#
        #P..~~..Po~,,,#
        #p..~~~~~~~;.p#
        ###############
    """
    marks = {"1": thing("lock", key="mine_key")}
    lay(level, 1, 2, "mine", plan, marks)


def forge(level: Map) -> None:
    """A fight for the conch, and then a vane to try it on."""
    plan = """
        #######3#######
        ###w###.###w###
        #~~~~.e...:1:k#
        #~~~~.....:::.#
        #4~~~..s......2
        #~~~~."..o,,,.#
        #~~~~.e..,,,,.#
        #~~~~p.;..e,,p#
        ###############
    """
    marks = {
        "1": chest("conch", needs="cleared", script="got_conch"),
        "2": thing("gate", when="cleared", keep=True),
        "3": thing("gate", when="forge_vane", keep=True),
        "4": thing("vane", flag="forge_vane"),
    }
    lay(level, 0, 2, "mine", plan, marks)


def golem_hall(level: Map) -> None:
    """Two vanes in nooks too narrow for the golem. The second key."""
    plan = """
        ###############
        ###w###4###w###
        #1.o..#3#..o.2#
        #..o.,,,,,.o..#
        #oAo.,,G,,.oAo#
        #....,,,,,....#
        #."...o.o.....5
        #p;..oo.oo.".;#
        #######.#######
    """
    marks = {
        "1": thing("vane", flag="vane_a"),
        "2": thing("vane", flag="vane_b"),
        "3": thing("gate", when="vane_a, vane_b", keep=True, flag="hall_open"),
        "4": chest("mine_key"),
        "5": thing("gate", when="hall_open"),
    }
    lay(level, 0, 1, "mine", plan, marks)


def flues(level: Map) -> None:
    """A gauntlet of flames, which soon catch again."""
    plan = """
        #######.#######
        ####w##1##w####
        #~~~~~...F.e.;#
        #~~~~~.~~~~...#
        #~~~~~F~~~~....
        #..~~~.~~~~~~~#
        ...F...F.e.2~~#
        #p.~~~~~~~~~~~#
        ###############
    """
    marks = {"1": thing("lock", key="mine_key"), "2": chest("shell20")}
    lay(level, 1, 1, "mine", plan, marks)


def junction(level: Map) -> None:
    """The boss door, and the short way back to the entrance."""
    plan = """
        #######.#######
        #####w#1#w#####
        #bl.e.:::.e.lb#
        #.....:::.....#
        ........s.....2
        #..o...r...o".#
        #~~,,..r..,,~~#
        #~~p,..r..,p~~#
        #######r#######
    """
    marks = {
        "1": thing("boss_lock", key="coal_key"),
        "2": thing("gate", when="cleared", keep=True, flag="junction_clear"),
    }
    lay(level, 2, 1, "mine", plan, marks)


def cart_yard(level: Map) -> None:
    """The conch blows a cart round an island, onto a plate. The third key."""
    plan = """
        ###############
        ###w########4##
        #".........#3##
        #..~~~~~~~...;#
        ...~1~rrr~,,o.#
        #..~rrr~2~,,,.#
        #..~~~~~~~,,kx#
        #;....".....px#
        ###############
    """
    marks = {
        "1": thing("cart", "r"),
        "2": thing("plate", flag="plate_a"),
        "3": thing("gate", when="plate_a", keep=True),
        "4": chest("mine_key"),
    }
    lay(level, 3, 1, "mine", plan, marks)


def three_tools(level: Map) -> None:
    """A taper, a pull and a vane, against the clock."""
    plan = """
        ###############
        ###w#######w###
        #~~~2~~OOOO.P1#
        ####~~~OOOO...#
        4.3F..OOOOOOOO#
        ####..OOOOOOOO#
        #~~~;.........#
        #~~~p.......P;#
        #######.#######
    """
    marks = {
        "1": thing("taper", flag="taper_a"),
        "2": thing("vane", flag="vane_a"),
        "3": thing("gate", when="taper_a, vane_a", keep=True),
        "4": thing("lock", key="mine_key"),
    }
    lay(level, 1, 0, "mine", plan, marks)


def strongroom(level: Map) -> None:
    """A golem guards the boss key."""
    plan = """
        ###############
        ###w###w###w###
        #:1:....".o..p#
        #..,,G,,,.o...#
        #..,,,,,,.....2
        #..,,,,,,.o...#
        #...,,,...o.".#
        #p;e......o..p#
        ###############
    """
    marks = {"1": chest("coal_key", needs="cleared"), "2": thing("gate", when="cleared", keep=True)}
    lay(level, 0, 0, "mine", plan, marks)


def furnace(level: Map) -> None:
    """Slagtoad."""
    plan = """
        ###############
        ###w###w###w###
        #kx.",,,,,;.xk#
        #...,,,1,,,...#
        #..,,,,,,,,,..3
        #..,,,,4,,,,".#
        #;..,,,,,,,...#
        #pp..;555...pp#
        #######2#######
    """
    marks = {
        "1": enemy("slagtoad", flag="slagtoad_beaten", script="boss_beaten"),
        "2": thing("gate", when="slagtoad_beaten"),
        "3": thing("gate", when="slagtoad_beaten"),
        "4": item("whole_heart", needs="slagtoad_beaten"),
        "5": trigger("wake_slagtoad", flag="met_slagtoad"),
    }
    room = lay(level, 2, 0, "mine", plan, marks)
    room.add("area", "area", 0, 0, size=(15, 9), music="tune_boss", unless="slagtoad_beaten")


def ember_room(level: Map) -> None:
    """The Ember, and stairs to the open air."""
    plan = """
        ###############
        #####w###w#####
        #~~~~l:::l~~~~#
        #~~~~~:1:~~~~~#
        .......:....2.#
        #~~~~~...~~~~~#
        #~~b~~~~~~~b~~#
        #~~~~~~~~~~~~~#
        ###############
    """
    marks = {"1": chest("ember", script="got_ember"), "2": warp("isle", "mine_mouth", "<")}
    lay(level, 3, 0, "mine", plan, marks)


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(4, 3, music="tune_mine", title="at_mine")
    for room in (
        adit,
        winch,
        cinder_run,
        forge,
        golem_hall,
        flues,
        junction,
        cart_yard,
        three_tools,
        strongroom,
        furnace,
        ember_room,
    ):
        room(level)
    return {"maps/mine.tmx": level.tmx()}
