#include "engine/core/set.h"
#include "engine/map/tiles.h"
#include "tests/engine/support/reference.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define MASK(object, field, ...) mask_of(object, field, (const char *const[]){__VA_ARGS__, NULL})

// A bit for each of the names that the field lists.
static unsigned mask_of(const cJSON *object, const char *field, const char *const *names) {
    unsigned mask = 0;
    for (int i = 0; names[i]; i++)
        mask |= (unsigned)reference_lists(object, field, names[i]) << i;
    return mask;
}

static void expect_planet(const PrintedPlanet *planet, const cJSON *entry) {
    assert_non_null(entry);
    assert_int_equal(planet->resources, reference_int(entry, "resources"));
    assert_int_equal(planet->influence, reference_int(entry, "influence"));
    assert_int_equal(planet->traits, MASK(entry, "traits", "cultural", "hazardous", "industrial"));
    assert_int_equal(planet->specialties,
                     MASK(entry, "specialties", "biotic", "propulsion", "cybernetic", "warfare"));
    assert_int_equal(planet->legendary, reference_field(entry, "legendary") != NULL);
}

static void planets_match_the_reference(void **state) {
    (void)state;
    cJSON *planets = reference_json("components/planets.json");
    for (int id = 1; id < PLANET_ID_COUNT; id++)
        expect_planet(&printed_planets[id],
                      reference_find(planets, "name", printed_planets[id].name));
    cJSON_Delete(planets);
}

static void tiles_match_the_reference(void **state) {
    (void)state;
    static const char *const backs[] = {"green", "blue", "red", "black"};
    cJSON *systems = reference_json("components/systems.json");
    cJSON *planets = reference_json("components/planets.json");
    for (int number = 1; number <= LAST_SYSTEM_TILE; number++) {
        char id[16];
        (void)snprintf(id, sizeof id, "%02d%s", number, number == TILE_NEXUS ? "a" : "");
        const cJSON *entry = reference_find(systems, "id", id);
        const Tile *tile = system_tile(number);
        assert_non_null(entry);
        assert_int_equal(tile->editions, MASK(entry, "editions", "base", "pok", "pok_codex"));
        assert_int_equal(tile->wormholes,
                         MASK(entry, "wormholes", "alpha", "beta", "gamma", "delta"));
        assert_int_equal(tile->anomalies, MASK(entry, "anomalies", "asteroid_field", "nebula",
                                               "supernova", "gravity_rift"));
        if (number != TILE_MUAAT_SUPERNOVA)
            assert_string_equal(backs[tile->back], reference_string(entry, "back"));

        const cJSON *listed = reference_field(entry, "planets");
        assert_int_equal(tile_planet_count(tile), cJSON_GetArraySize(listed));
        for (int i = 0; i < tile_planet_count(tile); i++) {
            const cJSON *planet =
                reference_find(planets, "id", cJSON_GetArrayItem(listed, i)->valuestring);
            const char *name = number == TILE_NEXUS ? "Mallice" : reference_string(planet, "name");
            assert_string_equal(printed_planets[tile->planets[i]].name, name);
        }
    }
    cJSON_Delete(planets);
    cJSON_Delete(systems);
}

static void each_planet_is_on_one_tile_but_for_two_that_have_none(void **state) {
    (void)state;
    Set placed = only(PLANET_NONE) | only(PLANET_MIRAGE) | only(PLANET_CUSTODIA_VIGILIA);
    for (int number = 1; number <= LAST_SYSTEM_TILE; number++)
        for (int i = 0; i < tile_planet_count(system_tile(number)); i++) {
            assert_false(has(placed, system_tile(number)->planets[i]));
            placed |= only(system_tile(number)->planets[i]);
        }
    assert_true(placed == all_below(PLANET_ID_COUNT));
}

static void other_numbers_are_not_systems(void **state) {
    (void)state;
    assert_null(system_tile(-1));
    assert_null(system_tile(0));
    assert_null(system_tile(83));
    assert_true(is_home_tile(TILE_CREUSS_GATE));
    assert_false(is_home_tile(TILE_MUAAT_SUPERNOVA));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planets_match_the_reference),
        cmocka_unit_test(tiles_match_the_reference),
        cmocka_unit_test(each_planet_is_on_one_tile_but_for_two_that_have_none),
        cmocka_unit_test(other_numbers_are_not_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
