/* HAT adaptive difficulty. docs/hat.md says what it computes.
 *
 * A call that returns false has changed nothing. A null pointer makes a call fail; any other
 * pointer must be valid. One `hat` may be used by one thread at a time. */
#ifndef HAT_H
#define HAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Players and scenarios are known by their slots, which count from 0. */
#define HAT_PLAYERS 16
#define HAT_SCENARIOS 64

/* A number times 2^32. */
typedef int64_t hat_num;
#define HAT_ONE ((hat_num)1 << 32)

typedef struct hat hat;

typedef struct {
    hat_num value;
    hat_num uncertainty;
    uint32_t count;
} hat_rating;

/* No players, no scenarios, and the default settings. */
hat *hat_new(void);
void hat_free(hat *h);

/* Puts in force settings such as "adapter = elo\nk = 0.01". If they are refused, as much of the
 * reason as fits goes to `error`, which may be null. */
bool hat_configure(hat *h, const char *settings, char *error, size_t error_size);

/* Fill a slot anew. A name is UTF-8, and is cut to 24 bytes. */
bool hat_set_player(hat *h, uint8_t slot, const char *name);
bool hat_set_scenario(hat *h, uint8_t slot, const char *name, hat_num difficulty);

bool hat_player(const hat *h, uint8_t slot, hat_rating *rating);
bool hat_scenario(const hat *h, uint8_t slot, hat_rating *rating);

/* The slot of the scenario that `player` should meet next, or -1 if there is none. `random` gives
 * 32 random bits at each call, and must not use `h`. */
int32_t hat_select(const hat *h, uint8_t player, uint32_t (*random)(void *), void *state);

/* Rates one match. `accuracy` is HAT_ONE for a win and 0 for a loss. A `limit_ms` of 0 is the
 * scenario's own. `today` counts the days from 1 January 1970, and is 0 with no clock. */
bool hat_update(hat *h, uint8_t player, uint8_t scenario, hat_num accuracy, uint32_t time_ms,
                uint32_t limit_ms, uint16_t today);

/* The length of the ratings and the log in their saved form, which goes to `bytes` if it fits.
 * It is what every other host of HAT keeps as Hat_0.data. The settings are not in it. */
size_t hat_save(hat *h, uint8_t *bytes, size_t size);
bool hat_load(hat *h, const uint8_t *bytes, size_t length);

#ifdef __cplusplus
}
#endif

#endif
