/* The part of the mGBA harness that must see libmgba's structures. library.rs compiles it on
 * first use, and declares each function that is not static.
 *
 * Lint:   cc -std=gnu11 -Wall -Wextra -Werror -fanalyzer -c -o /dev/null tools/emulators/src/mgba/shim.c
 */

/* It must come first: it says which fields the library's structures were built with. */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>
#include <mgba/internal/arm/isa-inlines.h>
#include <mgba/internal/gba/gba.h>
#include <mgba/internal/gba/renderers/video-software.h>
#include <mgba/internal/gba/sio/lockstep.h>

#ifdef COLOR_16_BIT
#error "this harness needs a libmgba with 32-bit colour"
#endif

enum { WIDTH = 240, HEIGHT = 160, SRAM_BYTES = 0x8000, INTERRUPTS_ENABLED = 0x200 };
enum { KEYS_READ = 1, FRAME_ENDED = 2, STOPPED = 4, HELD_BACK = 8 };

/* Where the emulator's log and sound go. */
struct Listener {
    void *context;
    void (*log)(void *context, bool is_games, int level, const char *text);
    void (*hear)(void *context, int16_t left, int16_t right);
};

/* Why a run ended, and what it took. */
struct Pause {
    uint32_t events, cycles, asleep_cycles, pc, sp;
};

struct Gba {
    struct mCore *core;
    struct GBA *board;
    struct ARMCore *cpu;
    struct Listener listener;
    struct mAVStream stream;
    struct Pause pause;
    /* It must not run until the other console on its cable has caught up. */
    bool is_held_back;
    void (*process_events)(struct ARMCore *);
    void (*write_palette)(struct GBAVideoRenderer *, uint32_t, uint16_t);
    color_t pixels[WIDTH * HEIGHT];
    uint8_t sram[SRAM_BYTES];
};

/* Several of libmgba's hooks have no context argument. */
static _Thread_local struct Gba *running;

static uint32_t now(const struct Gba *gba) {
    return gba->board->timing.masterCycles + (uint32_t)gba->cpu->cycles;
}

static uint32_t next_instruction(const struct ARMCore *cpu) {
    return (uint32_t)cpu->gprs[ARM_PC] - (cpu->executionMode == MODE_THUMB ? 2 : 4);
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) {
    UNUSED(logger);
    bool is_games = category == _mLOG_CAT_GBA_DEBUG;
    if (running && (is_games || level & (mLOG_FATAL | mLOG_ERROR | mLOG_WARN | mLOG_GAME_ERROR))) {
        char text[512];
        vsnprintf(text, sizeof text, format, arguments);
        running->listener.log(running->listener.context, is_games, (int)level, text);
    }
}

__attribute__((constructor)) static void take_over_the_log(void) {
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
}

static void on_sound(struct mAVStream *stream, int16_t left, int16_t right) {
    UNUSED(stream);
    running->listener.hear(running->listener.context, left, right);
}

static void on_keys_read(void *context) {
    struct Gba *gba = context;
    gba->pause.events |= KEYS_READ;
    /* The run ends after this instruction. */
    gba->cpu->nextEvent = gba->cpu->cycles;
}

static void on_frame_ended(void *context) {
    struct Gba *gba = context;
    gba->pause.events |= FRAME_ENDED;
}

/* All of a halt passes inside libmgba's event loop. */
static void process_events_and_time_sleep(struct ARMCore *cpu) {
    struct Gba *gba = running;
    bool is_asleep = cpu->halted;
    uint32_t before = now(gba);
    gba->process_events(cpu);
    if (is_asleep) {
        gba->pause.asleep_cycles += now(gba) - before;
    }
}

/* libmgba widens a 5-bit channel c to c << 3 | c >> 2 and blends that, which can come out one step
 * high. Without the low bits, its own formula gives the 5-bit result in the high ones. */
static void write_plain_palette(struct GBAVideoRenderer *renderer, uint32_t at, uint16_t colour) {
    running->write_palette(renderer, at, colour);
    ((struct GBAVideoSoftwareRenderer *)renderer)->normalPalette[at / 2] &= 0xF8F8F8;
}

void gba_close(struct Gba *gba) {
    running = NULL;
    mCoreConfigDeinit(&gba->core->config);
    gba->core->deinit(gba->core);
    free(gba);
}

/* Powers on with a copy of `rom`, and with a copy of `sram` unless that is null. It uses mGBA's
 * own BIOS and none of the user's settings. */
