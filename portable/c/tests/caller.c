/* Plays fifty matches through the C interface, and prints each choice and rating. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hat.h"

#define CHECK(holds) \
    do { \
        if (!(holds)) { \
            fprintf(stderr, "line %d: %s\n", __LINE__, #holds); \
            exit(1); \
        } \
    } while (0)

static uint32_t xorshift(void *state) {
    uint32_t *bits = state;
    *bits ^= *bits << 13;
    *bits ^= *bits >> 17;
    return *bits ^= *bits << 5;
}

static void play(hat *h) {
    uint32_t seed = 1;
    for (uint16_t match = 0; match < 50; match++) {
        int32_t level = hat_select(h, 0, xorshift, &seed);
        hat_num accuracy = level <= 2 ? HAT_ONE : 0;
        hat_rating rating;
        CHECK(hat_update(h, 0, (uint8_t)level, accuracy, 20000, 0, (uint16_t)(20000 + match)));
        CHECK(hat_player(h, 0, &rating));
        printf("%" PRId32 " %" PRId64 " %" PRId64 " %" PRIu32 "\n", level, rating.value,
               rating.uncertainty, rating.count);
    }
}

static void save_and_load(hat *h) {
    size_t length = hat_save(h, NULL, 0);
    uint8_t *bytes = calloc(length, 1);
    hat *other = hat_new();
    hat_rating saved, loaded;
    CHECK(hat_save(h, bytes, length - 1) == length && bytes[0] == 0);
    CHECK(hat_save(h, bytes, length) == length && hat_load(other, bytes, length));
    CHECK(!hat_load(other, bytes, length - 1) && !hat_load(other, bytes, 0));
    CHECK(hat_scenario(h, 2, &saved) && hat_scenario(other, 2, &loaded));
    CHECK(saved.count > 0 && loaded.count == saved.count && loaded.value == saved.value);
    hat_free(other);
    free(bytes);
}

static void make_mistakes(hat *h) {
    char error[8];
    hat_rating rating;
    CHECK(!hat_configure(h, "k = 1\nkk = 2", error, sizeof error) && !strcmp(error, "line 2:"));
    CHECK(!hat_configure(h, "k = 0", NULL, 0) && !hat_configure(h, NULL, error, 0));
    CHECK(hat_set_player(h, HAT_PLAYERS - 1, "Bo") && !hat_set_player(h, HAT_PLAYERS, "Bo"));
    CHECK(hat_set_scenario(h, HAT_SCENARIOS - 1, "", 0) && !hat_set_scenario(h, HAT_SCENARIOS, "", 0));
    CHECK(!hat_set_player(h, 1, NULL) && !hat_set_player(h, 1, "\xFF"));
    CHECK(!hat_player(h, 1, &rating) && !hat_player(h, 0, NULL) && !hat_player(NULL, 0, &rating));
    CHECK(hat_select(h, 0, NULL, NULL) == -1 && !hat_update(h, 0, 0, HAT_ONE / 2, 1000, 0, 0));
    CHECK(hat_save(NULL, NULL, 0) == 0 && !hat_load(h, NULL, 0));
    hat_free(NULL);
}

int main(void) {
    hat *h = hat_new();
    CHECK(hat_configure(h, "time_limit_ms = 60000", NULL, 0) && hat_set_player(h, 0, "Ana"));
    for (uint8_t level = 0; level < 5; level++) {
        CHECK(hat_set_scenario(h, level, "level", (level - 2) * HAT_ONE));
    }
    play(h);
    save_and_load(h);
    make_mistakes(h);
    hat_free(h);
    return 0;
}
