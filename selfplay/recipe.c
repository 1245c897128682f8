#include "selfplay/recipe.h"

bool recipe_setup(const Recipe *recipe, uint64_t seed, Setup *setup, Error *error) {
    *setup = recipe->setup;
    return !recipe->layout || map_generate(&setup->map, recipe->layout->name, setup->edition,
                                           recipe->setup.map.players, seed, error);
}

bool recipe_game(const Recipe *recipe, uint64_t seed, Game *g, Error *error) {
    Setup setup;
    return recipe_setup(recipe, seed, &setup, error) && game_set_up(g, &setup, seed, error);
}