struct Gba *gba_open(const uint8_t *rom, size_t rom_bytes, const uint8_t *sram,
                     struct Listener listener) {
    struct Gba *gba = calloc(1, sizeof *gba);
    struct mCore *core = gba ? GBACoreCreate() : NULL;
    if (!core || !core->init(core)) {
        free(core);
        free(gba);
        return NULL;
    }
    gba->core = core;
    gba->board = core->board;
    gba->cpu = core->cpu;
    gba->listener = listener;
    running = gba;
    mCoreInitConfig(core, NULL);
    core->opts.useBios = false;
    core->opts.skipBios = true;
    core->setVideoBuffer(core, gba->pixels, WIDTH);
    if (!core->loadROM(core, VFileMemChunk(rom, rom_bytes))) {
        gba_close(gba);
        return NULL;
    }
    if (sram) {
        memcpy(gba->sram, sram, SRAM_BYTES);
        core->loadSave(core, VFileFromMemory(gba->sram, SRAM_BYTES));
    }
    core->reset(core);
    if (!sram) {
        GBASavedataForceType(&gba->board->memory.savedata, SAVEDATA_FORCE_NONE);
    }
    gba->board->allowOpposingDirections = true;
    gba->board->idleOptimization = IDLE_LOOP_IGNORE;

    struct mCoreCallbacks callbacks = {
        .context = gba, .keysRead = on_keys_read, .videoFrameEnded = on_frame_ended};
    core->addCoreCallbacks(core, &callbacks);
    if (listener.hear) {
        gba->stream.postAudioFrame = on_sound;
        core->setAVStream(core, &gba->stream);
    }
    gba->process_events = gba->cpu->irqh.processEvents;
    gba->cpu->irqh.processEvents = process_events_and_time_sleep;
    gba->write_palette = gba->board->video.renderer->writePalette;
    gba->board->video.renderer->writePalette = write_plain_palette;
    return gba;
}

/* Runs with `keys` held until they are read or a frame ends, or for about `limit_cycles`. */
struct Pause gba_run(struct Gba *gba, uint16_t keys, uint32_t limit_cycles) {
    running = gba;
    gba->core->setKeys(gba->core, keys);
    gba->pause = (struct Pause){.events = gba->is_held_back ? HELD_BACK : 0};
    uint32_t start = now(gba);
    while (!gba->pause.events && gba->pause.cycles < limit_cycles) {
        if (gba->cpu->halted) {
            gba->cpu->nextEvent = gba->cpu->cycles;
        }
        /* Waiting for an event would favour the instructions that cause one, in a profile. */
        int32_t limit_at = gba->cpu->cycles + (int32_t)(limit_cycles - gba->pause.cycles);
        if (limit_at < gba->cpu->nextEvent) {
            gba->cpu->nextEvent = limit_at;
        }
        gba->core->runLoop(gba->core);
        gba->pause.cycles = now(gba) - start;
    }
    if (gba->cpu->halted && !gba->board->memory.io[INTERRUPTS_ENABLED / 2]) {
        gba->pause.events |= STOPPED;
    }
    gba->pause.pc = next_instruction(gba->cpu);
    gba->pause.sp = (uint32_t)gba->cpu->gprs[ARM_SP];
    return gba->pause;
}

/* Stops the processor until the next interrupt. The display goes on. */
void gba_halt(struct Gba *gba) {
    gba->cpu->halted = 1;
}

/* Makes the processor call a Thumb routine next, with r0, r1, sp and lr from `registers`. */
void gba_call(struct Gba *gba, uint32_t routine, const uint32_t registers[4]) {
    running = gba;
    struct ARMCore *cpu = gba->cpu;
    const int names[] = {0, 1, ARM_SP, ARM_LR};
    for (size_t i = 0; i < 4; i++) {
        cpu->gprs[names[i]] = (int32_t)registers[i];
    }
    cpu->gprs[ARM_PC] = (int32_t)routine;
    _ARMSetMode(cpu, MODE_THUMB);
    ThumbWritePC(cpu);
}

/* r1:r0, where a routine leaves its result. */
uint64_t gba_result(const struct Gba *gba) {
    return (uint64_t)(uint32_t)gba->cpu->gprs[1] << 32 | (uint32_t)gba->cpu->gprs[0];
}

/* r0 to r14, and the address of the next instruction. */
void gba_registers(const struct Gba *gba, uint32_t registers[16]) {
    memcpy(registers, gba->cpu->gprs, 15 * sizeof *registers);
    registers[ARM_PC] = next_instruction(gba->cpu);
}

