"""The Tide Grotto: twelve rooms. It tests the lantern, gives the grapple, and then wants both."""

from map_plan import chest, enemy, item, lay, place, sound, thing, trigger, warp
from mapper import Map


def entrance(level: Map) -> None:
    """Three ways on."""
    plan = """
        #######.#######
        ####w##.##w####
        #~~l..:::..l~~#
        ......:::.....#
        ::::::::::::::.
        ......:::..;..#
        #~p...:::...p~#
        #~~~p.:2:..~3~#
        #######1#######
    """
    marks = {"1": warp("isle", "grotto_mouth"), "2": place("grotto_door", "up"), "3": sound("sfx_surf", "~")}
    lay(level, 1, 3, "grotto", plan, marks)


def blocks(level: Map) -> None:
    """Two blocks, two plates, and no straight way to either. The first key."""
    plan = """
        ###############
        ##w#######w####
        #,1,#..2.o...;#
        #,,,#......B...
        #...4".~~......
        #;..#..~~.B....
        #p.p#.3...o,,,#
        #~~~#;.....,,,#
        ###############
    """
    marks = {
        "1": chest("grotto_key"),
        "2": thing("plate", flag="plate_a"),
        "3": thing("plate", flag="plate_b"),
        "4": thing("gate", when="plate_a, plate_b"),
    }
    lay(level, 0, 3, "grotto", plan, marks)


def crab_pit(level: Map) -> None:
    """Shut in with crabs."""
    plan = """
        #######1#######
        ####w##.##w####
        #~~;,,....c.;.#
        #~~,,b...b....#
        2,,,....c...".#
        #....b...b..c.#
        #.".....,,,,~~#
        #pp...c,,,,p~~#
        ###############
    """
    marks = {
        "1": thing("gate", when="cleared", keep=True, flag="crabs_beaten"),
        "2": thing("gate", when="cleared", keep=True, flag="crabs_beaten"),
    }
    lay(level, 2, 3, "grotto", plan, marks)


def tapers(level: Map) -> None:
    """Four tapers must burn at once. The second key."""
    plan = """
        ###############
        ###w#######w###
        #:1:.~~~~~.:2:#
        #....~~6~~....#
        #;...~~5~~.i..#
        #.........."..#
        7.....,,,,...;#
        #:3:..,,,,.:4:#
        #######.#######
    """
    marks = {
        "1": thing("taper", flag="taper_a"),
        "2": thing("taper", flag="taper_b"),
        "3": thing("taper", flag="taper_c"),
        "4": thing("taper", flag="taper_d"),
        "5": thing("bridge", "~", when="taper_a, taper_b, taper_c, taper_d", keep=True, flag="tapers_lit"),
        "6": chest("grotto_key"),
        "7": thing("gate", when="tapers_lit"),
    }
    lay(level, 2, 2, "grotto", plan, marks)


def channel(level: Map) -> None:
    """The hub. It shows the posts long before the grapple."""
    plan = """
        #######.#######
        ####w##.##w####
        #p;..P...,,,;p#
        #~......,,,,,.#
        #~~~~~~~~~~2~~#
        #~~~~~~~~~~~~~#
        1.,,,.........3
        #;,,"....P...;#
        #######.#######
    """
    marks = {"1": thing("lock", key="grotto_key"), "2": sound("sfx_surf", "~"), "3": thing("gate", when="tapers_lit")}
    lay(level, 1, 2, "grotto", plan, marks)


def armoury(level: Map) -> None:
    """A fight for the grapple. Only the grapple reaches the lever that lets Wren out."""
    plan = """
        ###############
        ###w#######w###
        #~~~~.ic:1:..;#
        #~~~~...:::...#
        #3~~~,,b...b..#
        #~~~~,c.....".#
        #~~~~,,,......2
        #~~~~p.c.;...p#
        ###############
    """
    marks = {
        "1": chest("grapple", needs="cleared", script="got_grapple"),
        "2": thing("gate", when="armoury_lever"),
        "3": thing("lever", flag="armoury_lever"),
    }
    lay(level, 0, 2, "grotto", plan, marks)


