#include "model/terms/tuning.h"

const Tuning DEFAULT_TUNING = {
    .symmetry = SYMMETRY_IF_IT_PAYS,
    .most_listed_crews = 1 << 17,
    .most_cached_settings = 1 << 16,
    .most_mask_words = 1 << 17,
    .trial_steps = 2000,
    .index_bytes_per_state = 256,
    .states_before_forgetting = 128,
    .work_before_threads = 1 << 19,
    .tiles_per_turn = 64,
    .fewest_tile_bits = 16,
    .layers_before_judging = 256,
    .additions_per_crossing = 12,
    .most_digit_bits = 63,
};