/* The memory whose addresses start with the byte `region`: EWRAM, IWRAM or else SRAM. */
uint8_t *gba_memory(struct Gba *gba, uint8_t region) {
    struct GBAMemory *memory = &gba->board->memory;
    return region == 2 ? (uint8_t *)memory->wram : region == 3 ? (uint8_t *)memory->iwram : gba->sram;
}

/* The last frame, in RGB555. */
void gba_picture(const struct Gba *gba, uint16_t picture[WIDTH * HEIGHT]) {
    for (size_t i = 0; i < WIDTH * HEIGHT; i++) {
        color_t pixel = gba->pixels[i];
        picture[i] = (uint16_t)((pixel >> 3 & 0x1F) | (pixel >> 6 & 0x3E0) | (pixel >> 9 & 0x7C00));
    }
}

/* A link cable, on libmgba's own lockstep driver. That expects a thread for each console, which it
 * puts to sleep; here a console's runs end at once instead. The parent leads, and lends the child
 * the cycles that it has run. */
struct Cable {
    struct GBASIOLockstep lockstep;
    struct GBASIOLockstepNode nodes[2];
    struct Gba *parent, *child;
    int32_t lent_cycles;
};

static void hold_back(struct Gba *gba) {
    gba->is_held_back = true;
    gba->pause.events |= HELD_BACK;
}

static bool on_child_caught_up(struct mLockstep *lockstep, unsigned mask) {
    UNUSED(mask);
    ((struct Cable *)lockstep)->parent->is_held_back = false;
    return true;
}

static bool on_parent_waits(struct mLockstep *lockstep, unsigned mask) {
    UNUSED(mask);
    hold_back(((struct Cable *)lockstep)->parent);
    return true;
}

static void on_cycles_lent(struct mLockstep *lockstep, int lender, int32_t cycles) {
    struct Cable *cable = (struct Cable *)lockstep;
    cable->lent_cycles += cycles;
    if (lender == 0 && cable->child->is_held_back) {
        cable->nodes[1].nextEvent += cable->lent_cycles;
        cable->child->is_held_back = false;
    }
}

static int32_t on_cycles_used(struct mLockstep *lockstep, int id, int32_t cycles) {
    UNUSED(id);
    struct Cable *cable = (struct Cable *)lockstep;
    cable->lent_cycles -= cycles;
    if (cable->lent_cycles <= 0) {
        hold_back(cable->child);
    }
    return cable->lent_cycles;
}

static int32_t on_cycles_asked(struct mLockstep *lockstep, int id) {
    UNUSED(id);
    return ((struct Cable *)lockstep)->lent_cycles;
}

static void on_mode_left(struct mLockstep *lockstep, int id) {
    UNUSED(id);
    struct Cable *cable = (struct Cable *)lockstep;
    cable->lent_cycles = 0;
    cable->parent->is_held_back = cable->child->is_held_back = false;
}

/* Joins two consoles, which must stay open until it is pulled. */
struct Cable *gba_plug(struct Gba *parent, struct Gba *child) {
    struct Cable *cable = calloc(1, sizeof *cable);
    if (!cable) {
        return NULL;
    }
    cable->parent = parent;
    cable->child = child;
    cable->lockstep.d = (struct mLockstep){
        .signal = on_child_caught_up, .wait = on_parent_waits, .addCycles = on_cycles_lent,
        .useCycles = on_cycles_used, .unusedCycles = on_cycles_asked, .unload = on_mode_left};
    GBASIOLockstepInit(&cable->lockstep);
    for (size_t i = 0; i < 2; i++) {
        GBASIOLockstepNodeCreate(&cable->nodes[i]);
        GBASIOLockstepAttachNode(&cable->lockstep, &cable->nodes[i]);
    }
    for (size_t i = 0; i < 2; i++) {
        running = i ? child : parent;
        GBASIOSetDriver(&running->board->sio, &cable->nodes[i].d, SIO_MULTI);
    }
    return cable;
}

/* Takes the cable away, and frees it. A console with no cable reads as a child. */
void gba_pull(struct Cable *cable) {
    for (size_t i = 0; i < 2; i++) {
        running = i ? cable->child : cable->parent;
        struct GBASIO *sio = &running->board->sio;
        GBASIOSetDriver(sio, NULL, SIO_MULTI);
        sio->siocnt = GBASIOMultiplayerFillSlave(GBASIOMultiplayerClearBusy(sio->siocnt));
    }
    free(cable);
}