def guardroom(level: Map) -> None:
    """Shellguards test the grapple. The boss door is in plain sight."""
    plan = """
        #######.#######
        #####w#1#w#####
        #bl.s.:::.s.lb#
        #.....:::.....#
        2.....:::.....3
        #..b..:::..b..#
        #~~...:::...~~#
        #~~p..:::..p~~#
        #######.#######
    """
    marks = {
        "1": thing("boss_lock", key="pearl_key"),
        "2": thing("lock", key="grotto_key"),
        "3": thing("gate", when="cleared", keep=True),
    }
    lay(level, 1, 1, "grotto", plan, marks)


def islands(level: Map) -> None:
    """Three pulls to the third key, and a heart piece to fish for."""
    plan = """
        ###############
        ####w#####w####
        #P.~~~~.P~~~~3#
        #..~~~~..22.~~#
        ...~~~~~~~~.1~#
        #..~~~~~~~~...#
        #P.~~~~..~~~.P#
        #pb~~~~P;~~~~~#
        ###############
    """
    marks = {
        "1": chest("grotto_key", flag="islands_key"),
        "2": thing("bridge", "~", when="islands_key"),
        "3": item("heart_piece"),
    }
    lay(level, 2, 1, "grotto", plan, marks)


def ferry(level: Map) -> None:
    """Lantern and grapple together: three tapers on three shores."""
    plan = """
        ##.############
        ##4##w#####w###
        #..;~~~~~~~..1#
        #...~bP.~~~..P#
        #3..~~~.2~~....
        #P..~~~.Pb~,,,#
        #,,,~~~~~~~,,,#
        #p;,~~~~~~~;.p#
        ###############
    """
    marks = {
        "1": thing("taper", flag="taper_a"),
        "2": thing("taper", flag="taper_b"),
        "3": thing("taper", flag="taper_c"),
        "4": thing("gate", when="taper_a, taper_b, taper_c", keep=True),
    }
    lay(level, 0, 1, "grotto", plan, marks)


def vault(level: Map) -> None:
    """The boss key, behind thorns and a last lock."""
    plan = """
        ###############
        ###w####w###w##
        #;..%.h...#:1:#
        #,,.%%."..#:::#
        #,,.....s.2:::#
        #,,.%%....#...#
        #...%..i..#p.p#
        #..;%....h#~~~#
        ##.############
    """
    marks = {"1": chest("pearl_key"), "2": thing("lock", key="grotto_key")}
    lay(level, 0, 0, "grotto", plan, marks)


def lair(level: Map) -> None:
    """Clamjaw."""
    plan = """
        ###############
        ###w###w###w###
        #bl.",,,,,;.lb#
        #;..,,,1,,,..;#
        #..,,,,,,,,,..3
        #..,,,,4,,,,".#
        #;..,,,,,,,...#
        #pp..;555...pp#
        #######2#######
    """
    marks = {
        "1": enemy("clamjaw", flag="clamjaw_beaten", script="boss_beaten"),
        "2": thing("gate", when="clamjaw_beaten"),
        "3": thing("gate", when="clamjaw_beaten"),
        "4": item("whole_heart", needs="clamjaw_beaten"),
        "5": trigger("wake_clamjaw", flag="met_clamjaw"),
    }
    room = lay(level, 1, 0, "grotto", plan, marks)
    room.add("area", "area", 0, 0, size=(15, 9), music="tune_boss", unless="clamjaw_beaten")


def lens_room(level: Map) -> None:
    """The Lens, and stairs to the shore."""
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
    marks = {"1": chest("lens", script="got_lens"), "2": warp("isle", "grotto_mouth", "<")}
    lay(level, 2, 0, "grotto", plan, marks)


def files() -> dict[str, bytes]:
    """The map."""
    level = Map(3, 4, music="tune_dungeon", title="at_grotto")
    for room in (
        entrance,
        blocks,
        crab_pit,
        tapers,
        channel,
        armoury,
        guardroom,
        islands,
        ferry,
        vault,
        lair,
        lens_room,
    ):
        room(level)
    return {"maps/grotto.tmx": level.tmx()}
